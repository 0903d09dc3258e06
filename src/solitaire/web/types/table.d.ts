// What a table is drawn from.

interface CardView {
  id: number;
  face: string | null;
}

interface Grab {
  moves: Record<number, string>;
  best: number | null;
  needs: string;
}

interface SpiderView {
  columns: CardView[][];
  stock: number[];
  runs: CardView[][];
  grabs: Record<number, Grab>;
  stacks: Record<number, Grab>;
  blocked: string;
  dealRefusal: string | null;
  unseen: Record<string, number[]>;
  hasOutlook: boolean;
}

interface Push {
  grid: (number | null)[];
  fallen: number | null;
  fate: "recycled" | "discarded" | null;
  scored: number[];
}

interface SlideView {
  grid: (CardView | null)[];
  stock: CardView[];
  discards: CardView[];
  sets: { rank: number; multiplier: number; points: number; cards: CardView[] }[];
  alive: number[];
  setSize: number;
  grades: { name: string; score: number }[];
  previews: Record<string, Push>;
  hasOutlook: boolean;
}

interface Mark extends Pointer {
  tone: "hint" | "played";
}

/** Pips and figures; a large index; or a large rank, for a game in which suits mean nothing. */
type FaceKind = "full" | "large" | "rank";

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  w: number;
  h: number;
}

interface Placement extends Point, CardView {
  pile: HTMLElement;
  z: number;
  scale?: number;
  /** Class names. */
  look?: string;
  /** The pixels of a covered card that show. */
  strip?: number;
  /** In steps of one move's flight. */
  delay?: number;
  /** Hidden from screen readers. */
  mute?: boolean;
}

interface Scene {
  events?: GameEvent[];
  /** Another game than the last one shown. It fans out from the stock, unless it is being resumed. */
  fresh?: boolean;
  resumed?: boolean;
}

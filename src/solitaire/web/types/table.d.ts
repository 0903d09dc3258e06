// What a table is drawn from.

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
  /** Nothing flies. */
  instant?: boolean;
  /** Input is queued, so the view may change again. */
  pending?: boolean;
}

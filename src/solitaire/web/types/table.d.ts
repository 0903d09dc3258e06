// What a table is drawn from.

interface Mark extends Pointer {
  /** `line-a` and `line-b` are a drill's two choices. */
  tone: "hint" | "played" | "line-a" | "line-b";
  /** A letter that is drawn with it. */
  label?: string;
}

/** Pips and figures; an index over one large pip; or a rank alone, for a game in which suits mean nothing. */
type FaceKind = "full" | "plain" | "rank";

/** The heights of a card and of its rank, in hundredths of the card's width. */
interface FaceCut {
  height: number;
  index: number;
}

/** A table's cards: their size in pixels, and their face. */
interface CardDesign extends FaceCut {
  w: number;
  h: number;
  kind: FaceKind;
}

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

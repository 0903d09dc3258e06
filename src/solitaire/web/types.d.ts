// The shapes that the server sends, and those that the page's parts share. JSDoc comments refer to them.

interface Settings {
  theme: string;
  felt: string;
  back: string;
  face: string;
  four_colour: boolean;
  hide_score: boolean;
  hide_clock: boolean;
  stock_right: boolean;
  buttons_below: boolean;
  speed: string;
  sound: boolean;
  one_tap: boolean;
  carry_stacks: boolean;
  arrow_marks: boolean;
  winnable_only: boolean;
  letter_keys: boolean;
  watch_speed: number;
  taught_spider: boolean;
  taught_slide: boolean;
}

interface Boot {
  game: string;
  games: { id: string; title: string; family: string }[];
  mode: "local" | "share" | "public";
  settings: Settings;
  notice: string | null;
}

interface CardView {
  id: number;
  face: string | null;
}

interface GameEvent {
  kind: string;
  cards: number[];
  value: number;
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

// biome-ignore lint/suspicious/noExplicitAny: only a game's own folder looks inside its view
type View = any;
// biome-ignore lint/suspicious/noExplicitAny: callers name the shape that their route answers with
type Answer = any;

interface State {
  id: string;
  game: string;
  seed: string | null;
  origin: "played" | "imported";
  revision: number;
  node: number;
  moves: number;
  score: number;
  status: "playing" | "won" | "lost";
  canRedo: boolean;
  started: boolean;
  elapsed: number;
  note: string | null;
  view: View;
  events: GameEvent[];
  said: string;
}

interface Change {
  action: "play" | "carry" | "undo" | "redo" | "goto";
  move?: string;
  node?: number;
}

/** Something the player wants. It is judged when its turn comes, against the position then. */
interface Intent {
  /** A change to send, a reason for refusing, or null for nothing to do. */
  resolve(state: State): Change | string | null;
  /** The table as it will look, drawn while the answer is awaited. */
  preview?(view: View): View;
  /** It may go back along the line, and so leave something to redo. */
  rewinds?: boolean;
}

interface Pointer {
  move: string;
  text: string;
  cards: number[];
  target: number | string;
}

interface Mark extends Pointer {
  tone: "hint" | "played";
}

interface Hint extends Partial<Omit<Pointer, "move">> {
  move: string | null;
  reason: string;
  step: number;
  steps: number;
}

interface Verdict {
  worth: number;
  proven: boolean;
  line: string[];
  best: number;
  rewind: number | null;
  next: Pointer | null;
  searching: boolean;
}

interface Review {
  turning_point: number | null;
  proven: boolean;
  score: number;
  worths: number[];
  drops: { after: number; before: number; worth: number; proven: boolean; why: string }[];
  played: Pointer | null;
  better: Pointer | null;
  progress: number;
  blame: "mistake" | "luck" | "unclear" | null;
}

interface GameTree {
  line: number[];
  marks: { at: number; kind: string }[];
  branches: { node: number; fork: number; moves: number; score: number }[];
  bookmarks: { node: number; name: string; moves: number }[];
}

interface Statistics {
  played: number;
  won: number;
  lost: number;
  wonOnRetry: number;
  wins: { clean: number; undo: number; help: number };
  streak: number;
  bestStreak: number;
  bestScore: number | null;
  bestTime: number | null;
  progress: { games: number; rate: number }[];
  daily: Record<string, string>;
  dailyStreak: number;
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
}

interface Table {
  show(view: View, scene?: Scene): void;
  point(marks: Mark[]): void;
  /** True if the key was the table's. */
  key(key: string): boolean;
  intent(move: string): Intent;
}

/** What each game's folder exports from its index.js. */
interface Family {
  createTable(root: HTMLElement, submit: (intent: Intent) => void): Table;
  counting(view: View): HTMLElement;
  verdictWords(verdict: Verdict): { title: string; detail: string; tone: string };
  endingWords(state: State): { title: string; detail: string };
  keys: [string, string][];
  autoFinish: boolean;
  /** Its results are scores, and not just won or lost. */
  scored: boolean;
  lessonOffer: string;
  /** What the marks on its timeline stand for. */
  milestones: string;
}

// What the server says of games, results and the player.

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
  public_site: string;
}

interface Boot {
  game: string;
  games: { id: string; title: string; family: string }[];
  mode: "local" | "share" | "public" | "static";
  settings: Settings;
  notice: string | null;
}

interface GameEvent {
  kind: string;
  cards: number[];
  value: number;
}

/** An attempt's figures. A loss from a version 1 database that was later won has only its date. */
interface Result {
  outcome: "won" | "lost" | null;
  score: number | null;
  moves: number | null;
  elapsed: number | null;
  date: number | null;
  winKind: "clean" | "undo" | "help" | null;
}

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
  ticking: boolean;
  attempt: number;
  /** The node where the attempt's line ends. */
  end: number;
  result: Result | null;
  /** Only in answers that open a game. */
  opened?: "dealt" | "resumed" | "again";
  note: string | null;
  view: View;
  events: GameEvent[];
  said: string;
}

interface Change {
  action: "play" | "carry" | "undo" | "redo" | "goto" | "restart";
  move?: string;
  node?: number;
}

interface GameTree {
  line: number[];
  marks: { at: number; kind: string }[];
  branches: { node: number; fork: number; moves: number; score: number }[];
  bookmarks: { node: number; name: string; moves: number }[];
}

interface HistoryRow {
  id: string;
  seed: string | null;
  changed: number;
  score: number | null;
  move_count: number | null;
  elapsed: number | null;
  win_kind: string | null;
  outcome: string;
  attempts: Result[];
}

interface Statistics {
  played: number;
  won: number;
  lost: number;
  wonOnRetry: number;
  underWay: number;
  winRate: number | null;
  wins: { clean: number; undo: number; help: number };
  streak: number;
  bestStreak: number;
  bestScore: number | null;
  bestTime: number | null;
  progress: { games: number; rate: number }[];
  daily: Record<string, string>;
  dailyStreak: number;
}

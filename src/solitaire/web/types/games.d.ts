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
}

interface Boot {
  game: string;
  games: { id: string; title: string; family: string }[];
  mode: "local" | "share" | "public";
  settings: Settings;
  notice: string | null;
}

interface GameEvent {
  kind: string;
  cards: number[];
  value: number;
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

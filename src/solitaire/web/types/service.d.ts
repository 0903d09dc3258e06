// Generated from the Python types by `uv run python -m scripts.page_types`. Do not edit.

interface Service {
  operations: Operations;
  also: Boot | Invitation | Preparing | ErrorResponse | SpiderView | SlideView;
}
interface Operations {
  "POST /games/{game_id}/analyse": {
    body: AimedRequest;
    answer: PlayerAnalysis;
  };
  "POST /games/{game_id}/judge": {
    body: MoveRequest;
    answer: JudgedMove;
  };
  "POST /games/{game_id}/coach": {
    body: LineRequest;
    answer: CoachingSoFar;
  };
  "POST /games/{game_id}/frames": {
    body: Supposition;
    answer: Frames;
  };
  "POST /games/{game_id}/hint": {
    body: AimedRequest;
    answer: MoveHint | BackHint | NoHint;
  };
  "POST /games/{game_id}/compare": {
    body: IdeaRequest;
    answer: HintComparison;
  };
  "POST /games/{game_id}/think": {
    body: AimedRequest;
    answer: Prefetched;
  };
  "POST /games/{game_id}/outlook": {
    body: SearchRequest;
    answer: Outlook;
  };
  "POST /games/{game_id}/summary": {
    body: AimedRequest;
    answer: Summary;
  };
  "POST /games/{game_id}/advisor": {
    body: SearchRequest;
    answer: Tally;
  };
  "POST /open": {
    body: Opening;
    answer: State;
  };
  "POST /deals/{game}": {
    body: undefined;
    answer: DealFound;
  };
  "POST /records": {
    body: Blob;
    answer: State;
  };
  "GET /games/{game_id}": {
    body: undefined;
    answer: State;
  };
  "POST /games/{game_id}/open": {
    body: undefined;
    answer: State;
  };
  "POST /games/{game_id}/back": {
    body: undefined;
    answer: State;
  };
  "GET /games/{game_id}/revision": {
    body: undefined;
    answer: Poll;
  };
  "POST /games/{game_id}/changes": {
    body: Change;
    answer: State;
  };
  "PUT /games/{game_id}/clock": {
    body: ClockReading;
    answer: null;
  };
  "GET /games/{game_id}/tree": {
    body: undefined;
    answer: GameTree;
  };
  "PUT /games/{game_id}/bookmarks": {
    body: BookmarkChange;
    answer: null;
  };
  "DELETE /games/{game_id}": {
    body: undefined;
    answer: null;
  };
  "GET /lessons/{game}": {
    body: undefined;
    answer: TutorialStep[];
  };
  "POST /games/{game_id}/challenge": {
    body: ChallengeOptions;
    answer: ChallengeCode;
  };
  "POST /challenges": {
    body: Blob;
    answer: State;
  };
  "POST /games/{game_id}/challenges/{number}": {
    body: LineRequest;
    answer: Comparison;
  };
  "GET /course/{game}/topics": {
    body: undefined;
    answer: Topic[];
  };
  "GET /course/{game}": {
    body: undefined;
    answer: Syllabus;
  };
  "GET /course/{game}/lessons/{lesson}": {
    body: undefined;
    answer: ShownLesson;
  };
  "PUT /course/{game}/lessons/{lesson}": {
    body: DrillsDone;
    answer: null;
  };
  "GET /course/{game}/model-game": {
    body: undefined;
    answer: ModelGame;
  };
  "PUT /course/{game}/model-game": {
    body: ModelGamePlace;
    answer: null;
  };
  "POST /games/{game_id}/verdict": {
    body: SearchRequest;
    answer: VerdictSoFar;
  };
  "POST /games/{game_id}/review": {
    body: LineRequest;
    answer: HindsightSoFar;
  };
  "PATCH /settings": {
    body: Partial<Settings>;
    answer: Settings;
  };
  "POST /import": {
    body: Blob;
    answer: ImportSummary;
  };
  "POST /positions/check": {
    body: Blob;
    answer: CheckedDraft;
  };
  "POST /positions/cards": {
    body: Typed;
    answer: ReadRow[];
  };
  "POST /positions": {
    body: Blob;
    answer: State;
  };
  "POST /games/{game_id}/deal-unknown": {
    body: Shuffle;
    answer: State;
  };
  "GET /history/{game}": {
    body: undefined;
    answer: HistoryPage;
  };
  "GET /statistics/{game}": {
    body: undefined;
    answer: Statistics;
  };
  "DELETE /statistics/{game}": {
    body: undefined;
    answer: null;
  };
  "GET /progress/{game}": {
    body: undefined;
    answer: Skill;
  };
  "POST /progress/{game}": {
    body: Backlog;
    answer: Coached;
  };
  "GET /practice/{game}": {
    body: undefined;
    answer: Practice;
  };
  "POST /practice/{game}": {
    body: PuzzleChoice;
    answer: Posed[];
  };
  "GET /practice/{game}/{puzzle}": {
    body: undefined;
    answer: Posed;
  };
  "POST /practice/{game}/{puzzle}/table": {
    body: PuzzleLine;
    answer: Tried;
  };
  "POST /practice/{game}/{puzzle}/ruling": {
    body: PuzzleLine;
    answer: Ruling;
  };
  "POST /practice/{game}/{puzzle}/clue": {
    body: ClueWanted;
    answer: Clue;
  };
  "POST /practice/{game}/{puzzle}/answer": {
    body: PuzzleAnswer;
    answer: Rated;
  };
  "POST /games/{game_id}/rescue": {
    body: AimedRequest;
    answer: WayBack | Progress;
  };
  "PUT /games/{game_id}/rescued": {
    body: undefined;
    answer: null;
  };
  "POST /games/{game_id}/prospect": {
    body: AimedRequest;
    answer: Prospect;
  };
}
interface AimedRequest {
  revision: number;
  longer?: boolean;
  aim?: 300 | 500 | 819;
}
interface PlayerAnalysis {
  value: number;
  plans: RatedPlan[];
  known: number;
}
/**
 * A plan and its value. Only its last move may show a card, and `value` is from before that is seen.
 */
interface RatedPlan {
  moves: string[];
  value: number;
  goal: string;
}
/**
 * A request to judge the last of `moves` from `node`, or with no moves the one that led to `node`.
 */
interface MoveRequest {
  revision: number;
  node: number;
  longer?: boolean;
  aim?: 300 | 500 | 819;
  moves?: string[];
  mending?: number;
}
interface JudgedMove {
  why: string;
  played: Pointer;
  pass_mark: number;
  cost: number;
  grade: ("blunder" | "inaccuracy" | "mistake") | null;
  kind: string | null;
  tip: string | null;
  better: RatedPlan | null;
  deep: RatedPlan | null;
  deep_gain: number;
  final: boolean;
  known: boolean;
  informed: RatedPlan | null;
}
/**
 * A legal move as the page points it out.
 */
interface Pointer {
  cards: number[];
  move: string;
  target: number | string;
  text: string;
}
/**
 * A search of the line that ends at the node `end`, or by default of the one that the player is on.
 */
interface LineRequest {
  revision: number;
  longer?: boolean;
  aim?: 300 | 500 | 819;
  end?: number | null;
}
/**
 * The coach's review along the line `nodes`. `played` and `authors` have an entry for each move.
 *
 * The `errors` are the player's own. Those in a record's moves, or in moves of unknown authors, are the `others`.
 */
interface CoachingSoFar {
  takeaways: Takeaway[];
  values: number[];
  costs: number[];
  luck: number[];
  accuracy: number;
  phases: PhaseAccuracy[];
  errors: Mistake[];
  leaks: Leak[];
  deep_lines: DeepLine[];
  finds: GoodFind[];
  summary: string;
  progress: number;
  nodes: number[];
  played: Pointer[];
  better_moves: string[][];
  authors: ("hint" | "player" | "record" | "solver" | "unknown" | "watch")[];
  others: Mistake[];
  marks: Milestone[];
}
/**
 * A mistake or a leak that the player can learn from.
 */
interface Takeaway {
  move: number;
  cost: number;
  kind: string;
  better: string[];
  why: string;
  goal: string;
  lesson: string | null;
  grade: ("blunder" | "inaccuracy" | "mistake") | null;
  value: number;
  stages: Stage[];
  habit: string | null;
  repeats: number[];
}
/**
 * A step of a plan: what it does and gains, and how many moves it takes.
 */
interface Stage {
  text: string;
  moves: number;
}
interface PhaseAccuracy {
  name: string;
  accuracy: number | null;
}
/**
 * A move that cost enough to be graded.
 */
interface Mistake {
  move: number;
  cost: number;
  kind: string;
  better: string[];
  why: string;
  goal: string;
  grade: "blunder" | "inaccuracy" | "mistake";
  tip: string | null;
}
/**
 * A move that cost too little to be graded.
 */
interface Leak {
  move: number;
  cost: number;
  kind: string;
  better: string[];
  why: string;
  goal: string;
  tip: string | null;
}
/**
 * A hint's plan in place of move `move`, which gains `gain` more than any short line. It is nobody's mistake.
 */
interface DeepLine {
  move: number;
  gain: number;
  moves: string[];
  goal: string;
}
/**
 * A line that begins with move number `move`, and is worth `gain` more than the obvious one.
 */
interface GoodFind {
  move: number;
  gain: number;
  why: string;
}
interface Milestone {
  at: number;
  kind: "dealt" | "discarded" | "lifted" | "moved" | "recycled" | "scored" | "turned";
}
interface Supposition {
  node: number;
  moves?: string[];
}
interface Frames {
  steps: Frame[];
  view: View;
}
/**
 * A move, and the position after it. If it `shows` cards, they are still face down.
 */
interface Frame {
  pointer: Pointer;
  shows: boolean;
  view: View;
}
/**
 * What the page draws. Each game adds its own keys.
 *
 * `known` has the faces of the hidden cards that the player has seen on another line, by id, if there are any.
 */
interface View {
  hasOutlook: boolean;
  known?: {
    [k: string]: string;
  };
}
/**
 * A hint that has a move, with the keys of its `Pointer`, and its whole plan.
 */
interface MoveHint {
  move: string;
  reason: string;
  text: string;
  cards: number[];
  target: number | string;
  plan: ListedStep[];
  step: number;
  steps: number;
  rest: string[];
  point: string;
  instead: string | null;
  stages: Stage[];
  stage: number;
  deep: boolean;
  nudge: string;
  carry: string[];
  tip: string | null;
  back: number;
  value: number | null;
}
/**
 * What a step does and gains, and its moves.
 */
interface ListedStep {
  text: string;
  moves: ListedMove[];
}
/**
 * A move in notation, in a sentence and in shorthand, and whether it has been made.
 */
interface ListedMove {
  move: string;
  text: string;
  shorthand: string;
  made: boolean;
}
/**
 * A hint to take moves back, and the node that they lead to.
 */
interface BackHint {
  move: string | null;
  reason: string;
  step: number;
  steps: number;
  rest: string[];
  point: string;
  instead: string | null;
  stages: Stage[];
  stage: number;
  deep: boolean;
  nudge: string;
  carry: string[];
  tip: string | null;
  back: number;
  value: number | null;
  node: number;
}
/**
 * A hint that finds no way on, or that `awaits` the name of a card.
 */
interface NoHint {
  move: string | null;
  reason: string;
  awaits: boolean;
  step: number;
  steps: number;
  rest: string[];
  point: string;
  instead: string | null;
  stages: Stage[];
  stage: number;
  deep: boolean;
  nudge: string;
  carry: string[];
  tip: string | null;
  back: number;
  value: number | null;
}
/**
 * A request to compare these moves, from the player's position, with the hint. The last of them is graded.
 */
interface IdeaRequest {
  revision: number;
  moves: string[];
  longer?: boolean;
  aim?: 300 | 500 | 819;
}
/**
 * How an idea stands to the hint. `cost` and `grade` are the coach's judgement of its newest moves.
 */
interface HintComparison {
  outcome: "better" | "close" | "deep" | "hinted" | "open" | "same" | "unclear" | "worse";
  headline: string;
  why: string;
  cost: number;
  grade: ("blunder" | "inaccuracy" | "mistake") | null;
  tip: string | null;
}
/**
 * Says that the hint is worked out, and will come at once.
 */
interface Prefetched {
  ready: true;
}
/**
 * A search of the position at this revision.
 */
interface SearchRequest {
  revision: number;
  longer?: boolean;
}
/**
 * A dead end or a certain win, which the page announces unasked. It rests on seen cards alone.
 */
interface Outlook {
  dead_end: boolean;
  finish: string[];
}
/**
 * A finished game's personal bests and graph. `own` counts the player's own moves.
 */
interface Summary {
  bests: ("first win" | "runs" | "score" | "time")[];
  course: Course | null;
  own: number;
}
/**
 * As much of the coach's review as a graph takes. It has an `accuracy` once it is whole.
 */
interface Course {
  accuracy: number | null;
  errors: CostlyMove[];
  luck: number[];
  marked: boolean;
  marks: Milestone[];
  values: number[];
}
interface CostlyMove {
  cost: number;
  move: number;
}
/**
 * What a line of play comes to. `finished` counts runs or sets.
 */
interface Tally {
  finished: number;
  moves: number;
  score: number;
  status: "lost" | "playing" | "won";
  turned: number;
}
/**
 * A request to open a seed's deal, a new one, or with neither the game of this kind last played.
 */
interface Opening {
  game: string;
  seed?: string | null;
  kpat?: string | null;
  new?: boolean;
  leaving?: string | null;
}
/**
 * A game where the player stands. The attempt's line ends at the node `end`, and the current one at `line`.
 *
 * `author` chose the last move. `challengers` names the friends who have sent a game on this deal. The hints of a
 * game that is `rescued` may go back. Only an answer that opens a game has `opened`.
 */
interface State {
  attempt: number;
  author: ("hint" | "player" | "record" | "solver" | "unknown" | "watch") | null;
  canRedo: boolean;
  challengers: string[];
  difficulty: ("easy" | "hard" | "medium") | null;
  elapsed: number;
  end: number;
  events: GameEvent[];
  game: string;
  id: string;
  kpat: number | null;
  line: number;
  moves: number;
  node: number;
  note: string | null;
  opened?: "again" | "dealt" | "resumed";
  origin: "imported" | "played" | "position";
  rescued: boolean;
  result: AttemptFigures | null;
  revision: number;
  said: string;
  score: number;
  seed: string | null;
  started: boolean;
  status: "lost" | "playing" | "won";
  ticking: boolean;
  view: View;
}
interface GameEvent {
  cards: number[];
  kind: "dealt" | "discarded" | "lifted" | "moved" | "recycled" | "scored" | "turned";
  value: number;
}
/**
 * An attempt's figures, and the node where their line ends. A loss from version 1 may have only its date.
 */
interface AttemptFigures {
  date: number | null;
  elapsed: number | null;
  end: number;
  moves: number | null;
  outcome: ("lost" | "won") | null;
  score: number | null;
  takenBack: boolean;
  winKind: ("clean" | "help" | "undo") | null;
}
interface DealFound {
  final: boolean;
}
/**
 * What a page polls, to learn of changes made elsewhere.
 */
interface Poll {
  bookmarks: {
    [k: string]: string;
  };
  revision: number;
  settings: Settings;
}
/**
 * A player's settings. Only those that they chose are stored, so a default can change.
 *
 * A switch that is None is left to each device, and web/app/settings.js decides it.
 */
interface Settings {
  language: string;
  theme: "classic" | "contrast" | "dark";
  felt: "blue" | "green" | "slate" | "wine";
  back: "crimson" | "forest" | "navy" | "plum";
  face: "auto" | "full" | "large";
  four_colour: boolean;
  dim_blocked: boolean;
  hide_score: boolean;
  hide_clock: boolean;
  stock_right: boolean;
  stock_below: boolean | null;
  buttons_below: boolean;
  speed: "fast" | "instant" | "normal" | "slow";
  sound: boolean;
  one_tap: boolean | null;
  carry_stacks: boolean;
  arrow_marks: boolean;
  show_known: boolean;
  winnable_only: boolean;
  difficulty: "any" | "easy" | "hard" | "medium";
  nudge: boolean;
  offer_rescue: boolean;
  gauge: boolean;
  tutor: boolean;
  aim: 300 | 500 | 819;
  letter_keys: boolean;
  watch_speed: 1 | 2 | 3 | 4 | 5 | 6;
  taught_spider: boolean;
  taught_slide: boolean;
  public_site: string;
}
/**
 * A change to a game. It names the revision that it builds on, so a retry or second tab cannot play twice.
 */
interface Change {
  revision: number;
  action: "carry" | "correct" | "goto" | "name" | "play" | "redo" | "restart" | "undo";
  request?: string;
  move?: string;
  author?: "hint" | "player" | "solver" | "watch";
  node?: number;
  elapsed?: number;
}
interface ClockReading {
  elapsed: number;
  attempt: number;
}
/**
 * The current line with its milestones, and the end of every other line.
 */
interface GameTree {
  bookmarks: NamedNode[];
  branches: Branch[];
  line: number[];
  marks: Milestone[];
}
interface NamedNode {
  moves: number;
  name: string;
  node: number;
}
interface Branch {
  fork: number;
  moves: number;
  node: number;
  score: number;
}
interface BookmarkChange {
  node: number;
  name: string | null;
}
/**
 * One move of the tutorial. A `fresh` one is on other cards than the last.
 */
interface TutorialStep {
  after: View;
  ask: string;
  events: GameEvent[];
  fresh: boolean;
  pointer: Pointer;
  tell: string;
  view: View;
}
interface ChallengeOptions {
  name?: string;
}
interface ChallengeCode {
  code: string;
}
/**
 * `node` is the last shared table in the player's game, and `record` is the friend's game.
 */
interface Comparison {
  node: number;
  ours: Side;
  record: string;
  theirs: Side;
}
/**
 * One of two games. At their last shared table it had made `shared` moves, and went on with `parting`.
 *
 * `assisted` says that the program played that move. A friend's link does not tell.
 */
interface Side {
  assisted: boolean;
  conduct: Conduct | null;
  course: Course | null;
  parting: Pointer | null;
  shared: number;
  tally: Tally;
}
/**
 * How a game was played. Its moves do not show that, so for a friend's game it is their word.
 */
interface Conduct {
  attempt: number;
  help: boolean;
  seconds: number;
  undo: boolean;
}
/**
 * A lesson as the course lists it. Hints, takeaways, puzzles and How to play all name it by its `id`.
 */
interface Topic {
  id: string;
  title: string;
  rule: string;
}
interface Syllabus {
  lessons: ListedLesson[];
  modelGame: "begun" | "finished" | "new";
}
interface ListedLesson {
  id: string;
  rule: string;
  stand: "begun" | "finished" | "new";
  title: string;
}
/**
 * `next` is the id of the lesson to take after it: the first that is not finished, looking onward from it.
 */
interface ShownLesson {
  caution: string;
  drills: ShownDrill[];
  evidence: string;
  example: ShownWalkthrough;
  id: string;
  next: string | null;
  rule: string;
  stand: "begun" | "finished" | "new";
  title: string;
}
/**
 * `known` tells of cards that have been seen and are not on show. One that is `done` has had its right answer.
 */
interface ShownDrill {
  done: boolean;
  form: "choose" | "find";
  game: string;
  id: string;
  known: string;
  openings: string[];
  question: string;
  right: DrillLine;
  view: View;
  why: string;
  wrong: DrillLine;
}
/**
 * One of a drill's two lines. Its `words` give the moves, and no opinion.
 */
interface DrillLine {
  moves: ShownMove[];
  words: string;
}
/**
 * A move, and the table after it. In a drill, a card that it `shows` stays face down, and is not `said`.
 */
interface ShownMove {
  events: GameEvent[];
  pointer: Pointer;
  said: string;
  shows: boolean;
  view: View;
}
/**
 * `game` is the title of the variant that it is played in.
 */
interface ShownWalkthrough {
  beats: ShownBeat[];
  game: string;
  view: View;
}
interface ShownBeat {
  ask: string;
  moves: ShownMove[];
  tell: string;
}
/**
 * The drills of a lesson that have been answered rightly, and whether none is left.
 */
interface DrillsDone {
  drills: string[];
  finished?: boolean;
}
/**
 * `place` is how many of its beats were behind the player when they left it.
 */
interface ModelGame {
  beats: ShownBeat[];
  game: string;
  id: string;
  place: number;
  view: View;
}
/**
 * How many steps of the model game with this `id` are behind the player, and whether that is all of them.
 */
interface ModelGamePlace {
  id: string;
  steps: number;
  finished?: boolean;
}
interface VerdictSoFar {
  payoff: number;
  proven: boolean;
  line: string[];
  best: number;
  rewind: number | null;
  next: Pointer | null;
  searching: boolean;
}
/**
 * Hindsight with the line of `nodes` that its move counts run along, and who chose each move.
 */
interface HindsightSoFar {
  turning_point: number | null;
  proven: boolean;
  score: number;
  moves: string[];
  payoffs: number[];
  drops: Drop[];
  progress: number;
  blame: ("luck" | "mistake" | "unclear") | null;
  nodes: number[];
  authors: ("hint" | "player" | "record" | "solver" | "unknown" | "watch")[];
}
/**
 * Move `after` + 1 lowered the best found result from `before` to `payoff`.
 */
interface Drop {
  after: number;
  before: number;
  payoff: number;
  proven: boolean;
  why: string;
  played: Pointer;
  blame: ("luck" | "mistake" | "unclear") | null;
  judgement: string | null;
  better: Pointer | null;
}
/**
 * How many of an imported file's games were added, merged, or already here.
 */
interface ImportSummary {
  added: number;
  merged: number;
  unchanged: number;
}
/**
 * A position in a record's spelling. It has a `record` once it has no problem.
 *
 * `stock` is empty if `deals` says it all. `left` counts the copies that have no place yet, by suit and rank.
 * `inferred` says that no deals were given, so `deals` is the number that makes the cards add up, or else 0.
 */
interface CheckedDraft {
  columns: string[][];
  deals: number;
  finished: string;
  game: string;
  inferred: boolean;
  left: {
    [k: string]: number[];
  };
  note: string | null;
  problems: DraftProblem[];
  record: string | null;
  stock: string[];
}
/**
 * One thing that is wrong with a draft. `column` counts from 0.
 */
interface DraftProblem {
  column: number | null;
  text: string;
}
/**
 * The texts typed in fields for cards. Only in a `column` does a rank alone take the suit of the run above.
 */
interface Typed {
  game: string;
  texts: string[];
  column: boolean;
}
/**
 * A field's cards in a record's spelling. A word that is no card stays as it was typed, and has a problem.
 */
interface ReadRow {
  problems: string[];
  words: string[];
}
/**
 * A request to deal the unknown cards. The same seed leads to the same game, so it can be sent again.
 */
interface Shuffle {
  seed: string;
}
interface HistoryPage {
  difficulties: ("easy" | "hard" | "medium")[];
  games: HistoryRow[];
  total: number;
}
/**
 * A deal with the figures of the attempt that it is counted by, and those of all its attempts.
 */
interface HistoryRow {
  attempts: AttemptFigures[];
  changed: number;
  difficulty: ("easy" | "hard" | "medium") | null;
  elapsed: number | null;
  end: number;
  id: string;
  kpat: number | null;
  move_count: number | null;
  origin: "imported" | "played" | "position";
  outcome: ("lost" | "playing" | "retry" | "won") | "imported";
  score: number | null;
  seed: string | null;
  win_kind: ("clean" | "help" | "undo") | null;
}
interface Statistics {
  bestScore: number | null;
  bestStreak: number;
  bestTime: number | null;
  daily: {
    [k: string]: "lost" | "playing" | "retry" | "won";
  };
  dailyStreak: number;
  lost: number;
  played: number;
  progress: WinRatePoint[];
  streak: number;
  underWay: number;
  winRate: number | null;
  wins: Wins;
  won: number;
  wonOnRetry: number;
}
interface WinRatePoint {
  games: number;
  rate: number;
}
interface Wins {
  clean: number;
  help: number;
  undo: number;
}
/**
 * A player's trends. `waiting` games are not yet coached; `kinds` covers the last `recent` coached ones.
 */
interface Skill {
  accuracy: Trend | null;
  coached: number;
  kinds: KindCost[];
  recent: number;
  runs: Trend | null;
  score: Trend | null;
  turned: Trend | null;
  waiting: number;
}
/**
 * One figure over the games that have it. `before` is its mean over the ten games before the last ten.
 */
interface Trend {
  before: number | null;
  now: number;
  points: TrendPoint[];
}
interface TrendPoint {
  games: number;
  mean: number;
}
/**
 * One kind of mistake: how many were made, and what they cost in an average game, in the units of a value.
 */
interface KindCost {
  cost: number;
  count: number;
  kind: string;
  name: string;
  tip: string;
}
/**
 * A request to coach finished games. With `latest`, only that many of those last played are looked at.
 */
interface Backlog {
  latest?: number | null;
}
/**
 * Says that one more game has been coached, and how many are `left`.
 */
interface Coached {
  left: number;
}
/**
 * A player's practice. Of their unsolved `mistakes`, some are `due`. A session is on the `costliest` kind.
 */
interface Practice {
  costliest: string | null;
  daily: Posed | null;
  dailySolved: boolean;
  due: number;
  mistakes: number;
  rating: number;
  solved: number;
  themes: PuzzleTheme[];
  total: number;
}
/**
 * A puzzle as the page sets it. A mistake has no rating, but the move `played`, which is `own` if known to be.
 *
 * `known` tells of cards that have been seen and are not on show. `lesson` is that of the theme it was chosen for.
 */
interface Posed {
  ask: string;
  detail: string;
  id: string;
  known: string;
  lesson: string | null;
  own: boolean;
  played: Pointer | null;
  rating: number | null;
  view: View;
}
interface PuzzleTheme {
  kind: string;
  name: string;
  solved: number;
  total: number;
}
/**
 * A request for the next puzzle at the player's rating, or a short session. Those in `skip` come last.
 */
interface PuzzleChoice {
  session?: boolean;
  theme?: string | null;
  skip?: string[];
}
/**
 * The moves of a try. A stack of mixed suits may be carried as one move.
 */
interface PuzzleLine {
  moves: string[];
}
/**
 * The position after a try's last move. Without a `ruling`, one must be asked for.
 */
interface Tried {
  events: GameEvent[];
  known: string;
  over: boolean;
  ruling: Ruling | null;
  said: string;
  view: View;
}
/**
 * What a try is told. After a failure, the try may go on from its first `keep` moves.
 *
 * A solved puzzle says what it showed: the `steps` of the line that `why` ends by naming, and the id of its `lesson`.
 */
interface Ruling {
  keep: number;
  lesson: string | null;
  outcome: "failed" | "open" | "solved";
  steps: string[];
  why: string;
}
/**
 * A request for a hint. It counts against the next answer, unless this `asking` has had its answer.
 */
interface ClueWanted {
  moves: string[];
  asking?: string;
}
/**
 * A way to the goal from the first `keep` moves of a try, the idea behind it, and where it begins.
 */
interface Clue {
  idea: string;
  keep: number;
  line: Pointer[];
  place: string;
}
interface PuzzleAnswer {
  asking: string;
  outcome: "missed" | "nudged" | "solved";
}
/**
 * The rating after an answer. An own mistake that was not put right comes back in so many `days`.
 *
 * `hinted` says that a hint was taken since the puzzle was last answered, on this visit or an earlier one.
 */
interface Rated {
  change: number;
  days: number | null;
  hinted: boolean;
  rating: number;
}
/**
 * A rescue, with the node that it goes back to and its moves in words.
 */
interface WayBack {
  kind: "certain" | "hopeful" | "none" | "scouting";
  reason: string;
  line: ListedMove[];
  back: number;
  moves: string[];
  change: string;
  node: number;
}
/**
 * A result that only tells the share of a search that is done.
 */
interface Progress {
  share: number;
}
/**
 * Whether the aim is all but out of reach without Undo.
 */
interface Prospect {
  hopeless: boolean;
}
/**
 * What a page knows before it has asked anything.
 */
interface Boot {
  game: string;
  games: ListedGame[];
  languages: string[];
  mode: "local" | "public" | "share" | "static";
  notice: string | null;
  settings: Settings;
}
interface ListedGame {
  family: string;
  id: string;
  title: string;
}
/**
 * The address that lets another device into a shared server, and its QR code as a data address.
 */
interface Invitation {
  code: string;
  link: string;
}
/**
 * A search waits for its kernels. Any stream may hold these lines.
 */
interface Preparing {
  preparing: true;
  progress: number;
}
/**
 * Why a request was refused. A change that came too late also gets the `state` that it missed.
 */
interface ErrorResponse {
  error: string;
  state?: State;
}
/**
 * What the page draws. `waiting` has the cards to name before play goes on, which have no face yet.
 *
 * `unknown` counts the cards that nobody knows, and `unnamed` what they can be, by suit and rank as `unseen` does.
 */
interface SpiderView {
  blocked: string;
  columns: CardView[][];
  dealRefusal: string | null;
  grabs: {
    [k: string]: Grab;
  };
  hasOutlook: boolean;
  known?: {
    [k: string]: string;
  };
  runs: FaceView[][];
  stacks: {
    [k: string]: Grab;
  };
  stock: number[];
  unknown: number;
  unnamed?: {
    [k: string]: number[];
  };
  unseen: {
    [k: string]: number[];
  };
  waiting: number[];
}
/**
 * A card as the page gets it. `id` is its place in the deck, and a hidden card has no face.
 */
interface CardView {
  face: string | null;
  id: number;
}
/**
 * A card's moves by target, its best target, and what a refusal says.
 */
interface Grab {
  best: number | null;
  moves: {
    [k: string]: string;
  };
  needs: string;
}
interface FaceView {
  face: string;
  id: number;
}
interface SlideView {
  alive: number[];
  discards: FaceView[];
  grades: Grade[];
  grid: (FaceView | null)[];
  hasOutlook: boolean;
  known?: {
    [k: string]: string;
  };
  previews: {
    [k: string]: Preview;
  };
  recycled: string[];
  setSize: number;
  sets: ScoredSet[];
  stock: CardView[];
}
interface Grade {
  name: string;
  score: number;
}
/**
 * The grid after a push, and what follows from it. It says nothing of the next stock card.
 */
interface Preview {
  fallen: number | null;
  fate: ("dealt" | "discarded" | "lifted" | "moved" | "recycled" | "scored" | "turned") | null;
  grid: (number | null)[];
  scored: number[];
}
interface ScoredSet {
  cards: FaceView[];
  multiplier: number;
  points: number;
  rank: number;
}

// The shapes that the page's parts share. JSDoc comments refer to everything in this folder.

/** A change, before the session has named it and given it a revision. */
type Draft = Pick<Change, "action" | "move" | "node" | "author">;

type Author = NonNullable<Change["author"]>;

/** A line of play, by the node where it ends. */
interface NamedLine {
  end: number;
}

/** Something the player wants. It is judged when its turn comes, against the position then. */
interface Intent<V extends View = View> {
  /** A change to send, a reason for refusing, or null for nothing to do. */
  resolve(state: Pick<State, "status" | "moves" | "node" | "canRedo"> & { view: V }): Draft | string | null;
  /** The table as it will look, drawn while the answer is awaited. */
  preview?(view: V): V;
  /** Asked before the change is sent. If it says no, the change is dropped, with all input behind it. */
  vet?(change: Draft): Promise<boolean>;
  /** It may go back along the line, and so leave something to redo. */
  rewinds?: boolean;
}

interface Table {
  show(view: View, scene?: Scene): void;
  point(marks: Mark[]): void;
  /** True if the key was the table's. */
  key(key: string): boolean;
  intent(move: string): Intent;
  /** Let go of whatever is picked up, dragged or half typed. */
  putDown(): void;
  /** Take the keyboard's focus: at the marked move, if there is one. */
  focus(): void;
}

/** Where a table's input goes. */
interface Player {
  /** The cards are about to be touched. */
  reach(): void;
  submit(intent: Intent): void;
}

/** How a state came: `fresh` for another game than the last, and `action` for what led to it. */
interface Arrival {
  fresh: boolean;
  action: Change["action"] | "open" | "reopen" | "recall" | "elsewhere" | "refused";
  /** The state that it replaces. */
  before: State | null;
  /** It was opened on another game's page, which has led here. */
  handedOver: boolean;
}

type Command = "new" | "restart" | "undo" | "redo" | "hint" | "go" | "watch" | "finish" | "study" | "judge" | "dismiss";
type Commands = Partial<Record<Command, false | (() => unknown)>>;

/** A message's button. */
type Offer = [label: string, action: () => unknown];

/** The page's lasting parts, which the modes work with. */
interface Parts {
  family: Family;
  table: Table;
  session: import("../app/session.js").Session;
  actions: import("../app/actions.js").Actions;
  outlook: import("../hints/outlook.js").Outlook;
  study: import("../app/study.js").Study;
  modes: import("../app/modes/switch.js").Modes;
  positions?: import("../spider/editor/index.js").Positions;
}

/** What each game's folder exports from its index.js. */
interface Family {
  createTable(root: HTMLElement, player: Player): Table;
  /** For a game whose positions can be brought from elsewhere. */
  createPositions?(parts: Parts): Parts["positions"];
  counting(view: View): HTMLElement;
  verdictWords(verdict: VerdictSoFar): { title: string; detail: string; tone: string };
  endingWords(state: State): { title: string; facts: string[] };
  keys: [string, string][];
  autoFinish: boolean;
  /** Its results are scores, and not just won or lost. */
  scored: boolean;
  lessonOffer: string;
  /** The setting that says its lesson has been offered. */
  taught: "taught_spider" | "taught_slide";
  /** What the marks on its timeline stand for. */
  milestones: string;
}

// The shapes that the page's parts share. JSDoc comments refer to everything in this folder.

// biome-ignore lint/suspicious/noExplicitAny: only a game's own folder looks inside its view
type View = any;
// biome-ignore lint/suspicious/noExplicitAny: callers name the shape that their route answers with
type Answer = any;

/** Something the player wants. It is judged when its turn comes, against the position then. */
interface Intent {
  /** A change to send, a reason for refusing, or null for nothing to do. */
  resolve(state: State): Change | string | null;
  /** The table as it will look, drawn while the answer is awaited. */
  preview?(view: View): View;
  /** It may go back along the line, and so leave something to redo. */
  rewinds?: boolean;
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

// What the server says of hints, verdicts and reviews.

interface Pointer {
  move: string;
  text: string;
  cards: number[];
  target: number | string;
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

interface Drop {
  after: number;
  before: number;
  worth: number;
  proven: boolean;
  why: string;
  played: Pointer;
  blame: Review["blame"];
  judgement: string | null;
  better: Pointer | null;
}

interface Review {
  turning_point: number | null;
  proven: boolean;
  score: number;
  worths: number[];
  /** The costliest first. */
  drops: Drop[];
  played: Pointer | null;
  better: Pointer | null;
  progress: number;
  /** The line that the move counts run along. */
  nodes: number[];
  blame: "mistake" | "luck" | "unclear" | null;
}

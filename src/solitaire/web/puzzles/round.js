// A series of puzzles: where the next comes from, and how the player has done.

import { call } from "../app/api.js";
import { boot } from "../app/boot.js";
import { gettext } from "../app/language.js";

const MOST_SKIPPED = 100;

/** @param {PuzzleChoice} choice */
const choose = (choice) => call("POST", `/practice/${boot.game}`, choice);

/** Its fields are what a reload keeps. */
export class Round {
  /** The ids of the puzzles set so far. @type {string[]} */
  set = [];
  /** The ids of the puzzles solved unaided. @type {string[]} */
  solved = [];

  /**
   * @param {"endless" | "daily" | "session"} kind @param {string | null} [theme]
   * @param {Posed[] | null} [list] its puzzles, if they are fixed; a session's are fetched when it begins
   */
  constructor(kind, theme = null, list = null) {
    this.kind = kind;
    this.theme = theme;
    this.list = list;
  }

  get isOver() {
    return this.set.length === this.list?.length;
  }

  /** The current puzzle's label, such as "2 of 5", or "". */
  get label() {
    if (this.kind === "session")
      return gettext("{number} of {total}", { number: this.set.length, total: this.list?.length ?? 0 });
    return this.kind === "daily" ? gettext("Daily puzzle") : "";
  }

  /** @param {string} id @param {boolean} unaided */
  judge(id, unaided) {
    this.solved = [...this.solved.filter((other) => other !== id), ...(unaided ? [id] : [])];
  }

  /** @returns {Promise<Posed | null>} */
  async next() {
    const { kind, theme, set } = this;
    if (kind === "session") this.list ??= await choose({ session: true, theme });
    const puzzle = this.list ? this.list[set.length] : (await choose({ theme, skip: set.slice(-MOST_SKIPPED) }))[0];
    if (puzzle) set.push(puzzle.id);
    return puzzle ?? null;
  }
}

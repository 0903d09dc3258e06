// A run of puzzles: where the next comes from, and how the player has done.

import { call } from "../app/api.js";
import { boot } from "../app/boot.js";

const MOST_SKIPPED = 100;

/** @param {PuzzleChoice} choice */
const choose = (choice) => call("POST", `/practice/${boot.game}`, choice);

export class Round {
  /** The ids of the puzzles set so far. @type {string[]} */
  set = [];
  /** How many of them were solved unaided. */
  solved = 0;
  /** A session's puzzles. @type {Posed[] | null} */
  #list = null;

  /** @param {"endless" | "daily" | "session"} kind @param {string | null} theme */
  constructor(kind, theme) {
    this.kind = kind;
    this.theme = theme;
  }

  /** @param {string | null} theme */
  static endless = (theme) => new Round("endless", theme);

  /** @param {string | null} theme */
  static session = (theme) => new Round("session", theme);

  /** @param {Posed} puzzle */
  static daily(puzzle) {
    const round = new Round("daily", null);
    round.#list = [puzzle];
    return round;
  }

  get isOver() {
    return this.set.length === this.#list?.length;
  }

  /** What the puzzle in hand is called. */
  get label() {
    if (this.kind === "session") return `${this.set.length} of ${this.#list?.length}`;
    return this.kind === "daily" ? "Daily puzzle" : "";
  }

  /** @returns {Promise<Posed | null>} */
  async next() {
    const { kind, theme, set } = this;
    if (kind === "session") this.#list ??= await choose({ session: true, theme });
    const puzzle = this.#list ? this.#list[set.length] : (await choose({ theme, skip: set.slice(-MOST_SKIPPED) }))[0];
    if (puzzle) set.push(puzzle.id);
    return puzzle ?? null;
  }
}

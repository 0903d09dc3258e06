// One attempt at a puzzle: the moves so far, the requests that judge them, and the one result that counts.

import { call, causeOf, pause, ResponseError, stream } from "../app/api.js";
import { boot } from "../app/boot.js";
import { gettext } from "../app/language.js";
import { prompt } from "../app/messages.js";
import { randomName } from "../app/session.js";
import { waitFor } from "../app/waits.js";

const RETRY = 1500;

/** The same puzzle, in the page's language. @param {Posed} puzzle */
export const posedAgain = async ({ id, lesson }) => ({
  ...(await call("GET", `/practice/${boot.game}/${id}`)),
  lesson,
});

/** Its public fields are what a reload keeps. */
export class PuzzleAttempt {
  /** @type {string[]} */
  moves = [];
  /** Identifies the attempt, so that the application knows which hints were taken in it. */
  id = randomName();
  /** @type {PuzzleAnswer | null} */
  answer = null;
  /** The application's response to the result, once it is saved. @type {Rated | null} */
  rated = null;
  /** @type {Promise<Rated | string> | null} */
  #sending = null;

  /** @param {Posed} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** The table before each move of the try, and after the last. @type {{view: View, known: string}[]} */
    this.tables = [puzzle];
  }

  /** @returns {`/practice/${string}/${string}`} */
  get #path() {
    return `/practice/${boot.game}/${this.puzzle.id}`;
  }

  get table() {
    return this.tables[this.moves.length];
  }

  /** The outcome that counts, once there is one. */
  get outcome() {
    return this.answer?.outcome;
  }

  /** @param {string} move @param {AbortSignal} signal */
  async play(move, signal) {
    const moves = [...this.moves, move];
    const tried = await call("POST", `${this.#path}/table`, { moves });
    signal.throwIfAborted();
    this.tables[moves.length] = tried;
    this.moves = moves;
    return tried;
  }

  /** Fetch the puzzle and its tables again, in the page's language. */
  async retell() {
    this.puzzle = await posedAgain(this.puzzle);
    this.tables = [this.puzzle];
    for (const at of this.moves.keys())
      this.tables.push(await call("POST", `${this.#path}/table`, { moves: this.moves.slice(0, at + 1) }));
  }

  /** @param {AbortSignal} signal @param {boolean} awaited the player can do nothing until it comes */
  ruling(signal, awaited) {
    const preparing = awaited ? showPreparing : undefined;
    return first(stream(`${this.#path}/ruling`, { moves: this.moves }, signal, preparing));
  }

  /** @param {AbortSignal} signal */
  clue(signal) {
    return first(stream(`${this.#path}/clue`, { moves: this.moves, asking: this.id }, signal, showPreparing));
  }

  /**
   * Save the attempt's outcome. Only the first counts, so a later call at most sends that one again.
   * @param {PuzzleAnswer["outcome"]} outcome @returns {Promise<Rated | string>} the result, or why it was not saved
   */
  async save(outcome) {
    if (this.rated) return this.rated;
    this.answer ??= { outcome, asking: this.id };
    const answer = this.answer;
    this.#sending ??= waitFor(gettext("Saving your result…"), () => this.#send(answer));
    const result = await this.#sending;
    [this.#sending, this.rated] = [null, typeof result === "string" ? null : result];
    return result;
  }

  /** Send the result until the application responds. @param {PuzzleAnswer} answer */
  async #send(answer) {
    for (;;) {
      try {
        return await call("POST", `${this.#path}/answer`, answer);
      } catch (error) {
        if (error instanceof ResponseError && error.status !== 429) return causeOf(error);
        await pause(RETRY);
      }
    }
  }
}

/** @type {OnPreparing} */
const showPreparing = (progress) => prompt(gettext("The coach is getting ready."), { progress });

/** A search's first result. @template T @param {AsyncGenerator<T>} results */
async function first(results) {
  for await (const result of results) return result;
  throw new ResponseError(503, { error: gettext("the coach gave no answer") });
}

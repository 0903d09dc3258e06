// One asking of a puzzle: the moves of the try in hand, what the application says of them, and the one answer that counts.

import { call, causeOf, pause, Refusal, stream } from "../app/api.js";
import { boot } from "../app/boot.js";
import { prompt } from "../app/messages.js";
import { randomName } from "../app/session.js";
import { waitFor } from "../app/waits.js";

const RETRY = 1500;

export class Asking {
  /** The table before each move of the try, and after the last. @type {{view: View, known: string}[]} */
  #tables;
  /** @type {string[]} */
  moves = [];
  /** By this name the application tells which hints came before the answer. */
  #id = randomName();
  /** @type {PuzzleAnswer | null} */
  #answer = null;
  /** What the application made of it. @type {Rated | null} */
  #rated = null;
  /** @type {Promise<Rated | string> | null} */
  #sending = null;

  /** @param {Posed} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#tables = [puzzle];
  }

  /** @param {ReturnType<Asking["toJSON"]>} saved */
  static restored({ id, puzzle, tables, moves, answer, rated }) {
    const asking = new Asking(puzzle);
    [asking.#tables, asking.moves, asking.#answer, asking.#rated] = [tables, moves, answer, rated];
    asking.#id = id;
    return asking;
  }

  toJSON() {
    return {
      id: this.#id,
      puzzle: this.puzzle,
      tables: this.#tables,
      moves: this.moves,
      answer: this.#answer,
      rated: this.#rated,
    };
  }

  get table() {
    return this.#tables[this.moves.length];
  }

  /** The outcome that counts, once there is one. */
  get outcome() {
    return this.#answer?.outcome;
  }

  /** @param {string} move @param {AbortSignal} signal */
  async play(move, signal) {
    const moves = [...this.moves, move];
    const tried = await call("POST", `/practice/${boot.game}/${this.puzzle.id}/table`, { moves });
    signal.throwIfAborted();
    this.#tables[moves.length] = tried;
    this.moves = moves;
    return tried;
  }

  /** @param {number} keep how many moves stay */
  rewind(keep) {
    this.moves = this.moves.slice(0, keep);
  }

  /** @param {AbortSignal} signal @param {boolean} awaited the player can do nothing until it comes */
  ruling(signal, awaited) {
    return found(stream(`/practice/${boot.game}/${this.puzzle.id}/ruling`, { moves: this.moves }, signal), awaited);
  }

  /** @param {AbortSignal} signal */
  clue(signal) {
    return found(
      stream(`/practice/${boot.game}/${this.puzzle.id}/clue`, { moves: this.moves, asking: this.#id }, signal),
      true,
    );
  }

  /**
   * Only the first outcome is kept. One that was refused is sent again.
   * @param {PuzzleAnswer["outcome"]} outcome @returns {Promise<Rated | string>} the result, or why it was not saved
   */
  async answer(outcome) {
    if (this.#rated) return this.#rated;
    this.#answer ??= { outcome, asking: this.#id };
    const answer = this.#answer;
    this.#sending ??= waitFor("Saving your result…", () => this.#send(answer));
    const result = await this.#sending;
    [this.#sending, this.#rated] = [null, typeof result === "string" ? null : result];
    return result;
  }

  /** It is sent until it is heard. @param {PuzzleAnswer} answer */
  async #send(answer) {
    for (;;) {
      try {
        return await call("POST", `/practice/${boot.game}/${this.puzzle.id}/answer`, answer);
      } catch (error) {
        if (error instanceof Refusal && error.status !== 429) return causeOf(error);
        await pause(RETRY);
      }
    }
  }
}

/**
 * @template {Ruling | Clue} Found
 * @param {AsyncGenerator<Found | Preparing>} lines @param {boolean} awaited @returns {Promise<Found>}
 */
async function found(lines, awaited) {
  for await (const line of lines) {
    if (!("preparing" in line)) return line;
    if (awaited) prompt("The coach is getting ready.", { progress: line.progress });
  }
  throw new Refusal(503, { error: "the coach gave no answer" });
}

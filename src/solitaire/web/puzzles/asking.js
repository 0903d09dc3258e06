// One asking of a puzzle: the moves of the try in hand, what the application says of them, and the one answer that counts.

import { call, pause, Refusal, stream } from "../app/api.js";
import { boot } from "../app/boot.js";
import { prompt } from "../app/messages.js";

const RETRY = 1500;

export class Asking {
  /** The table before each move of the try, and after the last. @type {{view: View, known: string}[]} */
  #tables;
  /** @type {string[]} */
  moves = [];
  /** @type {Promise<Rated | null> | null} */
  #answer = null;

  /** @param {Posed} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#tables = [puzzle];
  }

  get table() {
    return this.#tables[this.moves.length];
  }

  get isAnswered() {
    return this.#answer !== null;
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
    return found(stream(`/practice/${boot.game}/${this.puzzle.id}/clue`, { moves: this.moves }, signal), true);
  }

  /** Only the first outcome is kept. @param {PuzzleAnswer["outcome"]} outcome */
  answer(outcome) {
    this.#answer ??= this.#send({ outcome, asking: crypto.getRandomValues(new Uint32Array(2)).join("-") });
    return this.#answer;
  }

  /** It is sent until it is heard, and is null if it was refused. @param {PuzzleAnswer} answer */
  async #send(answer) {
    for (;;) {
      try {
        return await call("POST", `/practice/${boot.game}/${this.puzzle.id}/answer`, answer);
      } catch (error) {
        if (error instanceof Refusal && error.status !== 429) return null;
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

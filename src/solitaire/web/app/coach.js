// Hints, Watch and Auto-finish, and the searches that run unasked while the player thinks.

import { causeOf, pause } from "./api.js";
import { buttonById } from "./dom.js";
import { say, warn } from "./messages.js";
import { boot } from "./settings.js";

// A player in full flow has moved again by then, and the search would be wasted.
const THINKING_DELAY = 120;

export class Coach {
  /** @type {string[]} */
  #finish = [];
  /** @type {{move: string, signal: AbortSignal} | null} */
  #shown = null;

  /**
   * @param {import("./session.js").Session} session @param {Table} table
   * @param {import("./runner.js").Runner} runner @param {() => void} onDeadEnd
   */
  constructor(session, table, runner, onDeadEnd) {
    this.session = session;
    this.table = table;
    this.runner = runner;
    this.onDeadEnd = onDeadEnd;
    session.on("input", () => this.#offerFinish([]));
    session.on("state", () => this.#lookAhead());
    session.on("link", (online) => online && this.#lookAhead());
  }

  async hint() {
    this.runner.stop();
    const hint = await this.#ask();
    if (!hint?.move) return;
    this.#shown = { move: hint.move, signal: this.session.signal };
    let left = hint.steps - hint.step + 1;
    const rest = () => this.runner.start(() => (left-- > 0 ? this.#nextMove() : undefined));
    this.#present(hint, [
      left > 1 ? ["Play the rest", rest] : ["Play it", () => this.accept()],
      ["Watch", () => this.watch()],
    ]);
  }

  /** Play the hint that is on show. */
  accept() {
    if (this.#shown && !this.#shown.signal.aborted) this.session.submit(this.table.intent(this.#shown.move));
  }

  watch() {
    this.runner.start(() => this.#nextMove());
  }

  finish() {
    if (this.#finish.length) this.runner.playLine(this.#finish, true);
  }

  async #nextMove() {
    const hint = await this.#ask();
    if (hint?.move && this.runner.running) this.#present(hint, []);
    return hint?.move;
  }

  /** @returns {Promise<Hint | undefined>} */
  async #ask() {
    await this.session.idle();
    const { signal } = this.session;
    const slow = setTimeout(() => signal.aborted || say("Thinking…"), 500);
    try {
      for await (const answer of this.session.search("hint")) {
        clearTimeout(slow);
        if (answer.preparing) {
          say("Hint is getting ready.", { detail: "It will answer when it can; you can play on.", stay: true });
          continue;
        }
        if (!answer.move) say(answer.reason, { stay: true });
        return answer;
      }
    } catch (error) {
      if (!signal.aborted) warn(`No hint: ${causeOf(error)}`);
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {Hint} hint @param {[string, () => unknown][]} offers */
  #present(hint, offers) {
    const step = hint.steps > 1 ? ` (${hint.step} of ${hint.steps})` : "";
    say(hint.text ?? "", { detail: hint.reason + step, offers, stay: true });
    this.table.point([/** @type {Mark} */ ({ ...hint, tone: "hint" })]);
  }

  async #lookAhead() {
    const { state, signal } = this.session;
    this.#offerFinish([]);
    if (state?.status !== "playing" || this.session.busy) return;
    await pause(THINKING_DELAY);
    try {
      signal.throwIfAborted();
      if (state.view.hasOutlook) {
        for await (const outlook of this.session.search("outlook")) {
          this.#offerFinish(outlook.finish ?? []);
          if (outlook.dead_end) this.onDeadEnd();
        }
      }
      if (boot.mode !== "public" && !this.runner.running) for await (const _ of this.session.search("think"));
    } catch {
      // Nobody asked for these, and the next move asks again.
    }
  }

  /** @param {string[]} moves */
  #offerFinish(moves) {
    this.#finish = moves;
    const finish = buttonById("finish");
    finish.disabled = !moves.length;
    finish.classList.toggle("accent", moves.length > 0);
  }
}

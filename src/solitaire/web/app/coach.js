// The advisor's voice within one mode: a hint, its plan played step by step, and the moves for Watch.

import { causeOf } from "./api.js";
import { button } from "./dom.js";
import { hush, prompt, say, setControls, warn } from "./messages.js";

const SLOW = 500;

export class Coach {
  /** The hint on show, and how many moves its plan has left. @type {{move: string, left: number} | null} */
  #plan = null;
  /** Presses of Next move that have yet to be played. */
  #presses = 0;
  /** The move that is on its way is the plan's own. */
  #stepping = false;
  #asking = new AbortController();
  #next = button("Next move", () => this.step(), { class: "accent" });

  /** @param {Parts} parts @param {AbortSignal} signal the mode's */
  constructor(parts, signal) {
    this.parts = parts;
    this.signal = signal;
  }

  async hint() {
    const { actions } = this.parts;
    const hint = await this.#ask(() => this.forget());
    if (!hint?.move) return;
    const left = hint.steps - hint.step + 1;
    this.#plan = { move: hint.move, left };
    if (left > 1 && !this.#next.isConnected) setControls(this.#next);
    this.#present(hint, [
      left > 1 ? ["Play the rest", () => actions.watch(left)] : ["Play it", () => this.step()],
      ["Watch", () => actions.watch()],
    ]);
    if (this.#presses) this.#play(this.#plan);
  }

  /** Play the hint that is on show, and show the next of its plan. A press that comes early waits for it. */
  step() {
    if (!this.#plan && !this.#next.isConnected) return;
    this.#presses++;
    if (this.#plan) this.#play(this.#plan);
  }

  /** The position has been left, or the hint dismissed. */
  forget() {
    this.#plan = null;
    if (this.#stepping) return;
    this.#presses = 0;
    this.#next.remove();
    if (!this.parts.session.busy) this.#asking.abort();
  }

  /** Show the advisor's move, and return it. @param {() => void} giveUp */
  async advise(giveUp) {
    const hint = await this.#ask(giveUp);
    if (hint) this.#present(hint, []);
    return hint?.move;
  }

  /** @param {{move: string, left: number}} plan */
  async #play({ move, left }) {
    const { session, table } = this.parts;
    this.#presses--;
    this.#stepping = left > 1;
    const played = await session.submit(table.intent(move));
    this.#stepping = false;
    if (this.signal.aborted || left === 1) return;
    if (played && !session.busy && session.state?.status === "playing") this.hint();
    else this.forget();
  }

  /** @param {() => void} giveUp called before saying why there is no move @returns {Promise<MoveHint | undefined>} */
  async #ask(giveUp) {
    const { session } = this.parts;
    await session.idle();
    this.#asking.abort();
    this.#asking = new AbortController();
    const signal = AbortSignal.any([this.signal, session.signal, this.#asking.signal]);
    if (session.state?.status !== "playing") return;
    let late = false;
    const slow = setTimeout(() => {
      late = true;
      if (!signal.aborted) prompt("Thinking…");
    }, SLOW);
    try {
      for await (const answer of session.search("hint", {}, signal)) {
        if ("cards" in answer) return answer;
        if ("preparing" in answer) {
          const detail = "It will answer when it can; you can play on.";
          if (late) prompt("Hint is getting ready.", { detail, progress: answer.progress });
          continue;
        }
        giveUp();
        hush();
        say(answer.reason, { stay: true });
        return;
      }
    } catch (error) {
      if (signal.aborted) return;
      giveUp();
      hush();
      warn(`No hint: ${causeOf(error)}`);
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {MoveHint} hint @param {Offer[]} offers */
  #present(hint, offers) {
    const step = hint.steps > 1 ? ` (${hint.step} of ${hint.steps})` : "";
    prompt(hint.text ?? "", { detail: hint.reason + step, offers });
    this.parts.table.point([/** @type {Mark} */ ({ ...hint, tone: "hint" })]);
  }
}

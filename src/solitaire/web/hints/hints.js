// Asks for and shows the advisor's moves within one mode: a hint, its plan played step by step, and the moves for Watch.

import { causeOf } from "../app/api.js";
import { button } from "../app/dom.js";
import { hush, prompt, say, setControls, warn } from "../app/messages.js";
import { settings } from "../app/settings.js";
import { Canceller } from "../app/signals.js";
import { largeWords } from "../table/text-size.js";

const SLOW = 500;

export class Hints {
  /** The hint on show, and how many moves its plan has left. @type {{moves: string[], left: number} | null} */
  #plan = null;
  /** Presses of Next move that have yet to be played. */
  #presses = 0;
  /** The move being sent is a step of the plan. */
  #stepping = false;
  /** The purpose of the current plan, as last shown to the player. */
  #told = "";
  #request = new Canceller();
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
    this.#plan = { moves: [hint.move], left };
    if (left > 1 && !this.#next.isConnected) setControls(this.#next);
    this.#present(hint, [
      left > 1 ? ["Play the rest", () => actions.watch(left)] : ["Play it", () => this.step()],
      hint.carry.length > 1
        ? ["Carry the stack", () => this.#play({ moves: hint.carry, left })]
        : ["Watch", () => actions.watch()],
    ]);
    if (!this.#presses) return;
    this.#presses--;
    this.#play(this.#plan);
  }

  /** Play the hint that is on show, and show the next of its plan. A press that comes early waits for it. */
  step() {
    if (this.#plan) this.#play(this.#plan);
    else if (this.#next.isConnected) this.#presses++;
  }

  /** Drop the hint, because the position was left or the hint dismissed. */
  forget() {
    this.#plan = null;
    if (this.#stepping) return;
    this.#presses = 0;
    this.#next.remove();
    if (!this.parts.session.busy) this.#request.cancel();
  }

  /** Show the advisor's move, and return it. @param {() => void} giveUp */
  async advise(giveUp) {
    const hint = await this.#ask(giveUp);
    if (hint) this.#present(hint, []);
    return hint?.move;
  }

  /** @param {{moves: string[], left: number}} plan */
  async #play({ moves, left }) {
    const { session, table } = this.parts;
    const goesOn = left > moves.length;
    for (const move of moves) {
      this.#stepping = goesOn;
      const played = await session.submit(table.intent(move), "hint");
      this.#stepping = false;
      if (this.signal.aborted) return;
      if (!played || session.busy || session.state?.status !== "playing") return goesOn && this.forget();
    }
    if (goesOn) this.hint();
  }

  /** @param {() => void} giveUp called before saying why there is no move @returns {Promise<MoveHint | undefined>} */
  async #ask(giveUp) {
    const { session } = this.parts;
    await session.idle();
    this.#request.cancel();
    const signal = AbortSignal.any([this.signal, session.signal, this.#request.signal]);
    if (session.state?.status !== "playing") return;
    let late = false;
    const slow = setTimeout(() => {
      late = true;
      if (!signal.aborted) prompt("Thinking…");
    }, SLOW);
    const detail = "It will answer when it can; you can play on.";
    /** @type {OnPreparing} */
    const preparing = (progress) => void (late && prompt("Hint is getting ready.", { detail, progress }));
    try {
      for await (const answer of session.search("hint", { aim: settings.aim }, signal, preparing)) {
        if ("cards" in answer) return answer;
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
    // A player may have made a plan's first moves unaided, but after a whole stage its point is out of date.
    const opening = hint.step === 1 || (hint.point !== this.#told && hint.stage <= 1);
    const [title, ...detail] = wordsFor(hint, opening).filter(Boolean);
    this.#told = hint.point;
    prompt(title ?? "", { detail: detail.join(" "), offers });
    this.parts.table.point([/** @type {Mark} */ ({ ...hint, tone: "hint" })]);
  }
}

/**
 * A hint's sentences. A plan opens with its purpose, and a long one then goes by stages.
 * The first sentence is the title. Where a stack can be
 * carried, the reason names it, since the arrow may be on a card that only makes way.
 * @param {MoveHint} hint @param {boolean} opening
 */
function wordsFor({ text, reason, point, instead, step, steps, stage, stages, carry }, opening) {
  if (steps <= 1) return [text, reason, instead];
  const count = `(${step} of ${steps})`;
  const carrying = carry.length > 1 ? reason : null;
  // Very large words may have to scroll, and the move must stay in sight.
  if (opening && point)
    return largeWords() ? [text, point, count, carrying, instead] : [point, text, count, carrying, instead];
  const part = stages.length ? `Stage ${stage} of ${stages.length}: ${stages[stage - 1].text}` : reason;
  return [text, carrying ?? part, count];
}

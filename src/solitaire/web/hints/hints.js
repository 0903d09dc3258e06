// Asks for and shows the advisor's moves within one mode: a nudge, a hint, its plan in steps, and the moves for Watch.
// In a rescued game a hint may be to go back, and one plan follows another unasked.

import { causeOf, pause } from "../app/api.js";
import { button } from "../app/dom.js";
import { loaded } from "../app/failures.js";
import { gettext } from "../app/language.js";
import { hush, prompt, say, setControls, warn } from "../app/messages.js";
import { flight, settings } from "../app/settings.js";
import { Canceller } from "../app/signals.js";
import { sentences } from "../app/words.js";
import { backTo, hintsGoBack } from "../rescue/going-back.js";
import { backWords, findWayBack, takenBack } from "../rescue/words.js";
import { deepLine, hintDetail, stepMoves } from "./words.js";

const SLOW = 500;

/** @typedef {{moves: string[], left: number}} Playable some moves to play, and how many their plan has left */

export class Hints {
  /** Carries out the hint that is on show. @type {(() => unknown) | null} */
  #follow = null;
  /** Presses of Next move that have yet to be played. */
  #presses = 0;
  /** The move being sent is part of a plan that goes on. */
  #stepping = false;
  /** What was last asked for in this position. @type {"nudge" | "move" | null} */
  #asked = null;
  #request = new Canceller();
  #next = button("", () => this.step(), { class: "accent" });

  /** @param {Parts} parts @param {AbortSignal} signal the mode's */
  constructor(parts, signal) {
    this.parts = parts;
    this.signal = signal;
  }

  /** Whether a hint is on show, or on its way. */
  get inUse() {
    return this.#asked !== null;
  }

  /** What a press of Hint does. */
  hint() {
    return settings.nudge && !this.#asked ? this.nudge() : this.show();
  }

  /** Say what there is to find, and mark nothing. */
  async nudge() {
    this.forget();
    this.parts.table.point([]);
    const hint = await this.#askFor("nudge");
    if (!hint) return;
    const plain = hint.move ? gettext("There is a move to find here.") : gettext("It is time to go back.");
    prompt(hint.nudge || plain, {
      detail: hint.deep ? deepLine() : "",
      offers: [[gettext("Show the move"), () => this.show()]],
    });
  }

  /** Show the hint's move. */
  async show() {
    this.#offer(await this.#askFor("move"));
  }

  /** Show a rescued game's next hint, unless a card has to be named first. @param {number} [back] moves just taken back */
  async goOn(back = 0) {
    const news = back ? takenBack(back) : "";
    if (this.parts.session.state?.status === "playing") this.#offer(await this.#askFor("move", true), news);
  }

  /** Play the hint's move at once, and show the next of its plan. */
  play() {
    this.#presses = 1;
    this.show();
  }

  /** Play the hint that is on show, and show the next of its plan. A press that comes early waits for it. */
  step() {
    if (this.#follow) this.#follow();
    else if (this.#next.isConnected) this.#presses++;
    else if (this.#asked === "nudge") this.show();
  }

  /** Drop the hint, because the position was left or the hint dismissed. */
  forget() {
    this.#follow = this.#asked = null;
    if (this.#stepping) return;
    this.#presses = 0;
    this.#next.remove();
    if (!this.parts.session.busy) this.#request.cancel();
  }

  /** Show the hint, and return it. @param {() => void} giveUp */
  async advise(giveUp) {
    const hint = await this.#ask(giveUp);
    if (hint) this.#present(hint, []);
    return hint;
  }

  /** Show a hint with its buttons. @param {MoveHint | BackHint | undefined} hint @param {string} [news] said after its detail */
  #offer(hint, news) {
    if (!hint) return;
    const { actions } = this.parts;
    if (!this.#next.isConnected) setControls(this.#next);
    if ("node" in hint) {
      // A press that was meant for a move must not take many back, unread.
      this.#presses = 0;
      this.#follow = () => this.#goBack(hint);
      this.#next.textContent = gettext("Go back");
      return this.#present(hint, [[gettext("List the moves"), () => actions.findWayBack(true)]], news);
    }
    const left = hint.rest.length;
    this.#follow = () => this.#play({ moves: [hint.move], left });
    this.#next.textContent = left > 1 ? gettext("Next move") : gettext("Play it");
    this.#present(hint, [[gettext("Explain"), () => this.#explain(hint)], this.#playMore(hint)], news);
    if (!this.#presses) return;
    this.#presses--;
    this.#follow();
  }

  /** @param {BackHint} hint */
  async #goBack({ node, back }) {
    const { session } = this.parts;
    if ((await session.submit(backTo(node))) && !session.busy && !this.signal.aborted) this.goOn(back);
  }

  /** The offer to play more than one move. It is the same all through a plan, so that it never changes under a finger. @param {MoveHint} hint @returns {Offer} */
  #playMore(hint) {
    const { actions } = this.parts;
    const { plan, steps, rest } = hint;
    if (steps === 1) return [gettext("Watch"), () => actions.watch()];
    if (plan.length === 1 || plan.length === steps) return [gettext("Play the rest"), () => actions.watch(rest.length)];
    return [gettext("Play the step"), () => this.#play({ moves: stepMoves(hint), left: rest.length })];
  }

  /** @param {MoveHint} hint */
  async #explain(hint) {
    const { session, modes } = this.parts;
    const signal = AbortSignal.any([this.signal, session.signal]);
    const { explainHint } = await loaded(import("./explanation.js"));
    if (!signal.aborted) explainHint(this.parts, hint, () => modes.home().hints.show());
  }

  /** @param {Playable} plan */
  async #play({ moves, left }) {
    const { session, table } = this.parts;
    const goesOn = left > moves.length || Boolean(session.state?.rescued);
    for (const [at, move] of moves.entries()) {
      if (at) {
        // Each move is seen to land, and whatever the player does meanwhile ends the step.
        const signal = AbortSignal.any([this.signal, session.signal, this.#request.signal]);
        await pause(flight());
        if (signal.aborted) return;
      }
      this.#stepping = goesOn;
      const played = await session.submit(table.intent(move), "hint");
      this.#stepping = false;
      if (this.signal.aborted) return;
      if (!played || session.busy || session.state?.status !== "playing") return goesOn && this.forget();
    }
    if (goesOn) this.goOn();
  }

  /** @param {"nudge" | "move"} wanted @param {boolean} [unasked] */
  async #askFor(wanted, unasked) {
    // A second press may come before the answer, and a move that is still being saved forgets the first.
    this.#asked = wanted;
    const hint = await this.#ask(() => this.forget(), unasked);
    if (hint) this.#asked = wanted;
    return hint;
  }

  /**
   * @param {() => void} giveUp called before saying why there is no move
   * @param {boolean} [unasked] it follows another hint by itself, and leaves it to the question to ask for a card
   * @returns {Promise<MoveHint | BackHint | undefined>}
   */
  async #ask(giveUp, unasked) {
    const { session, actions } = this.parts;
    await session.idle();
    this.#request.cancel();
    const signal = AbortSignal.any([this.signal, session.signal, this.#request.signal]);
    if (session.state?.status !== "playing" && !hintsGoBack(this.parts)) return;
    let late = false;
    const slow = setTimeout(() => {
      late = true;
      if (!signal.aborted) prompt(gettext("Thinking…"));
    }, SLOW);
    const detail = gettext("It will answer when it can; you can play on.");
    /** @type {OnPreparing} */
    const preparing = (progress) => void (late && prompt(gettext("Hint is getting ready."), { detail, progress }));
    try {
      for await (const answer of session.search("hint", { aim: settings.aim }, signal, preparing)) {
        if ("cards" in answer || "node" in answer) return answer;
        giveUp();
        hush();
        const stuck = !answer.awaits && !session.state?.rescued;
        /** @type {Offer[]} */
        const offers = stuck ? [[findWayBack(), () => actions.findWayBack()]] : [];
        if (!(unasked && answer.awaits)) say(answer.reason, { stay: true, offers, closable: stuck });
        return;
      }
    } catch (error) {
      if (signal.aborted) return;
      giveUp();
      hush();
      warn(gettext("No hint: {cause}", { cause: causeOf(error) }));
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {MoveHint | BackHint} hint @param {Offer[]} offers */
  #present(hint, offers, news = "") {
    const { session, table } = this.parts;
    if ("node" in hint) {
      const { back, reason, instead } = hint;
      const { text, detail } = backWords(gettext("It is time to go back."), back, session.state, reason, instead ?? "");
      prompt(text, { detail: sentences(detail, news), offers });
    } else {
      prompt(hint.text, { detail: sentences(hintDetail(hint), news), offers });
      table.point([/** @type {Mark} */ ({ ...hint, tone: "hint" })]);
    }
  }
}

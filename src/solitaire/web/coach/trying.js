// Trying again: the player looks for something better than an error, and the coach judges each move of the try.

import { causeOf } from "../app/api.js";
import { button } from "../app/dom.js";
import { usingKeys } from "../app/focus.js";
import { prompt, setControls, warn } from "../app/messages.js";
import { TryLoop } from "../app/modes/try-loop.js";
import { gradeOf } from "./grades.js";
import { framesOf, judgeChange } from "./unplayed.js";
import { Variation } from "./variation.js";

export class Trying extends Variation {
  name = "trying";
  /** @type {string[]} */
  #moves = [];
  #cost = 0;
  #view = this.parts.session.view;
  /** The try has ended, and takes no more moves. */
  #over = false;
  #loop = new TryLoop(
    this,
    () => this.#view,
    (error) => warn(`That move was not judged: ${causeOf(error)}`),
  );
  #restart = () => this.parts.actions.tryAgain(this.error);
  #reveal = () => this.parts.study.report.stepThrough(this.error);

  /** The real game stands just before the error. @param {Parts} parts @param {Mistake} error */
  constructor(parts, error) {
    super(parts);
    this.error = error;
  }

  /** @returns {Commands} */
  get commands() {
    return { ...super.commands, undo: this.#restart, hint: this.#reveal };
  }

  enter() {
    super.enter();
    const { table, study } = this.parts;
    setControls(button("×", () => this.close(), { "aria-label": "Back to the review" }));
    table.show(this.#view, {});
    const { pointer, own } = study.report.playedAt(this.error.move);
    prompt(`Find something better than move ${this.error.move}.`, {
      detail: own ? `You played: ${pointer.text}` : `It was: ${pointer.text}`,
      offers: [["Show me", this.#reveal]],
    });
    if (usingKeys()) table.focus();
  }

  /** A move made while the last is being judged waits for its turn. @param {Intent} intent */
  submit(intent) {
    this.#loop.queue(() => this.#try(intent));
  }

  /** @param {Intent} intent */
  async #try(intent) {
    const { session, table } = this.parts;
    const change = this.#loop.accept(intent, !this.#over);
    if (!change) return;
    const { steps } = await framesOf(session, [...this.#moves, change.move], this.signal);
    const { view, shows } = steps[steps.length - 1];
    table.show(view, {});
    const judgement = await judgeChange(session, this.#moves, change, this.signal, { mending: this.error.cost });
    [this.#view, this.#moves] = [view, steps.map(({ pointer }) => pointer.move)];
    this.#cost += judgement.cost;
    this.#over = shows || this.#cost >= judgement.pass_mark || this.#moves.join() === this.error.better.join();
    this.#tell(judgement);
  }

  /** @param {JudgedMove} judgement */
  #tell(judgement) {
    const { actions, family } = this.parts;
    const { points, unit } = family.scale;
    /** @type {Offer} */
    const again = ["Try again", this.#restart];
    /** @type {Offer} */
    const show = ["Show me", this.#reveal];
    const better = this.#cost < judgement.pass_mark;
    if (!this.#over) prompt("Fine so far. Go on.", { offers: [again, show] });
    else if (judgement.grade && !better) {
      prompt(gradeOf(judgement, family), { detail: judgement.why, offers: [again, show], tone: "objection" });
    } else {
      prompt(better ? "That is better." : "That does not put it right.", {
        detail: `It costs ${points(this.#cost)}${unit}, and move ${this.error.move} cost ${points(this.error.cost)}.`,
        offers: [
          better ? ["Play on", () => actions.playLine(this.#moves, "player", "Playing your line.", true)] : again,
          show,
        ],
      });
    }
  }
}

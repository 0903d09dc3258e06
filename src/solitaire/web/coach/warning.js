// Warning: the tutor has held a mistake back, and the player says whether it stands. No card has been shown.

import { button } from "../app/dom.js";
import { usingKeys } from "../app/focus.js";
import { gettext } from "../app/language.js";
import { prompt, setControls } from "../app/messages.js";
import { gradeOf } from "./grades.js";
import { Variation } from "./variation.js";

export class TutorWarning extends Variation {
  name = "warning";
  #back = button(gettext("Take it back"), () => this.close(), { class: "accent" });

  /** @param {Parts} parts @param {Intent} intent @param {JudgedMove} judgement */
  constructor(parts, intent, judgement) {
    super(parts);
    this.intent = intent;
    this.judgement = judgement;
  }

  /** @returns {Commands} */
  get commands() {
    return {
      ...super.commands,
      undo: () => this.close(),
      hint: () => this.#showBetter(),
      go: () => this.#playAnyway(),
    };
  }

  enter() {
    super.enter();
    const { family } = this.parts;
    setControls(
      this.#back,
      this.judgement.better && button(gettext("Show better"), () => this.#showBetter()),
      button(gettext("Play it anyway"), () => this.#playAnyway()),
    );
    this.submit();
    prompt(gradeOf(this.judgement, family), { detail: this.judgement.why, tone: "objection" });
    if (usingKeys()) this.#back.focus();
  }

  /** Draw the move that is held back, in place of any that was already under way when the warning appeared. */
  submit() {
    const { session, table } = this.parts;
    const { view } = /** @type {State} */ (session.state);
    table.show(this.intent.preview?.(view) ?? view, {});
    table.point([{ ...this.judgement.played, tone: "played" }]);
  }

  #showBetter() {
    const { better, played } = this.judgement;
    if (better) this.parts.actions.showPlan(better, { played });
  }

  #playAnyway() {
    this.close();
    this.parts.session.submit(this.intent);
  }
}

// Reviewing: the player looks along the game with its review. The clock stands still, and no ending covers the table.

import { button } from "../app/dom.js";
import { gettext } from "../app/language.js";
import { prompt, setControls } from "../app/messages.js";
import { AtGame } from "../app/modes/at-game.js";

export class Reviewing extends AtGame {
  name = "reviewing";
  browses = true;
  inReview = true;

  /** @param {Parts} parts @param {number} [end] the node where the line ends, if it is not the one on the table */
  constructor(parts, end) {
    super(parts);
    this.end = end;
  }

  /** @returns {Commands} */
  get commands() {
    return { ...super.commands, go: false, dismiss: () => this.parts.study.endReview() };
  }

  enter() {
    super.enter();
    const { session, study } = this.parts;
    session.clock.hold(this.signal);
    setControls(button(gettext("Done"), () => study.endReview()));
    this.clear();
    study.showReview(this.end);
    study.report.annotate();
  }

  leave() {
    super.leave();
    this.parts.study.closeIdleReview();
  }

  clear() {
    super.clear();
    // Translators: the player is looking through the game. It must not read as "please wait".
    prompt(gettext("Reviewing."), { detail: this.parts.study.report.advice });
  }

  /** @param {State} state @param {Arrival} arrival */
  onState(state, arrival) {
    const { study, modes } = this.parts;
    if (arrival.fresh || !study.report.covers(state)) return modes.home().onState(state, arrival);
    super.onState(state, arrival);
    study.report.annotate();
  }
}

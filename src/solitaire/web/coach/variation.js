// The base of the modes that show unplayed moves in place of the real position. Nothing done in them is saved, and
// anything that reaches the real game ends them.

import { Mode } from "../app/modes/mode.js";

export class Variation extends Mode {
  browses = true;
  /** Whether it was entered from the review, which stays open and is returned to. */
  inReview = this.parts.study.report.isOpen;

  /** @returns {Commands} */
  get commands() {
    const { actions, study } = this.parts;
    return { new: () => actions.newGame(), study: () => study.toggle(), dismiss: () => this.close() };
  }

  enter() {
    if (this.inReview) this.parts.session.clock.hold(this.signal);
    document.documentElement.toggleAttribute("data-supposed", true);
  }

  leave() {
    super.leave();
    document.documentElement.toggleAttribute("data-supposed", false);
    this.parts.study.closeIdleReview();
  }

  /** Return to the real table. */
  close() {
    const { actions, modes } = this.parts;
    return this.inReview ? actions.returnToReview() : modes.home();
  }

  onInput() {
    this.close().onInput();
  }

  /** @param {State} state @param {Arrival} arrival */
  onState(state, arrival) {
    if (arrival.action !== "refused") this.close().onState(state, arrival);
  }

  onConnection() {
    this.close();
  }
}

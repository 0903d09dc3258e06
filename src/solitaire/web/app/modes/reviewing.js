// Reviewing: the player looks along the game with its review. The clock stands still, and no ending covers the table.

import { button } from "../dom.js";
import { prompt, setControls } from "../messages.js";
import { AtGame } from "./at-game.js";

export class Reviewing extends AtGame {
  name = "reviewing";
  browses = true;
  /** The finished review, unless it failed or the mode was left first. @type {Promise<ReviewSoFar | undefined>} */
  finished = Promise.resolve(undefined);

  /** @returns {Commands} */
  get commands() {
    return { ...super.commands, go: false };
  }

  enter() {
    super.enter();
    const { session, study, modes } = this.parts;
    session.clock.hold(this.signal);
    setControls(button("Done", () => modes.home()));
    this.clear();
    this.finished = study.showReview(this.signal);
  }

  leave() {
    super.leave();
    this.parts.study.clearReview();
  }

  clear() {
    super.clear();
    prompt("Reviewing.", { detail: "Press Done, or make a move, to play on." });
  }

  hint() {
    this.parts.modes.home().hint();
  }

  /** @param {State} state @param {Arrival} arrival */
  follow(state, arrival) {
    const { study, modes } = this.parts;
    if (!arrival.fresh && study.reviewCovers(state)) super.follow(state, arrival);
    else modes.home().follow(state, arrival);
  }
}

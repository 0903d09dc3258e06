// What a mode is. The page is in exactly one, which gets all input and all the game's events, and owns the message area.
//
// A new mode is one file: extend this class (or AtGame or AwayFromGame), and hand one to `Modes.enter`.

import { warn } from "../messages.js";

export class Mode {
  /** For `<html data-mode>`. */
  name = "";
  /** Whether it stays on through Undo, Redo and jumps along the game. */
  browses = false;
  /** Whether it shows cards of its own, with the real game out of sight. */
  hidesGame = false;
  #life = new AbortController();

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /** Aborted on leaving. Whatever the mode starts ends with it, and whatever it awaits checks it. */
  get signal() {
    return this.#life.signal;
  }

  /** What the buttons, keys and menu items do just now. The rest are disabled. @returns {Commands} */
  get commands() {
    return { dismiss: () => this.parts.modes.home() };
  }

  /** Called on entering, after any picked-up card, the marks and the messages have been cleared. */
  enter() {}

  leave() {
    this.#life.abort();
  }

  /** The player has begun to touch the cards. */
  reach() {}

  /** The player has made a move on the table. @param {Intent} _intent */
  submit(_intent) {}

  /** Input to the real game was queued. */
  onInput() {}

  /** The real game has a new state. @param {State} _state @param {Arrival} _arrival */
  onState(_state, _arrival) {}

  /** Input to the real game was rejected. @param {string} text @param {number} _status */
  onRejected(text, _status) {
    warn(text);
  }

  /** `session.connection` has changed. @param {import("../session.js").Connection} _was */
  onConnection(_was) {}

  /** `outlook` has changed. */
  onOutlook() {}
}

/** A mode that shows cards of its own. The real game waits out of sight, with its clock stopped. */
export class AwayFromGame extends Mode {
  hidesGame = true;

  enter() {
    this.parts.study.toggle(false);
    this.parts.session.clock.hold(this.signal);
  }

  leave() {
    super.leave();
    const { session, table, modes } = this.parts;
    // One puzzle follows another with no glimpse of the game.
    if (session.state && modes.current.name !== this.name) table.show(session.view, { fresh: true, resumed: true });
  }
}

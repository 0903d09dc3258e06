// The searches that run unasked while the player thinks: for Auto-finish, for a dead end, and for a quick first hint.

import { pause } from "../app/api.js";
import { boot } from "../app/boot.js";
import { settings } from "../app/settings.js";
import { stillness } from "../table/stillness.js";

// A player in full flow has moved again by then, and the search would be wasted.
const THINKING_DELAY = 120;

export class OutlookSearch {
  /** The moves of a checked win from this position, or none. @type {string[]} */
  finish = [];
  /** The player has been told of the dead end that they are in. */
  warned = false;
  /** This position is a dead end. */
  deadEnd = false;

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    const { session } = parts;
    session.on("input", () => ([this.finish, this.deadEnd] = [[], false]));
    session.on("state", (state, { fresh }) => {
      if (fresh || !state.view.hasOutlook) this.warned = false;
      this.#look();
    });
    session.on("connection", () => session.connection === "live" && this.#look());
  }

  /** This is a dead end, and the player has yet to be told. */
  get warning() {
    return this.deadEnd && !this.warned;
  }

  async #look() {
    const { session, modes } = this.parts;
    const { state, signal } = session;
    [this.finish, this.deadEnd] = [[], false];
    if (state?.status !== "playing" || session.busy) return;
    await Promise.all([pause(THINKING_DELAY), stillness()]);
    try {
      signal.throwIfAborted();
      if (state.view.hasOutlook) {
        for await (const outlook of session.search("outlook")) {
          this.warned &&= outlook.dead_end;
          [this.finish, this.deadEnd] = [outlook.finish, outlook.dead_end];
          modes.tell((mode) => mode.onOutlook());
        }
      }
      if (boot.mode === "public" || modes.current.name !== "playing") return;
      for await (const _ of session.search("think", { aim: settings.aim }));
    } catch {
      // Nobody asked for these, and the next move asks again.
    }
  }
}

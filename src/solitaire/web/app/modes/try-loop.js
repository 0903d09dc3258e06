// The loop that Try again and puzzles share: the player's moves, taken in order, on a table that is not the real game's.

import { soundRefusal } from "../../table/sounds.js";
import { repeatMessage, warn } from "../messages.js";

export class TryLoop {
  #last = Promise.resolve();
  /** A step runs only if this has not changed since it was queued. */
  #epoch = 0;

  /**
   * @param {import("./mode.js").Mode} mode @param {() => View} view the position that the try has reached
   * @param {(error: unknown, again: () => void) => void} fail tells the player of a step that failed
   */
  constructor(mode, view, fail) {
    this.mode = mode;
    this.view = view;
    this.fail = fail;
  }

  /** Run a step once those before it have finished. @param {() => unknown} step */
  queue(step) {
    const { signal, parts } = this.mode;
    const epoch = this.#epoch;
    this.#last = this.#last.then(async () => {
      if (signal.aborted) return;
      if (epoch !== this.#epoch) return parts.table.show(this.view(), {});
      try {
        await step();
      } catch (error) {
        if (signal.aborted) return;
        this.dropQueued();
        parts.table.show(this.view(), {});
        this.fail(error, () => this.queue(step));
      }
      if (!signal.aborted) parts.modes.tell(() => {});
    });
  }

  /** Drop the waiting steps, which were meant for a position that the try will not reach. */
  dropQueued() {
    this.#epoch++;
  }

  /** Draw a legal move and return it. Otherwise put the cards back. @param {Intent} intent @param {boolean} open whether the try takes moves */
  accept(intent, open) {
    const [{ table }, view] = [this.mode.parts, this.view()];
    const change = open ? intent.resolve({ view, status: "playing", moves: 0, node: 0, canRedo: false }) : null;
    if (typeof change === "string") {
      soundRefusal();
      warn(change);
    }
    if (!open) repeatMessage();
    if (typeof change === "string" || !change?.move) return void table.show(view, {});
    table.show(intent.preview?.(view) ?? view, { pending: true });
    return { ...change, move: change.move };
  }
}

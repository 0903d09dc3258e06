// A game's clock. It runs when the service says that it does, while the page is in view and no dialog or mode holds it.

import { onDialogs, topDialog } from "./dialog.js";

export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #holds = 0;
  ticking = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#settle());
    onDialogs(() => this.#settle());
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {State} state @param {boolean} fresh whether it is another attempt than the last */
  follow(state, fresh) {
    this.ticking = state.ticking;
    this.#banked = fresh || !this.ticking ? state.elapsed : Math.max(this.elapsed, state.elapsed);
    this.#since = null;
    this.#settle();
  }

  /** Stand still until the signal is aborted. @param {AbortSignal} signal */
  hold(signal) {
    this.#holds++;
    this.#settle();
    signal.addEventListener("abort", () => {
      this.#holds--;
      this.#settle();
    });
  }

  #settle() {
    this.#banked = this.elapsed;
    this.#since = this.ticking && !this.#holds && !document.hidden && !topDialog() ? performance.now() : null;
  }
}

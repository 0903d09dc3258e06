// A game's clock. It runs from the first move to the end, while the page is in view.

export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #wanted = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#settle());
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  get running() {
    return this.#wanted;
  }

  /** @param {State} state @param {boolean} fresh a different game from the last one */
  follow(state, fresh) {
    this.#banked = fresh ? state.elapsed : Math.max(this.elapsed, state.elapsed);
    this.#since = null;
    this.#wanted = state.started && state.status === "playing";
    this.#settle();
  }

  #settle() {
    this.#banked = this.elapsed;
    this.#since = this.#wanted && !document.hidden ? performance.now() : null;
  }
}

// Cancelling work that has been overtaken.

/** An AbortController that can be used again: each cancellation leaves a fresh signal for the next piece of work. */
export class Canceller {
  #controller = new AbortController();

  /** Aborted by the next `cancel`. */
  get signal() {
    return this.#controller.signal;
  }

  /** Abort the work under way, and return the signal for the work that follows it. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.signal;
  }
}

/** A signal that is aborted by the target's next event of this type. @param {EventTarget} target @param {string} type */
export function abortedOn(target, type) {
  const controller = new AbortController();
  target.addEventListener(type, () => controller.abort(), { once: true });
  return controller.signal;
}

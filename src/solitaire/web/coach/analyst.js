// The coach's analysis of the position in hand, kept up to date for as long as anything wants it.

import { causeOf } from "../app/api.js";
import { onSettings, settings } from "../app/settings.js";
import { Canceller } from "../app/signals.js";
import { stillness } from "../table/stillness.js";

/** @typedef {{found?: Analysis, trouble?: string, preparing?: boolean}} AnalysisState with no key, it is on its way */

export class Analyst {
  /** @type {AnalysisState} */
  latest = {};
  /** @type {{wanted: () => boolean, tell: () => void}[]} */
  #readers = [];
  /** What the search in hand is of. */
  #subject = "";
  #request = new Canceller();

  /** @param {Parts["session"]} session */
  constructor(session) {
    this.session = session;
    session.on("input", () => this.refresh());
    session.on("state", () => this.refresh());
    session.on("connection", () => this.refresh());
    onSettings(() => this.refresh());
  }

  /** @param {() => boolean} wanted @param {() => void} [tell] called whenever there is latest */
  follow(wanted, tell = () => {}) {
    this.#readers.push({ wanted, tell });
  }

  /** Begin or end the search, as the position and the readers' wishes now ask. */
  async refresh() {
    const { state, busy, connection } = this.session;
    const wanted = state?.status === "playing" && !busy && this.#readers.some(({ wanted }) => wanted());
    const subject = wanted ? [state.id, state.revision, settings.aim, connection].join() : "";
    if (subject === this.#subject) return this.#publish(this.latest);
    this.#subject = subject;
    const signal = this.#request.cancel();
    this.#publish({});
    if (!subject) return;
    await stillness();
    try {
      signal.throwIfAborted();
      const preparing = () => this.#publish({ preparing: true });
      for await (const found of this.session.search("analyse", { aim: settings.aim }, signal, preparing)) {
        this.#publish({ found });
      }
    } catch (error) {
      if (!signal.aborted) this.#publish({ trouble: causeOf(error) });
    }
  }

  /** @param {AnalysisState} latest */
  #publish(latest) {
    this.latest = latest;
    for (const { tell } of this.#readers) tell();
  }
}

// The game in hand: the server's last word on it, and the player's input that still awaits an answer.
//
// Input is queued and sent in order. Each change names the revision that it builds on and carries a name of its own,
// so it can be sent again until it is acknowledged without ever being played twice.

import { call, pause, Refusal, stream } from "./api.js";
import { Clock } from "./clock.js";
import { sentence } from "./words.js";

/** @typedef {{intent?: Intent, load?: () => Promise<State>, settle: (done: boolean) => void}} Task */
/** @typedef {{fresh: boolean, action: string}} Arrival */
/**
 * @typedef {object} Listeners
 * @property {(state: State, arrival: Arrival) => void} state the server has answered
 * @property {() => void} input something was queued or dropped, so `view` may differ
 * @property {(text: string, status: number) => void} refusal
 * @property {(online: boolean) => void} link
 */

const RETRY = 400;
const CLOCK_SAVE = 10_000;

export class Session {
  /** @type {State | null} */
  state = null;
  clock = new Clock();
  online = true;
  lastRefusal = "";
  /** @type {Task[]} */
  #queue = [];
  /** @type {{[K in keyof Listeners]: Listeners[K][]}} */
  #listeners = { state: [], input: [], refusal: [], link: [] };
  #position = new AbortController();
  #working = Promise.resolve();

  /** @param {number} pulse how often to look for another device's moves, in milliseconds */
  constructor(pulse) {
    this.#follow(pulse);
    setInterval(() => !document.hidden && this.#saveClock(), CLOCK_SAVE);
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveClock());
    addEventListener("pagehide", () => this.#saveClock());
    addEventListener("beforeunload", (event) => !this.online && this.#queue[0]?.intent && event.preventDefault());
  }

  /** @template {keyof Listeners} K @param {K} name @param {Listeners[K]} listener */
  on(name, listener) {
    this.#listeners[name].push(listener);
  }

  /** The table with all queued input shown as done. */
  get view() {
    return this.#queue.reduce((view, { intent }) => intent?.preview?.(view) ?? view, this.state?.view);
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** Whether queued input may leave something to redo. */
  get rewinding() {
    return this.#queue.some(({ intent }) => intent?.rewinds);
  }

  /** Aborted as soon as the player leaves this position. */
  get signal() {
    return this.#position.signal;
  }

  async idle() {
    while (this.busy) await this.#working;
  }

  /** @param {Intent} intent @returns {Promise<boolean>} whether it was carried out */
  submit(intent) {
    if (!this.state) return Promise.resolve(false);
    const judged = this.busy ? undefined : intent.resolve(this.state);
    if (judged !== null && typeof judged !== "string") return this.#enqueue({ intent });
    this.#drop(judged, 400);
    return Promise.resolve(false);
  }

  /** Turn to another game. @param {string} path @param {unknown} [body] */
  open(path, body) {
    this.#saveClock();
    return this.#enqueue({ load: () => call("POST", path, body, {}) });
  }

  /** Search the current position. @param {string} kind @param {object} [more] @param {AbortSignal} [signal] */
  search(kind, more = {}, signal = this.signal) {
    return stream(`/games/${this.state?.id}/${kind}`, { revision: this.state?.revision, ...more }, signal);
  }

  /** @param {Omit<Task, "settle">} task @returns {Promise<boolean>} */
  #enqueue(task) {
    return new Promise((settle) => {
      this.#queue.push({ ...task, settle });
      this.#leave();
      for (const listener of this.#listeners.input) listener();
      if (this.#queue.length === 1) this.#working = this.#work();
    });
  }

  async #work() {
    const task = this.#queue[0];
    const state = /** @type {State} */ (this.state);
    const change = task.intent ? task.intent.resolve(state) : undefined;
    /** @type {State | Refusal | string | null} */
    const outcome =
      change === null || typeof change === "string"
        ? change
        : await this.#insist(task.load ?? this.#sender(state, change));
    this.#queue.shift();
    // What was queued behind a conflict was meant for a table that no longer exists.
    if (outcome instanceof Refusal && outcome.state) for (const stale of this.#queue.splice(0)) stale.settle(false);
    const more = this.busy;
    const done = typeof outcome === "object" && outcome !== null && !(outcome instanceof Refusal);
    if (done) this.#adopt(outcome, change && typeof change === "object" ? change.action : "open");
    else {
      if (this.state) this.#adopt((outcome instanceof Refusal && outcome.state) || this.state, "refused");
      if (outcome instanceof Refusal) this.#drop(outcome.message, outcome.status);
      else this.#drop(outcome, 400);
    }
    task.settle(done);
    if (more) await this.#work();
  }

  /** @param {State} state @param {Change | undefined} change */
  #sender(state, change) {
    const request = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const body = { ...change, revision: state.revision, request, elapsed: this.clock.elapsed };
    return () => call("POST", `/games/${state.id}/changes`, body);
  }

  /** @param {() => Promise<State>} send @returns {Promise<State | Refusal>} */
  async #insist(send) {
    for (;;) {
      const outcome = await send().catch((error) => (error instanceof Refusal ? error : null));
      this.#setOnline(outcome !== null);
      // A move that came too fast for a public server is only late, not wrong.
      const tooFast = outcome instanceof Refusal && outcome.status === 429 && this.#queue[0].intent;
      if (outcome && !tooFast) return outcome;
      await pause(RETRY);
    }
  }

  /** @param {State} state @param {string} action */
  #adopt(state, action) {
    const fresh = state.id !== this.state?.id;
    this.state = action === "refused" ? { ...state, events: [], said: "" } : state;
    this.clock.follow(state, fresh);
    this.#leave();
    for (const listener of this.#listeners.state) listener(this.state, { fresh, action });
  }

  /** @param {string | null} text @param {number} status */
  #drop(text, status) {
    if (!text) return;
    this.lastRefusal = sentence(text);
    for (const listener of this.#listeners.refusal) listener(text, status);
  }

  #leave() {
    this.#position.abort();
    this.#position = new AbortController();
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    for (const listener of this.#listeners.link) listener(online);
  }

  /** @param {number} pulse */
  async #follow(pulse) {
    for (;;) {
      await pause(pulse);
      const { state, signal } = this;
      if (!state || this.busy || document.hidden) continue;
      try {
        const { revision } = await call("GET", `/games/${state.id}/revision`);
        this.#setOnline(true);
        const newer = revision !== state.revision && !signal.aborted && (await call("GET", `/games/${state.id}`));
        if (newer && !signal.aborted) this.#adopt(newer, "elsewhere");
      } catch (error) {
        this.#setOnline(error instanceof Refusal);
      }
    }
  }

  #saveClock() {
    if (!this.state || !this.clock.running) return;
    // The next move carries the time as well, so a failure here loses nothing that matters.
    call("PUT", `/games/${this.state.id}/clock`, { elapsed: this.clock.elapsed }, { keepalive: true }).catch(() => {});
  }
}

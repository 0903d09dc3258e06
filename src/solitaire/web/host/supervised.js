// A worker that starts with its first message, and again with the first one after it has died.

import { SnapshotStore } from "./snapshot-store.js";

const FIRST_RETRY = 250;
const LAST_RETRY = 8000;
/** A worker's script speaks at once, and its Python is up in seconds. These are the milliseconds allowed for each. */
const [SILENT, SLOW] = [15_000, 20_000];
/** A start from a snapshot has hung if it takes this many milliseconds. */
const HUNG = 15_000;

/** @template Order, Report */
export class Supervised {
  #address;
  #handlers;
  /** @type {Worker | null} */
  #worker = null;
  /** The messages that no worker has yet been able to read. @type {Order[]} */
  #waiting = [];
  /** A worker has been replaced because it could not start from a snapshot. */
  #fellBack = false;
  #delay;
  #timer = 0;
  /** It is wanted, and is not yet able to read messages. */
  starting = false;

  /**
   * @param {URL} address
   * @param {{name: string, delay?: number, hear: (report: Report) => void, lose: (fault?: WorkerFailure) => void, slow?: () => void}} handlers
   *   `lose` says that what was sent so far will get no answer, and gives the fault if the worker never started
   */
  constructor(address, handlers) {
    this.#address = address;
    this.#handlers = handlers;
    this.#delay = handlers.delay ?? 0;
  }

  /** @param {Order} order */
  send(order) {
    this.start();
    if (this.starting) this.#waiting.push(order);
    this.#worker?.postMessage(order);
  }

  /** Start the worker, unless it is running or on its way. */
  start() {
    if (this.#worker || this.starting) return;
    this.starting = true;
    if (this.#delay) this.#timer = setTimeout(() => this.#start(), this.#delay);
    else this.#start();
  }

  /** Start the worker without the wait that its first start has. */
  hurry() {
    if (this.#worker || this.#delay !== this.#handlers.delay) return;
    clearTimeout(this.#timer);
    this.starting = true;
    this.#start();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting = [];
    this.starting = false;
  }

  /** Replace a worker that could not start from the snapshot. Its messages go to the next, and nobody is told. */
  async #fallBack() {
    this.#fellBack = true;
    this.#worker?.terminate();
    this.#worker = null;
    await new SnapshotStore(new URL("../../runtime/", this.#address)).distrust();
    if (this.starting && !this.#worker) this.#start();
  }

  #start() {
    const worker = new Worker(this.#address, { type: "module", name: this.#handlers.name });
    /** Runs while the worker starts from a snapshot. */
    let restoring = 0;
    /** @param {WorkerFailure} fault */
    const lose = (fault) => {
      if (worker !== this.#worker) return;
      if (restoring && !this.#fellBack) return this.#fallBack();
      const { starting } = this;
      this.stop();
      this.#handlers.lose(starting ? fault : undefined);
    };
    /** @type {WorkerFailure} */
    const unloaded = { kind: "file", name: this.#address.pathname.replace(/.*\//, "") };
    const silence = setTimeout(lose, SILENT, unloaded);
    setTimeout(() => worker === this.#worker && this.starting && this.#handlers.slow?.(), SLOW);
    this.#worker = worker;
    // One that cannot even start is not tried again at once.
    this.#delay = Math.min(2 * this.#delay || FIRST_RETRY, LAST_RETRY);
    worker.onerror = (event) => {
      event.preventDefault();
      console.error(event.message ?? `${this.#address} could not be loaded`);
      lose(event.message ? { kind: "error", words: event.message } : unloaded);
    };
    worker.onmessage = (/** @type {MessageEvent<Report | WorkerStatus>} */ { data }) => {
      if (worker !== this.#worker) return;
      const sign = /** @type {WorkerStatus} */ (data);
      if (sign.kind === "alive") clearTimeout(silence);
      else if (sign.kind === "holding") navigator.locks.request(sign.lock, () => lose({ kind: "ended" }));
      else if (sign.kind === "restoring") restoring = setTimeout(lose, HUNG, { kind: "ended" });
      else if (sign.kind === "restored") {
        clearTimeout(restoring);
        restoring = 0;
      } else if (sign.kind === "started") [this.#delay, this.starting, this.#waiting] = [0, false, []];
      else if (sign.kind === "crashed") lose(sign.fault);
      else this.#handlers.hear(/** @type {Report} */ (data));
    };
    for (const order of this.#waiting) worker.postMessage(order);
  }
}

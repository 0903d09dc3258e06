// A worker that starts with its first message, and again with the first one after it has died.

const FIRST_RETRY = 250;
const LAST_RETRY = 8000;
/** A worker's script speaks at once, and its Python is up in seconds. These are the milliseconds allowed for each. */
const [SILENT, SLOW] = [15_000, 20_000];

/** @template Order, Report */
export class Supervised {
  #address;
  #handlers;
  /** @type {Worker | null} */
  #worker = null;
  /** Messages for a worker that is yet to be started. @type {Order[]} */
  #waiting = [];
  #delay;
  /** It has been sent something, and is not yet able to read it. */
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
    if (this.#worker) return this.#worker.postMessage(order);
    this.starting = true;
    if (this.#waiting.push(order) > 1) return;
    if (this.#delay) setTimeout(() => this.#waiting.length && this.#start(), this.#delay);
    else this.#start();
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting = [];
    this.starting = false;
  }

  #start() {
    const worker = new Worker(this.#address, { type: "module", name: this.#handlers.name });
    /** @param {WorkerFailure} fault */
    const lose = (fault) => {
      if (worker !== this.#worker) return;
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
      else if (sign.kind === "started") [this.#delay, this.starting] = [0, false];
      else if (sign.kind === "crashed") lose(sign.fault);
      else this.#handlers.hear(/** @type {Report} */ (data));
    };
    for (const order of this.#waiting.splice(0)) worker.postMessage(order);
  }
}

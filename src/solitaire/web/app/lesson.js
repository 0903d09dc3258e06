// The playable tutorial. The server plays each step through the real rules, and the real table shows it.

import { call, causeOf } from "./api.js";
import { hush, say, warn } from "./messages.js";
import { boot, changeSettings } from "./settings.js";

/** @typedef {{ask: string, tell: string, pointer: Pointer, view: View, after: View, events: GameEvent[]}} Step */

export class Lesson {
  /** @type {Step[]} */
  #steps = [];
  #answered = false;

  /** @param {Table} table @param {string} family @param {() => void} onEnd */
  constructor(table, family, onEnd) {
    this.table = table;
    this.family = family;
    this.onEnd = onEnd;
  }

  get active() {
    return this.#steps.length > 0;
  }

  /** @param {string} text */
  offer(text) {
    say(text, {
      offers: [
        ["Teach me", () => this.start()],
        ["Skip", () => this.#remember()],
      ],
    });
  }

  async start() {
    this.#remember();
    try {
      this.#steps = await call("GET", `/lessons/${boot.game}`);
    } catch (error) {
      return warn(`No lesson: ${causeOf(error)}`);
    }
    document.body.classList.add("learning");
    this.#pose(true);
  }

  /** @param {Intent} intent */
  submit(intent) {
    const [step] = this.#steps;
    if (this.#answered) return;
    const change = intent.resolve(/** @type {State} */ ({ view: step.view, status: "playing" }));
    if (typeof change !== "object" || change?.move !== step.pointer.move) {
      return this.#pose(false, typeof change === "string" ? change : "Try the marked move.");
    }
    this.#answered = true;
    this.table.point([]);
    this.table.show(intent.preview?.(step.view) ?? step.view);
    this.table.show(step.after, { events: step.events });
    const last = this.#steps.length === 1;
    say(step.tell, { offers: [last ? ["Start playing", () => this.end()] : ["Next", () => this.#next()]] });
    document.querySelector("#offers button")?.classList.add("accent");
  }

  end() {
    if (!this.active) return;
    this.#steps = [];
    document.body.classList.remove("learning");
    this.table.point([]);
    hush();
    this.onEnd();
  }

  #next() {
    this.#steps.shift();
    this.#pose(false);
  }

  /** @param {boolean} fresh @param {string} [correction] */
  #pose(fresh, correction) {
    const [step] = this.#steps;
    this.#answered = false;
    this.table.show(step.view, { fresh });
    this.table.point([{ ...step.pointer, tone: "hint" }]);
    say(correction ?? step.ask, { detail: step.pointer.text, offers: [["Skip", () => this.end()]] });
  }

  #remember() {
    changeSettings({ [`taught_${this.family}`]: true });
  }
}

// Plays moves for the player, one at a time, until they run out or the player does anything at all.

import { pause } from "./api.js";
import { button, byId, fill, h } from "./dom.js";
import { changeSettings, flight, settings } from "./settings.js";

const PAUSES = [2000, 1200, 700, 400, 200, 40];

export class Runner {
  /** @type {object | null} */
  #run = null;

  /** @param {import("./session.js").Session} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
  }

  get running() {
    return this.#run !== null;
  }

  /** @param {() => Promise<string | null | undefined> | string | undefined} next @param {boolean} [brisk] */
  async start(next, brisk = false) {
    const run = {};
    this.#run = run;
    fill(
      byId("controls"),
      !brisk && speedControl(),
      button("Stop", () => this.stop()),
    );
    await this.session.idle();
    while (this.#run === run && this.session.state?.status === "playing") {
      const { signal } = this.session;
      const move = await next();
      if (move) await pause(brisk ? flight() * 0.5 : PAUSES[settings.watch_speed - 1]);
      if (!move || this.#run !== run || signal.aborted) break;
      if (!(await this.session.submit(this.table.intent(move)))) break;
    }
    if (this.#run === run) this.stop();
  }

  /** @param {string[]} moves @param {boolean} [brisk] */
  playLine(moves, brisk) {
    const rest = [...moves];
    return this.start(() => rest.shift(), brisk);
  }

  stop() {
    this.#run = null;
    fill(byId("controls"));
  }
}

function speedControl() {
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 1,
    max: PAUSES.length,
    value: settings.watch_speed,
    onchange: () => changeSettings({ watch_speed: slider.valueAsNumber }),
  });
  return h("label", {}, "Speed", slider);
}

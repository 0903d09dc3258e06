// The statistics of the game on the table: its figures, its chart, and the player's progress.

import { call } from "../app/api.js";
import { boot } from "../app/boot.js";
import { chart } from "../app/chart.js";
import { button, fill, h, smallPrint, tile } from "../app/dom.js";
import { loaded } from "../app/failures.js";
import { duration, isoDate, plural } from "../app/words.js";
import { coachFinished } from "./background.js";

/** While games are being coached, the least time between two drawings, in milliseconds. */
const REDRAW = 1000;

/** What a deal can count as. @type {Record<string, string>} */
export const OUTCOMES = { won: "Won", lost: "Lost", retry: "Won on retry", playing: "Under way", imported: "Imported" };

/** @typedef {State["difficulty"]} Deals those chosen for a difficulty, or with null the random ones */

/** @param {Deals} deals @returns {string} */
const only = (deals) => (deals ? `difficulty=${deals}` : "");

/** @param {Deals} [deals] @returns {Promise<Statistics>} */
export const fetchStatistics = (deals = null) =>
  call("GET", `/statistics/${boot.game}?today=${isoDate(new Date())}&${only(deals)}`);

export class StatisticsPanel {
  #tabs = h("div", { class: "tabs", role: "group", "aria-label": "Deals", hidden: true });
  #figures = h("div");
  #progress = h("div");
  element = h("div", { class: "wide" }, this.#tabs, this.#figures, this.#progress);
  /** @type {Deals} */
  #deals = null;
  /** Counts the requests, so that only the latest one's response is shown. */
  #asked = { figures: 0, progress: 0 };

  /** @param {Parts} parts @param {(work: () => Promise<unknown>) => () => unknown} guarded makes work that says why it failed */
  constructor(parts, guarded) {
    this.parts = parts;
    this.guarded = guarded;
  }

  /** Offer the difficulties that have been played. It opens on that of the deal in hand. @param {Deals[]} played */
  offer(played) {
    const first = !this.#tabs.childElementCount;
    const wanted = first ? (this.parts.session.state?.difficulty ?? null) : this.#deals;
    const tab = (/** @type {Deals} */ deals) =>
      button(
        deals ? deals[0].toUpperCase() + deals.slice(1) : "Random",
        this.guarded(() => {
          this.#select(deals);
          return this.count();
        }),
        { value: deals ?? "random" },
      );
    fill(this.#tabs, ...[null, ...played].map(tab));
    this.#tabs.hidden = !played.length;
    this.#select(played.includes(wanted) ? wanted : null);
  }

  /** @param {Deals} deals */
  #select(deals) {
    this.#deals = deals;
    for (const tab of this.#tabs.querySelectorAll("button"))
      tab.ariaPressed = String(tab.value === (deals ?? "random"));
  }

  count() {
    return Promise.all([this.#showFigures(), this.#showProgress()]);
  }

  /** Go through every game that is not yet coached, and show each as it is done. @param {AbortSignal} signal */
  catchUp(signal) {
    let shownAt = 0;
    return coachFinished(
      (left) => {
        if (left && performance.now() - shownAt < REDRAW) return;
        shownAt = performance.now();
        return this.#showProgress();
      },
      { signal },
    );
  }

  async #showFigures() {
    const asked = ++this.#asked.figures;
    const numbers = await fetchStatistics(this.#deals);
    if (asked === this.#asked.figures) fill(this.#figures, ...summary(numbers, this.element.clientWidth));
  }

  async #showProgress() {
    const asked = ++this.#asked.progress;
    const [skill, { drawProgress }] = await Promise.all([
      call("GET", `/progress/${boot.game}?${only(this.#deals)}`),
      loaded(import("./skill.js")),
    ]);
    if (asked !== this.#asked.progress) return;
    drawProgress(this.#progress, skill, this.parts.family, (kind) => this.guarded(() => this.#practise(kind))());
  }

  /** @param {string} kind */
  async #practise(kind) {
    const { practise } = await loaded(import("../puzzles/panel.js"));
    this.element.closest("dialog")?.close();
    await practise(this.parts, kind);
  }
}

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {Statistics} numbers @param {number} width */
function summary(numbers, width) {
  const { played, underWay, winRate, wins, progress } = numbers;
  const tiles = {
    Won: numbers.won,
    "Won on retry": numbers.wonOnRetry,
    Lost: numbers.lost,
    "Under way": underWay,
    "Win rate": winRate === null ? "–" : percent(winRate),
    Streak: numbers.streak,
    "Best streak": numbers.bestStreak,
    "Best score": numbers.bestScore ?? "–",
    "Best time": numbers.bestTime === null ? "–" : duration(numbers.bestTime),
    "Clean wins": wins.clean,
    "With Undo": wins.undo,
    "With help": wins.help,
  };
  const points = progress.map(({ games, rate }) => ({ x: games, y: rate }));
  const last = points[points.length - 1];
  // With no win the chart would be flat, and would push the progress section out of sight.
  const charted = points.length > 1 && numbers.won > 0;
  const unrated = underWay > 0 ? " Those under way are not in the win rate." : "";
  const own = wins.help + numbers.wonOnRetry > 0 ? " The best score and time count only your own moves." : "";
  return [
    h("dl", { class: "tiles" }, ...Object.entries(tiles).map(([name, value]) => tile(name, value))),
    smallPrint(`${plural(played, "deal")} played.${unrated}${own}`),
    charted && h("h3", {}, "Share of recent games won"),
    charted &&
      chart(points, {
        label: `Share of recent games won, now ${percent(last.y)}`,
        width,
        ticks: [0, 0.5, 1].map((share) => [share, percent(share)]),
        ends: [`game ${points[0].x}`, `game ${last.x}`],
      }),
  ];
}

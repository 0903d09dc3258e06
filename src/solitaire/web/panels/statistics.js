// The statistics of the game on the table: its figures and its chart.

import { call } from "../app/api.js";
import { h } from "../app/dom.js";
import { boot } from "../app/settings.js";
import { duration, isoDate, plural } from "../app/words.js";
import { chart } from "./chart.js";

/** What a deal can count as. @type {Record<string, string>} */
export const OUTCOMES = { won: "Won", lost: "Lost", retry: "Won on retry", playing: "Under way", imported: "Imported" };

/** @returns {Promise<Statistics>} */
export const fetchStatistics = () => call("GET", `/statistics/${boot.game}?today=${isoDate(new Date())}`);

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {Statistics} numbers @param {number} width */
export function summary(numbers, width) {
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
  const aside = underWay ? " Those under way are not in the win rate." : "";
  return [
    h(
      "dl",
      { class: "tiles" },
      ...Object.entries(tiles).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value)))),
    ),
    h("p", {}, h("small", {}, `${plural(played, "deal")} played.${aside}`)),
    points.length > 1 && h("h3", {}, "Share of recent games won"),
    points.length > 1 &&
      chart(points, {
        label: `Share of recent games won, now ${percent(last.y)}`,
        width,
        ticks: [0, 0.5, 1].map((share) => [share, percent(share)]),
        ends: [`game ${points[0].x}`, `game ${last.x}`],
      }),
  ];
}

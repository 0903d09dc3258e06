// History and statistics for the game on the table.

import { call, causeOf } from "../app/api.js";
import { button, fill, h } from "../app/dom.js";
import { boot } from "../app/settings.js";
import { duration, isoDate, plural, sentence } from "../app/words.js";
import { chart } from "./chart.js";
import { confirmed, openDialog, problemLine } from "./dialog.js";

/** @typedef {{id: string, seed: string | null, changed: number, score: number, move_count: number, elapsed: number, win_kind: string | null, outcome: string}} Row */

/** @type {Record<string, string>} */
export const OUTCOMES = { won: "Won", lost: "Lost", retry: "Won on retry", playing: "Under way", imported: "Imported" };
/** @type {Record<string, string>} */
const WIN_KINDS = { clean: "Clean win", undo: "Won with Undo", help: "Won with help" };

/** @returns {Promise<Statistics>} */
export const fetchStatistics = () => call("GET", `/statistics/${boot.game}?today=${isoDate(new Date())}`);

/** @param {Statistics} numbers @param {number} width */
function summary(numbers, width) {
  const { played, won, wins, progress } = numbers;
  const tiles = {
    Played: played,
    Won: won,
    Lost: numbers.lost,
    "Win rate": played ? `${Math.round((100 * won) / played)}%` : "–",
    Streak: numbers.streak,
    "Best streak": numbers.bestStreak,
    "Clean wins": wins.clean,
    "With Undo": wins.undo,
    "With help": wins.help,
    "Won on retry": numbers.wonOnRetry,
    "Best score": numbers.bestScore ?? "–",
    "Best time": numbers.bestTime === null ? "–" : duration(numbers.bestTime),
  };
  const points = progress.map(({ games, rate }) => ({ x: games, y: rate }));
  const last = points[points.length - 1];
  return [
    h(
      "dl",
      { class: "tiles" },
      ...Object.entries(tiles).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value)))),
    ),
    points.length > 1 && h("h3", {}, "Share of recent games won"),
    points.length > 1 &&
      chart(points, {
        label: `Share of recent games won, now ${Math.round(last.y * 100)}%`,
        width,
        ticks: [
          [0, "0%"],
          [0.5, "50%"],
          [1, "100%"],
        ],
        ends: [`game ${points[0].x}`, `game ${last.x}`],
      }),
  ];
}

/** @param {import("../app/actions.js").Actions} actions @param {import("../study/panel.js").Study} study */
export function openHistory(actions, study) {
  const [figures, list, problem] = [h("div", { class: "wide" }), h("ul", { class: "games" }), problemLine()];
  let pages = 0;
  /** @param {() => Promise<unknown>} work */
  const guarded = (work) => () =>
    work().catch((error) => {
      problem.textContent = sentence(causeOf(error));
    });

  /** @param {Row} row */
  function item(row) {
    /** @param {() => unknown} then */
    const open = (then) => async () => {
      dialog.close();
      if (await actions.resume(row.id)) then();
    };
    async function remove() {
      if (!(await confirmed("Delete this game?", "Its moves, branches and result go for good.", "Delete"))) return;
      await call("DELETE", `/games/${row.id}`);
      if (actions.session.state?.id === row.id) await actions.session.open("/open", { game: boot.game });
      await reload();
    }
    const result = row.outcome === "won" ? WIN_KINDS[row.win_kind ?? ""] : OUTCOMES[row.outcome];
    const when = new Date(row.changed * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const facts = `Score ${row.score} · ${plural(row.move_count, "move")} · ${duration(row.elapsed)} · ${when}`;
    return h(
      "li",
      {},
      h(
        "p",
        {},
        h("b", {}, result),
        row.seed ? " · seed " : " · ",
        h("bdi", {}, row.seed ?? "no seed"),
        h("small", {}, facts),
      ),
      button(
        "Resume",
        open(() => {}),
      ),
      button(
        "Replay",
        open(() => actions.restart()),
      ),
      button(
        "Review",
        open(() => study.offerReview()),
      ),
      button("Delete", guarded(remove)),
    );
  }

  async function morePages() {
    const { games, total } = await call("GET", `/history/${boot.game}?page=${pages++}`);
    list.append(...games.map(item));
    if (!total) list.append(h("li", {}, "No games yet. A game is listed from its first move."));
    older.hidden = list.childElementCount >= total;
  }

  async function reload() {
    pages = 0;
    fill(list);
    const [numbers] = await Promise.all([fetchStatistics(), morePages()]);
    fill(figures, ...summary(numbers, figures.clientWidth));
  }

  async function reset() {
    if (
      !(await confirmed("Reset the statistics?", "Counting starts afresh for this game. The history stays.", "Reset"))
    )
      return;
    await call("DELETE", `/statistics/${boot.game}`);
    await reload();
  }

  const older = button("Older games", guarded(morePages), { hidden: true });
  const footer = h("div", { class: "row" }, older, button("Reset statistics", guarded(reset)));
  const dialog = openDialog("History and statistics", problem, figures, h("h3", {}, "Games"), list, footer);
  guarded(reload)();
}

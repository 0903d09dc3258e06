// The way into puzzles: the player's rating, a session, the daily puzzle and the themes.

import { call, causeOf } from "../app/api.js";
import { boot } from "../app/boot.js";
import { button, h } from "../app/dom.js";
import { say, warn } from "../app/messages.js";
import { isoDate } from "../app/words.js";
import { openDialog } from "../panels/dialog.js";
import { Puzzling } from "./mode.js";
import { Round } from "./round.js";

/** @param {Parts} parts */
export async function openPuzzles(parts) {
  const practice = await call("GET", `/practice/${boot.game}?today=${isoDate(new Date())}`).catch(refused);
  if (!practice) return;
  const { rating, solved, total, themes, daily, dailySolved, mistakes, due } = practice;
  /** @param {string} label @param {string} note @param {() => unknown} start @param {string} [look] */
  function way(label, note, start, look) {
    const item = button("", () => {
      dialog.close();
      start();
    });
    item.classList.toggle("accent", look === "accent");
    item.append(h("span", {}, label, " ", h("small", {}, note)));
    return item;
  }
  /** @param {string} name @param {string | number} figure */
  const tile = (name, figure) => h("div", {}, h("dt", {}, name), h("dd", {}, String(figure)));
  const dialog = openDialog(
    "Puzzles",
    h(
      "dl",
      { class: "tiles" },
      tile("Your rating", rating),
      tile(`Solved, of ${total}`, solved),
      tile("Own mistakes", mistakes),
    ),
    h(
      "div",
      { class: "menu single ways" },
      (total > 0 || due > 0) && way("Practise", sessionNote(practice), () => practise(parts), "accent"),
      total > 0 && way("Next puzzle", "Chosen for your rating.", () => begin(parts, Round.endless(null))),
      daily &&
        way("Daily puzzle", dailySolved ? "Solved today ✓" : "The same for everyone.", () =>
          begin(parts, Round.daily(daily)),
        ),
    ),
    themes.length > 0 && h("h3", {}, "By theme"),
    h(
      "div",
      { class: "menu ways" },
      ...themes.map(({ kind, name, solved, total }) =>
        way(name, `${solved} of ${total} solved`, () => begin(parts, Round.endless(kind))),
      ),
    ),
    h("p", {}, h("small", {}, "Mistakes that the coach finds in your games come back here until you put them right.")),
  );
}

/** A short session, on one of the coach's kinds of error or else on the costliest. @param {Parts} parts @param {string} [kind] */
export const practise = (parts, kind) => begin(parts, Round.session(kind ?? null));

/** @param {Practice} practice */
function sessionNote({ due, costliest, themes, total }) {
  const theme = themes.find(({ kind }) => kind === costliest);
  const puzzles = theme ? `puzzles on ${theme.name.toLowerCase()}, your costliest error` : "puzzles for your rating";
  if (!due) return `A few ${puzzles}.`;
  return `Your own mistakes (${due} due)${total ? `, and ${puzzles}` : ""}.`;
}

/** @param {Parts} parts @param {Round} round */
export async function begin(parts, round) {
  const { signal } = parts.modes.current;
  const puzzle = await round.next().catch(refused);
  if (signal.aborted) return;
  if (puzzle) parts.modes.enter(new Puzzling(parts, round, puzzle, (next) => begin(parts, next)));
  else if (puzzle === null) say("There is nothing to practise just now.");
}

/** @param {unknown} error */
function refused(error) {
  warn(`No puzzle: ${causeOf(error)}`);
  return undefined;
}

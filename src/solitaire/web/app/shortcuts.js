// The keys that work in every game, and the list that ? shows.

import { openDialog } from "../panels/dialog.js";
import { h } from "./dom.js";
import { settings } from "./settings.js";

/** @type {[string, string][]} */
const COMMON = [
  ["U, Z or Ctrl+Z", "Undo"],
  ["Y or Ctrl+Shift+Z", "Redo"],
  ["H", "Hint"],
  ["G", "Go: play the hint"],
  ["W", "Watch the advisor play, or stop"],
  ["N", "New deal"],
  ["S", "Open or close Study"],
  ["Esc", "Put down, stop or dismiss"],
  ["?", "This list"],
];

/** @param {Family} family */
export function listShortcuts(family) {
  const rows = [...family.keys, ...COMMON].map(([keys, does]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, keys)), h("td", {}, does)),
  );
  openDialog("Keyboard shortcuts", h("table", { class: "keys" }, h("tbody", {}, ...rows)));
}

/** @param {Table} table @param {Record<string, () => unknown>} commands by lower-case key */
export function bindShortcuts(table, commands) {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("textarea, select, input[type=text]");
    if (typing || event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      commands[event.shiftKey ? "y" : key]();
    } else if (key.length === 1 && key !== " " && !settings.letter_keys) return;
    else if (!table.key(key)) {
      if (!Object.hasOwn(commands, key) || (event.repeat && !"uzy".includes(key))) return;
      commands[key]();
    }
    event.preventDefault();
  });
}

// The keys that work in every game, and the list that ? shows.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { settings } from "./settings.js";

/** @type {[string, string][]} */
const COMMON = [
  ["U, Z or Ctrl+Z", "Undo"],
  ["Y or Ctrl+Shift+Z", "Redo"],
  ["H", "Hint"],
  ["G", "Go: play the hint, or the next step"],
  ["← →", "Step through a plan that is being shown"],
  ["J", "Judge: was that a good move?"],
  ["W", "Watch the advisor play, or stop"],
  ["N", "New deal"],
  ["S", "Open or close Study"],
  ["Esc", "Put down, stop or dismiss"],
  ["?", "This list"],
];

/** By lower-case key. @type {Record<string, Command>} */
const COMMANDS = {
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  n: "new",
  a: "finish",
  s: "study",
  g: "go",
  j: "judge",
  w: "watch",
  escape: "dismiss",
};
/** The keys that repeat when held down. Any other acts once for each press. */
const REPEATING = /^([uzy]|arrow.*|tab|page.*)$/;

/** @param {Family} family */
export function listShortcuts(family) {
  const rows = [...family.keys, ...COMMON].map(([keys, does]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, keys)), h("td", {}, does)),
  );
  openDialog("Keyboard shortcuts", h("table", { class: "keys" }, h("tbody", {}, ...rows)));
}

/** @param {Parts} parts */
export function bindShortcuts({ table, modes, family }) {
  addEventListener("keydown", (event) => {
    /** @param {string} selector */
    const within = (selector) => event.target instanceof Element && event.target.closest(selector);
    const key = event.key.toLowerCase();
    if (within("textarea, select, input[type=text]") || event.altKey) return;
    if (event.repeat && !REPEATING.test(key)) {
      if (key === "enter" && !within("#undo, #redo")) event.preventDefault();
      return;
    }
    if (document.querySelector("dialog[open]") || (key.startsWith("arrow") && within("input, #study"))) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      modes.run(COMMANDS[event.shiftKey ? "y" : key]);
    } else if (key.length === 1 && key !== " " && !settings.letter_keys) return;
    else if (key === "?") {
      table.putDown();
      listShortcuts(family);
    } else if (modes.leavingTable || !table.key(key)) {
      if (!Object.hasOwn(COMMANDS, key)) return;
      modes.run(COMMANDS[key]);
    }
    event.preventDefault();
  });
}

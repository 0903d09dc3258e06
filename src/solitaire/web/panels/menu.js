// The game picker, and the menu under "⋯".

import { addressOf } from "../app/address.js";
import { button, h } from "../app/dom.js";
import { boot } from "../app/settings.js";
import { listShortcuts } from "../app/shortcuts.js";
import { plural } from "../app/words.js";
import { copy } from "./clipboard.js";
import { openDaily } from "./daily.js";
import { openData, openInvitation } from "./data.js";
import { openDialog, problemLine } from "./dialog.js";
import { openHistory } from "./history.js";
import { openRecordForm, openSharing } from "./records.js";
import { openSettings } from "./settings.js";

/**
 * @typedef {object} Parts
 * @property {import("../app/session.js").Session} session @property {import("../app/actions.js").Actions} actions
 * @property {import("../app/coach.js").Coach} coach @property {import("../study/panel.js").Study} study
 * @property {import("../app/lesson.js").Lesson} lesson @property {Family} family
 */

export function openPicker() {
  const links = boot.games.map(({ id, title }) =>
    h("a", { class: "button", href: `/${id}`, "aria-current": id === boot.game && "page" }, title),
  );
  openDialog(
    "Choose a game",
    h("div", { class: "menu single" }, ...links),
    h("p", {}, h("small", {}, "Each game waits where you left it.")),
  );
}

/** @param {Parts} parts */
export function openMenu({ session, actions, coach, study, lesson, family }) {
  const { state } = session;
  /** @param {string} label @param {() => unknown} action */
  const item = (label, action) =>
    button(label, () => {
      dialog.close();
      action();
    });
  /** @param {string} title @param {import("../app/dom.js").Child[]} items */
  const group = (title, ...items) => h("div", {}, h("h3", {}, title), h("div", { class: "menu" }, ...items));
  const dealLink = state?.seed && location.origin + addressOf({ ...state, origin: "played" });
  const dialog = openDialog(
    "Menu",
    state && h("p", {}, "Seed ", h("b", {}, h("bdi", {}, state.seed ?? "none")), ` · ${plural(state.moves, "move")}`),
    group(
      "This game",
      item("Study", () => study.toggle(true)),
      item("Watch the advisor", () => coach.watch()),
      item("Restart", () => actions.restart()),
      dealLink && item("Copy link to deal", () => copy(dealLink, "Link")),
      state && item("Share the record", () => openSharing(state)),
    ),
    group(
      "Other deals",
      item("Type a seed", () => openSeedForm(actions)),
      item("Daily deal", () => openDaily(actions)),
      item("Open a record", () => openRecordForm(actions)),
      item("History and statistics", () => openHistory(actions, study)),
    ),
    group(
      "Help and settings",
      h("a", { class: "button", href: `/${boot.game}/help` }, "How to play"),
      item("Tutorial", () => lesson.start()),
      item("Settings", openSettings),
      item("Keyboard shortcuts", () => listShortcuts(family)),
      item("Export or import", openData),
      boot.mode === "share" && item("Play on your phone", openInvitation),
    ),
  );
}

/** @param {Parts["actions"]} actions */
function openSeedForm(actions) {
  const input = h("input", { type: "text", autofocus: true, autocapitalize: "off", spellcheck: "false" });
  const problem = problemLine();
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (await actions.deal(input.value)) dialog.close();
    else problem.textContent = actions.session.lastRefusal;
  }
  const dialog = openDialog(
    "Type a seed",
    h(
      "form",
      { onsubmit: submit },
      h("label", { class: "field" }, "Seed", input),
      h("p", {}, h("small", {}, "Any word or number. The same seed gives everyone the same deal.")),
      problem,
      h("button", { type: "submit", class: "accent" }, "Play this deal"),
    ),
  );
}

// The game picker, and the menu under "⋯".

import { copyDealLink } from "../play/links.js";
import { openRecordForm, openSharing } from "../play/records.js";
import { openSeedForm } from "../play/seeds.js";
import { openData, openInvitation } from "../player/data.js";
import { openSettings } from "../player/settings.js";
import { openDaily } from "../progress/daily.js";
import { openHistory } from "../progress/history.js";
import { dealEnding, gameAddress, helpAddress } from "./address.js";
import { boot, isStatic } from "./boot.js";
import { listShortcuts } from "./commands.js";
import { leavingButton, openDialog } from "./dialog.js";
import { h, smallPrint } from "./dom.js";
import { loaded } from "./failures.js";
import { waitFor } from "./waits.js";
import { plural } from "./words.js";

/** By `<html data-offline>`. @type {Record<string, string>} */
const OFFLINE = {
  storing: "Still being stored for use without a connection.",
  ready: "Stored on this device: it works without a connection, and can go on your home screen.",
  refused: "This browser will not store the site, so it needs a connection.",
};

/** @param {Parts} parts */
export function openPicker({ table }) {
  table.putDown();
  const links = boot.games.map(({ id, title }) =>
    h("a", { class: "button", href: gameAddress(id), "aria-current": id === boot.game && "page" }, title),
  );
  openDialog(
    "Choose a game",
    h("div", { class: "menu single" }, ...links),
    ...boot.games.map(({ note }) => note && smallPrint(note)),
    smallPrint("Each game waits where you left it."),
  );
}

/** @param {Parts} parts */
export function openMenu(parts) {
  const { session, actions, modes, study, family, table, positions } = parts;
  // A link to a game that is out of sight would be taken for a link to the cards on show.
  const state = modes.current.hidesGame || session.leaving ? null : session.state;
  /** @param {Command} command */
  const allows = (command) => !modes.leavingTable && modes.allows(command);
  table.putDown();
  /** @param {string} label @param {() => unknown} action @param {boolean} [lit] */
  const item = (label, action, lit = true) => leavingButton(label, action, { disabled: !lit });
  /** @param {string} title @param {import("./dom.js").Child[]} items */
  const group = (title, ...items) => h("div", {}, h("h3", {}, title), h("div", { class: "menu" }, ...items));
  openDialog(
    "Menu",
    state &&
      h("p", {}, ...dealName(state), state.difficulty && ` · ${state.difficulty}`, ` · ${plural(state.moves, "move")}`),
    group(
      "This game",
      modes.current.hidesGame && item("Back to the game", () => modes.home()),
      item("Study", () => study.toggle(true), modes.allows("study")),
      item("Watch the advisor", () => actions.watch(), allows("watch")),
      item("Restart", () => modes.run("restart"), allows("restart")),
      state && dealEnding(state) && item("Copy link to deal", () => copyDealLink(state)),
      state && item("Share the record", () => openSharing(state)),
      state?.started &&
        !positions?.unknown &&
        item("Challenge a friend", async () =>
          (await loaded(import("../challenges/challenge.js"))).openChallenge(state),
        ),
      Boolean(state?.challengers.length) &&
        item("Compare with a friend", async () => (await loaded(import("../challenges/comparison.js"))).compare(parts)),
      ...(positions?.offers ?? []).map(([label, action]) => item(label, action, allows("restart"))),
    ),
    group(
      "More to play",
      item("Type a seed", () => openSeedForm(actions, family.hasForeignDeals)),
      family.hasDifficulties &&
        item("Easy, medium or hard", async () =>
          (await loaded(import("../play/difficulty.js"))).openDifficulty(actions),
        ),
      item("Daily deal", () => openDaily(actions)),
      item("Puzzles", async () => (await loaded(import("../puzzles/panel.js"))).openPuzzles(actions.parts)),
      item("Open a record", () => openRecordForm(actions)),
      positions && item("Set up a position", () => waitFor("Opening the editor…", () => positions.setUp())),
      item("History and statistics", () => openHistory(actions)),
    ),
    group(
      "Help and settings",
      h("a", { class: "button", href: helpAddress() }, "How to play"),
      item("Tutorial", () => actions.teach()),
      item("Settings", () => openSettings(family)),
      item("Keyboard shortcuts", () => listShortcuts(family)),
      item("Export or import", openData),
      boot.mode === "share" && item("Play on your phone", openInvitation),
    ),
    isStatic && siteNote(),
  );
}

/** @param {State} state */
function dealName({ seed, kpat, origin }) {
  if (seed) return ["Seed ", h("b", {}, h("bdi", {}, seed))];
  if (kpat) return ["KPat's deal ", h("b", {}, String(kpat))];
  return [origin === "position" ? "A position" : "A given deck"];
}

function siteNote() {
  const { href } = new URL("../../licences/index.html", import.meta.url);
  const licences = h("a", { href, target: "_blank" }, "Licences");
  return smallPrint(OFFLINE[document.documentElement.dataset.offline ?? "storing"], " ", licences);
}

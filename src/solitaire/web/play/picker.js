// The game picker: which game to play, the daily deal, and what kind of deal New gives.

import { gameAddress } from "../app/address.js";
import { boot } from "../app/boot.js";
import { openDialog, topDialog } from "../app/dialog.js";
import { h, toggle } from "../app/dom.js";
import { entries, entry } from "../app/entries.js";
import { loaded } from "../app/failures.js";
import { gettext } from "../app/language.js";
import { recall, remember } from "../offline/memory.js";
import { openDaily } from "../progress/daily.js";
import { dealOptions } from "./difficulty.js";

/** @param {Parts} parts */
export async function openPicker(parts) {
  parts.table.putDown();
  const families = [...new Set(boot.games.map(({ family }) => family))];
  /** @type {{listing: () => Listing}[]} */
  const modules = await loaded(Promise.all(families.map((family) => import(`../${family}/listing.js`))));
  // The player may have turned to another dialog meanwhile, or asked twice.
  if (topDialog()) return;
  openDialog(
    gettext("Choose a game"),
    h(
      "div",
      { class: "picker" },
      h(
        "div",
        {},
        h("small", {}, gettext("Each game waits where you left it.")),
        ...modules.map(({ listing }) => familyRow(listing())),
      ),
      h(
        "div",
        {},
        entries(
          entry("calendar", gettext("Daily deal"), () => openDaily(parts.actions), {
            note: gettext("The same cards for everyone"),
          }),
        ),
        ...dealOptions(parts),
      ),
    ),
  );
}

/** @param {Listing} listing */
function familyRow({ title, games, rule }) {
  const links = games.map(({ id, name, note }) => {
    const link = h(
      "a",
      { class: "button" },
      h("b", {}, title && h("span", {}, title, " "), name),
      " ",
      h("small", {}, note),
    );
    leadTo(link, id);
    return link;
  });
  return h(
    "div",
    { class: "family" },
    h("div", { class: "games-row" }, ...links),
    rule && ruleSwitch(rule, games[0], links[0]),
  );
}

/** @param {HTMLAnchorElement} link @param {string} game */
function leadTo(link, game) {
  link.href = gameAddress(game);
  link.ariaCurrent = game === boot.game ? "page" : null;
}

/**
 * A switch that makes a game's link lead to its variant. It shows the game on the table, or else the one last played.
 * @param {NonNullable<Listing["rule"]>} rule @param {Listing["games"][0]} plain @param {HTMLAnchorElement} link
 */
function ruleSwitch(rule, plain, link) {
  const playing = boot.game === plain.id || boot.game === rule.game;
  if (playing) remember(`rule ${rule.game}`, boot.game === rule.game);
  const atFirst = playing ? boot.game === rule.game : recall(`rule ${rule.game}`) === true;
  /** @param {boolean} on */
  function set(on) {
    leadTo(link, on ? rule.game : plain.id);
    link.classList.toggle("accent", on !== atFirst);
    const toPlay = on ? rule.playWith : rule.playWithout;
    /** @type {HTMLElement} */ (link.lastChild).textContent = on === atFirst ? plain.note : toPlay;
  }
  set(atFirst);
  return toggle(rule.label, atFirst, set, rule.note);
}

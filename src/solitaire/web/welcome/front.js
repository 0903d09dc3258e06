// The front page is a table page that has yet to learn its game. It becomes that game's page in place, so nothing is
// loaded or started twice, and the history has one entry for both.

import { gameAddress } from "../app/address.js";
import { boot } from "../app/boot.js";
import { byId } from "../app/dom.js";
import { changeSettings, settings } from "../app/settings.js";
import { quietly } from "../app/waits.js";
import { lastGame, rememberChoice } from "../offline/tables.js";

const page = document.documentElement.dataset;

export const isFront = () => "front" in page;

/**
 * Become the page of the last game, or of the one that a newcomer chooses. Return what a newcomer asked for.
 * @param {import("../offline/site.js").Site | null} site null on a server, which shows this page only to newcomers
 * @returns {Promise<"tutorial" | "game" | null>}
 */
export async function leaveFront(site) {
  const last = site && (await lastGame());
  if (last) {
    await becomePageOf(last);
    return null;
  }
  const { GAMES, welcome } = await import("./screen.js");
  site?.warmUp(GAMES);
  const { game, face, teach } = await welcome();
  if (site) rememberChoice(game);
  // A size that was left alone is no choice, and must not beat one that is imported later.
  const size = face === settings.face ? {} : { face };
  quietly(() => changeSettings({ ...size, [`taught_${listed(game).family}`]: true }));
  await becomePageOf(game);
  return teach ? "tutorial" : "game";
}

/** @param {string} game */
const listed = (game) => /** @type {ListedGame} */ (boot.games.find(({ id }) => id === game));

/** @param {string} game */
async function becomePageOf(game) {
  const { title, family } = listed(game);
  const sheet = /** @type {HTMLLinkElement} */ (document.querySelector(`link[data-family="${family}"]`));
  sheet.media = "all";
  if (!sheet.sheet) await new Promise((resolve) => sheet.addEventListener("load", resolve));
  document.title = `${title} – ${document.title}`;
  byId("picker").textContent = title;
  [boot.game, page.family] = [game, family];
  // These addresses are relative to the one that is about to change. Style sheets and modules have been loaded.
  for (const script of document.querySelectorAll("script")) if (script.src) script.setAttribute("src", script.src);
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  }
  history.replaceState(null, "", gameAddress(game));
  delete page.front;
}

// Links for other people. A private site's own address is of no use to them, so its links lead to a public copy.

import { dealEnding, gameAddress, positionEnding } from "../app/address.js";
import { boot } from "../app/boot.js";
import { leavingButton, openDialog, problemLine } from "../app/dialog.js";
import { buttonRow, form, h } from "../app/dom.js";
import { succeeds } from "../app/failures.js";
import { copy } from "../app/files.js";
import { proposeSettings, settings } from "../app/settings.js";

const onThisDevice = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(location.hostname);

/** Whether others can open this site's own addresses. */
export const hasOwnLinks = !onThisDevice && (boot.mode === "public" || boot.mode === "static");

/** @param {State} state */
export function copyDealLink(state) {
  const seed = state.seed ?? `kpat:${state.kpat}`;
  copyLink(dealEnding(state), "Seed", seed, "A friend gets the same deal from its seed, with “Type a seed”.");
}

/** @param {string} record */
export const copyPositionLink = (record) =>
  copyLink(positionEnding(record), "Record", record, "A friend gets here from the record, with “Open a record”.");

/** Share a link through the system's share sheet, or else copy it. @param {string} ending @param {string} words to go with it */
export function shareLink(ending, words) {
  const advice = "A friend who has Solitaire can still paste it into “Open a record”.";
  chooseLink(ending, advice, (url) => share({ text: words, url }, () => offerSheet({ text: words, url })));
}

/** @param {{text: string, url: string}} link @param {() => unknown} tooLate if the sheet wants a fresh tap */
async function share(link, tooLate) {
  try {
    await navigator.share(link);
  } catch (error) {
    const { name } = /** @type {DOMException} */ (error);
    if (name === "NotAllowedError") tooLate();
    // Closing the sheet is no failure.
    else if (name !== "AbortError") copy(link.url, "Link");
  }
}

/** @param {{text: string, url: string}} link */
function offerSheet(link) {
  const copyIt = () => copy(link.url, "Link");
  const sharer = leavingButton("Share the link", () => share(link, copyIt), { class: "accent" });
  openDialog("The link is ready", buttonRow(sharer, leavingButton("Copy the link", copyIt)));
}

/** @param {string} ending @param {string} what can be sent instead @param {string} text @param {string} advice */
const copyLink = (ending, what, text, advice) =>
  chooseLink(ending, advice, (link) => copy(link, "Link"), [`Copy the ${what.toLowerCase()}`, () => copy(text, what)]);

/** @param {string} ending @param {string} advice @param {(link: string) => unknown} send @param {Offer} [instead] */
function chooseLink(ending, advice, send, instead) {
  const own = location.origin + gameAddress(boot.game) + ending;
  // Both hosts take a game's address with a slash after it.
  const elsewhere = () => `${settings.public_site.replace(/\/+$/, "")}/${boot.game}/${ending}`;
  if (hasOwnLinks) return send(own);
  if (settings.public_site) return send(elsewhere());
  const verb = instead || !("share" in navigator) ? "Copy" : "Share";
  const reach = boot.mode === "share" ? "on devices that you have let in" : "on this device";
  const dialog = openDialog(
    "This table is private",
    h("p", {}, `A link to it opens only ${reach}. ${advice}`),
    buttonRow(
      instead && leavingButton(...instead, { class: "accent" }),
      leavingButton(`${verb} the link anyway`, () => send(own), { class: !instead && "accent" }),
    ),
    publicSiteForm(`Save and ${verb.toLowerCase()} the link`, () => {
      if (!settings.public_site) return;
      dialog.close();
      send(elsewhere());
    }),
  );
}

/** An address as people paste it, perhaps of a game there, cut back to the site's. @param {string} typed */
function siteOf(typed) {
  const games = boot.games.map(({ id }) => id).join("|");
  const page = new RegExp(`(?<!/)/(index\\.html|(${games})(/help)?(/(index\\.html)?)?)$`);
  const address = typed
    .trim()
    .replace(/[?#].*/, "")
    .replace(page, "/");
  return /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?(\/|$)/u.test(address) ? `https://${address}` : address;
}

/** @param {string} verb @param {() => unknown} [then] */
export function publicSiteForm(verb, then) {
  const input = h("input", {
    type: "text",
    inputmode: "url",
    value: settings.public_site,
    placeholder: "https://example.org/solitaire/",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const problem = problemLine();
  const note = h(
    "small",
    { "aria-live": "polite" },
    "If you know of a public copy of Solitaire, links can lead there.",
  );
  async function submit() {
    if (!(await succeeds(proposeSettings({ public_site: siteOf(input.value) }), problem))) return;
    [input.value, problem.textContent] = [settings.public_site, ""];
    note.textContent = settings.public_site ? "Saved. Links now lead there." : "Saved. No public copy is named.";
    then?.();
  }
  return form(
    submit,
    h("label", { class: "field" }, "Public copy", input),
    h("p", {}, note),
    problem,
    h("button", { type: "submit" }, verb),
  );
}

// Share: every way to hand this game to someone else, or to another device.

import { dealEnding } from "../app/address.js";
import { boot } from "../app/boot.js";
import { openDialog } from "../app/dialog.js";
import { entries, entry } from "../app/entries.js";
import { loaded } from "../app/failures.js";
import { gettext } from "../app/language.js";
import { openInvitation } from "../player/data.js";
import { copyDealLink } from "./links.js";
import { openSharing } from "./records.js";

/** @param {Parts} parts @param {State | null} state the game, if it is on show */
export function openShare(parts, state) {
  openDialog(
    gettext("Share"),
    entries(
      ...(state ? gameEntries(parts, state) : []),
      boot.mode === "share" &&
        entry("phone", gettext("Play on your phone"), openInvitation, {
          note: gettext("Your own games, on another device"),
        }),
    ),
  );
}

/** @param {Parts} parts @param {State} state */
function gameEntries(parts, state) {
  const challenge = async () => (await loaded(import("../challenges/challenge.js"))).openChallenge(state);
  const compare = async () => (await loaded(import("../challenges/comparison.js"))).compare(parts);
  let hindrance = state.started ? "" : gettext("Make a move first");
  if (parts.positions?.unknown) hindrance = gettext("Every card must be known first");
  return [
    state.challengers.length > 0 &&
      entry("compare", gettext("Compare with a friend"), compare, { note: gettext("Their game beside yours") }),
    dealEnding(state) &&
      entry("link", gettext("Copy link to deal"), () => copyDealLink(state), {
        note: gettext("The same cards, from the start"),
      }),
    entry("challenge", gettext("Challenge a friend"), challenge, {
      note: hindrance || gettext("With your game to beat"),
      disabled: Boolean(hindrance),
    }),
    entry("record", gettext("Share the record"), () => openSharing(state), {
      note: gettext("Your moves, as text or a link"),
    }),
  ];
}

// What is said on opening a deal that a friend has sent.

import { byId } from "../app/dom.js";
import { say } from "../app/messages.js";
import { settings } from "../app/settings.js";
import { plural } from "../app/words.js";
import { compare, isOver } from "./comparison.js";
import { subject } from "./words.js";

/** @param {Parts} parts @param {State} state */
export function greet(parts, state) {
  const { session, actions, modes, family, outlook } = parts;
  // A finished game's ending offers the comparison itself.
  if (session.state !== state || modes.current.name !== "playing" || state.status !== "playing") return;
  // This deal may have opened only because another link was refused.
  if (byId("toast").matches(".warning")) return;
  // The player's own link has a note that says so, and is no news of a friend.
  if (state.note && state.started) return;
  if (outlook.warned) {
    // A dead end is announced again, now with the comparison on offer.
    outlook.warned = false;
    return modes.tell((mode) => mode.foresee());
  }
  const who = subject(state.challengers.at(-1) ?? "");
  if (isOver(state)) {
    return say(`${who} has played this deal too.`, { offers: [["Compare", () => compare(parts)]], closable: true });
  }
  const place = state.moves ? `You have made ${plural(state.moves, "move")}. ` : "";
  say(`${who} challenges you to this deal.`, {
    detail: `${place}You will see their game after yours. ${state.note ?? ""}`.trim(),
    offers: settings[family.taught] || state.started ? [] : [["Teach me", () => actions.teach()]],
    stay: true,
    closable: true,
  });
}

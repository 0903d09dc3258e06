// Telling the player how safe their games are in this browser, and asking it to keep them.

import { scoped } from "../app/boot.js";
import { byId } from "../app/dom.js";
import { say, warn } from "../app/messages.js";
import { openData } from "../panels/data.js";
import { storage } from "./client.js";

/** There is something to lose after this many moves, and the player has paused after this many milliseconds. */
const [ENOUGH_MOVES, LULL] = [10, 30_000];
const ASKED = scoped("asked to persist");
const ASK_AGAIN = 30 * 86_400_000;
/** @type {Offer[]} */
const EXPORT = [["Export", openData]];

/** @param {Parts} parts */
export function watchStorage({ session, modes }) {
  let [moves, timer, asked, untold] = [0, 0, false, false];

  function report() {
    if (storage.refused) {
      const detail = "You can play, but your games last only until you leave this page.";
      warn("This browser does not let the site store anything", { detail, offers: EXPORT, closable: true });
    } else if (storage.damaged) {
      const detail = "They have been set aside, and a new store begun. Import an export to bring them back.";
      warn("Your stored games were damaged", { detail, offers: [["Import", openData]], closable: true });
      storage.damaged = false;
    }
  }

  const calm = () =>
    modes.current.name === "playing" &&
    session.state?.status === "playing" &&
    !document.hidden &&
    !document.querySelector("dialog[open]");

  // Some browsers put the question to the player, so it waits for a moment when nothing else is going on.
  async function askToPersist() {
    if (asked || storage.refused || moves < ENOUGH_MOVES || !calm()) return;
    asked = true;
    untold = !askedLately() && !(await navigator.storage?.persist().catch(() => false));
    tellIfRefused();
  }

  // It never takes the place of other words, such as a new deal's way back to the last game.
  function tellIfRefused() {
    if (!untold || !calm() || session.busy || !byId("toast").matches(".quiet")) return;
    untold = false;
    const detail = "It may clear them when space runs low, and a private window forgets them when it closes.";
    say("Your games are saved in this browser only.", { detail, offers: EXPORT, closable: true });
  }

  storage.onTrouble = () => session.idle().then(report);
  report();
  session.on("state", (_, { fresh, action }) => {
    if (action === "play" || action === "carry") moves++;
    if (fresh) report();
    tellIfRefused();
    clearTimeout(timer);
    timer = setTimeout(askToPersist, fresh ? 0 : LULL);
  });
}

/** It notes that the question is being asked now, if it was not. */
function askedLately() {
  try {
    if (Date.now() - Number(localStorage.getItem(ASKED)) < ASK_AGAIN) return true;
    localStorage.setItem(ASKED, String(Date.now()));
  } catch {
    // With nowhere to note it, each page asks once.
  }
  return false;
}

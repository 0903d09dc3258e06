// Telling the player of a failure where they can read it, with a way on.

import { causeOf, isMissingScript } from "./api.js";
import { noteIn, topDialog } from "./dialog.js";
import { button, fill } from "./dom.js";
import { warn } from "./messages.js";
import { waitFor } from "./waits.js";
import { sentence } from "./words.js";

/** @type {Offer} */
const RELOAD = ["Reload", () => location.reload()];

/** In the open dialog, or else in the message area. @param {string} text @param {Offer} [way] */
export function tellFailure(text, way) {
  const dialog = topDialog();
  const line = dialog && noteIn(dialog, "problem");
  if (!line) return warn(text, way && { offers: [way], closable: true });
  const goOn = () => {
    fill(line);
    way?.[1]();
  };
  fill(line, sentence(text), way && button(way[0], goOn));
}

/** A browser does not ask twice for a script that has failed, so only a reload gets it. @param {unknown} error @param {() => unknown} again @returns {Offer} */
export const wayOn = (error, again) => (isMissingScript(error) ? RELOAD : ["Try again", again]);

/** Wait for a module that is loaded when first wanted. @template T @param {Promise<T>} module */
export const loaded = (module) => waitFor("Fetching this part of the game…", () => module);

/** Whatever nobody has caught is still told. */
export function tellUncaughtFailures() {
  addEventListener("unhandledrejection", (event) => {
    const { reason } = event;
    if (reason?.name === "AbortError") return;
    if (!isMissingScript(reason)) return tellFailure(`Something went wrong: ${reason?.message ?? reason}`, RELOAD);
    event.preventDefault();
    tellFailure(causeOf(reason), RELOAD);
  });
}

// Drops a click or a held key that began on one position and would land on another, such as a new deal.

import { tableDiffers } from "./elsewhere.js";

/** The elements that act on the current game. The bar's commands are stopped by `Modes.run`. */
const ON_THE_GAME = "#table, #ending, #study :not(.heading *)";

/** @param {Parts["session"]} session @param {Parts["modes"]} modes */
export function dropStaleInput(session, modes) {
  /** Whether the table has been replaced since the last press of a pointer, and of a key. */
  const stale = { pointer: false, key: false };
  session.on("state", (state, { fresh, action, before }) => {
    const changed = ["open", "reopen", "elsewhere"].includes(action) && before && tableDiffers(state, before);
    if ((fresh || changed) && !modes.current.hidesGame) stale.pointer = stale.key = true;
  });

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  /** @param {Event} event @param {string} selector */
  const within = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
  /** @param {Event} event */
  const dropIfLeaving = (event) => modes.leavingTable && within(event, ON_THE_GAME) && drop(event);

  addEventListener(
    "pointerdown",
    (event) => {
      stale.pointer = false;
      if (within(event, "#table")) dropIfLeaving(event);
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      // A click that no pointer made has no detail.
      if (stale.pointer && event.detail && within(event, "#table, #undo, #redo, #hint, #finish, #new")) drop(event);
      else dropIfLeaving(event);
    },
    true,
  );
  addEventListener("submit", dropIfLeaving, true);
  addEventListener(
    "keydown",
    (event) => {
      if (!event.repeat) stale.key = false;
      else if (stale.key && !within(event, "dialog, input, textarea")) drop(event);
    },
    true,
  );
}

// The bar: its figures, and its buttons, which are enabled when the mode has a use for them.

import { buttonById, byId } from "./dom.js";
import { duration } from "./words.js";

/** By id. @type {Record<string, Command>} */
const BUTTONS = { new: "new", undo: "undo", redo: "redo", hint: "hint", finish: "finish", "study-toggle": "study" };

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Parts} parts */
export function bindToolbar({ session, modes, family }) {
  for (const [id, command] of Object.entries(BUTTONS)) byId(id).addEventListener("click", () => modes.run(command));
  byId("finish").hidden = !family.autoFinish;
  setInterval(() => write("time", duration(session.clock.elapsed)), 250);
}

/** @param {Parts} parts */
export function drawToolbar({ session, modes }) {
  const { state, busy, connection, clock } = session;
  for (const [id, command] of Object.entries(BUTTONS)) {
    // A disabled button that has an explanation still takes a press, to show it.
    const excused = !modes.allows(command) && modes.excuse(command);
    buttonById(id).disabled = !modes.allows(command) && !excused;
    buttonById(id).ariaDisabled = excused ? "true" : null;
  }
  byId("finish").classList.toggle("accent", modes.allows("finish"));
  document.body.classList.toggle("offline", connection !== "live");
  document.body.classList.toggle("leaving", modes.leavingTable);
  if (!state) return;
  write("seed", state.seed ?? (state.kpat ? `KPat ${state.kpat}` : ""));
  write("score", String(state.score));
  write("moves", String(state.moves));
  write("time", duration(clock.elapsed));
  byId("table").setAttribute("aria-busy", String(busy));
}

// The bar's figures, and which of its buttons can be pressed.

import { buttonById, byId } from "./dom.js";
import { duration } from "./words.js";

/** @param {import("./session.js").Session} session */
export function keepToolbar(session) {
  /** @param {string} id @param {string} text */
  const write = (id, text) => {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  };
  const tick = () => write("time", duration(session.clock.elapsed));

  function update() {
    const { state, busy } = session;
    if (!state) return;
    write("seed", state.seed ?? "none");
    write("score", String(state.score));
    write("moves", String(state.moves));
    // While input is queued, what can be undone or redone is not known yet, and no press may be lost.
    buttonById("undo").disabled = !state.moves && !busy;
    buttonById("redo").disabled = !state.canRedo && !session.rewinding;
    buttonById("hint").disabled = state.status !== "playing" && !busy;
    byId("table").setAttribute("aria-busy", String(busy));
    tick();
  }

  session.on("state", update);
  session.on("input", update);
  setInterval(tick, 250);
}

// Telling the player that their table has changed by no act of theirs on this page.

import { say } from "./messages.js";

/** @param {State} state @param {State} before */
export const tableDiffers = (state, before) =>
  state.attempt !== before.attempt || JSON.stringify(state.view) !== JSON.stringify(before.view);

/**
 * @param {Parts} parts @param {State} before the table that the player last saw
 * @param {boolean} elsewhere the change is known to be another window's
 */
export function tellOfChange({ session, actions, family }, before, elsewhere) {
  const { state } = session;
  if (!state || state.id !== before.id || !tableDiffers(state, before)) return;
  // The change may have been this page's own last move, whose answer never came.
  if (!elsewhere) return say("The game has moved on since you last saw it here.");
  if (!state.moves && before.moves) {
    const text =
      state.attempt > before.attempt
        ? "This deal was started again in another window."
        : "This game was taken back to its start in another window.";
    return say(text, { offers: [["Back to where I was", () => actions.goTo(before.node)]], closable: true });
  }
  const ending = state.status === "playing" ? null : family.endingWords(state);
  say("Played in another window.", { detail: ending ? [ending.title, ...ending.facts].join(" ") : undefined });
}

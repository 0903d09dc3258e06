// The picker's options for the deals that New gives: how hard they are, and whether they can all be won.
// A choice is stored at once, and deals nothing.

import { leavingButton, problemLine } from "../app/dialog.js";
import { h, toggle } from "../app/dom.js";
import { succeeds } from "../app/failures.js";
import { gettext, pgettext } from "../app/language.js";
import { proposeSettings, settings } from "../app/settings.js";
import { radioGroup } from "../player/controls.js";

/** @typedef {Settings["difficulty"]} Difficulty */

/** @returns {Record<Difficulty, string>} */
const names = () => ({
  any: pgettext("difficulty", "Any"),
  easy: pgettext("difficulty", "Easy"),
  medium: pgettext("difficulty", "Medium"),
  hard: pgettext("difficulty", "Hard"),
});

/** @param {Difficulty} difficulty */
export const difficultyName = (difficulty) => names()[difficulty];

/** @returns {Record<Difficulty, string>} */
const notes = () => ({
  any: gettext("As the cards fall."),
  easy: gettext("Among the deals that fair play wins most often."),
  medium: gettext("Neither kind nor cruel."),
  hard: gettext("Among the deals that fair play wins least often."),
});

/** A line that says what another deal would cost, or null if it costs nothing. @param {State | null} state */
export function lossWarning(state) {
  if (!state?.started || state.origin !== "played" || state.result) return null;
  return h("p", { class: "loss" }, gettext("Leaving this game for another deal counts as a loss."));
}

/** @param {Parts} parts */
export function dealOptions({ actions, session, family }) {
  const problem = problemLine();
  const note = h("small", { "aria-live": "polite" });
  const difficulty = radioGroup(gettext("Difficulty"), names(), settings.difficulty, (chosen) =>
    choose({ difficulty: chosen }),
  );
  const winnable = toggle(gettext("Winnable deals only"), false, (on) => choose({ winnable_only: on }));
  const input = /** @type {HTMLInputElement} */ (winnable.querySelector("input"));
  const implied = h("small", {}, gettext("Every deal of a chosen difficulty can be won."));
  const saved = h("p", { "aria-live": "polite" });
  const dealNow = leavingButton(gettext("Deal one now"), () => saving.then(() => actions.newGame()));
  const next = h("div", { hidden: true }, lossWarning(session.state), dealNow);
  let saving = Promise.resolve();

  function draw() {
    const rated = Boolean(family.hasDifficulties) && settings.difficulty !== "any";
    for (const radio of difficulty.querySelectorAll("input")) radio.checked = radio.value === settings.difficulty;
    note.textContent = notes()[settings.difficulty];
    implied.hidden = !rated;
    [input.checked, input.disabled] = [rated || settings.winnable_only, rated];
  }

  /** Store a choice after those before it. The controls go back if it is refused. @param {Partial<Settings>} changes */
  function choose(changes) {
    const turn = saving.then(async () => {
      problem.textContent = "";
      const stored = await succeeds(proposeSettings(changes), problem);
      if (turn === saving) draw();
      if (!stored) return;
      saved.textContent = gettext("Saved for your next deal. This game stays as it is.");
      next.hidden = false;
      next.scrollIntoView({ block: "nearest" });
    });
    saving = turn;
  }

  draw();
  difficulty.append(note);
  return [
    h("h3", {}, gettext("Your next deals")),
    family.hasDifficulties && difficulty,
    winnable,
    implied,
    problem,
    saved,
    next,
  ];
}

// The way into puzzles: the player's rating, a session, the daily puzzle and the themes.

import { call, causeOf } from "../app/api.js";
import { boot } from "../app/boot.js";
import { leavingButton, openDialog, topDialog } from "../app/dialog.js";
import { fill, h, smallPrint, tile } from "../app/dom.js";
import { tellFailure } from "../app/failures.js";
import { gettext, language, ngettext } from "../app/language.js";
import { dropNotice, say } from "../app/messages.js";
import { beginWait, waitFor } from "../app/waits.js";
import { isoDate, numeral, sentences } from "../app/words.js";
import { coachLastGames } from "../progress/background.js";
import { PuzzleAttempt, posedAgain } from "./attempt.js";
import { Puzzling, VERSION } from "./mode.js";
import { Round } from "./round.js";

const coachingWords = () => gettext("The coach is still looking for mistakes in your last games…");

const fetchPractice = () => call("GET", `/practice/${boot.game}?today=${isoDate(new Date())}`);

/** @param {Parts} parts */
export async function openPuzzles(parts) {
  const practice = await fetchPractice().catch(refused(() => openPuzzles(parts)));
  // The player may have turned to another dialog meanwhile, or asked twice.
  if (!practice || topDialog()) return;
  const { rating, solved, total, themes, daily, dailySolved, mistakes, due } = practice;
  /** @param {string} label @param {string} note @param {() => unknown} start @param {string} [look] */
  const way = (label, note, start, look) =>
    leavingButton([h("span", {}, label, " ", h("small", {}, note))], start, { class: look });
  const own = tile(gettext("Own mistakes"), mistakes);
  const session = way(gettext("Practise"), sessionNote(practice), () => practise(parts), "accent");
  session.hidden = !total && !due;
  const dialog = openDialog(
    gettext("Puzzles"),
    h(
      "dl",
      { class: "tiles" },
      tile(gettext("Your rating"), rating),
      // Translators: labels the number of puzzles solved, out of {total}.
      tile(gettext("Solved, of {total}", { total }), solved),
      own,
    ),
    h(
      "div",
      { class: "menu single ways" },
      session,
      total > 0 &&
        way(gettext("Next puzzle"), gettext("Chosen for your rating."), () => begin(parts, new Round("endless"))),
      daily &&
        way(gettext("Daily puzzle"), dailySolved ? gettext("Solved today ✓") : gettext("The same for everyone."), () =>
          begin(parts, new Round("daily", null, [daily])),
        ),
    ),
    themes.length > 0 && h("h3", {}, gettext("By theme")),
    h(
      "div",
      { class: "menu ways" },
      ...themes.map(({ kind, name, solved, total }) =>
        way(name, gettext("{solved} of {total} solved", { solved, total }), () =>
          begin(parts, new Round("endless", kind)),
        ),
      ),
    ),
    smallPrint(gettext("Mistakes that the coach finds in your games come back here until you put them right.")),
  );
  const endWait = beginWait(coachingWords());
  dialog.addEventListener("close", endWait);
  // If this fails, Practise asks again and says why.
  const latest = await coachLastGames()
    .finally(endWait)
    .then(() => (dialog.open ? fetchPractice() : null))
    .catch(() => null);
  if (!latest) return;
  fill(/** @type {Element} */ (own.lastElementChild), numeral(latest.mistakes));
  fill(/** @type {Element} */ (session.querySelector("small")), sessionNote(latest));
  session.hidden = !total && !latest.due;
}

/** Start a short session on one kind of mistake, by default the costliest. @param {Parts} parts @param {string} [kind] */
export const practise = (parts, kind) => begin(parts, new Round("session", kind));

/** Wait for the coach to find the last games' mistakes, unless the player skips that. @param {AbortSignal} signal @returns {Promise<unknown>} why they were not found, if it failed */
function awaitCoach(signal) {
  const skip = new AbortController();
  const work = () =>
    new Promise((resolve) => {
      for (const stop of [signal, skip.signal]) stop.addEventListener("abort", () => resolve(null));
      coachLastGames().then(resolve, resolve);
    });
  return waitFor(coachingWords(), work, [gettext("Start without them"), () => skip.abort()]);
}

/** @param {Practice} practice */
function sessionNote({ due, costliest, themes, total }) {
  const theme = themes.find(({ kind }) => kind === costliest);
  const own = ngettext("Your own mistakes ({count} due).", "Your own mistakes ({count} due).", due);
  const puzzles = theme
    ? gettext("A few puzzles on your costliest error: {kind}.", { kind: theme.name })
    : gettext("A few puzzles for your rating.");
  return sentences(due > 0 && own, total > 0 && puzzles);
}

/** @param {Parts} parts @param {Round} round */
export async function begin(parts, round) {
  // A player who has gone back to their cards is not interrupted.
  const signals = [];
  if (!parts.modes.current.hidesGame) {
    await parts.session.idle();
    // The game's own offers would stand beside those of the wait.
    dropNotice();
    signals.push(parts.session.signal);
  }
  const signal = AbortSignal.any([parts.modes.current.signal, ...signals]);
  const trouble = round.kind === "session" && !round.set.length && (await awaitCoach(signal));
  if (signal.aborted) return;
  const puzzle = await round.next().catch(refused(() => begin(parts, round)));
  if (signal.aborted) return;
  if (puzzle) parts.modes.enter(new Puzzling(parts, round, new PuzzleAttempt(puzzle), (next) => begin(parts, next)));
  else if (puzzle === null) say(gettext("There is nothing to practise just now."));
  if (puzzle && trouble)
    tellFailure(gettext("Your last games' mistakes may be missing: {cause}", { cause: causeOf(trouble) }));
}

/**
 * Go on where a reload cut a puzzle short, in the language that the page now has.
 * @param {Parts} parts @param {import("./mode.js").Saved} saved @returns {Promise<void>}
 */
export async function resume(parts, saved) {
  if (saved.version !== VERSION)
    return say(gettext("The site has been updated, so your puzzle has ended. Your answers are kept."));
  const onward = (/** @type {Round} */ next) => begin(parts, next);
  const round = Object.assign(new Round(saved.round.kind), saved.round);
  const attempt = Object.assign(new PuzzleAttempt(saved.asking.puzzle), saved.asking);
  const { progress } = saved;
  if (saved.language !== language) {
    const { signal } = parts.modes.current;
    try {
      await attempt.retell();
      round.list &&= await Promise.all(round.list.map(posedAgain));
    } catch (error) {
      return refused(() => resume(parts, saved))(error);
    }
    if (signal.aborted) return;
    // The ruling is asked for again.
    if (progress.stage === "solved" || progress.stage === "failed") progress.stage = "judging";
    progress.ruling = null;
  }
  parts.modes.enter(new Puzzling(parts, round, attempt, onward, progress));
}

/** @param {() => unknown} again @returns {(error: unknown) => undefined} */
const refused = (again) => (error) =>
  void tellFailure(gettext("No puzzle: {cause}", { cause: causeOf(error) }), [gettext("Try again"), again]);

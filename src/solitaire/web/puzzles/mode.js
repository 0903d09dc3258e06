// Puzzling: one puzzle on the real table. The real game waits, with its clock stopped, and no command reaches it.

import { explain, ResponseError } from "../app/api.js";
import { boot } from "../app/boot.js";
import { openDialog } from "../app/dialog.js";
import { button, h } from "../app/dom.js";
import { tellFailure } from "../app/failures.js";
import { usingKeys } from "../app/focus.js";
import { gettext, language, ngettext } from "../app/language.js";
import { announce, prompt, setControls, warn } from "../app/messages.js";
import { AwayFromGame } from "../app/modes/mode.js";
import { TryLoop } from "../app/modes/try-loop.js";
import { Canceller } from "../app/signals.js";
import { numeral, sentences } from "../app/words.js";
import { lessonButton } from "../course/link.js";
import { carry } from "../offline/memory.js";
import { soundEvents, soundRefusal } from "../table/sounds.js";
import { Round } from "./round.js";

/** The levels of hint, each of which gives away more. */
const [IDEA, PLACE, MOVE] = [1, 2, 3];
/** The most steps of a solution that its message lists. Of more, it gives the last. */
const MOST_STEPS = 3;
/** A static site's addresses name its version, and another version's tables may have another shape. */
export const VERSION = import.meta.url;

/** @typedef {import("./attempt.js").PuzzleAttempt} PuzzleAttempt */
/** @typedef {ReturnType<Puzzling["toJSON"]>} Saved */
/**
 * @typedef {object} Progress
 * @property {"open" | "judging" | "failed" | "solved" | "summed up"} stage
 * @property {Ruling | null} ruling the latest on the moves so far, which a reload shows again
 * @property {number} hint the level of the last hint at this position @property {number} helped the highest so far
 */

export class Puzzling extends AwayFromGame {
  name = "puzzle";
  /** The move that a hint has marked. @type {string | null} */
  #marked = null;
  #loop = new TryLoop(this, () => this.attempt.table.view, tellError);
  #table = new Canceller();
  /** The second click of two on Next would skip the puzzle that the first has brought. */
  #next = button(gettext("Skip"), () => {}, {
    onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#goOn(),
  });
  #close = button("×", () => this.parts.modes.home(), { "aria-label": gettext("Back to the game") });

  /**
   * @param {Parts} parts @param {Round} round @param {PuzzleAttempt} attempt @param {(round: Round) => Promise<unknown>} begin
   * @param {Progress} [progress] from before a reload
   */
  constructor(parts, round, attempt, begin, progress = { stage: "open", ruling: null, hint: 0, helped: 0 }) {
    super(parts);
    this.round = round;
    this.attempt = attempt;
    this.begin = begin;
    this.progress = progress;
  }

  toJSON() {
    return { version: VERSION, language, round: this.round, asking: this.attempt, progress: this.progress };
  }

  get #isOver() {
    return this.progress.stage === "solved" || this.progress.stage === "summed up";
  }

  /** @returns {Commands} */
  get commands() {
    const solving = !this.#isOver;
    const { attempt, progress } = this;
    const undo = () => attempt.moves.length && this.#rewind(attempt.moves.length - 1, progress.stage === "failed");
    return {
      ...super.commands,
      undo: solving && attempt.moves.length > 0 && (() => this.#loop.queue(undo)),
      hint: solving && (() => this.#loop.queue(() => this.#giveHint(this.progress.hint + 1))),
      go: () => (solving ? this.#loop.queue(() => this.#playMarked()) : this.#goOn()),
    };
  }

  enter() {
    const { table } = this.parts;
    super.enter();
    setControls(this.#next, this.#close);
    table.show(this.attempt.table.view, { fresh: true, resumed: true });
    this.#ask();
    if (usingKeys()) table.focus();
    this.#takeUp();
    // A phone may throw a hidden page away with no further warning.
    const { signal } = this;
    const keep = () => carry(`puzzle ${boot.game}`, this);
    addEventListener("pagehide", keep, { signal });
    document.addEventListener("visibilitychange", keep, { signal });
  }

  /** After a reload, restore the message and send any result that was not saved. */
  #takeUp() {
    const { outcome, moves } = this.attempt;
    if (outcome === "missed") this.#miss();
    if (this.progress.stage === "summed up") this.#sumUp();
    else if (this.progress.ruling) this.#rule(this.progress.ruling);
    else if (moves.length) this.#judge(this.progress.stage === "judging");
  }

  leave() {
    super.leave();
    carry(`puzzle ${boot.game}`, null);
  }

  /** @param {Intent} intent */
  submit(intent) {
    this.#loop.queue(() => this.#play(intent));
  }

  /** @param {Intent} intent */
  async #play(intent) {
    const { table } = this.parts;
    const change = this.#loop.accept(intent, this.progress.stage === "open");
    if (!change) return;
    const tried = await this.attempt.play(change.move, this.signal);
    this.#leaveTable();
    table.show(tried.view, { events: tried.events });
    soundEvents({ events: tried.events, status: "playing" });
    this.#ask();
    announce(tried.said);
    if (tried.ruling) this.#rule(tried.ruling);
    else this.#judge(tried.over);
  }

  /** Fetch and show the ruling. The player waits for it only if the try is over. @param {boolean} over */
  async #judge(over) {
    const signal = AbortSignal.any([this.signal, this.#table.signal]);
    if (over) {
      this.progress.stage = "judging";
      prompt(gettext("Judging…"));
    }
    try {
      const ruling = await this.attempt.ruling(signal, over);
      this.parts.modes.tell(() => this.#rule(ruling));
    } catch (error) {
      if (signal.aborted || !over) return;
      prompt(gettext("That was not judged."), {
        detail: explain(error),
        offers: [[gettext("Ask again"), () => this.#judge(over)]],
      });
    }
  }

  /** @param {Ruling} ruling */
  #rule(ruling) {
    const { outcome, why, keep } = ruling;
    [this.progress.stage, this.progress.ruling] = [outcome, ruling];
    if (outcome === "solved") this.#congratulate(ruling);
    if (outcome !== "failed") return;
    this.parts.table.putDown();
    this.#miss();
    soundRefusal();
    prompt(gettext("Not this way."), {
      detail: why,
      tone: "objection",
      offers: [[gettext("Try again"), () => this.#loop.queue(() => this.#rewind(keep))]],
    });
  }

  async #miss() {
    const result = await this.attempt.save("missed");
    if (typeof result === "string" && !this.signal.aborted) tellUnsaved(result, () => this.#miss());
  }

  /** Say what the puzzle showed, offer its lesson, and save the result. @param {Ruling} ruling @returns {Promise<void>} */
  async #congratulate(ruling) {
    const { parts, attempt, round } = this;
    const [{ steps }, lesson] = [ruling, attempt.puzzle.lesson ?? ruling.lesson];
    const many = steps.length > MOST_STEPS;
    const why = [
      ruling.why,
      ...(many ? [gettext("The last step: {step}", { step: steps[steps.length - 1] })] : steps),
    ].join("\n");
    const back = () => parts.modes.enter(new Puzzling(parts, round, attempt, this.begin, this.progress));
    const list = many && button(gettext("All steps"), () => listSteps(steps));
    setControls(lesson && lessonButton(parts, lesson, back), list, this.#next, this.#close);
    const outcome = attempt.outcome ?? (this.progress.helped ? "nudged" : "solved");
    const title = titleOf(outcome, this.progress.helped > 0);
    round.judge(attempt.puzzle.id, outcome === "solved");
    this.#next.textContent = !round.isOver
      ? gettext("Next")
      : round.kind === "session"
        ? // Translators: a button that ends a round of puzzles.
          gettext("Finish")
        : gettext("More puzzles");
    this.#next.classList.add("accent");
    prompt(title, { detail: why, tone: "praise" });
    if (usingKeys()) this.#next.focus();
    const rated = await attempt.save(outcome);
    // Only the application knows of a hint that was taken on an earlier visit.
    const hinted = this.progress.helped > 0 || (typeof rated !== "string" && rated.hinted);
    if (hinted) round.judge(attempt.puzzle.id, false);
    if (this.signal.aborted || !this.#next.isConnected) return;
    if (typeof rated === "string") return tellUnsaved(rated, () => this.#congratulate(ruling));
    prompt(titleOf(outcome, hinted), { detail: sentences(ratingWords(rated, attempt.puzzle), why), tone: "praise" });
  }

  /** @param {number} grade */
  async #giveHint(grade) {
    const { attempt } = this;
    if (this.#isOver) return;
    const clue = await attempt.clue(this.signal);
    if (this.#isOver) return;
    const back = attempt.moves.length - clue.keep;
    if (back) {
      this.#loop.dropQueued();
      this.#rewind(clue.keep);
    }
    this.progress.hint = Math.min(grade, MOVE);
    this.progress.helped = Math.max(this.progress.helped, this.progress.hint);
    if (this.progress.hint > IDEA) this.#miss();
    const [pointer] = clue.line;
    const taken = back ? ngettext("{count} move taken back.", "{count} moves taken back.", back) : "";
    if (this.progress.hint < MOVE) {
      const text = this.progress.hint === PLACE ? clue.place : clue.idea;
      const more = this.progress.hint === PLACE ? clue.idea : gettext("Hint again for more.");
      return prompt(text, { detail: sentences(taken, more, attempt.table.known) });
    }
    this.#marked = pointer.move;
    this.parts.table.point([{ ...pointer, tone: "hint" }]);
    prompt(pointer.text, {
      detail: sentences(taken, clue.idea),
      offers: [[gettext("Play it"), () => this.#loop.queue(() => this.#playMarked())]],
    });
  }

  /** Play the hinted move and mark the next, so that the whole line can be stepped through. */
  async #playMarked() {
    if (!this.#marked) return;
    await this.#play(this.parts.table.intent(this.#marked));
    if (this.progress.stage === "open") await this.#giveHint(MOVE);
  }

  /** @param {number} keep @param {boolean} [doubtful] the table that it returns to may be as hopeless */
  #rewind(keep, doubtful = false) {
    if (this.#isOver) return;
    this.attempt.moves = this.attempt.moves.slice(0, keep);
    this.#leaveTable();
    this.progress.stage = "open";
    this.parts.table.putDown();
    this.parts.table.show(this.attempt.table.view, {});
    this.#ask();
    if (doubtful && keep) this.#judge(false);
  }

  #leaveTable() {
    this.#table.cancel();
    this.#marked = this.progress.ruling = null;
    // The idea has been given, so the next hint may as well say more.
    this.progress.hint = Math.min(this.progress.hint, IDEA);
    this.parts.table.point([]);
  }

  #ask() {
    const { puzzle, table, moves } = this.attempt;
    const played = moves.length ? null : puzzle.played;
    const origin =
      played &&
      (puzzle.own
        ? gettext("In your game you chose: {move}", { move: played.text })
        : gettext("The move that was played: {move}", { move: played.text }));
    const label = this.round.label && `(${this.round.label})`;
    prompt(puzzle.ask, { detail: sentences(origin || puzzle.detail, table.known, label) });
    if (played) this.parts.table.point([{ ...played, tone: "played" }]);
  }

  async #goOn() {
    const { round } = this;
    if (round.kind === "session" && round.isOver) return this.#sumUp();
    if (this.#next.ariaDisabled) return;
    this.#next.ariaDisabled = "true";
    await this.begin(round.isOver ? new Round("endless") : round);
    this.#next.ariaDisabled = null;
  }

  #sumUp() {
    const { round } = this;
    this.progress.stage = "summed up";
    this.#leaveTable();
    const done = button(gettext("Back to the game"), () => this.parts.modes.home(), { class: "accent" });
    setControls(
      button(gettext("Practise more"), () => this.begin(new Round("session", round.theme))),
      done,
    );
    prompt(gettext("That is the session done."), {
      detail: gettext("You solved {solved} of {total} unaided.", {
        solved: round.solved.length,
        total: round.set.length,
      }),
    });
    this.parts.modes.tell(() => done.focus());
  }
}

/** @param {string[]} steps */
const listSteps = (steps) =>
  openDialog(
    gettext("The solution's steps"),
    h("ol", { class: "solution" }, ...steps.map((step) => h("li", {}, step))),
  );

/** @param {PuzzleAnswer["outcome"]} outcome @param {boolean} hinted */
const titleOf = (outcome, hinted) =>
  hinted
    ? gettext("Solved, with help.")
    : outcome === "solved"
      ? gettext("Solved.")
      : gettext("Solved, after another try.");

/** @param {string} cause @param {() => unknown} again */
const tellUnsaved = (cause, again) =>
  tellFailure(gettext("Your result was not saved: {cause}", { cause }), [gettext("Save it again"), again]);

/** A sentence on the new rating, or on when an own mistake comes back. @param {Rated} rated @param {Posed} puzzle */
function ratingWords(rated, puzzle) {
  const { rating, change, days } = rated;
  if (puzzle.played)
    return days
      ? ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)
      : gettext("It is put right, and will not come back.");
  const signed = `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
  return change ? gettext("Your rating: {rating} ({change}).", { rating: numeral(rating), change: signed }) : "";
}

/** @param {unknown} error @param {() => void} again */
function tellError(error, again) {
  if (error instanceof ResponseError && error.status === 400) warn(error.message);
  else tellFailure(explain(error), [gettext("Try again"), again]);
}

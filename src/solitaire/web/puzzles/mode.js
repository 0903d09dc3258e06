// Puzzling: one puzzle on the real table. The real game waits, with its clock stopped, and no command reaches it.

import { causeOf } from "../app/api.js";
import { button } from "../app/dom.js";
import { usingKeys } from "../app/focus.js";
import { announce, prompt, setControls, warn } from "../app/messages.js";
import { Mode } from "../app/modes/mode.js";
import { plural } from "../app/words.js";
import { soundEvents, soundRefusal } from "../table/sounds.js";
import { Asking } from "./asking.js";
import { Round } from "./round.js";

/** The grades of hint, each of which gives away more. */
const [IDEA, PLACE, MOVE] = [1, 2, 3];

export class Puzzling extends Mode {
  name = "puzzle";
  hidesGame = true;
  /** @type {"open" | "judging" | "failed" | "solved"} */
  #stage = "open";
  /** The grade of the last hint at this table, and the highest so far. */
  #hint = 0;
  #helped = 0;
  /** The move that a hint has marked. @type {string | null} */
  #marked = null;
  /** Input is taken in order, each piece on the table that the last has left. */
  #turn = Promise.resolve();
  #table = new AbortController();
  /** The second click of two on Next would skip the puzzle that the first has brought. */
  #next = button("Skip", () => {}, { onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#goOn() });

  /** @param {Parts} parts @param {Round} round @param {Posed} puzzle @param {(round: Round) => Promise<unknown>} begin */
  constructor(parts, round, puzzle, begin) {
    super(parts);
    this.round = round;
    this.asking = new Asking(puzzle);
    this.begin = begin;
  }

  /** @returns {Commands} */
  get commands() {
    const solving = this.#stage !== "solved";
    return {
      ...super.commands,
      undo: solving && this.asking.moves.length > 0 && (() => this.#queue(() => this.#undo())),
      hint: solving && (() => this.#queue(() => this.#giveHint(this.#hint + 1))),
      go: () => (solving ? this.#queue(() => this.#playMarked()) : this.#goOn()),
    };
  }

  enter() {
    const { session, study, modes, table } = this.parts;
    study.toggle(false);
    session.clock.hold(this.signal);
    setControls(
      this.#next,
      button("×", () => modes.home(), { "aria-label": "Back to the game" }),
    );
    table.show(this.asking.table.view, { fresh: true, resumed: true });
    this.#ask();
    if (usingKeys()) table.focus();
  }

  leave() {
    super.leave();
    const { session, table, modes } = this.parts;
    if (session.state && !(modes.current instanceof Puzzling)) table.show(session.view, { fresh: true, resumed: true });
  }

  /** @param {Intent} intent */
  submit(intent) {
    this.#queue(() => this.#play(intent));
  }

  /** @param {() => unknown} step */
  #queue(step) {
    this.#turn = this.#turn.then(async () => {
      if (this.signal.aborted) return;
      try {
        await step();
      } catch (error) {
        this.#trouble(error);
      }
      if (!this.signal.aborted) this.parts.modes.tell(() => {});
    });
  }

  /** @param {Intent} intent */
  async #play(intent) {
    const { table } = this.parts;
    const { view } = this.asking.table;
    const state = { view, status: /** @type {const} */ ("playing"), moves: 0, node: 0, canRedo: false };
    const change = this.#stage === "open" ? intent.resolve(state) : null;
    if (typeof change === "string") {
      soundRefusal();
      warn(change);
    }
    if (typeof change === "string" || !change?.move) return table.show(view, {});
    table.show(intent.preview?.(view) ?? view, { pending: true });
    const tried = await this.asking.play(change.move, this.signal);
    this.#leaveTable();
    table.show(tried.view, { events: tried.events });
    soundEvents({ events: tried.events, status: "playing" });
    this.#ask();
    announce(tried.said);
    if (tried.ruling) this.#rule(tried.ruling);
    else this.#judge(tried.over);
  }

  /** The player need not wait for this, unless the try is over. @param {boolean} over */
  async #judge(over) {
    const signal = AbortSignal.any([this.signal, this.#table.signal]);
    if (over) {
      this.#stage = "judging";
      prompt("Judging…");
    }
    try {
      const ruling = await this.asking.ruling(signal, over);
      this.parts.modes.tell(() => this.#rule(ruling));
    } catch (error) {
      if (signal.aborted || !over) return;
      prompt("That was not judged.", {
        detail: `${causeOf(error)}.`,
        offers: [["Ask again", () => this.#judge(over)]],
      });
    }
  }

  /** @param {Ruling} ruling */
  #rule({ outcome, why, keep }) {
    this.#stage = outcome;
    if (outcome === "solved") this.#congratulate(why);
    if (outcome !== "failed") return;
    this.parts.table.putDown();
    this.asking.answer("missed");
    soundRefusal();
    prompt("Not this way.", {
      detail: why,
      tone: "objection",
      offers: [["Try again", () => this.#queue(() => this.#rewind(keep))]],
    });
  }

  /** @param {string} why */
  async #congratulate(why) {
    const { asking, round } = this;
    const clean = !asking.isAnswered && !this.#helped;
    const title = clean ? "Solved." : this.#helped ? "Solved, with help." : "Solved, after another try.";
    if (clean) round.solved++;
    this.#next.textContent = round.isOver ? (round.kind === "session" ? "Finish" : "More puzzles") : "Next";
    this.#next.classList.add("accent");
    prompt(title, { detail: why, tone: "praise" });
    if (usingKeys()) this.#next.focus();
    const rated = await asking.answer(this.#helped ? "nudged" : "solved");
    if (!this.signal.aborted && this.#next.isConnected)
      prompt(title, { detail: `${why} ${standing(rated, asking.puzzle)}`, tone: "praise" });
  }

  /** @param {number} grade */
  async #giveHint(grade) {
    const { asking } = this;
    if (this.#stage === "solved") return;
    const clue = await asking.clue(this.signal);
    if (/** @type {string} */ (this.#stage) === "solved") return;
    const back = asking.moves.length - clue.keep;
    if (back) this.#rewind(clue.keep);
    this.#hint = Math.min(grade, MOVE);
    this.#helped = Math.max(this.#helped, this.#hint);
    if (this.#hint > IDEA) asking.answer("missed");
    const [pointer] = clue.line;
    const taken = back ? `${plural(back, "move")} taken back. ` : "";
    if (this.#hint < MOVE) {
      const text = this.#hint === PLACE ? clue.place : clue.idea;
      return prompt(text, {
        detail: `${taken}${this.#hint === PLACE ? clue.idea : "Hint again for more."} ${asking.table.known}`,
      });
    }
    this.#marked = pointer.move;
    this.parts.table.point([{ ...pointer, tone: "hint" }]);
    prompt(pointer.text, {
      detail: taken + clue.idea,
      offers: [["Play it", () => this.#queue(() => this.#playMarked())]],
    });
  }

  /** And mark the next, so that the whole line can be stepped through. */
  async #playMarked() {
    if (!this.#marked) return;
    await this.#play(this.parts.table.intent(this.#marked));
    if (this.#stage === "open") await this.#giveHint(MOVE);
  }

  #undo() {
    if (this.asking.moves.length) this.#rewind(this.asking.moves.length - 1, this.#stage === "failed");
  }

  /** @param {number} keep @param {boolean} [doubtful] the table that it returns to may be as hopeless */
  #rewind(keep, doubtful = false) {
    if (this.#stage === "solved") return;
    this.asking.rewind(keep);
    this.#leaveTable();
    this.#stage = "open";
    this.parts.table.putDown();
    this.parts.table.show(this.asking.table.view, {});
    this.#ask();
    if (doubtful && keep) this.#judge(false);
  }

  #leaveTable() {
    this.#table.abort();
    this.#table = new AbortController();
    this.#marked = null;
    // The idea has been given, so the next hint may as well say more.
    this.#hint = Math.min(this.#hint, IDEA);
    this.parts.table.point([]);
  }

  #ask() {
    const { puzzle, table, moves } = this.asking;
    const played = moves.length ? null : puzzle.played;
    const origin = played && `In your game you chose: ${played.text}`;
    const label = this.round.label && `(${this.round.label})`;
    prompt(puzzle.ask, { detail: [origin || puzzle.detail, table.known, label].filter(Boolean).join(" ") });
    if (played) this.parts.table.point([{ ...played, tone: "played" }]);
  }

  async #goOn() {
    const { round } = this;
    if (round.kind === "session" && round.isOver) return this.#sumUp();
    if (this.#next.ariaDisabled) return;
    this.#next.ariaDisabled = "true";
    await this.begin(round.isOver ? Round.endless(null) : round);
    this.#next.ariaDisabled = null;
  }

  #sumUp() {
    const { round } = this;
    this.#stage = "solved";
    this.#leaveTable();
    const done = button("Back to the game", () => this.parts.modes.home(), { class: "accent" });
    setControls(
      button("Practise more", () => this.begin(Round.session(round.theme))),
      done,
    );
    prompt("That is the session done.", { detail: `You solved ${round.solved} of ${round.set.length} unaided.` });
    this.parts.modes.tell(() => done.focus());
  }

  /** @param {unknown} error */
  #trouble(error) {
    if (this.signal.aborted) return;
    this.parts.table.show(this.asking.table.view, {});
    warn(causeOf(error));
  }
}

/** What an answer has changed. @param {Rated | null} rated @param {Posed} puzzle */
function standing(rated, puzzle) {
  if (!rated) return "The result could not be saved.";
  const { rating, change, days } = rated;
  if (puzzle.played)
    return days ? `It comes back in ${plural(days, "day")}.` : "It is put right, and will not come back.";
  return change ? `Your rating: ${rating} (${change > 0 ? "+" : "−"}${Math.abs(change)}).` : "";
}

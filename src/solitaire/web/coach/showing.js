// Showing: the player steps to and fro through a line of moves that have not been played.

import { button } from "../app/dom.js";
import { usingKeys } from "../app/focus.js";
import { gettext } from "../app/language.js";
import { prompt, setControls } from "../app/messages.js";
import { sentences } from "../app/words.js";
import { Variation } from "./variation.js";

/**
 * @typedef {object} Show
 * @property {string} title what the line is for
 * @property {boolean} [fromEnd] begin at the table that it leads to
 * @property {Pointer} [played] the move that it stands in place of
 * @property {Stage[]} [stages] the line in steps
 * @property {Offer[]} [offers]
 */

export class Showing extends Variation {
  name = "showing";
  /** How many of the moves are shown as made. */
  #made = 0;

  /** @param {Parts} parts @param {Frames} frames @param {Show} show */
  constructor(parts, frames, show) {
    super(parts);
    this.frames = frames;
    this.show = show;
  }

  /** @returns {Commands} */
  get commands() {
    const forward = () => this.#step(1);
    return { ...super.commands, undo: () => this.#step(-1), redo: forward, go: forward };
  }

  enter() {
    super.enter();
    const { offers = [], fromEnd } = this.show;
    const forward = button("›", () => this.#step(1), { "aria-label": gettext("Step forward"), class: "accent" });
    setControls(
      button("‹", () => this.#step(-1), { "aria-label": gettext("Step back") }),
      forward,
      ...offers.map(([label, action]) => button(label, action)),
      button("×", () => this.close(), { "aria-label": gettext("Back to the game") }),
    );
    this.#step(fromEnd ? -1 : 0);
    addEventListener("keydown", (event) => this.#key(event), { capture: true, signal: this.signal });
    if (usingKeys() && !document.activeElement?.closest("#study")) forward.focus();
  }

  /** Left and right step, except where they have another use, as in reading the table. @param {KeyboardEvent} event */
  #key(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || document.activeElement?.closest("#table, input, select, dialog"))
      return;
    event.preventDefault();
    event.stopPropagation();
    this.#step(by);
  }

  submit() {
    this.#step(0);
    prompt(gettext("This line is only being shown."), { detail: gettext("Close it to play on.") });
  }

  /** Step along the line. It wraps round, so that neither button is disabled while it has the focus. @param {number} by */
  #step(by) {
    const { table } = this.parts;
    const { view, steps } = this.frames;
    const { title, played, stages = [] } = this.show;
    this.#made = (this.#made + by + steps.length + 1) % (steps.length + 1);
    const next = steps[this.#made]?.pointer;
    /** @type {Mark[]} */
    const marks = next ? [{ ...next, tone: "hint" }] : [];
    if (played && !this.#made) marks.push({ ...played, tone: "played" });
    table.show(steps[this.#made - 1]?.view ?? view, {});
    table.point(marks);
    const step =
      steps.length > 1 && gettext("Move {number} of {total}.", { number: this.#made + 1, total: steps.length });
    const purpose = stages.flatMap(({ text, moves }) => Array(moves).fill(text))[this.#made] ?? (!this.#made && title);
    if (next) prompt(next.text, { detail: sentences(step, purpose) });
    else prompt(title, { detail: gettext("It leads to this table.") });
  }
}

// The base of the course's modes. Each is one page of a lesson or of a model game: a table, some words and their buttons.
// The real game waits, with its clock stopped, and the page's heading takes the place of its bar.

import { button, byId, h } from "../app/dom.js";
import { usingKeys } from "../app/focus.js";
import { gettext } from "../app/language.js";
import { mention, prompt, setControls, warn } from "../app/messages.js";
import { AwayFromGame } from "../app/modes/mode.js";
import { flight } from "../app/settings.js";
import { listed } from "../app/words.js";
import { soundEvents, soundRefusal } from "../table/sounds.js";
import { addHistoryEntry, leaveHistoryEntry, setEnding } from "./address.js";

/** Milliseconds in which to take in a move that is played for the player. */
const LOOK = 550;

/**
 * @typedef {object} Setting
 * @property {import("./visit.js").Visit} visit
 * @property {string} hash the ending of its address @property {string} title
 * @property {string} place where in the lesson it is @property {string} game the title of the game on its table
 * @property {View} view the table that it opens with @property {boolean} [fresh] those are other cards than the last page's
 */

export class CoursePage extends AwayFromGame {
  name = "course";

  /** @param {Setting} setting */
  constructor(setting) {
    super(setting.visit.parts);
    this.visit = setting.visit;
    this.setting = setting;
    /** The table on show. */
    this.view = setting.view;
  }

  /** @returns {Commands} */
  get commands() {
    return { dismiss: () => this.visit.leave() };
  }

  enter() {
    super.enter();
    const { hash, title, place, game, fresh } = this.setting;
    const words = h("div", {}, h("h1", {}, title), h("small", {}, place, h("span", { class: "game" }, " · ", game)));
    const close = button("×", () => this.visit.leave(), { class: "close", "aria-label": gettext("Back to the game") });
    const heading = h("div", { id: "course-heading" }, words, close);
    byId("more").before(heading);
    this.signal.addEventListener("abort", () => heading.remove());
    addHistoryEntry();
    setEnding(hash);
    // While words show, the table keeps their room. So the same cards do not shift from one page to the next.
    if (!fresh) prompt(title);
    queueMicrotask(() => this.signal.aborted || (fresh ? this.#introduce() : mention("")));
    this.parts.table.show(this.view, { fresh, resumed: true });
  }

  /** Tell a screen reader the heading, and the buttons, since Orca moves to the first of a drill's without a word. */
  #introduce() {
    const { title, place } = this.setting;
    const buttons = listed([...byId("controls").querySelectorAll("button")].map(({ textContent }) => textContent));
    mention(gettext("{title}: {place}. Press M for: {buttons}.", { title, place, buttons }));
  }

  leave() {
    super.leave();
    // A game or a puzzle that is opened from here takes over the entry, since going back would undo its address.
    if (this.visit.isOver) leaveHistoryEntry();
    else if (this.parts.modes.current.name !== this.name) setEnding("");
  }

  /** Any move is put back. @param {Intent} _intent */
  submit(_intent) {
    this.show(this.view);
  }

  /** @param {View} view @param {Mark[]} [marks] */
  show(view, marks) {
    this.view = view;
    this.parts.table.show(view, {});
    if (marks) this.parts.table.point(marks);
  }

  /** Draw a move as it is made. @param {ShownMove} move */
  play({ view, events }) {
    const { table } = this.parts;
    this.view = view;
    table.putDown();
    table.point([]);
    table.show(view, { events });
    soundEvents({ events, status: "playing" });
  }

  /** The legal move that the player means. If there is none, the cards go back. @param {Intent} intent */
  moveOf(intent) {
    const change = intent.resolve({ view: this.view, status: "playing", moves: 0, node: 0, canRedo: false });
    if (typeof change === "object" && change?.move) return change.move;
    this.show(this.view);
    if (change) {
      soundRefusal();
      warn(String(change));
    }
    return null;
  }

  /** Call a function once a move has been seen, unless the signal is aborted first. @param {() => unknown} next @param {AbortSignal} signal */
  afterLook(next, signal) {
    setTimeout(() => signal.aborted || this.signal.aborted || this.parts.modes.tell(next), LOOK + flight());
  }

  /** Set the buttons, and take the keyboard to one of them. @param {(HTMLElement | false | undefined)[]} buttons @param {HTMLElement} [first] */
  offer(buttons, first) {
    setControls(...buttons);
    if (usingKeys()) first?.focus();
  }
}

/**
 * A button that passes over the second click of two, which was meant for the button that stood there before.
 * @param {string} label @param {() => unknown} action @param {import("../app/dom.js").Attributes} [attributes]
 */
export const steadyButton = (label, action, attributes) =>
  button(label, action, { ...attributes, onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && action() });

/** A page with only words to read. The last of its offers leads on. */
export class Reading extends CoursePage {
  /** @param {Setting} setting @param {string} text @param {{detail?: string, tone?: string, offers: Offer[]}} manner */
  constructor(setting, text, manner) {
    super(setting);
    this.text = text;
    this.manner = manner;
  }

  /** @returns {Commands} */
  get commands() {
    return { ...super.commands, go: this.manner.offers.at(-1)?.[1] };
  }

  enter() {
    super.enter();
    const { offers, ...manner } = this.manner;
    const buttons = offers.map((offer) => steadyButton(...offer));
    buttons.at(-1)?.classList.add("accent");
    prompt(this.text, manner);
    this.offer(buttons, buttons.at(-1));
  }
}

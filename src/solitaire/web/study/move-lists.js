// A review's moves: the costliest errors, the good finds, and all of them with their grades.

import { button, fill, h } from "../app/dom.js";
import { tipLink, toneOf } from "./grades.js";
import { scaleOf } from "./scale.js";

const COSTLIEST = 3;

/**
 * @typedef {object} Uses
 * @property {(move: number) => unknown} visit
 * @property {(error: Slip) => unknown} stepThrough @property {(error: Slip) => unknown} tryAgain
 */

export class MoveLists {
  element = h("div");
  #top = h("div");
  #all = h("details", { ontoggle: () => this.#listAll() });
  /** @type {CoachingSoFar | null} */
  #found = null;
  #listed = "";
  #place = 0;

  /** @param {Family} family @param {Uses} uses */
  constructor(family, uses) {
    this.scale = scaleOf(family);
    this.uses = uses;
    fill(this.element, this.#top, this.#all);
  }

  clear() {
    this.#listed = "";
    this.#all.open = false;
  }

  /** @param {CoachingSoFar} found */
  show(found) {
    const done = found.progress === 1;
    const [errors, finds] = [found.errors.slice(0, COSTLIEST), found.finds];
    this.#found = found;
    this.#all.hidden = !done;
    if (done) fill(this.#all, h("summary", {}, `Every move graded (${found.played.length})`));
    // A button that is built again between press and release loses its click, and its focus.
    const listing = JSON.stringify([errors, finds, done && !errors.length]);
    if (listing === this.#listed) return;
    this.#listed = listing;
    /** @param {string} title @param {HTMLElement[]} items */
    const group = (title, items) =>
      items.length ? [h("h3", {}, title), h("ol", { class: "judged", "aria-label": title }, ...items)] : [];
    fill(
      this.#top,
      done && !errors.length && h("p", { class: "good" }, "The coach found no error."),
      ...group(
        errors.length > 1 ? "Costliest errors" : "Error",
        errors.map((error) => this.#error(error)),
      ),
      ...group(
        "Good finds",
        finds.map((find) => this.#find(find)),
      ),
    );
  }

  /** @param {number} move the one that was played from the position on the table */
  markPlace(move) {
    this.#place = move;
    for (const item of this.element.querySelectorAll("[data-number]")) {
      item.ariaCurrent = item.getAttribute("data-number") === String(move) ? "true" : null;
    }
  }

  /** As if its button were pressed, and with the focus there. @param {number} move one of the costliest errors */
  choose(move) {
    const button = /** @type {HTMLElement} */ (this.#top.querySelector(`[data-number="${move}"]`));
    button.focus();
    button.click();
  }

  /** A long game's list is built only if it is opened. */
  #listAll() {
    if (!this.#all.open || !this.#found || this.#all.querySelector("ol")) return;
    const { played, errors, finds, costs } = this.#found;
    const items = played.map(({ text }, i) => {
      const lost = this.scale.points(costs[i]);
      const cost = lost === this.scale.points(0) ? "" : `fair, −${lost}`;
      return this.#item(i + 1, h("small", {}, cost || "nothing lost"), text);
    });
    for (const find of finds) items[find.move - 1] = this.#find(find);
    for (const error of errors) items[error.move - 1] = this.#error(error);
    this.#all.append(h("ol", { class: "judged" }, ...items));
    this.markPlace(this.#place);
  }

  /** @param {Slip} error */
  #error(error) {
    const { move, grade, cost, why, goal, tip } = error;
    const item = this.#item(move, h("b", { class: toneOf(error) }, `${grade}, −${this.scale.points(cost)}`), why);
    const uses = [
      button("Step through", () => this.uses.stepThrough(error)),
      button("Try again", () => this.uses.tryAgain(error), { class: "accent" }),
    ];
    item.append(h("div", {}, h("p", {}, `Better: ${goal} `, tipLink(tip)), h("div", { class: "pair" }, ...uses)));
    return item;
  }

  /** @param {GoodFind} find */
  #find({ move, why }) {
    return this.#item(move, h("b", { class: "good" }, "good find"), why);
  }

  /** @param {number} move @param {HTMLElement} grade @param {string} words */
  #item(move, grade, words) {
    const visit = async () => {
      await this.uses.visit(move);
      item.scrollIntoView({ block: "nearest" });
    };
    const looks = { type: "button", "data-number": move, onclick: visit };
    const item = h("li", {}, h("button", looks, h("b", {}, `Move ${move}: `), grade, " ", h("span", {}, words)));
    return item;
  }
}

// A review's moves: the costliest errors, the good finds, and all of them with their grades.

import { button, fill, h, smallPrint } from "../app/dom.js";
import { isAssistant, PLAYED_BY, tipLink, toneOf } from "./grades.js";

const COSTLIEST = 3;

export class MoveLists {
  #top = h("div");
  #all = h("details", { ontoggle: () => this.#listAll() });
  element = h("div", {}, this.#top, this.#all);
  /** @type {CoachingSoFar | null} */
  #found = null;
  #listed = "";
  #place = 0;

  /** @param {import("./report.js").CoachReport} report */
  constructor(report) {
    this.report = report;
  }

  clear() {
    this.#listed = "";
    this.#all.open = false;
  }

  /** @param {CoachingSoFar} found */
  show(found) {
    this.#found = found;
    this.#all.hidden = found.progress < 1;
    fill(this.#all, h("summary", {}, `Every move graded (${found.played.length})`));
  }

  /** List the costliest mistakes and the good finds, and also the mistake on the table, whatever its rank. */
  #listTop() {
    if (!this.#found) return;
    const { finds, progress, authors } = this.#found;
    const [errors, others] = [this.#found.errors, this.#found.others].map((all) => all.slice(0, COSTLIEST));
    const lesser = [this.#found.errors, this.#found.others]
      .flatMap((all) => all.slice(COSTLIEST))
      .filter(({ move }) => move === this.#place && !this.#all.open);
    const allOwn = authors.every((author) => author === "player");
    const flawless = progress === 1 && !errors.length && authors.includes("player");
    // A button that is built again between press and release loses its click.
    const listing = JSON.stringify([errors, others, lesser, finds, flawless]);
    if (listing === this.#listed) return;
    this.#listed = listing;
    const focused = this.#top.querySelector("li:focus-within > [data-number]")?.getAttribute("data-number");
    /** @param {string} title @param {(Mistake | GoodFind)[]} moves */
    const group = (title, moves) => {
      const items = moves.map((move) => ("grade" in move ? this.#error(move) : this.#find(move)));
      return items.length ? [h("h3", {}, title), h("ol", { class: "judged", "aria-label": title }, ...items)] : [];
    };
    const notYours =
      others.length > 1
        ? "Costliest errors that do not count as yours"
        : "Costliest error that does not count as yours";
    fill(
      this.#top,
      flawless &&
        h("p", { class: "good" }, allOwn ? "The coach found no error." : "The coach found no error in your moves."),
      ...group("This error", lesser),
      ...group(errors.length > 1 ? "Costliest errors" : "Costliest error", errors),
      ...group(notYours, others),
      others.length > 0 && smallPrint("In these, “you” is whoever made the move."),
      ...group("Good finds", finds),
    );
    if (focused) (this.#button(Number(focused)) ?? this.#top.querySelector("button"))?.focus({ preventScroll: true });
  }

  /** @param {number} move the one that was played from the position on the table */
  markPlace(move) {
    this.#place = move;
    this.#listTop();
    for (const item of this.element.querySelectorAll("[data-number]")) {
      item.ariaCurrent = item.getAttribute("data-number") === String(move) ? "true" : null;
    }
  }

  /** Focus and press a move's button. @param {number} move one of the costliest errors */
  choose(move) {
    this.#button(move)?.focus();
    this.#button(move)?.click();
  }

  /** @param {number} move @returns {HTMLElement | null} */
  #button(move) {
    return this.#top.querySelector(`[data-number="${move}"]`);
  }

  /** Build the list of every move, when it is first opened. */
  #listAll() {
    if (!this.#all.open || !this.#found || this.#all.querySelector("ol")) return;
    const { played, errors, others, finds, costs, authors } = this.#found;
    const items = played.map(({ text }, i) => {
      if (isAssistant(authors[i])) return this.#item(i + 1, null, text);
      const lost = this.report.scale.points(costs[i]);
      const cost = lost === this.report.scale.points(0) ? "" : `fair, −${lost}`;
      return this.#item(i + 1, h("small", {}, cost || "nothing lost"), text);
    });
    for (const find of finds) items[find.move - 1] = this.#find(find);
    for (const error of [...errors, ...others]) items[error.move - 1] = this.#error(error);
    this.#all.append(h("ol", { class: "judged" }, ...items));
    this.markPlace(this.#place);
  }

  /** @param {Mistake} error */
  #error(error) {
    const { move, grade, cost, why, goal, tip } = error;
    const item = this.#item(
      move,
      h("b", { class: toneOf(error) }, `${grade}, −${this.report.scale.points(cost)}`),
      why,
    );
    const uses = [
      button("Step through", () => this.report.stepThrough(error)),
      button("Try again", () => this.report.parts.actions.tryAgain(error), { class: "accent" }),
    ];
    item.append(h("div", {}, h("p", {}, `Better: ${goal} `, tipLink(tip)), h("div", { class: "pair" }, ...uses)));
    return item;
  }

  /** @param {GoodFind} find */
  #find({ move, why }) {
    return this.#item(move, h("b", { class: "good" }, "good find"), why);
  }

  /** @param {number} move @param {HTMLElement | null} grade @param {string} words */
  #item(move, grade, words) {
    const visit = async () => {
      await this.report.visit(move - 1);
      (item.isConnected ? item : this.#button(move)?.parentElement)?.scrollIntoView({ block: "nearest" });
    };
    const author = this.#found?.authors[move - 1] ?? "player";
    const whose = author !== "player" && h("small", {}, grade ? ` (${PLAYED_BY[author]})` : PLAYED_BY[author]);
    const label = [h("b", {}, `Move ${move}: `), grade, whose, " ", h("span", {}, words)];
    const item = h("li", {}, button(label, visit, { "data-number": move }));
    return item;
  }
}

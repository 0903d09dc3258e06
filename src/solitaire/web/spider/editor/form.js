// The editor's controls. They change the draft, and are drawn from it.

import { causeOf } from "../../app/api.js";
import { boot } from "../../app/boot.js";
import { button, fill, h } from "../../app/dom.js";
import { announce, warn } from "../../app/messages.js";
import { cardName, SUIT_NAMES, SUIT_SYMBOLS } from "../../app/words.js";
import { COLUMNS, RUNS } from "../layout.js";
import { CardPicker, cardField, choice, copiesOf, offerTyping, paintKey, upTo } from "./controls.js";
import { MOST_DEALS } from "./draft.js";
import { isFace, isFaceDown, RANK_LETTERS, UNKNOWN } from "./typing.js";

const MOST_DOWN = 5;
const TYPING = "Type “3? 9h 8h 7h” for three face-down cards and a run, or “3? 9h-7h”. Enter goes to the next column.";

export class Form {
  /** @type {import("./controls.js").Left} */
  #left = {};
  field = cardField(
    () => this.edit(() => this.draft.type(this.field.value)),
    ({ shiftKey }) => this.#advance(shiftKey ? -1 : 1),
  );
  #name = h("span");
  #downs = upTo(MOST_DOWN).map(([label], count) =>
    button(label, () => this.#setDown(count), { "aria-label": `${count} face down` }),
  );
  #next = button("", () => this.#add((words) => this.#after(words)), { class: "next-card" });
  #picker = new CardPicker((face) => this.#add(() => face));
  #deals = choice("Deals left", upTo(MOST_DEALS), (deals) => this.#change({ deals: Number(deals), stock: [] }));
  #game = choice(
    "Game",
    boot.games.filter(({ family }) => family === "spider").map(({ id, title }) => [id, title]),
    (game) => this.#change({ game, finished: "" }),
  );
  #runs = h("div", { class: "runs", role: "group", "aria-label": "Finished runs" });
  /** By suit. @type {Map<string, HTMLSelectElement>} */
  #finished = new Map();

  /**
   * @param {import("./draft.js").PositionDraft} draft
   * @param {(edit: () => void) => void} edit makes a change to the draft, and has everything drawn again
   */
  constructor(draft, edit) {
    this.draft = draft;
    this.edit = edit;
    this.field.setAttribute("aria-describedby", "typing-help");
    this.elements = [
      h(
        "div",
        { class: "line" },
        h("label", { class: "typed" }, this.#name, this.field),
        button("⌫", () => this.#takeBack(), { "aria-label": "Take back the last card" }),
        button("Next", () => this.#advance(1), { "aria-label": "Next column" }),
      ),
      h("p", { id: "typing-help" }, h("small", {}, TYPING)),
      h("div", { class: "line downs" }, h("span", { "aria-hidden": "true" }, "Face down"), ...this.#downs, this.#next),
      this.#picker.element,
      h("div", { class: "line" }, this.#deals.element, this.#runs),
      this.#game.element,
    ];
  }

  /** @param {string[]} words the column in hand @param {import("./controls.js").Left} left @param {string} finished */
  draw(words, left, finished) {
    const { entries, column } = this.draft;
    this.#name.textContent = `Column ${column + 1}`;
    this.field.ariaLabel = `Cards of column ${column + 1}`;
    if (this.field.value !== entries.columns[column]) {
      this.field.value = entries.columns[column];
      this.field.scrollLeft = this.field.scrollWidth;
    }
    const down = words.filter(isFaceDown).length;
    for (const [count, key] of this.#downs.entries()) key.ariaPressed = String(count === down);
    this.#left = left;
    const offered = this.#after(words);
    paintKey(this.#next, offered);
    this.#next.ariaLabel = `Next in the run: ${offered ? cardName(offered) : "none"}`;
    // It keeps the focus when a run ends.
    this.#next.ariaDisabled = String(!offered);
    this.#picker.draw(left, offered);
    this.#deals.select.value = String(entries.deals);
    this.#game.select.value = entries.game;
    this.#drawRuns(Object.keys(left), finished);
  }

  /** The next card of the run that a column ends in, if one is left. @param {string[]} words */
  #after(words) {
    const last = words.at(-1) ?? "";
    const below = isFace(last) && RANK_LETTERS[RANK_LETTERS.indexOf(last[0]) - 1];
    return below && copiesOf(this.#left, below + last[1]) > 0 ? below + last[1] : "";
  }

  /** @param {string[]} suits @param {string} finished */
  #drawRuns(suits, finished) {
    if (suits.join() !== [...this.#finished.keys()].join()) {
      this.#finished.clear();
      const choices = suits.map((suit) => {
        const { select, element } = choice(`${SUIT_SYMBOLS[suit]} runs`, upTo(RUNS / suits.length), () =>
          this.#change({
            finished: [...this.#finished].map(([each, { value }]) => each.repeat(Number(value))).join(""),
          }),
        );
        select.ariaLabel = `Finished runs of ${SUIT_NAMES[suit]}`;
        this.#finished.set(suit, select);
        return element;
      });
      fill(this.#runs, ...choices);
    }
    for (const [suit, select] of this.#finished) select.value = String(finished.split(suit).length - 1);
  }

  /** @param {Partial<import("./draft.js").Entries>} changes */
  #change(changes) {
    this.edit(() => this.draft.change(changes));
  }

  /**
   * Change the cards of the column in hand, once what was typed has been read.
   * @param {(words: string[], write: (words: string[]) => void) => void} change
   */
  async #withWords(change) {
    const { draft } = this;
    const { column } = draft;
    try {
      if (!draft.isRead) await draft.read();
    } catch (error) {
      return warn(causeOf(error));
    }
    change(draft.rows[column].words, (words) => this.edit(() => draft.write(column, words)));
  }

  /** @param {(words: string[]) => string} choose */
  #add(choose) {
    this.#withWords((words, write) => {
      const face = choose(words);
      if (!face) return;
      write([...words, face]);
      announce(`Added ${cardName(face)}.`);
    });
  }

  #takeBack() {
    this.#withWords((words, write) => {
      const last = words.at(-1);
      if (!last) return;
      write(words.slice(0, -1));
      announce(`Took back ${isFace(last) ? cardName(last) : isFaceDown(last) ? "a face-down card" : last}.`);
    });
  }

  /** Set the number of face-down cards in the column, keeping those that are known. @param {number} count */
  #setDown(count) {
    this.#withWords((words, write) => {
      const down = [...words.filter(isFaceDown), ...Array(count).fill(UNKNOWN)].slice(0, count);
      write([...down, ...words.filter((word) => !isFaceDown(word))]);
    });
  }

  /** Go to the next or previous column, or from the last to the deals left. @param {number} by */
  #advance(by) {
    const column = this.draft.column + by;
    if (column === COLUMNS) return this.#deals.select.focus();
    this.edit(() => this.draft.turnTo(Math.max(0, column)));
    announce(`Column ${this.draft.column + 1}.`);
    if (this.field.matches(":focus")) offerTyping(this.field);
  }
}

// Asks which cards came, when a move has shown some that nobody knew. No card can be played until then, so the
// question may lie over the table, which never has to make way for it.

import { button, byId, h } from "../../app/dom.js";
import { announce, mention, warn } from "../../app/messages.js";
import { cardName, cardSymbol, plural } from "../../app/words.js";
import { locate } from "../intents.js";
import { CardPicker, cardField, catchTyping, copiesOf, offerTyping, onlySuit, without } from "./picker.js";
import { isFace, readCards, whyUnread, writeCards } from "./typing.js";
import { mark, withFaces } from "./views.js";

export class Asking {
  /** The game and the cards that the field's text is about. */
  #about = "";
  #question = h("span");
  #field = cardField(
    () => this.#show(),
    () => this.#send(),
  );
  #picker = new CardPicker((face, usedUp) => this.#pick(face, usedUp));
  #back = button("⌫", () => this.#write(this.#words.slice(0, -1)), { "aria-label": "Take back the last card" });
  #element;

  /** @param {Parts} parts @param {import("./index.js").Positions} positions */
  constructor(parts, positions) {
    this.parts = parts;
    this.positions = positions;
    this.#field.enterKeyHint = "done";
    this.#field.addEventListener("keydown", (event) => this.#shortcut(event));
    this.#element = h(
      "section",
      { id: "asking", "aria-label": "Which card came?", hidden: true },
      h("div", { class: "line" }, h("label", { class: "typed" }, this.#question, this.#field), this.#back),
      this.#picker.element,
      h(
        "div",
        { class: "line others" },
        button("Correct a card", () => positions.correct()),
        button("Deal the unknown cards at random", () => positions.dealRest()),
      ),
    );
    byId("ending-place").append(this.#element);
    catchTyping(this.#field);
  }

  /** Come into line with the game and the mode. */
  draw() {
    const { session, modes } = this.parts;
    const { state, busy, link } = session;
    const waiting = (state && this.#view.waiting) || [];
    const about = waiting.length ? [state?.id, state?.node, ...waiting].join() : "";
    const another = about !== this.#about;
    if (another) [this.#about, this.#field.value] = [about, ""];
    const asking = about && !busy && modes.current.name === "playing" && link !== "barred" && link !== "deleted";
    const appears = asking && (another || this.#element.hidden);
    this.#element.hidden = !asking;
    if (asking) this.#show();
    if (!appears) return;
    this.#field.placeholder = waiting.length > 1 ? "9h 4s …" : "9h, Enter";
    offerTyping(this.#field);
    if (!this.#field.matches(":focus")) mention(`${state?.said} ${this.#question.textContent}`);
  }

  get #view() {
    return /** @type {SpiderView} */ (this.parts.session.state?.view);
  }

  get #left() {
    return this.#view.unnamed ?? {};
  }

  get #words() {
    return readCards(this.#field.value, onlySuit(this.#left));
  }

  /** The faces given so far, by card. */
  get #faces() {
    const words = this.#words;
    return new Map(this.#view.waiting.flatMap((id, i) => (isFace(words[i] ?? "") ? [[id, words[i]]] : [])));
  }

  #show() {
    const { table } = this.parts;
    const [view, faces] = [this.#view, this.#faces];
    const id = view.waiting.find((each) => !faces.has(each)) ?? view.waiting[view.waiting.length - 1];
    const column = locate(view, id)?.column ?? 0;
    const question = `Which card came in column ${column + 1}?`;
    if (this.#question.textContent !== question) this.#question.textContent = question;
    this.#back.hidden = view.waiting.length === 1;
    this.#picker.draw(without(this.#left, [...faces.values()]));
    table.show(withFaces(view, faces));
    table.point([mark([], column, "hint")]);
  }

  /** @param {string[]} words */
  #write(words) {
    this.#field.value = writeCards(words);
    this.#field.scrollLeft = this.#field.scrollWidth;
    this.#show();
  }

  /** @param {string} face @param {boolean} usedUp */
  #pick(face, usedUp) {
    if (usedUp) return this.#refuseUsedUp(face);
    const count = this.#view.waiting.length;
    const words = [...this.#words.filter(isFace).slice(0, count - 1), face];
    this.#write(words);
    if (words.length === count) this.#send();
    else announce(`${cardName(face)}. ${this.#question.textContent}`);
  }

  #send() {
    const [{ waiting }, left, words, faces] = [this.#view, this.#left, this.#words, this.#faces];
    const unread = words.find((word) => !isFace(word));
    if (unread) return warn(whyUnread(unread));
    if (words.length !== waiting.length) return warn(`${plural(waiting.length, "card")} came, not ${words.length}`);
    const doubled = words.find((face) => face[1] in left && copiesOf(without(left, words), face) < 0);
    if (doubled) return this.#refuseUsedUp(doubled);
    /** @type {Intent<SpiderView>} */
    const intent = {
      resolve: () => ({ action: "name", move: words.join(" ") }),
      preview: (view) => withFaces(view, faces),
    };
    this.parts.session.submit(intent);
  }

  /** @param {string} face */
  #refuseUsedUp(face) {
    warn(`No ${cardSymbol(face)} is left`, {
      detail: "If it really came, an earlier one was a slip.",
      offers: [["Correct a card", () => this.positions.correct(face)]],
    });
  }

  /** An empty field has nothing to undo, so the key is the game's. @param {KeyboardEvent} event */
  #shortcut(event) {
    if (this.#field.value || event.shiftKey || event.altKey || !/^[uz]$/i.test(event.key)) return;
    event.preventDefault();
    this.parts.modes.run("undo");
  }
}

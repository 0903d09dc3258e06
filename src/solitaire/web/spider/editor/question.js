// Asks which cards came, when a move has shown some that nobody knew. No card can be played until then, so the
// question may lie over the table, which need not make way for it. Only with a screenshot is it a panel, as the editor is.

import { causeOf } from "../../app/api.js";
import { button, byId, h } from "../../app/dom.js";
import { gettext, ngettext } from "../../app/language.js";
import { announce, mention, warn } from "../../app/messages.js";
import { cardName, cardSymbol, sentences } from "../../app/words.js";
import { locate } from "../intents.js";
import { backspace, cardField, catchTyping, offerTyping } from "./controls.js";
import { CardPicker, copiesOf, without } from "./picker.js";
import { Screenshot } from "./screenshot.js";
import { CardReader, isFace, keep, kept, NO_CARDS } from "./typing.js";
import { mark, withFaces } from "./views.js";

/** How many half-answered questions are kept. */
const MOST_KEPT = 5;
/** The most characters that a change can hold, less those of "sure:". */
const LONGEST_ANSWER = 195;

export class CardQuestion {
  /** The game and the cards that the field's text is about. */
  #about = "";
  #reader = new CardReader(false);
  #row = NO_CARDS;
  /** The faces that the player says did come, though all their copies have been named. @type {Set<string>} */
  #sure = new Set();
  #question = h("span");
  #field = cardField(
    () => this.#changed(),
    () => this.#send(),
  );
  #picker = new CardPicker((face, usedUp) => this.#whenRead(() => this.#pick(face, usedUp)));
  #back = backspace(() => this.#whenRead(() => this.#write(this.#words.slice(0, -1))));
  #screenshot = new Screenshot("game", this.#field, () => this.draw());
  #element;

  /** @param {Parts} parts @param {import("./index.js").Positions} positions */
  constructor(parts, positions) {
    this.parts = parts;
    this.positions = positions;
    this.#field.enterKeyHint = "done";
    this.#field.maxLength = LONGEST_ANSWER;
    this.#field.addEventListener("keydown", (event) => this.#shortcut(event));
    this.#element = h(
      "section",
      { id: "asking", "aria-label": gettext("Which card came?"), hidden: true },
      h("div", { class: "line" }, h("label", { class: "typed" }, this.#question, this.#field), this.#back),
      this.#picker.element,
      h(
        "div",
        { class: "line others" },
        button(gettext("Correct a card"), () => positions.correct()),
        button(gettext("Deal the unknown cards at random"), () => positions.dealRest()),
      ),
    );
    this.#picker.add(this.#screenshot.button);
    byId("ending-place").append(this.#element);
    catchTyping(this.#field);
  }

  /** Show, update or hide the question, to match the game and the mode. */
  draw() {
    const { session, modes } = this.parts;
    const { state, busy, connection } = session;
    const waiting = (state && this.#view.waiting) || [];
    const about = waiting.length ? [state?.id, ...waiting].join() : "";
    const another = about !== this.#about;
    if (another) {
      [this.#about, this.#row, this.#field.value] = [about, NO_CARDS, new Map(kept().named).get(about) ?? ""];
      this.#sure.clear();
    }
    const asking =
      about && !busy && modes.current.name === "playing" && connection !== "barred" && connection !== "deleted";
    const appears = asking && (another || this.#element.hidden);
    this.#element.hidden = !asking;
    if (asking) this.#show();
    else {
      this.#screenshot.draw(null);
      this.#setDocked(false);
    }
    if (!appears) return;
    if (!this.#known) this.#whenRead(() => this.#show());
    // Translators: an example of what to type. Keep "9h": suits are typed as s, h, d and c in every language.
    // Translators: an example of what to type: 9h is the 9 of hearts, and stays as it is. Enter is the key.
    this.#field.placeholder = waiting.length > 1 ? "9h 4s …" : gettext("9h, Enter");
    offerTyping(this.#field);
    if (!this.#field.matches(":focus")) mention(sentences(state?.said, this.#question.textContent));
  }

  get #view() {
    return /** @type {SpiderView} */ (this.parts.session.state?.view);
  }

  get #game() {
    return this.parts.session.state?.game ?? "";
  }

  get #known() {
    return this.#reader.known(this.#game, this.#field.value);
  }

  /** The cards in the field. Until the service has parsed new text, they are the previous ones. */
  get #words() {
    this.#row = this.#known ?? this.#row;
    return this.#row.words;
  }

  /** Act on the field's cards, at once if they are known, and only while the question stands. @param {() => void} act */
  async #whenRead(act) {
    const about = this.#about;
    const stands = () => about === this.#about && !this.#element.hidden;
    try {
      while (!this.#known && stands())
        await this.#reader.read(() => ({ game: this.#game, texts: [this.#field.value] }));
    } catch (error) {
      if (stands()) warn(causeOf(error));
      return;
    }
    if (stands()) act();
  }

  #changed() {
    this.#keep(this.#about, this.#field.value);
    this.#whenRead(() => this.#show());
  }

  /** @param {string} about @param {string} text */
  #keep(about, text) {
    const others = (kept().named ?? []).filter(([other]) => other !== about);
    keep({ named: text ? [...others.slice(1 - MOST_KEPT), [about, text]] : others });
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
    const question = gettext("Which card came in column {column}?", { column: column + 1 });
    if (this.#question.textContent !== question) this.#question.textContent = question;
    const several = view.waiting.length > 1;
    this.#back.hidden = !several;
    this.#screenshot.draw({
      game: this.parts.session.state?.id ?? "",
      about: this.#about,
      column,
      wantsOlder: several,
    });
    this.#screenshot.button.hidden = !several && !this.#screenshot.showing;
    this.#setDocked(this.#screenshot.showing);
    this.#picker.draw(without(view.unnamed ?? {}, [...faces.values()]));
    table.show(withFaces(view, faces));
    table.point([mark([], column, "hint")]);
  }

  /** Make the question a panel beside the table, or lay it over the table. @param {boolean} docked */
  #setDocked(docked) {
    if (docked === this.#element.classList.contains("dock")) return;
    const focused = this.#element.querySelector(":focus");
    this.#element.classList.toggle("dock", docked);
    if (docked) byId("felt").after(this.#element);
    else byId("ending-place").append(this.#element);
    if (focused instanceof HTMLElement) focused.focus();
  }

  /** @param {string[]} words */
  #write(words) {
    this.#field.value = this.#reader.write(this.#game, words);
    this.#field.scrollLeft = this.#field.scrollWidth;
    this.#changed();
  }

  /** @param {string} face @param {boolean} usedUp @returns {void} */
  #pick(face, usedUp) {
    if (usedUp && !this.#sure.has(face)) return this.#refuseUsedUp(face, () => this.#pick(face, usedUp));
    const count = this.#view.waiting.length;
    const words = [...this.#words.filter(isFace).slice(0, count - 1), face];
    this.#write(words);
    if (words.length === count) this.#send();
    // Translators: {card} is a card's name, which cannot be declined, so "Added: {card}." will do.
    else announce(sentences(gettext("Added {card}.", { card: cardName(face) }), this.#question.textContent));
  }

  /** Send the answer. Unparsed text is sent as typed, so that it keeps its order among other input. */
  async #send() {
    const [about, known, faces] = [this.#about, this.#known, this.#faces];
    if (known && this.#objects(known)) return;
    const move = `${this.#sure.size ? "sure" : "all"}:${known ? known.words.join(" ") : this.#field.value}`;
    /** @type {Intent<SpiderView>} */
    const intent = {
      resolve: () => ({ action: "name", move }),
      preview: (view) => (known ? withFaces(view, faces) : view),
    };
    if (await this.parts.session.submit(intent)) this.#keep(about, "");
    else if (!known) this.#whenRead(() => this.#objects(this.#known ?? NO_CARDS));
  }

  /** Tell what is wrong with an answer. @param {ReadRow} row @returns {boolean} whether anything is */
  #objects({ words, problems }) {
    const [waiting, left] = [this.#view.waiting, this.#view.unnamed ?? {}];
    const doubled = words.find(
      (face) => face[1] in left && !this.#sure.has(face) && copiesOf(without(left, words), face) < 0,
    );
    if (problems.length) warn(problems[0]);
    else if (!words.every(isFace)) warn(gettext("A card that came is face up; give its rank and suit, as in 9h."));
    else if (words.length !== waiting.length)
      warn(
        ngettext("{count} card came, not {given}.", "{count} cards came, not {given}.", waiting.length, {
          given: words.length,
        }),
      );
    else if (doubled) this.#refuseUsedUp(doubled, () => this.#send());
    else return false;
    return true;
  }

  /** @param {string} face @param {() => unknown} again gives the answer once more */
  #refuseUsedUp(face, again) {
    const insist = () => {
      this.#sure.add(face);
      again();
    };
    // The slip may be a card that Undo has hidden again, which cannot be chosen for a correction.
    const hidden = copiesOf(this.#view.unseen, face) > copiesOf(this.#view.unnamed ?? {}, face);
    /** @type {Offer[]} */
    const offers = hidden ? [[gettext("It really came"), insist]] : [];
    warn(gettext("No {card} is left.", { card: cardSymbol(face) }), {
      detail: gettext("If it really came, an earlier one was a slip."),
      offers: [...offers, [gettext("Correct a card"), () => this.positions.correct(face)]],
    });
  }

  /** Pass U and Z on to the game's Undo while the field is empty. @param {KeyboardEvent} event */
  #shortcut(event) {
    if (this.#field.value || event.shiftKey || event.altKey || !/^[uz]$/i.test(event.key)) return;
    event.preventDefault();
    this.parts.modes.run("undo");
  }
}

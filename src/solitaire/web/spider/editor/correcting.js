// Correcting: the player says which face-up card was entered wrongly, and what it really is. The moves since then stay.
//
// If that leaves too many of a card, one of those was wrong too. It is asked for next, and all are sent together.

import { button, fill, h } from "../../app/dom.js";
import { gettext } from "../../app/language.js";
import { prompt, say, setControls } from "../../app/messages.js";
import { AtGame } from "../../app/modes/at-game.js";
import { cardName, cardSymbol, listed } from "../../app/words.js";
import { carry } from "../../offline/memory.js";
import { locate } from "../intents.js";
import { choice, dock } from "./controls.js";
import { CardPicker, copiesOf, without } from "./picker.js";
import { mark, markWrong, withFaces } from "./views.js";

/**
 * A half-made correction, as a reload finds it.
 * @typedef {Pick<State, "id" | "revision"> & {faces: [number, string][], chosen: number | null}} Unfinished
 */

export class Correcting extends AtGame {
  name = "correcting";
  /** The right faces, by card. @type {Map<number, string>} */
  #faces;
  /** @type {number | null} */
  #chosen;
  #wrong = choice(gettext("The wrong card"), [], (id) => this.#choose(id ? Number(id) : null));
  #picker = new CardPicker((face) => this.#pick(face));

  /** @param {Parts} parts @param {string} [suspect] a face that there seem to be too many of @param {Unfinished} [left] */
  constructor(parts, suspect, left) {
    super(parts);
    this.suspect = suspect;
    [this.#faces, this.#chosen] = [new Map(left?.faces), left?.chosen ?? null];
  }

  /** @returns {Commands} */
  get commands() {
    return { dismiss: () => this.parts.modes.home() };
  }

  enter() {
    super.enter();
    const { study, table, modes } = this.parts;
    study.toggle(false);
    /** @type {import("../table.js").SpiderTable} */ (table).choose(this.signal, ({ id }) => this.#choose(id));
    setControls(button(gettext("Cancel"), () => modes.home()));
    // The game's shortcuts leave a list's keys alone.
    this.#wrong.select.addEventListener("keydown", ({ key }) => key === "Escape" && modes.home());
    // A digit there would otherwise choose another column's card.
    this.#picker.element.addEventListener("keydown", (event) => /^\d$/.test(event.key) && event.stopPropagation());
    const really = h("p", {}, gettext("It really is"));
    dock(gettext("Correct a card"), this.signal, this.#wrong.element, really, this.#picker.element);
    this.signal.addEventListener("abort", () => carry("correction", null));
    this.#show();
    setTimeout(() => this.#wrong.select.focus());
  }

  /** @param {State} state @param {Arrival} arrival */
  onState(state, arrival) {
    if (arrival.action === "refused") {
      this.#faces.clear();
      return this.#choose(null);
    }
    const said = [...this.#faces].map(([id, face]) =>
      gettext("{card} in column {column}", { card: cardSymbol(face), column: this.#columnOf(id) }),
    );
    this.parts.modes.home().onState(state, arrival);
    // Translators: {cards} lists one or more of "{card} in column {column}".
    if (arrival.action === "correct") say(gettext("Corrected: {cards}.", { cards: listed(said) }));
  }

  get #view() {
    return /** @type {SpiderView} */ (this.parts.session.state?.view);
  }

  get #left() {
    const freed = [...this.#faces.keys()].map((id) => this.#faceOf(id));
    return without(this.#view.unseen, [...this.#faces.values()], freed);
  }

  /** A card's face before any correction. @param {number | null} id */
  #faceOf(id) {
    return locate(this.#view, id)?.cards[0].face ?? "";
  }

  /** @param {number} id */
  #columnOf(id) {
    return (locate(this.#view, id)?.column ?? 0) + 1;
  }

  /** @param {number | null} id */
  #choose(id) {
    this.#chosen = this.#faceOf(id) ? id : null;
    this.#show();
  }

  /** @param {string} face */
  #pick(face) {
    if (this.parts.session.busy) return;
    if (this.#chosen === null) return say(gettext("First choose the card that is wrong."));
    if (face === this.#faceOf(this.#chosen)) this.#faces.delete(this.#chosen);
    else this.#faces.set(this.#chosen, face);
    this.suspect = undefined;
    this.#choose(null);
    const faces = new Map(this.#faces);
    if (!faces.size || this.#doubled) return;
    /** @type {Intent<SpiderView>} */
    const intent = {
      resolve: () => ({ action: "correct", move: [...faces].map(([id, right]) => `${id}=${right}`).join(" ") }),
      preview: (view) => withFaces(view, faces),
    };
    this.parts.session.submit(intent);
  }

  /** A face that the corrections so far would leave too many of, and that another card on the table shows. */
  get #doubled() {
    const others = this.#view.columns.flat().filter(({ id }) => !this.#faces.has(id));
    return [...this.#faces.values()].find(
      (face) => copiesOf(this.#left, face) < 0 && others.some((card) => card.face === face),
    );
  }

  #show() {
    const { table, session } = this.parts;
    const [view, chosen] = [withFaces(this.#view, this.#faces), this.#chosen];
    const suspect = this.#doubled ?? this.suspect;
    const { id, revision } = /** @type {State} */ (session.state);
    // Faces that double no card are not half made: they are being sent.
    carry("correction", { id, revision, faces: this.#doubled ? [...this.#faces] : [], chosen });
    table.show(view, {});
    table.point([chosen === null ? markWrong(view, (face) => face === suspect) : mark([chosen], "", "hint")]);
    this.#picker.draw(this.#left);
    const options = view.columns.flatMap((cards, column) =>
      cards.map(
        ({ id, face }) =>
          face &&
          h("option", { value: id }, gettext("Column {column}: {card}", { column: column + 1, card: cardName(face) })),
      ),
    );
    fill(this.#wrong.select, h("option", { value: "" }, gettext("Choose here, or on the table")), ...options);
    this.#wrong.select.value = String(chosen ?? "");
    if (chosen !== null)
      prompt(
        gettext("What is the {card} in column {column} really?", {
          card: cardSymbol(this.#faceOf(chosen)),
          column: this.#columnOf(chosen),
        }),
      );
    else if (this.#doubled)
      prompt(gettext("That makes one {card} too many.", { card: cardSymbol(this.#doubled) }), {
        detail: gettext("Which is wrong?"),
      });
    else prompt(gettext("Which card is wrong?"), { detail: gettext("Your moves since then are kept.") });
  }
}

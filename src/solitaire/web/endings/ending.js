// The card that closes a game: a win or a loss. It blocks nothing, so Undo stays within reach.

import { closeButton } from "../app/dialog.js";
import { button, buttonRow, byId, fill, h } from "../app/dom.js";
import { loaded } from "../app/failures.js";
import { usingKeys } from "../app/focus.js";
import { announce } from "../app/messages.js";
import { flight, settings } from "../app/settings.js";
import { Canceller } from "../app/signals.js";
import { faceImage } from "../table/art/faces.js";

const CARDS = 52;
const STEPS = 16;

export class Ending {
  #element = byId("ending");
  #stopParty = () => {};
  #summary = new Canceller();

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    this.#element.tabIndex = -1;
  }

  /** @param {State} state @param {boolean} justNow the last move ended it, as against a reload */
  show(state, justNow) {
    if (state.status === "playing") return;
    const { family, actions, modes } = this.parts;
    const { title, facts } = family.endingWords(state);
    const lost = state.status === "lost";
    fill(
      this.#element,
      h("h2", { id: "ending-title" }, title),
      h("p", {}, ...facts.flatMap((fact) => [h("span", {}, fact), " "])),
      buttonRow(
        button("Review", () => actions.review(), { class: lost && "accent" }),
        lost && button("Undo", () => modes.run("undo")),
        button("Restart", () => modes.run("restart")),
        button("New", () => modes.run("new"), { class: !lost && "accent" }),
      ),
      closeButton(() => modes.run("dismiss")),
    );
    this.#summarise(state);
    this.#element.className = state.status;
    this.#element.hidden = false;
    const timing = { duration: flight() * 1.5, delay: flight() * 2, easing: "ease-out" };
    this.#element.animate({ opacity: [0, 1], scale: [0.92, 1] }, { ...timing, fill: "backwards" });
    announce([title, ...facts].join(" "));
    // The card takes the focus, and not one of its buttons, so that one Enter too many does nothing.
    if (usingKeys() && document.activeElement?.closest("body:not(:focus-within), #table")) this.#element.focus();
    if (justNow && state.status === "won") this.#stopParty = celebrate(byId("felt"));
  }

  hide() {
    this.#element.hidden = true;
    this.#stopParty();
    this.#summary.cancel();
  }

  /** A button that opens the summary in a dialog. @returns {Offer} */
  summaryOffer() {
    const label = this.parts.session.state?.challengers.length ? "Compare" : "In brief";
    return [label, async () => (await loaded(import("./summary.js"))).openSummary(this.parts)];
  }

  /**
   * Show the summary: in the ending if a win has left the table bare, and otherwise in the message area.
   * @param {State} state
   */
  async #summarise(state) {
    const signal = this.#summary.cancel();
    const place = h("div", { class: "summary-place" });
    const row = /** @type {HTMLElement} */ (this.#element.querySelector(".row"));
    if (state.status === "won" && this.parts.family.winClearsTable) row.before(place);
    else byId("message-place").append(place);
    signal.addEventListener("abort", () => place.remove());
    row.firstChild?.after(button(...this.summaryOffer(), { class: "to-summary" }));
    const { summarise } = await import("./summary.js");
    if (!signal.aborted) summarise(place, this.parts, state, signal);
  }
}

/**
 * Fountains of cards for a win. They rise from both lower corners and pass in front of the ending, which stays in reach.
 * @param {HTMLElement} felt @returns {() => void} a way to end it early
 */
function celebrate(felt) {
  if (!flight()) return () => {};
  const { clientWidth: width, clientHeight: height } = felt;
  const fountain = h("div", { class: "fountain", "aria-hidden": "true" });
  felt.append(fountain);
  const flights = Array.from({ length: CARDS }, (_, i) => {
    const face = "A23456789TJQK"[i % 13] + "SHCD"[i % 4];
    const card = h("img", { src: faceImage(face, "full", settings.four_colour), alt: "" });
    fountain.append(card);
    const side = i % 2 ? 1 : -1;
    const [from, reach] = [-side * width * 0.5, side * width * (0.65 + 0.35 * Math.sin(i * 2.4))];
    const rise = height * (0.85 + Math.random() * 0.25);
    const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
      const t = step / STEPS;
      return { transform: `translate(${from + reach * t}px, ${-4 * rise * t * (1 - t)}px) rotate(${reach * t}deg)` };
    });
    return card.animate(frames, { duration: 2200, delay: 500 + i * 45 }).finished;
  });
  const end = () => fountain.remove();
  Promise.allSettled(flights).then(end);
  return end;
}

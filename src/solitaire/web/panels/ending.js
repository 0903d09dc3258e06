// The card that closes a game: a win, a loss or a dead end. It blocks nothing, so Undo stays within reach.

import { button, byId, fill, h } from "../app/dom.js";
import { announce } from "../app/messages.js";
import { flight } from "../app/settings.js";
import { celebrate } from "../table/celebrate.js";
import { closeButton } from "./dialog.js";

export class Ending {
  #element = byId("ending");
  #stopParty = () => {};

  /** @param {Family} family @param {import("../app/actions.js").Actions} actions @param {() => void} review */
  constructor(family, actions, review) {
    this.family = family;
    this.actions = actions;
    this.review = review;
  }

  /** @param {State} state @param {boolean} justNow the last move ended it, as against a reload */
  follow(state, justNow) {
    this.hide();
    if (state.status === "playing") return;
    const { title, detail } = this.family.endingWords(state);
    this.#show(title, detail, state.status);
    if (justNow && state.status === "won") this.#stopParty = celebrate(byId("felt"));
  }

  showDeadEnd() {
    this.actions.runner.stop();
    this.#show("A dead end.", "No sequence of moves can turn a card or finish a run.", "stuck");
  }

  hide() {
    this.#element.hidden = true;
    this.#stopParty();
  }

  /** @param {string} title @param {string} detail @param {string} kind */
  #show(title, detail, kind) {
    const { actions } = this;
    const review = () => {
      this.hide();
      this.review();
    };
    fill(
      this.#element,
      h("h2", { id: "ending-title" }, title),
      h("p", {}, detail),
      h(
        "div",
        { class: "row" },
        kind !== "won" && button("Undo", () => actions.undo()),
        button("Restart", () => actions.restart()),
        button("Review", review),
        button("New", () => actions.deal(), { class: "accent" }),
      ),
      closeButton(() => this.hide()),
    );
    this.#element.className = kind;
    this.#element.hidden = false;
    const timing = { duration: flight() * 1.5, delay: flight() * 2, easing: "ease-out" };
    this.#element.animate({ opacity: [0, 1], scale: [0.92, 1] }, { ...timing, fill: "backwards" });
    announce(`${title} ${detail}`);
  }
}

// Playing: the mode that every other returns to. It greets a game, and says when one is over or at a dead end.

import { say } from "../app/messages.js";
import { AtGame } from "../app/modes/at-game.js";
import { plural } from "../app/words.js";
import { Ending } from "../endings/ending.js";

export class Playing extends AtGame {
  name = "playing";
  browses = true;
  #ending = new Ending(this.parts);

  /** @returns {Commands} */
  get commands() {
    return { ...super.commands, dismiss: () => this.clear() };
  }

  enter() {
    super.enter();
    const { state, busy } = this.parts.session;
    if (state && !busy) this.#ending.show(state, false);
    this.onOutlook();
  }

  leave() {
    super.leave();
    this.#ending.hide();
  }

  clear() {
    super.clear();
    this.#ending.hide();
  }

  /** @param {State} state @param {Arrival} arrival */
  onState(state, arrival) {
    super.onState(state, arrival);
    // More input is on its way, and would take these words down unread.
    if (this.parts.session.busy) return;
    if (state.status !== "playing") {
      this.#ending.show(state, state.events.length > 0);
      if (arrival.action === "open" && state.note) say(state.note, { stay: true, closable: true });
    } else if (arrival.action === "restart") {
      const { actions } = this.parts;
      const place = actions.lastPlace;
      say("Back at the start.", { offers: place ? [["Back to where I was", () => actions.goTo(place)]] : [] });
    } else if (arrival.action === "open") this.#greet(state, arrival);
  }

  onOutlook() {
    const { outlook, actions, family } = this.parts;
    if (!outlook.warning) return;
    outlook.warned = true;
    // Someone who backs out by this button wants to hear whether one step was enough.
    const undo = () => {
      outlook.warned = false;
      actions.undo();
    };
    say("A dead end.", {
      detail: family.deadEnd,
      offers: [
        ["Review", () => actions.review()],
        this.#ending.summaryOffer(),
        ["Undo", undo],
        ["Restart", () => actions.restart()],
      ],
      closable: true,
    });
  }

  /** @param {State} state @param {Arrival} arrival */
  #greet({ id, opened, origin, started, moves, attempt, note }, { handedOver }) {
    const { actions, positions } = this.parts;
    const { lastGame } = actions;
    /** @type {Offer[]} */
    const back = lastGame && lastGame !== id ? [["Back to the last game", () => actions.resume(lastGame)]] : [];
    if (opened === "again") {
      say("This deal again.", { detail: note ?? `This is attempt ${attempt}.`, offers: back });
    } else if (opened === "resumed" && started && origin === "played") {
      /** @type {Offer[]} */
      const restart = moves ? [["Restart", () => actions.restart()]] : [];
      const detail = note ?? (moves ? `You had made ${plural(moves, "move")}.` : "You were at its start.");
      say("Game resumed.", { detail, offers: [...restart, ...back] });
    } else if (back.length) say("A fresh deal.", { detail: note ?? "Your last game is kept.", offers: back });
    else if (note) say(note, { stay: true });
    else if (handedOver) positions?.greet();
  }
}

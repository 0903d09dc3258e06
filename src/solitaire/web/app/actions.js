// What the buttons, menus and keys can do to the game.

import { say } from "./messages.js";
import { boot } from "./settings.js";

export class Actions {
  /** @param {import("./session.js").Session} session @param {import("./runner.js").Runner} runner */
  constructor(session, runner) {
    this.session = session;
    this.runner = runner;
  }

  /** Anything the player does takes over from a line that is being played for them. @param {Intent} intent */
  submit(intent) {
    this.runner.stop();
    return this.session.submit(intent);
  }

  undo() {
    return this.submit({ resolve: (state) => (state.moves ? { action: "undo" } : null), rewinds: true });
  }

  redo() {
    return this.submit({ resolve: (state) => (state.canRedo ? { action: "redo" } : null) });
  }

  /** @param {number} node */
  goTo(node) {
    return this.submit({ resolve: (state) => (state.node === node ? null : { action: "goto", node }), rewinds: true });
  }

  async restart() {
    await this.#settled();
    const node = this.session.state?.node ?? 0;
    if (await this.goTo(0)) say("Back at the start.", { offers: [["Back to where I was", () => this.goTo(node)]] });
  }

  /** Give up this game for a random deal, or for a seed's. @param {string} [seed] */
  async deal(seed) {
    await this.#settled();
    const left = this.session.state;
    const opening = { game: boot.game, seed, new: seed === undefined, leaving: left?.id };
    const opened = await this.session.open("/open", opening);
    const now = this.session.state;
    if (!opened || !left?.started || left.id === now?.id) return opened;
    say("A fresh deal.", {
      detail: now?.note ?? "Your last game is kept.",
      offers: [["Back to the last game", () => this.resume(left.id)]],
    });
    return true;
  }

  /** @param {string} id */
  resume(id) {
    this.runner.stop();
    return this.session.open(`/games/${id}/open`);
  }

  /** @param {Blob} record */
  openRecord(record) {
    this.runner.stop();
    return this.session.open("/records", record);
  }

  #settled() {
    this.runner.stop();
    return this.session.idle();
  }
}

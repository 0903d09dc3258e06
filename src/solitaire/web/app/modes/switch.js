// Holds the one mode, passes everything to it, and clears up after it.

import { Playing } from "../../play/playing.js";
import { drawToolbar } from "../commands.js";
import { tellOfChange } from "../elsewhere.js";
import { tellUncaughtFailures } from "../failures.js";
import { rescueFocus } from "../focus.js";
import { clearMessages, say } from "../messages.js";
import { dropStaleInput } from "../stale-input.js";
import { Mode } from "./mode.js";

export class Modes {
  /** The table as the player last saw it, if it has been changed elsewhere since. @type {{before: State, elsewhere: boolean} | null} */
  #lastSeen = null;

  /** @param {Parts} parts which need not be complete until the first mode is entered */
  constructor(parts) {
    this.parts = parts;
    this.current = new Mode(parts);
    const { session } = parts;
    session.on("input", () => this.tell((mode) => mode.onInput()));
    session.on("state", (state, arrival) => {
      this.tell((mode) => mode.onState(state, arrival));
      const { action, before } = arrival;
      const elsewhere = action === "elsewhere";
      if (before && (elsewhere || action === "reopen")) this.#lastSeen ??= { before, elsewhere };
      else if (action !== "refused") this.#lastSeen = null;
      this.#tellOfChange();
    });
    session.on("rejected", (text, status) => this.tell((mode) => mode.onRejected(text, status)));
    session.on("connection", (was) => this.tell((mode) => mode.onConnection(was)));
    dropStaleInput(session, this);
    tellUncaughtFailures();
  }

  /** The table on show is about to be replaced, and takes no more input. */
  get leavingTable() {
    return this.parts.session.leaving && !this.current.hidesGame;
  }

  /** Tell of a change made in another window, once a mode shows the game. */
  #tellOfChange() {
    if (!this.#lastSeen || this.current.hidesGame) return;
    tellOfChange(this.parts, this.#lastSeen.before, this.#lastSeen.elsewhere);
    this.#lastSeen = null;
  }

  /** @template {Mode} M @param {M} mode */
  enter(mode) {
    const { table } = this.parts;
    const left = this.current;
    this.current = mode;
    table.putDown();
    table.point([]);
    left.leave();
    clearMessages();
    document.documentElement.dataset.mode = mode.name;
    this.tell(() => mode.enter());
    this.#tellOfChange();
    return mode;
  }

  /** Go back to playing, unless that is the mode. */
  home() {
    return this.current instanceof Playing ? this.current : this.enter(new Playing(this.parts));
  }

  /** @param {Command} command */
  allows(command) {
    return Boolean(this.current.commands[command]);
  }

  /** What to say to someone who asks for a disabled command, or "". @param {Command} command */
  excuse(command) {
    return this.parts.positions?.excuse(command) ?? "";
  }

  /** Run a command. Any picked-up card is put down first, even if the command is disabled. @param {Command} command */
  run(command) {
    this.parts.table.putDown();
    // While a deal is coming the buttons do nothing, but stay enabled so that they do not flicker.
    if (this.leavingTable && command !== "study") return;
    const action = this.current.commands[command];
    if (action) this.tell(() => action());
    else if (this.excuse(command)) say(this.excuse(command));
  }

  /** Let the mode act, and then bring the bar, any question about a card and the focus into line with it. @param {(mode: Mode) => unknown} act */
  tell(act) {
    act(this.current);
    drawToolbar(this.parts);
    this.parts.positions?.draw();
    rescueFocus(this.parts.table);
  }
}

// One step of an example or of a model game: what is asked, its moves, made by the player or for them, and what they gain.

import { button } from "../app/dom.js";
import { usingKeys } from "../app/focus.js";
import { gettext } from "../app/language.js";
import { mention, prompt, repeatMessage } from "../app/messages.js";
import { Canceller } from "../app/signals.js";
import { CoursePage } from "./page.js";

/** The table after so many of a walkthrough's beats. @param {ShownWalkthrough} walkthrough @param {number} count */
export const viewAfter = ({ view, beats }, count) =>
  beats
    .slice(0, count)
    .flatMap(({ moves }) => moves)
    .at(-1)?.view ?? view;

export class Walking extends CoursePage {
  /** How many of the moves have been made. */
  #made = 0;
  /** Aborted to stop moves that are being played for the player. */
  #playing = new Canceller();
  #isPlaying = false;
  #next = button("", () => this.#forward());

  /**
   * @param {import("./page.js").Setting} setting @param {ShownBeat} beat
   * @param {{back: () => unknown, onward: () => unknown, byHand?: boolean}} ways `byHand` asks the player to make the moves
   */
  constructor(setting, beat, ways) {
    super(setting);
    this.beat = beat;
    this.ways = ways;
  }

  /** @returns {Commands} */
  get commands() {
    const forward = () => this.#forward();
    return { ...super.commands, undo: () => this.#back(), redo: forward, go: forward };
  }

  /** The move to make, if one is left. @returns {ShownMove | undefined} */
  get #move() {
    return this.beat.moves[this.#made];
  }

  enter() {
    super.enter();
    this.#draw();
    const onTable = this.ways.byHand && this.#move;
    this.offer([button(gettext("Back"), () => this.#back()), this.#next], onTable ? undefined : this.#next);
    if (onTable && usingKeys()) this.parts.table.focus();
  }

  /** @param {Intent} intent */
  submit(intent) {
    this.#stop();
    if (!this.#move) {
      this.show(this.view);
      return repeatMessage();
    }
    const move = this.moveOf(intent);
    if (move === this.#move.pointer.move) return this.#make();
    this.show(this.view);
    if (move) prompt(gettext("Try the marked move."), { detail: this.#move.pointer.text });
  }

  #draw() {
    const [{ ask, tell }, move] = [this.beat, this.#move];
    const asked = Boolean(move && this.ways.byHand);
    this.parts.table.point(move ? [{ ...move.pointer, tone: "hint" }] : []);
    this.#next.textContent = asked ? gettext("Play it") : gettext("Next");
    this.#next.classList.toggle("accent", !asked);
    if (move) prompt(ask, { detail: move.pointer.text });
    else if (this.#made) prompt("", { detail: tell });
    else prompt(ask, { detail: tell });
    if (!move && usingKeys()) this.#next.focus();
  }

  #make() {
    const move = this.beat.moves[this.#made++];
    this.play(move);
    if (this.#move || this.beat.tell) this.#draw();
    else this.ways.onward();
    mention(move.said);
  }

  /** Play the moves that are left, one after another. A second press hurries them. With none left, go on. */
  #forward() {
    if (!this.#move) return void this.ways.onward();
    const hurry = this.#isPlaying;
    const signal = this.#stop();
    const playOn = () => {
      do this.#make();
      while (hurry && this.#move);
      this.#isPlaying = Boolean(this.#move);
      if (this.#isPlaying) this.afterLook(playOn, signal);
    };
    playOn();
  }

  #back() {
    this.#stop();
    if (!this.#made) return void this.ways.back();
    this.#made = 0;
    this.show(this.setting.view);
    this.#draw();
  }

  #stop() {
    this.#isPlaying = false;
    return this.#playing.cancel();
  }
}

// A lesson from start to end: its rule, its example, how often the rule holds, and its drills.

import { call } from "../app/api.js";
import { boot } from "../app/boot.js";
import { gettext, ngettext } from "../app/language.js";
import { lessonEnding } from "./address.js";
import { Drilling } from "./drilling.js";
import { Reading } from "./page.js";
import { viewAfter, Walking } from "./walking.js";

export class Sitting {
  /** The drills that have yet to get a right answer, in the order in which they come. @type {ShownDrill[]} */
  #left;
  /** Those that have had a wrong one. @type {Set<ShownDrill>} */
  #missed = new Set();

  /** @param {import("./visit.js").Visit} visit @param {ShownLesson} lesson */
  constructor(visit, lesson) {
    this.visit = visit;
    this.modes = visit.parts.modes;
    this.lesson = lesson;
    const left = lesson.drills.filter(({ done }) => !done);
    // A lesson that was left half way goes on from there, and one that was finished is taken whole again.
    this.#left = lesson.stand === "begun" && left.length ? left : [...lesson.drills];
    this.asked = this.#left.length;
  }

  /** @param {string} place @param {{game: string, view: View}} table @param {boolean} [fresh] */
  #setting(place, { game, view }, fresh) {
    const { id, title } = this.lesson;
    return { visit: this.visit, hash: lessonEnding(id), title, place, game, view, fresh };
  }

  begin() {
    const { rule, example, stand } = this.lesson;
    /** @type {Offer[]} */
    const [see, skip] = [
      [gettext("See it on the table"), () => this.#walk(0)],
      [gettext("Go to the drills"), () => this.#drill()],
    ];
    const offers = { new: [see], begun: [see, skip], finished: [skip, see] }[stand];
    this.modes.enter(new Reading(this.#setting(gettext("The rule"), example, true), rule, { offers }));
  }

  /** Show a beat of the example, or one of the notes that follow it. @param {number} at its number, from 0 */
  #walk(at) {
    const { example, evidence, caution } = this.lesson;
    const notes = [[gettext("How often it holds."), evidence], ...(caution ? [[gettext("Take care."), caution]] : [])];
    const table = { game: example.game, view: viewAfter(example, at) };
    const [back, onward] = [() => (at ? this.#walk(at - 1) : this.begin()), () => this.#walk(at + 1)];
    if (at < example.beats.length) {
      const ways = { back, onward, byHand: true };
      this.modes.enter(new Walking(this.#setting(gettext("Example"), table), example.beats[at], ways));
      return;
    }
    const [[text, detail], ...later] = notes.slice(at - example.beats.length);
    /** @type {Offer[]} */
    const offers = [
      [gettext("Back"), back],
      later.length ? [gettext("Next"), onward] : [gettext("Start the drills"), () => this.#drill()],
    ];
    this.modes.enter(new Reading(this.#setting(gettext("In practice"), table), text, { detail, offers }));
  }

  #drill() {
    const [drill] = this.#left;
    const total = this.lesson.drills.length;
    const place = this.#missed.has(drill)
      ? ngettext("Once more, {count} to go", "Once more, {count} to go", this.#left.length)
      : gettext("Drill {number} of {total}", { number: total - this.#left.length + this.#missed.size + 1, total });
    const ways = {
      answer: (/** @type {boolean} */ right) => this.#answer(drill, right),
      onward: () => (this.#left.length ? this.#drill() : this.#end(drill)),
    };
    this.modes.enter(new Drilling(this.#setting(place, drill, true), drill, ways));
  }

  /** @param {ShownDrill} drill @param {boolean} right */
  #answer(drill, right) {
    const { id, drills } = this.lesson;
    this.#left.shift();
    if (!right) {
      this.#missed.add(drill);
      this.#left.push(drill);
      return;
    }
    // All are sent, which makes up for any earlier answer that was not saved.
    const done = drills.filter((one) => !this.#left.includes(one)).map((one) => one.id);
    const finished = !this.#left.length;
    this.visit.save(() => call("PUT", `/course/${boot.game}/lessons/${id}`, { drills: done, finished }));
  }

  /** @param {ShownDrill} last */
  #end(last) {
    const { visit, asked } = this;
    const { rule, next } = this.lesson;
    const title = ngettext(
      "Lesson done: {right} of {count} drill right at the first try.",
      "Lesson done: {right} of {count} drills right at the first try.",
      asked,
      { right: asked - this.#missed.size },
    );
    /** @type {Offer[]} */
    const offers = [
      [gettext("All lessons"), () => visit.listLessons()],
      next
        ? [gettext("Next lesson"), () => visit.takeLesson(next)]
        : [gettext("Model game"), () => visit.followModelGame()],
    ];
    this.modes.enter(
      new Reading(this.#setting(gettext("Done"), last), title, { detail: rule, tone: "praise", offers }),
    );
  }
}

// Where words go. A message takes the room that it needs, and never covers a card.
//
// A layout may have a *nook*, a place for messages that costs the cards nothing. A message that does not fit there claims
// its height at the layout's *foot*, and the table is measured again without that room. The cards get it back only with
// a later move, so that none shifts under a finger when a message goes. Words too long even for the foot scroll.

import { byId } from "../app/dom.js";
import { placeBox } from "./stage.js";
import { rem } from "./text-size.js";

/**
 * @typedef {object} WordPlaces
 * @property {Box} message where messages go: the nook, if there is one and nothing is claimed
 * @property {boolean} nook @property {Box} foot the most that a message may claim @property {Box} ending
 */

const ROW = 76;
/** The height, in rem, from which a summary fills its place (endings/summary.css). */
const TALL_SUMMARY = 11.3;
const [place, toast, status] = [byId("message-place"), byId("toast"), byId("status")];

/** The lowest part of a box. @param {Box} box @param {number} h @returns {Box} */
export const lowest = (box, h) => ({ ...box, y: box.y + box.h - h, h });

/**
 * The most that messages may take across a table, above `floor`.
 * @param {number} width @param {number} floor @param {number} spared the height that the cards cannot do without
 */
export function footOf(width, floor, spared) {
  const w = Math.min(width - 8, 58 * rem());
  const h = Math.max(ROW, 3.6 * rem(), Math.min(floor - spared, Math.max(260, floor / 2)));
  return { x: (width - w) / 2, y: floor - h, w, h };
}

/** The same box, seen in a mirror if `flip`. @param {number} width @param {boolean} flip @returns {(box: Box) => Box} */
export const mirror = (width, flip) => (box) => (flip ? { ...box, x: width - box.x - box.w } : box);

export const endingShows = () => !byId("ending").hidden;

const silent = () => toast.matches(".quiet:has(#controls:empty)");

/** The height of the whole message at a width. @param {number} width */
function heightAt(width) {
  if (silent()) return 0;
  place.style.width = `${width}px`;
  place.removeAttribute("data-full");
  return Math.ceil(toast.getBoundingClientRect().height);
}

/** Position the ending. It sits at the foot of its box, and grows upwards. @param {Box} ending @param {Box} message */
export function placeEnding(ending, message) {
  placeBox(byId("ending-place"), ending);
  const beside = ending.x >= message.x + message.w || message.x >= ending.x + ending.w;
  const summary = message.h >= TALL_SUMMARY * rem() ? message.h : ROW;
  const apart = Math.abs(ending.y + ending.h - message.y - message.h) >= summary;
  byId("felt").toggleAttribute("data-crowded", !beside && !apart);
}

/** Shares a table between its cards and its messages. @template {WordPlaces} Layout */
export class MessageRoom {
  #claimed = 0;
  /** The screen on which the claim was made. */
  #screen = "";
  /** The most that messages have needed since then, which Study's sheet makes way for. */
  #needed = 0;
  #ended = false;

  /**
   * @param {HTMLElement} root @param {(width: number, height: number, claimed: number) => Layout} measure
   * @param {() => void} makeWay called when a message has claimed more room, or an ending comes or goes
   */
  constructor(root, measure, makeWay) {
    this.root = root;
    this.measure = measure;
    const refit = () => {
      const [claimed, ended] = [this.#claimed, this.#ended];
      if (silent() && !ended && !endingShows()) return status.removeAttribute("tabindex");
      this.#fit();
      if (this.#claimed !== claimed || this.#ended !== ended) makeWay();
    };
    const changes = new MutationObserver(refit);
    changes.observe(toast, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["class", "hidden"],
    });
    changes.observe(byId("ending"), { attributeFilter: ["hidden"] });
    // The browser's text size changes a message without any mutation.
    new ResizeObserver(() => requestAnimationFrame(refit)).observe(toast);
  }

  /** Measure the table, and put the words in their places. */
  arrange() {
    const layout = this.#fit();
    placeEnding(layout.ending, layout.message);
    return layout;
  }

  /** Give the cards their room back, unless a message still shows. Returns whether there was any to give. */
  release() {
    if (!this.#claimed || !silent()) return false;
    this.#claimed = this.#needed = 0;
    return true;
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.root;
    const screen = [width, innerHeight, rem()].join();
    if (screen !== this.#screen) [this.#screen, this.#claimed, this.#needed] = [screen, 0, 0];
    const { message, nook, foot } = this.measure(width, height, 0);
    const inNook = nook && !this.#claimed && heightAt(message.w) <= message.h;
    const needs = inNook ? 0 : heightAt(foot.w);
    // An ending and its summary use the messages' usual place.
    this.#ended = endingShows();
    const ending = this.#ended && !nook ? message.h : 0;
    this.#needed = Math.max(this.#needed, needs);
    this.#claimed = Math.min(Math.max(this.#claimed, needs, ending), foot.h);
    const layout = this.measure(width, height, this.#claimed);
    placeBox(place, layout.message);
    place.toggleAttribute("data-full", needs > foot.h);
    // Only words that scroll are a stop for the keyboard.
    if (needs > foot.h) status.tabIndex = 0;
    else status.removeAttribute("tabindex");
    // This may resize the table, which must not happen while its size is being observed.
    requestAnimationFrame(() => byId("felt").style.setProperty("--message", `${this.#needed}px`));
    return layout;
  }
}

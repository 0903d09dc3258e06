// The editor's controls: a key for every card of the pack, a field for typing cards, and the panel that holds them.

import { byId, fill, h } from "../../app/dom.js";
import { usingKeys } from "../../app/focus.js";
import { settings } from "../../app/settings.js";
import { cardName, RANKS, SUIT_SYMBOLS } from "../../app/words.js";
import { RANK_LETTERS } from "./typing.js";

/** The most characters that count as one row of cards. */
const LONGEST_ROW = 190;

/** Copies of each card that have no place yet, by suit and rank. @typedef {Record<string, number[]>} Left */

/** @param {Left} left @param {string} face */
export const copiesOf = (left, face) => left[face[1]]?.[RANK_LETTERS.indexOf(face[0])] ?? 0;

/** @param {Left} left @param {string[]} taken @param {string[]} [returned] @returns {Left} */
export function without(left, taken, returned = []) {
  const rest = structuredClone(left);
  for (const [rank, suit] of taken) if (suit in rest) rest[suit][RANK_LETTERS.indexOf(rank)]--;
  for (const [rank, suit] of returned) if (suit in rest) rest[suit][RANK_LETTERS.indexOf(rank)]++;
  return rest;
}

/** Draw a card on a key by CSS, so that it stays out of the key's accessible name. @param {HTMLElement} key @param {string} face or "" */
export function paintKey(key, face) {
  const [rank = "", suit = ""] = face;
  Object.assign(key.dataset, { rank: rank.replace("T", "10"), suit, pip: SUIT_SYMBOLS[suit] ?? "" });
}

export class CardPicker {
  element = h("div", { class: "card-picker", role: "toolbar", "aria-label": "Cards" });
  /** @type {Map<string, HTMLButtonElement>} */
  #keys = new Map();

  /** @param {(face: string, usedUp: boolean) => void} pick */
  constructor(pick) {
    this.pick = pick;
    this.element.addEventListener("keydown", (event) => this.#steer(event));
    this.element.addEventListener("focusin", ({ target }) => {
      for (const key of this.#keys.values()) key.tabIndex = key === target ? 0 : -1;
    });
  }

  /** @param {Left} left @param {string} [offered] */
  draw(left, offered) {
    const suits = Object.keys(SUIT_SYMBOLS).filter((suit) => suit in left);
    if (this.element.dataset.suits !== suits.join("")) this.#build(suits);
    for (const [face, key] of this.#keys) {
      const copies = copiesOf(left, face);
      key.ariaLabel = `${cardName(face)}, ${copies < 0 ? `${-copies} too many` : `${copies || "none"} left`}`;
      key.classList.toggle("used-up", copies <= 0);
      key.classList.toggle("doubled", copies < 0);
      key.classList.toggle("offered", face === offered);
    }
  }

  /** @param {string[]} suits */
  #build(suits) {
    this.element.dataset.suits = suits.join("");
    this.#keys.clear();
    for (const suit of suits) {
      for (const rank of [...RANK_LETTERS].reverse()) {
        const face = rank + suit;
        const onclick = () => this.pick(face, key.classList.contains("used-up"));
        /** @type {HTMLButtonElement} */
        const key = h("button", { type: "button", tabindex: this.#keys.size ? -1 : 0, onclick });
        paintKey(key, face);
        this.#keys.set(face, key);
      }
    }
    fill(this.element, ...this.#keys.values());
  }

  /** The picker is one stop for Tab, and the arrows move within it. @param {KeyboardEvent} event */
  #steer(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const keys = [...this.#keys.values()];
    keys.at((keys.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by) % keys.length)?.focus();
  }
}

/**
 * A field for typing cards. `done` is called on Enter.
 * @param {() => void} changed @param {(event: KeyboardEvent) => void} done
 */
export function cardField(changed, done) {
  return h("input", {
    type: "text",
    maxlength: 400,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    oninput: changed,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.repeat) return;
      // The focus may move to a column, which must not take this press too.
      event.preventDefault();
      event.stopPropagation();
      done(event);
    },
  });
}

/**
 * A card that is typed or pasted while the focus is elsewhere goes into the field, and not to the game's shortcuts.
 * @param {HTMLInputElement} field @param {AbortSignal} [signal]
 */
export function catchTyping(field, signal) {
  /** @param {EventTarget | null} target */
  const isFree = (target) =>
    !field.closest("[hidden]") &&
    !document.querySelector("dialog[open]") &&
    !(target instanceof Element && target.matches("textarea, select, input[type=text]"));
  /** @param {KeyboardEvent} event */
  function divert(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (!/^[\dATJQK]$/i.test(key) || ctrlKey || metaKey || altKey || !settings.letter_keys) return;
    if (!isFree(target)) return;
    event.stopPropagation();
    offerTyping(field);
  }
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.trim() || isWholeText(text) || !isFree(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    field.value = `${field.value} ${text}`.trim();
    field.dispatchEvent(new Event("input"));
    offerTyping(field);
  }
  addEventListener("keydown", divert, { signal, capture: true });
  addEventListener("paste", paste, { signal, capture: true });
}

/** Whether a text is more than one row of cards: a table, a record, a link or a save. @param {string} text */
export const isWholeText = (text) => /[\n\r:=]/.test(text.trim()) || text.length > LONGEST_ROW;

/** Focus the field, except on a touch screen, where its keyboard would cover the picker. @param {HTMLInputElement} field */
export function offerTyping(field) {
  if (!usingKeys() && !matchMedia("(pointer: fine)").matches) return;
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
}

/** Show a panel beside the table, or below it on an upright screen. @param {string} label @param {AbortSignal} signal the mode's @param {import("../../app/dom.js").Child[]} content */
export function dock(label, signal, ...content) {
  const element = h("section", { class: "dock", "aria-label": label }, h("h2", {}, label), ...content);
  byId("felt").after(element);
  signal.addEventListener("abort", () => element.remove());
}

/** @param {string} label @param {[value: string, label: string][]} options @param {(value: string) => void} change */
export function choice(label, options, change) {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => change(select.value) },
    ...options.map(([value, text]) => h("option", { value }, text)),
  );
  return { select, element: h("label", { class: "pick" }, h("span", {}, label), select) };
}

/** @param {number} most @returns {[string, string][]} */
export const upTo = (most) => Array.from({ length: most + 1 }, (_, i) => [String(i), String(i)]);

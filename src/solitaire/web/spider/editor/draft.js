// The position being set up: what was typed, its undo list, and its copy that outlives the page.

import { boot } from "../../app/boot.js";
import { recall, remember } from "../../offline/memory.js";
import { COLUMNS } from "../layout.js";
import { writeCards } from "./typing.js";

/**
 * @typedef {object} Entries
 * @property {string} game
 * @property {string[]} columns each as it was typed
 * @property {number} deals
 * @property {string[]} stock the cards of those deals, if any is known
 * @property {string} finished a suit letter for each run; with none, the service works them out
 */

export const MOST_DEALS = 5;

/** @param {string} game @returns {Entries} */
export const emptyTable = (game) => ({
  game,
  columns: Array(COLUMNS).fill(""),
  deals: MOST_DEALS,
  stock: [],
  finished: "",
});

/** @param {CheckedDraft} position @returns {Entries} */
export const entriesOf = ({ game, columns, deals, stock, finished }) => ({
  game,
  columns: columns.map(writeCards),
  deals,
  stock,
  finished,
});

/** @param {Entries} entries @param {string[][]} columns their cards */
export function recordOf({ game, deals, stock, finished }, columns) {
  const lines = [
    `game: ${game}`,
    ...columns.map((cards, i) => [`${i + 1}:`, ...cards].join(" ")),
    stock.length ? `stock: ${stock.join(" ")}` : `deals: ${deals}`,
    finished && `finished: ${[...finished].join(" ")}`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

export class PositionDraft {
  entries = emptyTable(boot.game);
  /** The column in hand. */
  column = 0;
  /** @type {[Entries, number][]} */
  past = [];
  /** @type {[Entries, number][]} */
  future = [];
  #typing = false;

  constructor() {
    const kept = recall("position draft");
    if (kept?.entries.columns.some(Boolean)) [this.entries, this.column] = [kept.entries, kept.column];
  }

  get blank() {
    return !this.entries.columns.some((text) => text.trim());
  }

  /** Whether the columns after the one in hand are all still to be copied. */
  get halfway() {
    const later = this.entries.columns.slice(this.column + 1);
    return later.length > 0 && !later.some((text) => text.trim());
  }

  /** @param {Partial<Entries>} changes @param {boolean} [typing] a spell of it is undone in one step */
  change(changes, typing = false) {
    if (!(typing && this.#typing)) this.past.push([this.entries, this.column]);
    this.future = [];
    this.#set({ ...this.entries, ...changes }, this.column);
    this.#typing = typing;
  }

  /** @param {string} text of the column in hand @param {boolean} [typing] */
  write(text, typing) {
    this.change({ columns: this.entries.columns.map((old, i) => (i === this.column ? text : old)) }, typing);
  }

  /** @param {number} column */
  turnTo(column) {
    this.#set(this.entries, column);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  forget() {
    remember("position draft", null);
  }

  /** @param {[Entries, number][]} from @param {[Entries, number][]} to */
  #step(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push([this.entries, this.column]);
    this.#set(...next);
  }

  /** @param {Entries} entries @param {number} column */
  #set(entries, column) {
    [this.entries, this.column, this.#typing] = [entries, column, false];
    remember("position draft", { entries, column });
  }
}

// Typing that is not finished, kept in this browser so that a reload loses none of it.

import { recall, remember } from "../../offline/memory.js";

/**
 * @typedef {object} Kept
 * @property {import("./draft.js").Entries} [entries] the editor's draft
 * @property {number} [column] the column in hand
 * @property {string} [pasted] the text in the editor's Paste text form
 * @property {[about: string, text: string][]} [named] the cards given so far, for each of the latest questions
 */

/** @returns {Kept} */
export const kept = () => recall("position draft") ?? {};

/** @param {Kept} changes @returns {boolean} whether the browser stored them */
export function keep(changes) {
  const all = { ...kept(), ...changes };
  remember("position draft", all);
  return JSON.stringify(kept()) === JSON.stringify(all);
}

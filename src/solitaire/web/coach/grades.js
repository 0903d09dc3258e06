// The words for a judged move: its grade, its tip, and who played it.

import { helpAddress } from "../app/address.js";
import { h } from "../app/dom.js";

const NAMES = { inaccuracy: "An inaccuracy", mistake: "A mistake", blunder: "A blunder" };

/** @param {Pick<JudgedMove, "grade">} judged */
export const isSerious = ({ grade }) => grade === "mistake" || grade === "blunder";

/** @param {Pick<JudgedMove, "grade">} judged */
export const toneOf = (judged) => (isSerious(judged) ? "bad" : judged.grade ? "open" : "good");

/** @param {Pick<JudgedMove, "grade" | "cost">} judged @param {Family} family */
export function gradeOf({ grade, cost }, family) {
  const { points, unit } = family.scale;
  return grade ? `${NAMES[grade]}: it costs ${points(cost)}${unit}.` : "No error.";
}

/** A link to a tip. It opens in a new tab, so that the review stays. @param {string | null} tip an anchor in How to play */
export const tipLink = (tip) => tip && h("a", { href: `${helpAddress()}#${tip}`, target: "_blank" }, "Read the tip");

/** Whether it is the program that played. @param {MoveAuthor} author */
export const isAssistant = (author) => author === "hint" || author === "watch" || author === "solver";

/** A move's label. @type {Record<MoveAuthor, string>} */
export const PLAYED_BY = {
  player: "yours",
  hint: "played by a hint",
  watch: "played by Watch",
  solver: "played by the solver",
  record: "from the record",
  unknown: "author not known",
};

/** @type {Record<MoveAuthor, (move: string) => string>} */
const DASHED = {
  player: (move) => `Yours (dashed): ${move}`,
  hint: (move) => `A hint played (dashed): ${move}`,
  watch: (move) => `Watch played (dashed): ${move}`,
  solver: (move) => `The solver played (dashed): ${move}`,
  record: (move) => `The record's move (dashed): ${move}`,
  unknown: (move) => `Played (dashed): ${move}`,
};

/** The words for a move that is drawn dashed. @param {MoveAuthor} author @param {Pointer} played */
export const dashedMove = (author, played) => DASHED[author](played.text);

/** @type {Record<Exclude<MoveAuthor, "player">, string>} */
const NOT_YOURS = {
  hint: "Moves that a hint played are not yours, and are not judged.",
  watch: "Moves that Watch played are not yours, and are not judged.",
  solver: "The solver's moves are not yours, and are not judged.",
  record: "Moves that came with a record do not count as yours.",
  unknown: "An earlier release saved some moves without noting who chose them, so they do not count as yours.",
};

/** A sentence for each other author of a line. @param {MoveAuthor[]} authors */
export const otherAuthors = (authors) =>
  [...new Set(authors)].flatMap((author) => (author === "player" ? [] : NOT_YOURS[author])).join(" ");

/** The numbers of moves between which others played, in a line that the player had a part in. @param {MoveAuthor[]} authors @returns {[number, number][]} */
export function spansOfOthers(authors) {
  /** @type {[number, number][]} */
  const spans = [];
  if (!authors.includes("player")) return spans;
  for (const [before, author] of authors.entries()) {
    const last = spans[spans.length - 1];
    if (author === "player") continue;
    if (last?.[1] === before) last[1]++;
    else spans.push([before, before + 1]);
  }
  return spans;
}

// The words for a judged move.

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

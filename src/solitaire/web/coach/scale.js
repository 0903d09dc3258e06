// What a position's value is measured in, and how it and its changes are written.

import { plural } from "../app/words.js";

/**
 * @typedef {object} Scale
 * @property {string} name @property {string} brief for the bar
 * @property {number} top @property {number[]} ticks the values worth ruling on a graph
 * @property {(value: number) => string} show @property {(change: number) => string} points
 * @property {string} unit follows `points` where they could be taken for the score's
 */

/** Only a finished game is certain, so nothing else is rounded to look it. @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @type {Scale} */
const CHANCE = {
  name: "Winning chance",
  brief: "Chance",
  top: 1,
  ticks: [0.5, 1],
  show: percent,
  points: (change) => plural(Math.round(100 * change), "point"),
  unit: " of winning chance",
};

/** @type {Scale} */
const SCORE = {
  name: "Expected score",
  brief: "Expected",
  top: 819,
  ticks: [300, 500, 819],
  show: (score) => String(Math.round(score)),
  points: (change) => plural(Math.round(change), "point"),
  unit: "",
};

/** @param {Pick<Family, "scored">} family */
export const scaleOf = ({ scored }) => (scored ? SCORE : CHANCE);

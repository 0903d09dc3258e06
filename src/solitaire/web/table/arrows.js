// Arrows drawn over the table, for a hint or for the two moves of a review.

import { fill, svg } from "../app/dom.js";

/**
 * @typedef {object} Arrow
 * @property {Point[]} route its corners, from its tail to its tip @property {string} tone
 * @property {Point & {text: string}} [label]
 */

/**
 * The head's length and half its width, over cards so wide. Nothing of an arrow lies further than `half` from its route.
 * @param {number} card
 */
export function headOf(card) {
  const size = Math.max(1, card / 64);
  return { size, length: 14 * size, half: 9 * size };
}

const BEND = 16;

export class Arrows {
  element = svg("svg", { class: "arrows", "aria-hidden": "true" });

  /** @param {Arrow[]} arrows @param {number} card the cards' width */
  draw(arrows, card) {
    const head = headOf(card);
    fill(this.element, ...arrows.map((one) => arrow(one, head)), ...arrows.map((one) => label(one, head.size)));
  }
}

/** The point that far from one point towards another, or `most` of the way. @param {Point} from @param {Point} to @param {number} far */
function towards(from, to, far, most = 0.5) {
  const share = Math.min(most, far / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Point} point */
const at = ({ x, y }) => `${x} ${y}`;

/** An arrow's label, if it has one. @param {Arrow} arrow @param {number} size */
function label({ label, tone }, size) {
  if (!label) return null;
  const disc = svg("circle", { r: 11 * size, class: "tail" });
  const text = svg("text", { "font-size": 15 * size }, label.text);
  return svg("g", { class: tone, transform: `translate(${at(label)})` }, disc, text);
}

/** @param {Arrow} arrow @param {ReturnType<typeof headOf>} head */
function arrow({ route, tone }, { size, length, half }) {
  const [before, tip] = route.slice(-2);
  const shaft = [...route.slice(0, -1), towards(tip, before, length - 2, 1)];
  const bends = shaft.slice(1, -1).map((corner, i) => {
    const [into, out] = [towards(corner, shaft[i], BEND), towards(corner, shaft[i + 2], BEND)];
    return `L${at(into)}Q${at(corner)} ${at(out)}`;
  });
  const d = `M${at(shaft[0])}${bends.join("")}L${at(shaft[shaft.length - 1])}`;
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const head = `M0 0L${-length} ${half - 1}V${1 - half}z`;
  return svg(
    "g",
    { class: tone },
    svg("path", { d, class: "edge", "stroke-width": 4 * size + 3 }),
    svg("path", { d, class: "shaft", "stroke-width": 4 * size }),
    svg("circle", { cx: route[0].x, cy: route[0].y, r: 5 * size, class: "tail" }),
    svg("path", { d: head, class: "head", transform: `translate(${at(tip)}) rotate(${angle})` }),
  );
}

// Arrows drawn over the table, for a hint or for the two moves of a review.

import { fill, svg } from "../app/dom.js";

/** @typedef {{from: Box, to: Point, tone: string}} Arrow */

const CLEARANCE = 4;

export class Arrows {
  element = svg("svg", { class: "arrows", "aria-hidden": "true" });

  /** @param {Arrow[]} arrows */
  draw(arrows) {
    fill(this.element, ...arrows.map(arrow));
  }
}

/** @param {number} value @param {number} a @param {number} b */
const between = (value, a, b) => Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));

/** Draw one arrow. It leaves by the edge that faces its target, so it never crosses its card. @param {Arrow} ends */
function arrow({ from: card, to, tone }) {
  const [left, right] = [card.x - CLEARANCE, card.x + card.w + CLEARANCE];
  const sideways = to.x < left || to.x > right;
  const from = sideways
    ? { x: between(to.x, left, right), y: card.y + card.h / 2 }
    : { x: card.x + card.w / 2, y: between(to.y, card.y - CLEARANCE, card.y + card.h + CLEARANCE) };
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = (dx < 0 ? -1 : 1) * (tone === "played" ? -0.16 : 0.16);
  const via = { x: (from.x + to.x) / 2 - dy * bend, y: (from.y + to.y) / 2 + dx * bend };
  if (sideways) via.x = between(via.x, from.x, to.x);
  else via.y = between(via.y, from.y, to.y);
  const angle = (Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI;
  const d = `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`;
  return svg(
    "g",
    { class: tone },
    svg("path", { d, class: "edge" }),
    svg("path", { d, class: "shaft" }),
    svg("path", { d: "M8 0L-9 9V-9z", class: "head", transform: `translate(${to.x} ${to.y}) rotate(${angle})` }),
  );
}

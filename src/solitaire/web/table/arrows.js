// Arrows drawn over the table, for a hint or for the two moves of a review.

import { fill, svg } from "../app/dom.js";

export class Arrows {
  element = svg("svg", { class: "arrows", "aria-hidden": "true" });

  /** @param {{from: Point, to: Point, tone: string}[]} arrows */
  draw(arrows) {
    fill(this.element, ...arrows.map(arrow));
  }
}

/** @param {{from: Point, to: Point, tone: string}} ends */
function arrow({ from, to, tone }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = (dx < 0 ? -1 : 1) * (tone === "played" ? 0.16 : -0.16);
  const via = { x: (from.x + to.x) / 2 - dy * bend, y: (from.y + to.y) / 2 + dx * bend };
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

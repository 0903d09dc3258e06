// The way that an arrow takes from one column to another.
//
// Cards leave and join a column at its end, and there is no rank below a last card's index. So an arrow hangs from the
// moving cards, passes under the columns between, and rises to the card that they go on.

import { headOf } from "../table/arrows.js";

/**
 * @param {import("./layout.js").SpiderLayout} layout @param {Box[]} ends each column's last card, or its empty place
 * @param {number} source @param {number} target
 * @param {number} aside -1 or 1 to keep clear of a second arrow, and otherwise 0 @returns {Point[]}
 */
export function routeOf({ w, h, strip, columns }, ends, source, target, aside) {
  const { length, half } = headOf(w);
  const dip = 2 * length;
  const passed = ends.slice(Math.min(source, target), Math.max(source, target) + 1);
  const deepest = Math.max(...passed.map(({ y }) => y));
  const floor = columns[0].y + columns[0].h - 3;
  const lane = Math.max(
    deepest + strip + half,
    Math.min(deepest + h + dip + aside * half * 0.6, floor + (aside - 1) * half * 0.6),
  );
  /** @param {Box} end @returns {Point} */
  const footOf = ({ x, y }) => ({
    x: x + w * (0.5 + aside * 0.2),
    y: Math.max(y + strip + half, Math.min(y + h - 6, lane - dip)),
  });
  const [from, to] = [footOf(ends[source]), footOf(ends[target])];
  const down = lane - from.y > 1 ? [from] : [];
  // With no room to turn up into its target, it points at it from the side.
  const up = lane - to.y > length ? [to] : [];
  return [...down, { x: from.x, y: lane }, { x: to.x, y: lane }, ...up];
}

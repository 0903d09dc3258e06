// A small line chart.

import { svg } from "./dom.js";

const MARGIN = { left: 36, top: 8, bottom: 20 };

/**
 * @param {Point[]} points
 * @param {{label: string, width: number, ticks: [number, string][], ends: [string, string]}} frame
 *   `ticks` are the values to rule, the highest last; `ends` label the two ends of the x axis
 */
export function chart(points, { label, width, ticks, ends }) {
  const height = 120;
  const [first, last, top] = [points[0].x, points[points.length - 1].x, ticks[ticks.length - 1][0]];
  /** @param {number} value */
  const x = (value) => MARGIN.left + ((value - first) / (last - first || 1)) * (width - MARGIN.left - 2);
  /** @param {number} value */
  const y = (value) => MARGIN.top + (1 - value / top) * (height - MARGIN.top - MARGIN.bottom);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...ticks.flatMap(([value, text]) => [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${y(value)}H${width}` }),
      svg("text", { x: MARGIN.left - 5, y: y(value) + 4, "text-anchor": "end" }, text),
    ]),
    svg("path", { class: "curve", d: `M${points.map((point) => `${x(point.x)} ${y(point.y)}`).join("L")}h0` }),
    svg("text", { x: MARGIN.left, y: height - 3 }, ends[0]),
    svg("text", { x: width, y: height - 3, "text-anchor": "end" }, ends[1]),
  );
}

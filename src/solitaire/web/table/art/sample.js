// A sample of cards at their real size. It needs no table, settings or style sheet.

import { svg } from "../../app/dom.js";
import { backImage } from "./backs.js";
import { faceImage } from "./faces.js";

const GAP = 6;

/** @typedef {CardDesign & {step: number}} Design `step` is how far below a card the next lies in a column */
/** @typedef {Pick<Settings, "back" | "four_colour">} Look */

/** @param {Design} design @param {string[][]} columns of drawings */
function sample({ w, h, step }, columns) {
  /** @param {string} href @param {number} x @param {number} y */
  function card(href, x, y) {
    const box = { x, y, width: w, height: h };
    const paper = svg("rect", { ...box, rx: w * 0.075, stroke: "#0008" });
    /** @type {SVGElement} */ (paper).style.fill = "var(--paper, #fff)";
    return [paper, svg("image", { ...box, href, preserveAspectRatio: "none" })];
  }
  const width = columns.length * (w + GAP) - GAP + 2;
  const height = h + step * (Math.max(...columns.map(({ length }) => length)) - 1) + 2;
  return svg(
    "svg",
    { class: "card-sample", width, height, "aria-hidden": "true" },
    ...columns.flatMap((column, i) => column.flatMap((href, row) => card(href, 1 + i * (w + GAP), 1 + row * step))),
  );
}

/** @param {Design} design @param {Look} look @param {string[]} faces */
const drawings = (design, look, faces) => faces.map((face) => faceImage(face, design.kind, look.four_colour, design));

/** A back, and beside it a short column, or one card if the game has no columns. @param {Design} design @param {Look} look */
export const cardSample = (design, look) =>
  sample(design, [
    [backImage(look.back, design.height)],
    drawings(design, look, design.step ? ["QS", "JH", "TC"] : ["TH"]),
  ]);

/** Columns of face-up cards. @param {Design} design @param {Look} look @param {string[][]} columns */
export const faceSample = (design, look, columns) =>
  sample(
    design,
    columns.map((faces) => drawings(design, look, faces)),
  );

// A sample of cards at their real size. It needs no table, settings or style sheet.

import { svg } from "../../app/dom.js";
import { backImage } from "./backs.js";
import { faceImage } from "./faces.js";

const GAP = 6;

/**
 * A back, and beside it a short column.
 * @param {CardDesign & {step: number}} design `step` is how far below a card the next lies. At 0 they lie side by side.
 * @param {Pick<Settings, "back" | "four_colour">} look @param {string[]} [faces]
 */
export function cardSample(design, { back, four_colour }, faces = design.step ? ["QS", "JH", "TC"] : ["TH"]) {
  const { w, h, kind, step } = design;
  /** @param {string} href @param {number} x @param {number} y */
  function card(href, x, y) {
    const box = { x, y, width: w, height: h };
    const paper = svg("rect", { ...box, rx: w * 0.075, stroke: "#0008" });
    /** @type {SVGElement} */ (paper).style.fill = "var(--paper, #fff)";
    return [paper, svg("image", { ...box, href, preserveAspectRatio: "none" })];
  }
  const across = step ? 0 : w + GAP;
  const [width, height] = [2 * w + GAP + across * (faces.length - 1) + 2, h + step * (faces.length - 1) + 2];
  return svg(
    "svg",
    { class: "card-sample", width, height, "aria-hidden": "true" },
    ...card(backImage(back, design.height), 1, 1),
    ...faces.flatMap((face, i) =>
      card(faceImage(face, kind, four_colour, design), 1 + w + GAP + i * across, 1 + i * step),
    ),
  );
}

// The part of the statistics that comes from the coach: skill over time, and the kinds of error that cost most.

import { chart } from "../app/chart.js";
import { button, fill, h } from "../app/dom.js";
import { plural } from "../app/words.js";
import { tipLink } from "../coach/grades.js";
import { scaleOf } from "../coach/scale.js";

const MOST_KINDS = 3;
/** Each figure's name, its decimals, and the values to rule. */
const FIGURES = /** @type {const} */ ({
  accuracy: ["Accuracy", 0, [0, 50, 100]],
  turned: ["Cards turned", 1, [0, 22, 44]],
  runs: ["Runs finished", 1, [0, 4, 8]],
  score: ["Score", 0, [0, 300, 500, 819]],
});
/** @typedef {keyof typeof FIGURES} Figure */

/** The one that is charted. @type {Figure} */
let chosen = "accuracy";

/** @param {Trend} trend @param {number} decimals */
function change({ now, before }, decimals) {
  if (before === null) return null;
  const size = Math.abs(now - before).toFixed(decimals);
  if (!Number(size)) return h("small", {}, "steady");
  return h("small", { class: now > before && "good" }, `${now > before ? "up" : "down"} ${size}`);
}

/** @param {Figure} figure @param {Trend} trend @param {number} width */
function plot(figure, { points, now }, width) {
  const [name, decimals, ticks] = FIGURES[figure];
  return chart(
    points.map(({ games, mean }) => ({ x: games, y: mean })),
    {
      label: `${name} over time, from ${points[0].mean.toFixed(decimals)} to ${now.toFixed(decimals)}`,
      width,
      ticks: ticks.map((tick) => [tick, String(tick)]),
      ends: [`game ${points[0].games}`, `game ${points[points.length - 1].games}`],
    },
  );
}

/** A button for each figure, and a chart of the one that is pressed. @param {Skill} skill @param {number} width */
function trends(skill, width) {
  const figures = /** @type {Figure[]} */ (Object.keys(FIGURES)).filter((figure) => skill[figure]);
  const trendOf = (/** @type {Figure} */ figure) => /** @type {Trend} */ (skill[figure]);
  const picture = h("div");
  const buttons = figures.map((figure) => {
    const [[name, decimals], trend] = [FIGURES[figure], trendOf(figure)];
    const parts = [h("small", {}, name), " ", h("b", {}, trend.now.toFixed(decimals)), " ", change(trend, decimals)];
    return h("button", { type: "button", id: `trend-${figure}`, onclick: () => choose(figure) }, ...parts);
  });

  /** @param {Figure} figure */
  function choose(figure) {
    chosen = figure;
    for (const [i, pressed] of buttons.entries()) pressed.ariaPressed = String(figures[i] === figure);
    fill(picture, trendOf(figure).points.length > 1 && plot(figure, trendOf(figure), width));
  }

  if (!figures.length) return [];
  choose(figures.includes(chosen) ? chosen : figures[0]);
  const over =
    skill.coached === 1 ? "Of your one coached game" : `Means of your last ${Math.min(skill.coached, 10)} games`;
  const against = figures.some((figure) => trendOf(figure).before !== null) ? ", against the 10 before" : "";
  return [h("div", { class: "trends" }, ...buttons), h("p", {}, h("small", {}, `${over}${against}.`)), picture];
}

/** @param {KindCost} kind @param {Skill} skill @param {Family} family @param {(kind: string) => unknown} practise */
function kindItem({ kind, name, tip, count, cost }, { recent }, family, practise) {
  const { points } = scaleOf(family);
  const price = points(cost) === points(0) ? "under a point" : points(cost);
  const unit = family.scored ? "" : " of winning chance";
  const often = `${count === 1 ? "Once" : `${count} times`} in ${plural(recent, "game")}`;
  const link = /** @type {HTMLElement} */ (tipLink(tip));
  Object.assign(link, { id: `tip-${kind}`, className: "button", ariaLabel: `${link.textContent}: ${name}` });
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, name), h("small", {}, `${often} · costs ${price}${unit} a game`)),
    link,
    button("Puzzles", () => practise(kind), { id: `puzzles-${kind}`, "aria-label": `Puzzles: ${name}` }),
  );
}

/**
 * Draw it, or draw it again without taking the focus away.
 * @param {HTMLElement} section @param {Skill} skill @param {Family} family @param {(kind: string) => unknown} practise
 */
export function drawProgress(section, skill, family, practise) {
  const focused = section.contains(document.activeElement) && document.activeElement?.id;
  const kinds = skill.kinds.slice(0, MOST_KINDS).map((kind) => kindItem(kind, skill, family, practise));
  const waiting = `The coach has ${plural(skill.waiting, "game")} still to go through.`;
  const none = "Finish a game, won or lost, and the coach will show here how you are getting on.";
  fill(
    section,
    h("h3", {}, "Your progress"),
    ...trends(skill, section.clientWidth),
    (skill.waiting > 0 || !skill.coached) && h("p", {}, h("small", {}, skill.waiting ? waiting : none)),
    kinds.length > 0 && h("h3", {}, "What costs you most"),
    kinds.length > 0 && h("ol", { class: "kinds" }, ...kinds),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

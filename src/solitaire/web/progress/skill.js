// The part of the statistics that comes from the coach: skill over time, and the kinds of error that cost most.

import { chart } from "../app/chart.js";
import { button, fill, h, smallPrint } from "../app/dom.js";
import { gettext } from "../app/language.js";
import { plural } from "../app/words.js";
import { tipLink } from "../coach/grades.js";

const MOST_KINDS = 3;
/** @type {TrendLook} */
const ACCURACY = ["Accuracy", 0, [0, 50, 100]];

/** The figure that is charted. @type {TrendName} */
let chosen = "accuracy";

/** @param {Trend} trend @param {number} decimals */
function change({ now, before }, decimals) {
  if (before === null) return null;
  const size = Math.abs(now - before).toFixed(decimals);
  if (!Number(size)) return h("small", {}, "steady");
  return h("small", { class: now > before && "good" }, `${now > before ? "up" : "down"} ${size}`);
}

/** @param {TrendLook} look @param {Trend} trend @param {number} width */
function plot([name, decimals, ticks], { points, now }, width) {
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

/** A button for each figure, and a chart of the one that is pressed. @param {Skill} skill @param {Family} family @param {number} width */
function trends(skill, family, width) {
  const looks = /** @type {Record<TrendName, TrendLook>} */ ({ accuracy: ACCURACY, ...family.trends });
  const figures = /** @type {TrendName[]} */ (Object.keys(looks)).filter((figure) => skill[figure]);
  const trendOf = (/** @type {TrendName} */ figure) => /** @type {Trend} */ (skill[figure]);
  const picture = h("div");
  const buttons = figures.map((figure) => {
    const [[name, decimals], trend] = [looks[figure], trendOf(figure)];
    const range = figure === "accuracy" && h("small", {}, gettext("out of 100"));
    const value = h("b", {}, trend.now.toFixed(decimals));
    const parts = [h("small", {}, name), " ", value, " ", range, " ", change(trend, decimals)];
    return button(parts, () => choose(figure), { id: `trend-${figure}` });
  });

  /** @param {TrendName} figure */
  function choose(figure) {
    chosen = figure;
    for (const [i, pressed] of buttons.entries()) pressed.ariaPressed = String(figures[i] === figure);
    fill(picture, trendOf(figure).points.length > 1 && plot(looks[figure], trendOf(figure), width));
  }

  if (!figures.length) return [];
  choose(figures.includes(chosen) ? chosen : figures[0]);
  const over =
    skill.coached === 1 ? "Of your one coached game" : `Means of your last ${Math.min(skill.coached, 10)} games`;
  const against = figures.some((figure) => trendOf(figure).before !== null) ? ", against the 10 before" : "";
  const meaning =
    skill.accuracy &&
    smallPrint(
      gettext("Accuracy is the coach's mark for your play, out of 100. The less your mistakes cost, the higher it is."),
    );
  return [h("div", { class: "trends" }, ...buttons), smallPrint(`${over}${against}.`), meaning, picture];
}

/** @param {KindCost} kind @param {Skill} skill @param {Family} family @param {(kind: string) => unknown} practise */
function kindItem({ kind, name, tip, count, cost }, { recent }, family, practise) {
  const { points, unit } = family.scale;
  const price = points(cost) === points(0) ? "under a point" : points(cost);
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
 * Draw the progress section, keeping the focus on the same control.
 * @param {HTMLElement} section @param {number} width of its chart
 * @param {Skill} skill @param {Family} family @param {(kind: string) => unknown} practise
 */
export function drawProgress(section, width, skill, family, practise) {
  const focused = section.contains(document.activeElement) && document.activeElement?.id;
  const kinds = skill.kinds.slice(0, MOST_KINDS).map((kind) => kindItem(kind, skill, family, practise));
  const waiting = `The coach has ${plural(skill.waiting, "game")} still to go through.`;
  const none = "Finish a game, won or lost, and the coach will show here how you are getting on.";
  fill(
    section,
    h("h3", {}, "Your progress"),
    ...trends(skill, family, width),
    (skill.waiting > 0 || !skill.coached) && smallPrint(skill.waiting ? waiting : none),
    kinds.length > 0 && h("h3", {}, "What costs you most"),
    kinds.length > 0 && h("ol", { class: "kinds" }, ...kinds),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

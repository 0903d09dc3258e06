// The gauge: the position's value, among the bar's figures.

import { byId, h } from "../app/dom.js";
import { settings } from "../app/settings.js";

/** @param {Parts} parts @param {import("./analyst.js").Analyst} analyst @param {() => boolean} inPlay */
export function addGauge({ session, family }, analyst, inPlay) {
  const { scale } = family;
  const figure = h("dd", { id: "gauge" }, "…");
  const name = h("dt", { title: scale.name }, scale.brief);
  const element = h("div", { class: "gauge", hidden: true }, name, figure);
  byId("score").parentElement?.before(element);
  const wanted = () => settings.gauge && inPlay();
  analyst.follow(wanted, () => {
    const { state, busy } = session;
    const { found, trouble } = analyst.latest;
    const over = state && state.status !== "playing" && !busy;
    const value = over ? scale.final(state) : found?.value;
    element.hidden = !wanted();
    // The last figure stays, dimmed, until the next one comes, so that the bar does not flicker.
    element.ariaBusy = String(value === undefined && !trouble);
    if (value === undefined && !trouble) return;
    figure.textContent = value === undefined ? "?" : scale.show(value);
    element.style.setProperty("--share", `${(100 * (value ?? 0)) / scale.top}%`);
  });
}

// The coach's best plans from here. Pointing at one previews the table that it leads to, and choosing it steps through it.

import { button, fill, h } from "../app/dom.js";
import { gettext, ngettext } from "../app/language.js";
import { Canceller } from "../app/signals.js";
import { sentence } from "../app/words.js";
import { framesOf } from "./unplayed.js";

export class Plans {
  element = h("div", { hidden: true });
  /** @type {import("./analyst.js").AnalysisState | null} */
  #drawn = null;
  #pointing = new Canceller();

  /** @param {Parts} parts @param {import("./analyst.js").Analyst} analyst @param {() => boolean} wanted */
  constructor(parts, analyst, wanted) {
    this.parts = parts;
    analyst.follow(wanted, () => {
      this.element.hidden = !wanted();
      this.#draw(analyst.latest);
    });
    // Input elsewhere ends a preview, even while the pointer still rests on its plan.
    for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, (event) => this.#turnTo(event), true);
  }

  /** @param {import("./analyst.js").AnalysisState} latest */
  #draw(latest) {
    if (latest === this.#drawn) return;
    this.#drawn = latest;
    this.#pointing.cancel();
    const { found, trouble, preparing } = latest;
    const { state } = this.parts.session;
    let note = preparing ? gettext("The coach is getting ready.") : gettext("Looking…");
    if (trouble) note = sentence(trouble);
    else if (state && state.status !== "playing") note = gettext("The game is over.");
    else if (found) note = gettext("The coach finds no plan that gets anywhere.");
    const plans = found?.plans.map((plan) => h("li", {}, this.#button(plan))) ?? [];
    fill(
      this.element,
      plans.length ? h("ol", { class: "places", "aria-label": gettext("Plans") }, ...plans) : h("p", {}, note),
    );
  }

  /** @param {RatedPlan} plan */
  #button(plan) {
    const { family, actions } = this.parts;
    const length =
      plan.moves.length > 1 && h("small", {}, ngettext("{count} move", "{count} moves", plan.moves.length));
    const label = [h("b", {}, family.scale.show(plan.value)), " ", h("span", {}, plan.goal, " ", length)];
    /** @type {HTMLButtonElement} */
    const element = button(label, () => actions.showPlan(plan, { fromEnd: true }), {
      class: "plan",
      onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#preview(plan),
      onfocus: () => element.matches(":focus-visible") && this.#preview(plan),
      onpointerleave: () => this.#pointing.cancel(),
      onblur: () => this.#pointing.cancel(),
    });
    return element;
  }

  /** @param {Event} event */
  #turnTo(event) {
    const choosing = event instanceof KeyboardEvent ? ["Enter", " "].includes(event.key) : true;
    if (!choosing || !this.element.contains(/** @type {Node} */ (event.target))) this.#pointing.cancel();
  }

  /** @param {RatedPlan} plan */
  async #preview(plan) {
    const { session, table, modes } = this.parts;
    this.#pointing.cancel();
    const mode = modes.current;
    if (mode.name !== "playing") return;
    const signal = AbortSignal.any([this.#pointing.signal, session.signal, mode.signal]);
    // A failed preview is silent. Choosing the plan reports the error.
    const frames = await framesOf(session, plan.moves, signal).catch(() => null);
    if (!frames || signal.aborted) return;
    table.putDown();
    table.show(frames.steps[frames.steps.length - 1].view, {});
    document.documentElement.dataset.supposed = "preview";
    signal.addEventListener("abort", () => {
      delete document.documentElement.dataset.supposed;
      table.show(session.view, {});
    });
  }
}

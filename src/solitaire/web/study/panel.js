// The Study panel. Opening it gives nothing away: whatever looks at hidden cards has its own switch or button.

import { byId, fill, h } from "../app/dom.js";
import { onSettings } from "../app/settings.js";
import { closeButton } from "../panels/dialog.js";
import { ReviewSection } from "./review.js";
import { Timeline } from "./timeline.js";
import { VerdictSection } from "./verdict.js";

export class Study {
  #element = byId("study");
  #counting = h("div");
  #attempt = 0;

  /** @param {Parts} parts */
  constructor(parts) {
    const { session, table, family, actions } = parts;
    this.parts = parts;
    this.timeline = new Timeline(session, actions, family.milestones);
    this.review = new ReviewSection(session, table, family, this.timeline, () => actions.review());
    this.verdict = new VerdictSection(parts, this.timeline);
    fill(
      this.#element,
      h(
        "div",
        { class: "heading" },
        h("h2", {}, "Study"),
        closeButton(() => this.toggle(false)),
      ),
      this.verdict.element,
      this.timeline.element,
      this.review.element,
      this.#counting,
    );
    session.on("input", () => this.verdict.clear());
    session.on("state", ({ opened, attempt }, { fresh, action }) => {
      // A new attempt must not be spoiled, or counted as helped, by a switch left on in any window.
      const begun = action === "restart" || (action === "open" && opened === "again");
      const begunElsewhere = attempt > this.#attempt && action !== "play" && action !== "carry";
      if (fresh || begun || begunElsewhere) this.verdict.switchOff();
      this.#attempt = attempt;
      this.#refresh();
    });
    session.on("link", () => session.link === "live" && this.#refresh());
    session.on("bookmarks", () => this.#element.hidden || this.timeline.refresh());
    onSettings(() => this.#count());
  }

  /** @param {boolean} [open] */
  toggle(open = Boolean(this.#element.hidden)) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#element.hidden = !open;
    byId("study-toggle").ariaExpanded = String(open);
    if (hadFocus && !open) byId(byId("study-toggle").offsetParent ? "study-toggle" : "more").focus();
    if (!open) this.verdict.clear();
    if (!open && this.parts.modes.current.name === "reviewing") this.parts.modes.home();
    this.#refresh();
  }

  /** @param {AbortSignal} signal */
  showReview(signal) {
    if (this.#element.hidden) this.toggle(true);
    return this.review.run(signal);
  }

  clearReview() {
    this.review.clear();
  }

  /** @param {State} state */
  reviewCovers(state) {
    return this.review.covers(state);
  }

  #refresh() {
    const { state, busy } = this.parts.session;
    if (this.#element.hidden || !state || busy) return;
    this.#count();
    this.timeline.refresh();
    this.verdict.refresh();
  }

  #count() {
    const { session, family } = this.parts;
    if (this.#element.hidden || !session.state) return;
    const focused = this.#counting.contains(document.activeElement);
    fill(this.#counting, family.counting(session.state.view));
    if (focused) this.#counting.querySelector("input")?.focus();
  }
}

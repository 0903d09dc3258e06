// The Study panel. Opening it gives nothing away: whatever looks at hidden cards has its own switch or button.

import { byId, fill, h } from "../app/dom.js";
import { closeButton } from "../panels/dialog.js";
import { ReviewSection } from "./review.js";
import { Timeline } from "./timeline.js";
import { VerdictSection } from "./verdict.js";

export class Study {
  #element = byId("study");
  #counting = h("div");

  /**
   * @param {import("../app/session.js").Session} session @param {Table} table @param {Family} family
   * @param {import("../app/actions.js").Actions} actions
   */
  constructor(session, table, family, actions) {
    this.session = session;
    this.family = family;
    this.timeline = new Timeline(session, actions, family.milestones);
    this.review = new ReviewSection(session, table, family, this.timeline);
    this.verdict = new VerdictSection(session, table, family, actions, this.timeline, this.review);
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
    session.on("state", (state, { fresh }) => {
      // A new deal must not be spoiled, or counted as helped, by a switch left on.
      if (fresh) this.verdict.switchOff();
      this.review.follow(state);
      this.#refresh();
    });
  }

  /** @param {boolean} [open] */
  toggle(open = Boolean(this.#element.hidden)) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#element.hidden = !open;
    byId("study-toggle").ariaExpanded = String(open);
    if (hadFocus && !open) byId(byId("study-toggle").offsetParent ? "study-toggle" : "more").focus();
    this.#refresh();
  }

  offerReview() {
    this.toggle(true);
    this.review.run();
    this.review.element.scrollIntoView({ block: "nearest" });
  }

  #refresh() {
    const { state, busy } = this.session;
    if (this.#element.hidden || !state || busy) return;
    const focused = this.#counting.contains(document.activeElement);
    fill(this.#counting, this.family.counting(state.view));
    if (focused) this.#counting.querySelector("input")?.focus();
    this.timeline.refresh();
    this.verdict.refresh();
  }
}

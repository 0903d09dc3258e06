// The Study panel. In play it offers the coach, the game's line and the count of the cards, and a review takes their
// place. Opening it gives nothing away: all help has its own switch or button, and hindsight comes last.

import { CoachReport } from "../coach/report.js";
import { CoachSection } from "../coach/section.js";
import { Hindsight } from "../hindsight/turning-point.js";
import { VerdictSection } from "../hindsight/verdict.js";
import { nudgeSection } from "../hints/section.js";
import { carried, carry } from "../offline/memory.js";
import { Timeline } from "../play/timeline.js";
import { rescueSection } from "../rescue/section.js";
import { heading } from "./dialog.js";
import { byId, fill, h } from "./dom.js";
import { gettext } from "./language.js";
import { say } from "./messages.js";
import { onSettings } from "./settings.js";
import { raiseButton } from "./sheet.js";

export class Study {
  #element = byId("study");
  #title = h("h2", {}, gettext("Study"));
  #counting = h("div");
  #attempt = 0;
  /** The review that a lesson will return to. @type {Pick<CoachReport, "isOpen" | "end" | "origin"> | null} */
  #kept = null;

  /** @param {Parts} parts */
  constructor(parts) {
    const { session } = parts;
    this.parts = parts;
    this.report = new CoachReport(parts);
    this.coach = new CoachSection(parts, { isOpen: () => !this.#element.hidden, inPlay: () => !this.report.isOpen });
    this.timeline = new Timeline(parts);
    this.hindsight = new Hindsight(parts);
    this.verdict = new VerdictSection(parts);
    this.inPlay = h(
      "div",
      {},
      this.coach.element,
      nudgeSection(parts),
      rescueSection(parts),
      this.timeline.element,
      this.#counting,
    );
    fill(
      this.#element,
      heading(this.#title, () => this.toggle(false), raiseButton(session)),
      this.inPlay,
      this.report.element,
      h("h3", {}, gettext("With every card known")),
      this.verdict.element,
      this.hindsight.element,
    );
    session.on("input", () => this.verdict.clear());
    session.on("state", ({ opened, attempt }, { fresh, action }) => {
      // A new attempt must not be spoiled, or counted as helped, by a switch left on in any window.
      const begun = action === "restart" || (action === "open" && opened === "again");
      const begunElsewhere = attempt > this.#attempt && action !== "play" && action !== "carry";
      if (fresh || begun || begunElsewhere) {
        this.verdict.switchOff();
        this.coach.hidePlans();
      }
      this.#attempt = attempt;
      this.#refresh();
    });
    session.on("connection", () => session.connection === "live" && this.#refresh());
    session.on("bookmarks", () => this.#element.hidden || this.timeline.refresh());
    onSettings(() => this.#count());
    addEventListener("pagehide", () => {
      const { isOpen, end, origin } = (parts.modes.current.name === "course" && this.#kept) || this.report;
      if (session.state) carry("review", isOpen && origin && { end, origin });
    });
  }

  /** Reopen a review that a reload cut short, with its way back to where the player was. */
  resumeReview() {
    const { session, actions, modes } = this.parts;
    const left = carried("review");
    carry("review", null);
    if (!left || left.origin.id !== session.state?.id || modes.current.name !== "playing") return;
    actions.review(left.end);
    this.report.origin = left.origin;
  }

  /** A function that brings the panel, and any review in it, back as they now are, unless the game has changed. */
  keepPlace() {
    const { session, actions } = this.parts;
    const [shown, { isOpen, end, origin }, { state }] = [!this.#element.hidden, this.report, session];
    this.#kept = { isOpen, end, origin };
    return () => {
      if (session.state?.id !== state?.id || session.state?.node !== state?.node) return;
      if (!isOpen) return this.toggle(shown);
      actions.review(end);
      this.report.origin = origin;
    };
  }

  /** @param {boolean} [open] */
  toggle(open = Boolean(this.#element.hidden)) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#element.hidden = !open;
    byId("study-toggle").ariaExpanded = String(open);
    if (hadFocus && !open) byId(byId("study-toggle").offsetParent ? "study-toggle" : "more").focus();
    if (!open) this.verdict.clear();
    if (!open && this.report.isOpen) this.endReview();
    this.coach.analyst.refresh();
    this.#refresh();
  }

  judgeLastMove() {
    if (this.#element.hidden) this.toggle(true);
    this.coach.judgeLast();
  }

  /** @param {number} [end] the node where the line ends, if it may not be the one on the table */
  showReview(end) {
    if (this.report.isOpen && end === undefined) return;
    this.report.close();
    this.hindsight.clear();
    this.report.open(end);
    if (this.#element.hidden) this.toggle(true);
    this.#showReportOrStudy();
    this.report.element.focus({ preventScroll: true });
  }

  /** Close the review. If it has moved the game, say so and offer the way back. */
  endReview() {
    const { session, modes, actions } = this.parts;
    const { origin } = this.report;
    modes.home();
    const { state } = session;
    if (!origin || !state || state.node === origin.node) return;
    if (state.status !== "playing" && state.line === origin.line) return;
    const place = state.moves
      ? gettext("The game stands at move {move}.", { move: state.moves })
      : gettext("The game stands at its start.");
    say(place, {
      offers: [[gettext("Back to where I was"), () => actions.goTo(origin.node)]],
      closable: true,
    });
  }

  /** Close the review, unless the current mode belongs to it. */
  closeIdleReview() {
    const { current } = this.parts.modes;
    if (!this.report.isOpen || ("inReview" in current && current.inReview)) return;
    this.report.close();
    this.hindsight.clear();
    this.#showReportOrStudy();
  }

  #showReportOrStudy() {
    const { isOpen } = this.report;
    this.#title.textContent = isOpen ? gettext("Review") : gettext("Study");
    this.inPlay.hidden = isOpen;
    this.hindsight.element.hidden = !isOpen;
    this.#element.scrollTop = 0;
    this.coach.analyst.refresh();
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

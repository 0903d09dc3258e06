// The review: where the game slipped, whose fault it was, and what was better.

import { causeOf } from "../app/api.js";
import { button, fill, h } from "../app/dom.js";
import { say } from "../app/messages.js";
import { sentence } from "../app/words.js";
import { chart } from "../panels/chart.js";

/** @type {Record<string, string>} */
const BLAME = {
  mistake: "A mistake: the advisor, seeing only what you saw, plays a move that keeps it.",
  luck: "Bad luck: the advisor, seeing only what you saw, does no better.",
  unclear: "The advisor has no move to offer there.",
};

export class ReviewSection {
  /** The game that is under review, and its nodes. @type {{id: string, line: number[]} | null} */
  #subject = null;
  #progress = h("progress", { max: 1, hidden: true, "aria-label": "Review progress" });
  #result = h("div");

  /**
   * @param {import("../app/session.js").Session} session @param {Table} table @param {Family} family
   * @param {import("./timeline.js").Timeline} timeline
   */
  constructor(session, table, family, timeline) {
    this.session = session;
    this.table = table;
    this.family = family;
    this.timeline = timeline;
    this.start = button("Review this game", () => this.run());
    const note = h("p", {}, h("small", {}, "Looks at the hidden cards, and counts as help."));
    this.element = h(
      "div",
      {},
      h("h3", {}, "Review"),
      h("div", { class: "row" }, this.start),
      note,
      this.#progress,
      this.#result,
    );
  }

  /** A review stands while the player stays on the line that it covers. @param {State} state */
  follow(state) {
    if (this.#subject && (this.#subject.id !== state.id || this.#subject.line[state.moves] !== state.node))
      this.#clear();
  }

  /** @returns {Promise<Review | undefined>} the finished review, unless the player moved on first */
  async run() {
    await this.session.idle();
    const { state, signal } = this.session;
    if (!state) return;
    this.#clear();
    await this.timeline.refresh();
    if (signal.aborted) return;
    const subject = { id: state.id, line: this.timeline.tree.line.slice(0, state.moves + 1) };
    this.#subject = subject;
    this.#progress.hidden = false;
    this.#progress.removeAttribute("value");
    try {
      for await (const review of this.session.search("review")) {
        if (this.#subject !== subject) return;
        if (review.preparing) continue;
        this.#show(review);
        if (review.progress === 1) return review;
      }
    } catch (error) {
      if (this.#subject !== subject) return;
      this.#clear();
      if (!signal.aborted) fill(this.#result, h("p", { class: "bad" }, sentence(causeOf(error))));
    }
  }

  #clear() {
    this.#subject = null;
    this.#progress.hidden = true;
    fill(this.#result);
    this.timeline.markReview(null);
  }

  /** @param {Review} review */
  #show(review) {
    const { turning_point: point, drops, worths, blame } = review;
    const done = review.progress === 1;
    const { scored } = this.family;
    this.#progress.value = review.progress;
    this.#progress.hidden = done;
    this.timeline.markReview(point === null ? null : { point, end: worths.length - 1 });
    const [title, detail] = headline(review, scored);
    fill(
      this.#result,
      h(
        "p",
        { class: `verdict ${done ? (drops.length || point === null ? "bad" : "good") : ""}` },
        done ? title : `So far: ${title.toLowerCase()}`,
      ),
      h("p", {}, detail, blame && ` ${BLAME[blame]}`),
      done &&
        drops.length > 0 &&
        h(
          "div",
          { class: "row" },
          button("Show the turning point", () => this.#visit(review), { class: "accent" }),
        ),
      scored && worths[0] > 0 && graph(worths),
      scored && done && h("ul", { class: "places" }, ...drops.map((drop) => this.#dropItem(drop))),
    );
    if (!done) return;
    say(`${title}.`, { detail });
    this.#result.scrollIntoView({ block: "nearest" });
  }

  /** @param {Review["drops"][number]} drop */
  #dropItem({ after, before, worth, proven, why }) {
    const text = `Move ${after + 1}, ${before} to ${worth}: ${why} (${proven ? "proven" : "not proven"})`;
    return h(
      "li",
      {},
      button(text, () => this.timeline.goToMove(after)),
    );
  }

  /** @param {Review} review */
  async #visit({ turning_point: point, played, better }) {
    if (point === null || !played || !better) return;
    await this.timeline.goToMove(point);
    if (this.session.state?.moves !== point || this.session.busy) return;
    this.table.point([
      { ...played, tone: "played" },
      { ...better, tone: "hint" },
    ]);
    say(`Better (gold): ${better.text}`, { detail: `You played (dashed): ${played.text}`, stay: true });
  }
}

/** @param {Review} review @param {boolean} scored */
function headline({ turning_point: point, drops, proven, score }, scored) {
  const goal = scored ? `a score of ${score}` : "a win";
  if (point === null) return ["No win found", "The solver found none, even from the opening."];
  if (!drops.length) return ["Nothing given away", sentence(`${goal} stayed in reach after every move`)];
  const after = proven ? "After it, that is proven impossible." : "After it none was found, which is no proof.";
  return [`It slipped at move ${point + 1}`, `Until then ${goal} was in reach. ${after}`];
}

/** @param {number[]} worths */
function graph(worths) {
  const corners = worths.flatMap((worth, x) =>
    x && x < worths.length - 1 && worth === worths[x - 1]
      ? []
      : [
          { x, y: worths[x - 1] ?? worth },
          { x, y: worth },
        ],
  );
  const [top, end] = [worths[0], worths[worths.length - 1]];
  return chart(corners, {
    label: `Best reachable score, from ${top} to ${end}`,
    width: 294,
    ticks: [0, Math.round(top / 2), top].map((value) => [value, String(value)]),
    ends: ["start", `move ${worths.length - 1}`],
  });
}

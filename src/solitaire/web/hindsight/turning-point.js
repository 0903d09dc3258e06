// "Find the turning point": with every card known, where the game slipped, who made that move, and what was better.

import { explain } from "../app/api.js";
import { chart } from "../app/chart.js";
import { button, buttonRow, fill, h, setProgress } from "../app/dom.js";
import { announce, prompt } from "../app/messages.js";
import { Canceller } from "../app/signals.js";
import { sentence } from "../app/words.js";
import { dashedMove, isAssistant, playedBy } from "../coach/grades.js";

export class Hindsight {
  #request = new Canceller();
  #progress = h("progress", { max: 1, hidden: true, "aria-label": "Hindsight progress" });
  #result = h("div");

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    const begin = button("Find the turning point", () => this.run());
    this.element = h("div", { hidden: true }, buttonRow(begin), this.#progress, this.#result);
  }

  /** @returns {Promise<HindsightSoFar | undefined>} the final result, unless it was stopped */
  async run() {
    const { session, study } = this.parts;
    this.clear();
    const { signal } = this.#request;
    await session.idle();
    if (signal.aborted) return;
    this.#wait("Waiting for the solver.");
    try {
      /** @type {OnPreparing} */
      const preparing = (share) => this.#wait("Waiting for the solver, which is compiled on its first use.", share);
      for await (const found of session.search("review", { end: study.report.end }, signal, preparing)) {
        this.#show(found);
        if (found.progress === 1) return found;
      }
    } catch (error) {
      if (signal.aborted) return;
      this.clear();
      fill(this.#result, h("p", { class: "bad" }, explain(error)));
      this.#reveal();
    }
  }

  /** @param {string} words @param {number} [progress] */
  #wait(words, progress) {
    this.#progress.hidden = false;
    setProgress(this.#progress, progress);
    const first = !this.#result.firstChild;
    fill(this.#result, h("p", {}, words));
    if (first) this.#reveal();
  }

  /** Scroll the result into view, since on a phone it lies below the fold. */
  #reveal() {
    this.#result.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.#request.cancel();
    this.#progress.hidden = true;
    fill(this.#result);
  }

  /** @param {HindsightSoFar} found */
  #show(found) {
    const { turning_point: point, drops, payoffs } = found;
    const done = found.progress === 1;
    const { goal, charted } = this.parts.family.hindsight;
    this.#progress.value = found.progress;
    this.#progress.hidden = done;
    const [title, detail] = headline(found, goal);
    fill(
      this.#result,
      h(
        "p",
        { class: `verdict ${done ? (drops.length || point === null ? "bad" : "good") : ""}` },
        done ? title : `So far: ${title.toLowerCase()}`,
      ),
      h("p", {}, detail, drops[0] && ` ${blame(drops[0], found)}`),
      done &&
        drops.length > 0 &&
        buttonRow(button("Show the turning point", () => this.#visit(drops[0], found), { class: "accent" })),
      charted && payoffs[0] > 0 && graph(payoffs),
      charted && done && h("ul", { class: "places" }, ...drops.map((drop) => this.#dropItem(drop, found))),
    );
    if (!done) return;
    announce(`${title}. ${detail}`);
    this.#reveal();
  }

  /** @param {Drop} drop @param {HindsightSoFar} found */
  #dropItem(drop, found) {
    const { after, before, payoff, proven, why } = drop;
    const author = found.authors[after];
    const whose = author === "player" ? "" : ` (${playedBy(author)})`;
    const text = `Move ${after + 1}${whose}, ${before} to ${payoff}: ${why} (${proven ? "proven" : "not proven"})`;
    const visit = () => this.#visit(drop, found);
    return h("li", {}, button(text, visit));
  }

  /** @param {Drop} drop @param {HindsightSoFar} found */
  async #visit(drop, found) {
    const { after, played, better } = drop;
    if (!(await this.parts.study.report.goTo(found.nodes[after]))) return;
    const yours = dashedMove(found.authors[after], played);
    /** @type {Mark[]} */
    const advice = better ? [{ ...better, tone: "hint" }] : [];
    this.parts.table.point([{ ...played, tone: "played" }, ...advice]);
    if (better) prompt(`Better (gold): ${better.text}`, { detail: yours });
    else prompt(yours, { detail: blame(drop, found) });
  }
}

/** Whether a drop was a mistake or bad luck, and whose. Moves that the program played are not judged. @param {Drop} drop @param {HindsightSoFar} found */
function blame({ after, judgement }, { authors }) {
  const author = authors[after];
  const whose = author !== "player" && `That move does not count as yours (${playedBy(author)}).`;
  return [!isAssistant(author) && judgement, whose].filter(Boolean).join(" ");
}

/** A title and a detail for the costliest drop. @param {HindsightSoFar} found @param {Family["hindsight"]["goal"]} goalWords */
function headline({ turning_point: point, drops: [drop], score, payoffs }, goalWords) {
  if (point === null) return ["No win found", "The solver found none, even from the opening."];
  const goal = goalWords(drop?.before ?? score);
  if (payoffs.length === 1) return ["No move to review yet", sentence(`${goal} is in reach from the opening`)];
  if (!drop) return ["Nothing given away", sentence(`${goal} stayed in reach after every move`)];
  const after = drop.proven ? "After it, that is proven impossible." : "After it none was found, which is no proof.";
  const title = drop.proven ? "It slipped" : "It may have slipped";
  return [`${title} at move ${drop.after + 1}`, `Until then ${goal} was in reach. ${after}`];
}

/** @param {number[]} payoffs */
function graph(payoffs) {
  const corners = payoffs.flatMap((payoff, x) =>
    x && x < payoffs.length - 1 && payoff === payoffs[x - 1]
      ? []
      : [
          { x, y: payoffs[x - 1] ?? payoff },
          { x, y: payoff },
        ],
  );
  const [top, end] = [payoffs[0], payoffs[payoffs.length - 1]];
  return chart(corners, {
    label: `Best reachable score, from ${top} to ${end}`,
    width: 294,
    ticks: [0, Math.round(top / 2), top].map((value) => [value, String(value)]),
    ends: ["start", `move ${payoffs.length - 1}`],
  });
}

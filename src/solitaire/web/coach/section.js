// The coach's part of Study while a game is played. All of it rests on seen cards alone.

import { explain } from "../app/api.js";
import { button, buttonRow, byId, fill, h, smallPrint, toggle } from "../app/dom.js";
import { gettext, ngettext } from "../app/language.js";
import { changeSettings, onSettings, settings } from "../app/settings.js";
import { Canceller } from "../app/signals.js";
import { lessonButton } from "../course/link.js";
import { settingChoice } from "../player/controls.js";
import { Analyst } from "./analyst.js";
import { gradeOf, isAssistant, notYourMove, playedBy, toneOf } from "./grades.js";
import { Plans } from "./plans.js";
import { judge } from "./unplayed.js";

/** @param {HTMLElement} label */
const switchIn = (label) => /** @type {HTMLInputElement} */ (label.querySelector("input"));

export class CoachSection {
  #answer = h("div", { "aria-live": "polite" });
  #request = new Canceller();

  /** @param {Parts} parts @param {{isOpen: () => boolean, inPlay: () => boolean}} study */
  constructor(parts, { isOpen, inPlay }) {
    const { session, actions, family } = parts;
    this.parts = parts;
    const aims = family.aim?.();
    const aim = aims && settingChoice(aims.label, "aim", aims.choices);
    this.analyst = new Analyst(session);
    this.switches = {
      tutor: toggle(gettext("Warn me before a mistake"), settings.tutor, (tutor) => changeSettings({ tutor })),
      gauge: toggle(family.showValue(), settings.gauge, (gauge) => changeSettings({ gauge })),
      plans: toggle(gettext("Show the best plans"), false, () => this.analyst.refresh()),
    };
    addGauge(parts, this.analyst, inPlay);
    const plans = new Plans(parts, this.analyst, () => switchIn(this.switches.plans).checked && isOpen() && inPlay());
    // Analysing while the player thinks lets the tutor answer at once.
    this.analyst.follow(() => settings.tutor && inPlay());
    const memory = h("p", { hidden: true });
    this.analyst.follow(
      () => false,
      () => {
        memory.textContent = memoryWords(this.analyst.latest.found);
        memory.hidden = !memory.textContent;
      },
    );
    this.element = h(
      "div",
      { class: "coaching" },
      h("h3", {}, gettext("Coach")),
      h(
        "div",
        { class: "pair" },
        button(gettext("Was that a good move?"), () => this.judgeLast(), { class: "answered-here" }),
        button(gettext("Review this game"), () => actions.review()),
      ),
      this.#answer,
      ...Object.values(this.switches),
      memory,
      plans.element,
      aim,
      smallPrint(gettext("The coach knows only the cards that you have seen, and counts as help.")),
    );
    session.on("input", () => this.#forget());
    session.on("state", () => this.#forget());
    onSettings(() => {
      switchIn(this.switches.gauge).checked = settings.gauge;
      switchIn(this.switches.tutor).checked = settings.tutor;
      if (aim) /** @type {HTMLSelectElement} */ (aim.lastChild).value = String(settings.aim);
    });
  }

  hidePlans() {
    switchIn(this.switches.plans).checked = false;
  }

  /** "Was that a good move?" */
  async judgeLast() {
    const { session, modes, actions, family, study } = this.parts;
    modes.home();
    await session.idle();
    this.#forget();
    const { signal } = this.#request;
    const author = session.state?.author;
    if (!author) return this.#say(h("p", {}, gettext("No move has been made yet.")));
    if (isAssistant(author)) return this.#say(h("p", {}, notYourMove(author)));
    this.#say(h("p", {}, gettext("Looking…")));
    try {
      const judgement = await judge(session, [], signal);
      const { played, why, tip, better, deep, informed } = judgement;
      const whose =
        author === "player"
          ? gettext("You played: {move}", { move: played.text })
          : // Translators: {label} is "from the record" or "author not known". {move} is a whole sentence.
            gettext("Not counted as yours ({label}): {move}", { label: playedBy(author), move: played.text });
      /** @param {RatedPlan} plan */
      const show = (plan) =>
        actions.showPlan(plan, { played, from: study.timeline.tree.line[(session.state?.moves ?? 1) - 1] });
      this.#say(
        h("p", { class: `headline ${toneOf(judgement)}` }, better ? gradeOf(judgement, family) : why),
        h("p", {}, whose),
        better && h("p", {}, why),
        better &&
          buttonRow(
            button(gettext("Take it back"), () => actions.undo()),
            button(gettext("Show better"), () => show(better)),
            tip && lessonButton(this.parts, tip),
          ),
        informed && buttonRow(button(gettext("Show better"), () => show(informed))),
        deep && buttonRow(button(gettext("Show the deep line"), () => show(deep))),
      );
    } catch (error) {
      if (!signal.aborted) this.#say(h("p", { class: "bad" }, explain(error)));
    }
  }

  /** @param {import("../app/dom.js").Child[]} content */
  #say(...content) {
    fill(this.#answer, ...content);
    this.#answer.scrollIntoView({ block: "nearest" });
  }

  #forget() {
    this.#request.cancel();
    fill(this.#answer);
  }
}

/** A sentence on the known cards that an analysis rests on, if there are any. @param {PlayerAnalysis | undefined} found */
function memoryWords(found) {
  if (!found?.known) return "";
  return ngettext(
    "The coach is allowing for {count} hidden card that you have seen.",
    "The coach is allowing for {count} hidden cards that you have seen.",
    found.known,
  );
}

/** Add the position's value to the bar's figures. @param {Parts} parts @param {Analyst} analyst @param {() => boolean} inPlay */
function addGauge({ session, family }, analyst, inPlay) {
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
    const memory = over ? "" : memoryWords(found);
    name.textContent = memory ? `${scale.brief}*` : scale.brief;
    name.title = figure.title = memory || scale.name;
    element.style.setProperty("--share", `${(100 * (value ?? 0)) / scale.top}%`);
  });
}

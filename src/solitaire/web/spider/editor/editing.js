// Editing: the table shows a position being set up. The real game waits, with its clock stopped.

import { markEditing } from "../../app/address.js";
import { call, explain, ResponseError } from "../../app/api.js";
import { openDialog, problemLine, topDialog } from "../../app/dialog.js";
import { button, h } from "../../app/dom.js";
import { copy } from "../../app/files.js";
import { gettext, ngettext, pgettext } from "../../app/language.js";
import { prompt, repeatMessage, say, setControls, warn } from "../../app/messages.js";
import { AwayFromGame } from "../../app/modes/mode.js";
import { SUIT_SYMBOLS, sentence, sentences } from "../../app/words.js";
import { copyPositionLink } from "../../play/links.js";
import { fetchRecord, MOST_BYTES } from "../../play/records.js";
import { catchTyping, dock, isWholeText, offerTyping } from "./controls.js";
import { emptyTable, MOST_DEALS, PositionDraft, recordOf } from "./draft.js";
import { Form } from "./form.js";
import { copiesOf, without } from "./picker.js";
import { Screenshot } from "./screenshot.js";
import { discard, handOver } from "./screenshot-store.js";
import { isCard, isFace, keep, kept, RANK_LETTERS } from "./typing.js";
import { draftView, mark, markWrong } from "./views.js";

/** The check waits for a pause in the typing, in milliseconds, so that half a card is not called a mistake. */
const LULL = 300;
const RETRY = 2000;
/** How many problems are shown. One mistake, such as the wrong game, can cause dozens. */
const MOST_PROBLEMS = 3;
/** The most characters of pasted text that are kept for a reload. */
const MOST_KEPT = 10_000;

const notStored = () =>
  gettext("This browser is not storing the draft, so a reload would lose it. Copy it as text to keep it.");

/** @param {string | Blob} text @param {string} game for a table that names none */
const check = (text, game) => call("POST", `/positions/check?game=${game}`, new Blob([text]).slice(0, MOST_BYTES));

/** The cards that are named, whichever way up they lie. @param {string[][]} columns */
const facesIn = (columns) => columns.flatMap((words) => words.map((word) => word.replace(/[()]/g, "")).filter(isFace));

export class Editing extends AwayFromGame {
  name = "editing";
  #draft = new PositionDraft();
  #form = new Form(
    this.#draft,
    (edit) => this.#edit(edit),
    () => this.#offerPlay(),
  );
  #screenshot = new Screenshot("draft", this.#form.field, () => this.#refresh(), this.signal);
  #playButton = button(pgettext("verb", "Play"), () => this.#play(), { class: "accent" });
  /** The service's latest check of the draft, which may be a few cards behind. @type {CheckedDraft | null} */
  #checked = null;
  #timer = 0;
  #opening = false;

  /** @returns {Commands} */
  get commands() {
    const draft = this.#draft;
    return {
      ...super.commands,
      undo: draft.past.length > 0 && (() => this.#edit(() => draft.undo())),
      redo: draft.future.length > 0 && (() => this.#edit(() => draft.redo())),
    };
  }

  enter() {
    const { modes, table } = this.parts;
    const { signal } = this;
    super.enter();
    markEditing(signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      if (this.#draft.blank) discard("draft");
    });
    addEventListener("keydown", (event) => this.#playOnCtrlEnter(event), { signal, capture: true });
    /** @type {import("../table.js").SpiderTable} */ (table).choose(signal, ({ column }) => this.#turnTo(column));
    addEventListener("paste", (event) => this.#take(event, event.clipboardData), { signal, capture: true });
    addEventListener("drop", (event) => this.#take(event, event.dataTransfer), { signal, capture: true });
    catchTyping(this.#form.field, signal);
    setControls(
      this.#playButton,
      button(gettext("Close"), () => modes.home()),
    );
    const whole = h(
      "div",
      { class: "menu" },
      button(gettext("Empty table"), () => this.#replace(emptyTable(this.#draft.entries.game))),
      button(gettext("Current table"), () => this.#takeCurrent()),
      button(gettext("Paste text"), () => openPasteForm((text) => this.#load(text))),
      button(gettext("Copy as text"), () => copy(this.#draft.text(this.#totals.deals), "Position")),
      button(gettext("Copy link"), () => this.#whenValid(copyPositionLink)),
    );
    dock(gettext("Set up a position"), signal, ...this.#form.elements(this.#screenshot.button), whole);
    this.#draw();
    this.#check();
    // A dialog that has just closed is yet to hand its focus back.
    setTimeout(() => offerTyping(this.#form.field));
  }

  /** @param {State} state @param {Arrival} arrival */
  onState(state, arrival) {
    if (this.#opening && arrival.action === "open") this.parts.modes.home().onState(state, arrival);
  }

  get #cards() {
    return this.#draft.rows.map(({ words }) => words.filter(isCard));
  }

  get #record() {
    const { entries } = this.#draft;
    // A record needs a card or a number of deals to be a position.
    return recordOf(
      this.#cards.flat().length ? entries : { ...entries, deals: entries.deals ?? MOST_DEALS },
      this.#cards,
    );
  }

  /** Whether deals that were worked out would mean nothing yet, since half a table can add up by chance. */
  get #tooSoon() {
    const { entries, halfway, blank } = this.#draft;
    return entries.deals === null && (halfway || blank);
  }

  /** The deals left and the finished runs, as given, or as far as they are worked out. */
  get #totals() {
    const { deals, finished } = this.#draft.entries;
    const checked = this.#tooSoon ? null : this.#checked;
    // No deal at all is also the answer where no number fits.
    const fits = checked?.inferred && (checked.deals > 0 || checked.record !== null);
    return { deals: deals ?? (fits ? checked.deals : null), finished: finished || (checked?.finished ?? "") };
  }

  /** The copies of each card that have no place yet. Runs that rest on deals that were only worked out take none. */
  get #left() {
    const checked = this.#checked;
    if (!checked) return {};
    const guessed = checked.inferred && !this.#draft.entries.finished ? [...checked.finished] : [];
    const inRuns = guessed.flatMap((suit) => [...RANK_LETTERS].map((rank) => rank + suit));
    return without(checked.left, facesIn(this.#cards), [...facesIn(checked.columns), ...inRuns]);
  }

  /** What is wrong: first what could not be read, and then what the service found. @returns {CheckedDraft["problems"]} */
  get #problems() {
    const unread = this.#draft.rows.flatMap(({ problems }, column) =>
      problems.map((problem) => ({
        column,
        text: gettext("column {column}: {problem}", { column: column + 1, problem }),
      })),
    );
    return [...unread, ...(this.#checked?.problems ?? [])];
  }

  /** @param {() => void} edit */
  #edit(edit) {
    this.parts.modes.tell(() => {
      edit();
      this.#draw();
    });
    this.#checkAfter(LULL);
    if (this.#draft.isRead) return;
    // The check that follows tells of any failure.
    this.#draft.read().then(
      () => this.signal.aborted || this.#draw(),
      () => {},
    );
  }

  /** Draw everything again, and bring the message up to date. */
  async #refresh() {
    if (this.signal.aborted) return;
    this.#draw();
    await this.#check();
  }

  /** @param {number} column */
  #turnTo(column) {
    this.#edit(() => this.#draft.turnTo(column));
    offerTyping(this.#form.field);
  }

  /** @param {import("./draft.js").Entries} entries */
  #replace(entries) {
    this.#edit(() => {
      this.#draft.change(entries);
      this.#draft.turnTo(0);
    });
    return this.#check();
  }

  #draw() {
    const { table } = this.parts;
    const { column } = this.#draft;
    const checked = this.#checked;
    const left = this.#left;
    const totals = this.#totals;
    const view = draftView(this.#cards, totals.deals ?? 0, totals.finished);
    this.#screenshot.draw({ game: "", about: "", column, wantsOlder: true });
    table.show(view, { instant: true });
    const wrong = markWrong(view, (face) => checked !== null && (copiesOf(left, face) < 0 || !(face[1] in left)));
    table.point([mark([], column, "hint"), wrong]);
    this.#form.draw(this.#draft.rows[column].words, left, totals);
  }

  /** @param {number} delay */
  #checkAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), delay);
  }

  /** @returns {Promise<boolean>} whether the draft, as it now stands, has been checked */
  async #check() {
    clearTimeout(this.#timer);
    const draft = this.#draft;
    const { entries } = draft;
    const outcome = await draft
      .read()
      .then(() => check(this.#record, entries.game))
      .catch((/** @type {Error} */ error) => error);
    if (this.signal.aborted || entries !== draft.entries) return false;
    if (outcome instanceof Error) {
      const passing = !(outcome instanceof ResponseError) || outcome.status === 429;
      if (passing) this.#checkAfter(RETRY);
      const detail = !draft.stored ? notStored() : passing ? gettext("Your draft is kept.") : "";
      this.#tell(explain(outcome), { detail, tone: "warning" });
      return false;
    }
    this.#checked = outcome;
    this.#draw();
    this.#report(outcome);
    return true;
  }

  /** @param {CheckedDraft} checked */
  #report({ deals, finished }) {
    const [problems, draft] = [this.#problems, this.#draft];
    // A table that is half copied cannot add up yet.
    const due = problems.filter(({ column }) => column !== null || !draft.halfway);
    const [first, ...others] = [...new Set(due.map(({ text }) => sentence(text)))].slice(0, MOST_PROBLEMS);
    if (draft.blank) this.#invite();
    else if (first) this.#tell(first, { detail: sentences(...others) });
    else if (problems.length || this.#tooSoon) {
      const count = this.#cards.flat().length;
      this.#tell(ngettext("{count} card so far.", "{count} cards so far.", count), {
        detail: draft.stored ? "" : notStored(),
      });
    } else {
      const suits = [...finished].map((suit) => SUIT_SYMBOLS[suit]).join("");
      const runs = ngettext(
        "With {count} finished run: {suits}.",
        "With {count} finished runs: {suits}.",
        finished.length,
        { suits },
      );
      const left = ngettext(
        "That leaves {count} deal, if no card was missed.",
        "That leaves {count} deals, if no card was missed.",
        deals,
      );
      const detail = sentences(finished && runs, draft.entries.deals === null && left);
      this.#tell(gettext("Ready to play."), { detail });
    }
  }

  /** Say how to begin. With a screenshot, the fewest words leave it the most room. */
  #invite() {
    const text = gettext("Copy your table, column by column.");
    if (this.#screenshot.showing) return this.#tell(text, {});
    /** @type {Offer[]} */
    const offers = this.parts.session.state ? [[gettext("Current table"), () => this.#takeCurrent()]] : [];
    this.#tell(text, { detail: gettext("A screenshot of it can be shown here."), offers });
  }

  #told = "";

  /** Show a message, unless it is the last one shown. @param {string} text @param {import("../../app/messages.js").Manner} manner */
  #tell(text, manner) {
    if (text + manner.detail !== this.#told) prompt(text, manner);
    this.#told = text + manner.detail;
  }

  /** @param {(record: string) => unknown} use */
  async #whenValid(use) {
    // A failure is told afresh, so that the button is seen to have answered.
    this.#told = "";
    if (!(await this.#check())) return;
    if (this.#draft.blank) return warn(gettext("The table is still empty."));
    const [problem] = this.#problems;
    if (!problem) return use(this.#checked?.record ?? this.#record);
    if (problem.column === null) this.#form.showTotals();
    else this.#turnTo(problem.column);
    warn(problem.text);
  }

  #offerPlay() {
    this.#playButton.focus();
    repeatMessage();
  }

  /** @param {KeyboardEvent} event */
  #playOnCtrlEnter(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || topDialog()) return;
    event.preventDefault();
    event.stopPropagation();
    this.#play();
  }

  #play() {
    this.#whenValid(async (record) => {
      if (this.#opening) return;
      this.#opening = true;
      const { session, positions } = this.parts;
      const opened = await session.open("/positions", new Blob([record]));
      this.#opening = false;
      if (!opened) return;
      keep({ entries: undefined, column: undefined });
      handOver(/** @type {import("./index.js").Positions} */ (positions).lastOpened);
      positions?.greet();
    });
  }

  async #takeCurrent() {
    const { state } = this.parts.session;
    const record = state && (await fetchRecord(state));
    const trouble = record && (await this.#load(record));
    if (trouble) warn(trouble);
  }

  /** @param {string | Blob} text @returns {Promise<string>} why it could not be read, if so */
  async #load(text) {
    try {
      const position = await check(text, this.#draft.entries.game);
      if (this.signal.aborted) return "";
      await this.#replace(this.#draft.entriesOf(position));
      if (position.note && !this.signal.aborted) say(position.note, { stay: true });
      return "";
    } catch (error) {
      return explain(error);
    }
  }

  /**
   * A whole position, pasted or dropped, takes the draft's place. A few cards go into the field as usual.
   * @param {Event} event @param {DataTransfer | null} data
   */
  async #take(event, data) {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    const whole = file && (event.type === "drop" || !text) ? file : isWholeText(text) && text;
    if (!whole || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    const trouble = await this.#load(whole);
    if (trouble) warn(trouble);
  }
}

/** @param {(text: string) => Promise<string>} load answers with what went wrong, if anything */
function openPasteForm(load) {
  const oninput = () => keep({ pasted: field.value.length <= MOST_KEPT ? field.value : "" });
  /** @type {HTMLTextAreaElement} */
  const field = h("textarea", { rows: 13, autofocus: true, spellcheck: "false", oninput }, kept().pasted ?? "");
  field.select();
  const problem = problemLine();
  async function use() {
    problem.textContent = await load(field.value);
    if (problem.textContent) return;
    keep({ pasted: undefined });
    dialog.close();
  }
  const dialog = openDialog(
    gettext("Paste a position"),
    h("label", { class: "field" }, gettext("A position, a record or a link to one"), field),
    problem,
    button(gettext("Use it"), use, { class: "accent" }),
  );
}

// Open: one field for a seed, another program's deal number, a link or a record. It says how it reads the text before
// anything is opened.

import { CHALLENGE } from "../app/address.js";
import { openDialog, problemLine } from "../app/dialog.js";
import { button, buttonRow, form, h } from "../app/dom.js";
import { entries, entry } from "../app/entries.js";
import { filePicker } from "../app/files.js";
import { gettext, pgettext } from "../app/language.js";
import { waitFor } from "../app/waits.js";
import { lossWarning } from "./difficulty.js";
import { openFile } from "./records.js";

const LONGEST_SEED = 64;
/** A line break, a link, one of a record's keys with its colon, or two of them without. */
const RECORD = /[\n\r]|:\/\/|[?&#](seed|kpat|record)=|\b(game|seed|deck|moves)\W{0,5}[:=]|\bgame\b.+\b(seed|kpat)\b/i;

/** Whether text is too long for a seed, whose length is counted in characters. @param {string} text */
const isLong = (text) => text.length > 2 * LONGEST_SEED || [...text].length > LONGEST_SEED;

/** Whether text is taken for a record or a link, and not for a seed. @param {string} text */
const isRecord = (text) => (isLong(text) && /\W/.test(text)) || RECORD.test(text) || CHALLENGE.test(text);

/** @param {Parts} parts */
export function openOpenForm({ actions, session, family, positions }) {
  const field = h("textarea", {
    class: "opener",
    rows: 2,
    autofocus: true,
    autocapitalize: "off",
    spellcheck: "false",
  });
  const whose = h("select", {}, ...["Solitaire", "KPat", "PySolFC"].map((name) => h("option", {}, name)));
  const source = h("label", { class: "choice" }, h("span", {}, gettext("From which program?")), whose);
  const note = h("small", { "aria-live": "polite" });
  const warning = lossWarning(session.state);
  const problem = problemLine();
  const go = h("button", { type: "submit", class: "accent" });
  const instead = button("", () => (kpatNumber() ? deal("KPat") : deal("Solitaire")));
  let opening = false;

  const typed = () => field.value.trim();
  /** "kpat:7" is a seed like any other, though whoever types it most likely means KPat's deal. */
  const kpatNumber = () =>
    (family.hasForeignDeals && whose.value === "Solitaire" && /^kpat\s*:\s*(\d+)$/i.exec(typed())?.[1]) || "";

  function explain() {
    const [text, number] = [typed(), kpatNumber()];
    const record = isRecord(text);
    go.textContent = record || !text ? pgettext("verb", "Open") : gettext("Play this deal");
    instead.textContent = number ? gettext("Play KPat's deal {number}", { number }) : gettext("Use it as a seed");
    instead.hidden = !number && !(record && !isLong(text) && !text.includes("\n"));
    source.hidden = record || !family.hasForeignDeals;
    if (warning) warning.hidden = record || !text;
    const words = reading(text, record);
    if (note.textContent !== words) note.textContent = words;
  }

  /** What the text is taken for. @param {string} text @param {boolean} record */
  function reading(text, record) {
    if (CHALLENGE.test(text)) return gettext("This is read as a friend's challenge.");
    if (record) return gettext("This is read as a record or its link. It does not count in your statistics.");
    if (kpatNumber()) return gettext("As a seed, this is not KPat's deal.");
    if (whose.value !== "Solitaire")
      return gettext("The deal's number in {program}, for the same number of suits.", { program: whose.value });
    return gettext("A seed is any word or number, and gives everyone the same deal.");
  }

  /** @param {() => Promise<boolean>} open */
  async function attempt(open) {
    if (opening) return;
    opening = true;
    if (await open().finally(() => (opening = false))) dialog.close();
    else problem.textContent = session.lastError;
  }

  /** @param {string} program the one that named the deal */
  function deal(program) {
    const number = typed().replace(/^(kpat|pysol)\s*:|[#\s]/gi, "");
    if (program === "KPat") return attempt(() => actions.newGame(undefined, number));
    return attempt(() => actions.newGame(program === "PySolFC" ? `pysol:${number}` : typed()));
  }

  /** @param {Blob} file */
  const read = (file) => attempt(() => openFile(actions, file));

  function submit() {
    if (!typed()) problem.textContent = gettext("Type a seed, or paste a link or a record.");
    else if (isRecord(typed())) read(new Blob([field.value]));
    else deal(whose.value);
  }

  // Enter opens a seed or a link. In a record it begins the next line.
  field.addEventListener("keydown", (event) => {
    const whole = !isRecord(typed()) || /^\S+:\/\/\S+$/.test(typed());
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !whole) return;
    event.preventDefault();
    submit();
  });
  const dialog = openDialog(
    pgettext("verb", "Open"),
    form(
      submit,
      h("label", { class: "field" }, gettext("Seed, link or record"), field),
      source,
      h("p", {}, note),
      warning,
      problem,
      buttonRow(go, instead, filePicker(gettext("Choose a file"), read)),
    ),
    family.foreignSaves && h("p", {}, h("small", {}, family.foreignSaves())),
    positions &&
      entries(
        entry(
          "cards",
          gettext("Set up a position"),
          () => waitFor(gettext("Opening the editor…"), () => positions.setUp()),
          { note: gettext("Copy a table from another program") },
        ),
      ),
  );
  dialog.addEventListener("input", () => {
    problem.textContent = "";
    explain();
  });
  explain();
}

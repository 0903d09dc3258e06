// "Type a seed": ours, or the number that another program gave a deal.

import { openDialog, problemLine } from "../app/dialog.js";
import { button, buttonRow, form, h } from "../app/dom.js";

const SOURCES = {
  Solitaire: "Any word or number. The same seed gives everyone the same deal.",
  KPat: "The deal's number in KPat, for the same number of suits.",
  PySolFC: "The game's number in PySolFC, for the same number of suits.",
};

/** @param {Parts["actions"]} actions @param {boolean} [foreign] whether other programs have this game */
export function openSeedForm(actions, foreign) {
  const input = h("input", { type: "text", autofocus: true, autocapitalize: "off", spellcheck: "false" });
  const whose = h("select", {}, ...Object.keys(SOURCES).map((name) => h("option", {}, name)));
  const note = h("small", { "aria-live": "polite" }, SOURCES.Solitaire);
  const problem = problemLine();
  let dealing = false;
  const instead = button("", () => play("KPat", kpatNumber()), { hidden: true });

  /** "kpat:7" is a seed like any other, though whoever types it most likely means KPat's deal. */
  const kpatNumber = () => (foreign && /^\s*kpat\s*:\s*(\d+)\s*$/i.exec(input.value)?.[1]) || "";

  function explain() {
    const offered = whose.value === "Solitaire" && kpatNumber();
    instead.hidden = !offered;
    instead.textContent = `Play KPat's deal ${offered}`;
    const words = offered ? "As a seed, this is not KPat's deal." : SOURCES[/** @type {keyof SOURCES} */ (whose.value)];
    if (note.textContent !== words) note.textContent = words;
  }

  /** @param {string} source @param {string} typed */
  async function play(source, typed) {
    if (dealing) return;
    dealing = true;
    const number = typed.replace(/^\s*(kpat|pysol)\s*:|[#\s]/gi, "");
    const dealt =
      source === "KPat"
        ? actions.newGame(undefined, number)
        : actions.newGame(source === "PySolFC" ? `pysol:${number}` : typed);
    if (await dealt) dialog.close();
    else problem.textContent = actions.session.lastError;
    dealing = false;
  }

  const dialog = openDialog(
    "Type a seed",
    form(
      () => play(whose.value, input.value),
      h("label", { class: "field" }, "Seed", input),
      foreign && h("label", { class: "choice" }, "Whose is it?", whose),
      h("p", {}, note),
      problem,
      buttonRow(h("button", { type: "submit", class: "accent" }, "Play this deal"), instead),
    ),
  );
  dialog.addEventListener("input", explain);
}

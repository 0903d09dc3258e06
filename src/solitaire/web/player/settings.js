// The settings dialog. Every change shows at once and is kept.

import { openDialog } from "../app/dialog.js";
import { fill, h, toggle } from "../app/dom.js";
import { changeSettings, settings } from "../app/settings.js";
import { hasOwnLinks, publicSiteForm } from "../play/links.js";
import { backImage } from "../table/art/backs.js";
import { faceImage } from "../table/art/faces.js";

/** @param {string} label @param {keyof Settings} name @param {Record<string, string>} options */
function choice(label, name, options) {
  const typed = typeof settings[name] === "number" ? Number : String;
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => changeSettings({ [name]: typed(select.value) }) },
    ...Object.entries(options).map(([value, text]) =>
      h("option", { value, selected: settings[name] === typed(value) }, text),
    ),
  );
  return h("label", { class: "choice" }, h("span", {}, label), select);
}

/** @param {string} label @param {keyof Settings} name @param {string} [note] */
const flag = (label, name, note) =>
  toggle(label, Boolean(settings[name]), (on) => changeSettings({ [name]: on }), note);

/** The score that hints and the coach play for. @param {string} label */
export const aimChoice = (label) =>
  choice(label, "aim", { 300: "300: Good", 500: "500: Excellent", 819: "819: Perfect" });

export function openSettings() {
  const sample = h("div", { class: "sample" });
  function drawSample() {
    const kind = settings.face === "large" ? "large" : "full";
    const faces = ["KS", "QH", "JC", "9D"].map((face) => faceImage(face, kind, settings.four_colour));
    fill(sample, ...[backImage(settings.back), ...faces].map((src) => h("img", { src, alt: "" })));
  }
  drawSample();
  openDialog(
    "Settings",
    sample,
    h("h3", {}, "Look"),
    choice("Theme", "theme", { classic: "Classic", dark: "Dark", contrast: "High contrast" }),
    choice("Felt", "felt", { green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" }),
    choice("Card back", "back", {
      navy: "Navy lattice",
      crimson: "Crimson scales",
      forest: "Forest fern",
      plum: "Plum stars",
    }),
    choice("Card faces", "face", { auto: "To suit the size", full: "Pips and figures", large: "Large index" }),
    flag("Four-colour suits", "four_colour", "Blue diamonds and green clubs"),
    h("h3", {}, "Table"),
    flag("Hide the score", "hide_score", "The ending still tells it"),
    flag("Hide the clock", "hide_clock", "Your time is still kept"),
    flag("Stock on the right", "stock_right"),
    flag("Buttons at the bottom", "buttons_below", "On an upright phone or tablet"),
    h("h3", {}, "Motion and sound"),
    choice("Animation", "speed", { slow: "Slow", normal: "Normal", fast: "Fast", instant: "None" }),
    flag("Sounds", "sound"),
    h("h3", {}, "Play"),
    flag("Winnable deals only", "winnable_only", "New gives only deals that the solver has won"),
    flag("One-tap moves", "one_tap", "Spider: a tap sends a card to its best place"),
    flag("Carry mixed stacks", "carry_stacks", "Spider: plays the single moves for you, where there is room"),
    flag("Mark the arrows", "arrow_marks", "Super Slide: ↻ recycle, × discard, ★ set"),
    flag("Single-key shortcuts", "letter_keys"),
    h("h3", {}, "Coach"),
    flag("Gauge", "gauge", "Your winning chance or expected score, on the bar. Counts as help"),
    flag("Tutor", "tutor", "Stops you at a mistake, before any card is shown. Counts as help"),
    aimChoice("Aim in Super Slide"),
    !hasOwnLinks && h("h3", {}, "Links"),
    !hasOwnLinks && publicSiteForm("Save"),
  ).addEventListener("change", drawSample);
}

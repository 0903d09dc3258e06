// The settings dialog. Every change shows at once and is kept.

import { openDialog } from "../app/dialog.js";
import { fill, h, toggle } from "../app/dom.js";
import { changeSettings, settings } from "../app/settings.js";
import { hasOwnLinks, publicSiteForm } from "../play/links.js";
import { backImage } from "../table/art/backs.js";
import { faceImage } from "../table/art/faces.js";

/** A list that sets a setting. @param {string} label @param {keyof Settings} name @param {Record<string, string>} options */
export function settingChoice(label, name, options) {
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

/** A switch for a setting. @param {string} label @param {keyof Settings} name @param {string} [note] */
export const settingSwitch = (label, name, note) =>
  toggle(label, Boolean(settings[name]), (on) => changeSettings({ [name]: on }), note);

/** @param {Family} family */
export function openSettings(family) {
  const sample = h("div", { class: "sample" });
  function drawSample() {
    const kind = settings.face === "large" ? "plain" : "full";
    const faces = ["KS", "QH", "JC", "9D"].map((face) => faceImage(face, kind, settings.four_colour));
    fill(sample, ...[backImage(settings.back), ...faces].map((src) => h("img", { src, alt: "" })));
  }
  drawSample();
  openDialog(
    "Settings",
    sample,
    h("h3", {}, "Look"),
    settingChoice("Theme", "theme", { classic: "Classic", dark: "Dark", contrast: "High contrast" }),
    settingChoice("Felt", "felt", { green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" }),
    settingChoice("Card back", "back", {
      navy: "Navy lattice",
      crimson: "Crimson scales",
      forest: "Forest fern",
      plum: "Plum stars",
    }),
    settingChoice("Card faces", "face", { auto: "To suit the size", full: "Pips and figures", large: "Large index" }),
    settingSwitch("Four-colour suits", "four_colour", "Blue diamonds and green clubs"),
    h("h3", {}, "Table"),
    settingSwitch("Hide the score", "hide_score", "The ending still tells it"),
    settingSwitch("Hide the clock", "hide_clock", "Your time is still kept"),
    settingSwitch("Stock on the right", "stock_right"),
    settingSwitch("Buttons at the bottom", "buttons_below", "On an upright phone or tablet"),
    h("h3", {}, "Motion and sound"),
    settingChoice("Animation", "speed", { slow: "Slow", normal: "Normal", fast: "Fast", instant: "None" }),
    settingSwitch("Sounds", "sound"),
    h("h3", {}, "Play"),
    settingSwitch("Winnable deals only", "winnable_only", "New gives only deals that the solver has won"),
    ...family.switches.map((option) => settingSwitch(...option)),
    settingSwitch("Single-key shortcuts", "letter_keys"),
    h("h3", {}, "Coach"),
    settingSwitch("Gauge", "gauge", "Your winning chance or expected score, on the bar. Counts as help"),
    settingSwitch("Tutor", "tutor", "Stops you at a mistake, before any card is shown. Counts as help"),
    family.aim && settingChoice(family.aim.label, "aim", family.aim.choices),
    !hasOwnLinks && h("h3", {}, "Links"),
    !hasOwnLinks && publicSiteForm("Save"),
  ).addEventListener("change", drawSample);
}

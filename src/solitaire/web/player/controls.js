// The controls for settings, which the picker and Study use too.

import { h, toggle } from "../app/dom.js";
import { changeSettings, settings } from "../app/settings.js";

let groups = 0;

/**
 * A few options side by side, of which one is chosen.
 * @template {string} Value
 * @param {string} label @param {Record<Value, string>} options @param {Value} chosen @param {(value: Value) => unknown} change
 */
export function radioGroup(label, options, chosen, change) {
  const name = `radios-${++groups}`;
  const radios = /** @type {Value[]} */ (Object.keys(options)).map((value) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => change(value) });
    return h("label", {}, input, options[value]);
  });
  return h("fieldset", { class: "radios" }, h("legend", {}, label), h("div", {}, ...radios));
}

/** A labelled list. @param {string} label @param {Record<string, string>} options @param {string} chosen @param {(value: string) => unknown} change */
export function choice(label, options, chosen, change) {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => change(select.value) },
    ...Object.entries(options).map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return h("label", { class: "choice" }, h("span", {}, label), select);
}

/** A list that sets a setting. @param {string} label @param {keyof Settings} name @param {Record<string, string>} options */
export function settingChoice(label, name, options) {
  const typed = typeof settings[name] === "number" ? Number : String;
  return choice(label, options, String(settings[name]), (value) => changeSettings({ [name]: typed(value) }));
}

/** A switch for a setting. @param {string} label @param {keyof Settings} name @param {string} [note] */
export const settingSwitch = (label, name, note) =>
  toggle(label, Boolean(settings[name]), (on) => changeSettings({ [name]: on }), note);

/** A part that stays folded away until its name is pressed. @param {string} name @param {import("../app/dom.js").Child[]} children */
export const disclosure = (name, ...children) => h("details", { class: "more" }, h("summary", {}, name), ...children);

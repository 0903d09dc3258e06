// The panel beside the table, or below it on an upright screen, in which a mode puts its form.

import { byId, h } from "../../app/dom.js";

/** @param {string} label @param {AbortSignal} signal the mode's @param {import("../../app/dom.js").Child[]} content */
export function dock(label, signal, ...content) {
  const element = h("section", { class: "dock", "aria-label": label }, ...content);
  byId("felt").after(element);
  signal.addEventListener("abort", () => element.remove());
}

/** @param {string} label @param {[value: string, label: string][]} options @param {(value: string) => void} change */
export function choice(label, options, change) {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => change(select.value) },
    ...options.map(([value, text]) => h("option", { value }, text)),
  );
  return { select, element: h("label", { class: "pick" }, h("span", {}, label), select) };
}

/** @param {number} most @returns {[string, string][]} */
export const upTo = (most) => Array.from({ length: most + 1 }, (_, i) => [String(i), String(i)]);

// The entries of the menu, and of the dialogs that it leads to: an icon, a name and perhaps a note.

import { leavingButton } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{note?: string, disabled?: boolean}} EntryOptions */

/**
 * A button that closes its dialog and then acts, or a link if it is given an address.
 * @param {import("./icons.js").IconName} picture @param {string} name @param {string | (() => unknown)} action
 * @param {EntryOptions} [options]
 */
export function entry(picture, name, action, { note, disabled } = {}) {
  const content = [icon(picture), h("span", {}, h("b", {}, name), note && " ", note && h("small", {}, note))];
  if (typeof action === "string") return h("a", { class: "button entry", href: action }, ...content);
  return leavingButton(content, action, { class: "entry", disabled });
}

/** @param {import("./dom.js").Child[]} children */
export const entries = (...children) => h("div", { class: "entries" }, ...children);

// Copying text. Over plain HTTP browsers withhold the clipboard API, so there are two ways to fall back on.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { say } from "./messages.js";

/** @param {string} text @param {string} what */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = h("textarea", { readonly: true, rows: 4, "aria-label": what }, text);
    const dialog = openDialog(`Copy this ${what.toLowerCase()}`, field);
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  say(`${what} copied.`);
}

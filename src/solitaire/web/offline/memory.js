// Copies of what a static page shows before Python is up. The database has the last word on all of them.

import { scoped } from "../app/boot.js";

/** @typedef {"settings" | "last game" | "told not kept" | `table ${string}`} Name */

/** @param {Name} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(scoped(name), JSON.stringify(value));
  } catch {
    // The next visit only takes longer to show its table.
  }
}

/** @param {Name} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(scoped(name)) ?? "null");
  } catch {
    return null;
  }
}

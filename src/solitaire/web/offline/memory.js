// What the page keeps in this browser: the editor's draft, the name for challenges, and copies of what a static page
// shows before Python is up. The database has the last word on the copies.

import { scoped } from "../app/boot.js";

/**
 * @typedef {"settings" | "last game" | "outbox" | "told not kept" | "asked to persist" | "home screen offers"
 *   | "reloaded" | "position draft" | "challenger" | `table ${string}`} Name
 */

/** Returns whether the browser took it. @param {Name} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(scoped(name), JSON.stringify(value));
    return true;
  } catch {
    // The next visit takes longer to show its table, and has no draft.
    return false;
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

// What one tab carries over a reload, or from one game's page to another's.

import { scoped } from "./boot.js";

/** @typedef {"greeting" | "review" | `puzzle ${string}`} Name */

/** @param {Name} name @param {unknown} value null to forget it */
export function carry(name, value) {
  try {
    sessionStorage.setItem(scoped(name), JSON.stringify(value));
  } catch {
    // Where storage is refused, the next page opens on the game alone.
  }
}

/** @param {Name} name */
export function carried(name) {
  try {
    return JSON.parse(sessionStorage.getItem(scoped(name)) ?? "null");
  } catch {
    return null;
  }
}

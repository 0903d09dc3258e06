// What the page keeps in this browser or tab: the editor's draft, the name for challenges, an unfinished puzzle,
// tutorial or correction, and copies of what a static page shows before Python is up. The database overrides those copies.

import { scoped } from "../app/boot.js";

/**
 * @typedef {"settings" | "last game" | "outbox" | "told not kept" | "asked to persist" | "home screen offers"
 *   | "can store" | "reloaded" | "position draft" | "challenger" | "newcomer" | "stored" | `table ${string}`
 *   | `rule ${string}` | `early moves ${string}`} Name
 */

/** @typedef {"welcome" | "greeting" | "review" | "correction" | `${"puzzle" | "tutorial" | "left" | "rescue offer"} ${string}`} TabName */
/** @typedef {"localStorage" | "sessionStorage"} Area even reaching one throws where storage is refused */

/** @param {Area} area @param {string} name @param {unknown} value */
function write(area, name, value) {
  try {
    window[area].setItem(scoped(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {Area} area @param {string} name */
function read(area, name) {
  try {
    return JSON.parse(window[area].getItem(scoped(name)) ?? "null");
  } catch {
    return null;
  }
}

/** Store a value for later visits, and return whether the browser took it. @param {Name} name @param {unknown} value */
export const remember = (name, value) => write("localStorage", name, value);

/** What `remember` stored, or null. @param {Name} name */
export const recall = (name) => read("localStorage", name);

/** Store a value for this tab's next page. @param {TabName} name @param {unknown} value null to forget it */
export const carry = (name, value) => write("sessionStorage", name, value);

/** What `carry` stored, or null. @param {TabName} name */
export const carried = (name) => read("sessionStorage", name);

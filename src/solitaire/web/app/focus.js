// Moves the keyboard's focus on when its element is removed, hidden or disabled.

import { byId } from "./dom.js";

let byKeyboard = false;
/** @type {EventTarget | null} */
let focused = null;

for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(
    kind,
    () => {
      byKeyboard = kind === "keydown";
    },
    true,
  );
}
addEventListener("focusin", ({ target }) => {
  focused = target;
});

/** Whether the player's last input was a key. */
export const usingKeys = () => byKeyboard;

/** If the focused element is gone or disabled, focus the ending, or else the table. @param {Table} table */
export function rescueFocus(table) {
  if (!byKeyboard || !(focused instanceof Element) || document.querySelector("dialog[open]")) return;
  if (focused.isConnected && !focused.matches(":disabled, [hidden], [hidden] *")) return;
  if (byId("ending").hidden) table.focus();
  else byId("ending").focus();
}

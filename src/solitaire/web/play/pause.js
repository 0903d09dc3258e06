// A pause. Any dialog stops the clock, and this one hides the cards as well.

import { leavingButton, openDialog } from "../app/dialog.js";
import { h } from "../app/dom.js";
import { gettext } from "../app/language.js";

/** @param {Parts} parts */
export function pauseGame({ modes }) {
  if (modes.current.name === "watching") modes.home();
  const dialog = openDialog(
    gettext("Paused"),
    h("p", {}, gettext("The clock is stopped. Your game waits for as long as you like.")),
    leavingButton(gettext("Play on"), undefined, { class: "accent" }),
  );
  for (const element of [dialog, document.body]) element.classList.add("paused");
  dialog.addEventListener("close", () => document.body.classList.remove("paused"));
  dialog.addEventListener("keydown", (event) => {
    if (
      !["k", "pause", "enter", " "].includes(event.key.toLowerCase()) ||
      event.repeat ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    event.stopPropagation();
    event.preventDefault();
    dialog.close();
  });
}

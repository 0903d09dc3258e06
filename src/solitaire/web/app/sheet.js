// On an upright phone Study is a sheet, which may show only a few lines. It can be raised over the table to be read.

import { button, byId } from "./dom.js";
import { icon } from "./icons.js";
import { gettext } from "./language.js";

/**
 * The button that raises the sheet. The sheet sinks again with whatever may show something on the table.
 * @param {Parts["session"]} session
 */
export function raiseButton(session) {
  const sheet = byId("study");
  const raise = button([icon("up")], () => set(raise.ariaPressed !== "true"), {
    class: "raise",
    "aria-pressed": "false",
    // Translators: for screen readers. The button makes the Study panel fill a phone's screen.
    "aria-label": gettext("Enlarge the panel"),
  });
  /** @param {boolean} raised */
  function set(raised) {
    raise.ariaPressed = String(raised);
    sheet.classList.toggle("raised", raised);
  }
  session.on("state", () => set(false));
  addEventListener("focusin", ({ target }) => target instanceof Node && !sheet.contains(target) && set(false));
  // It sinks first, so that what the button brings into view is measured in the small sheet.
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button:not(.raise, .answered-here)") && set(false),
    { capture: true },
  );
  return raise;
}

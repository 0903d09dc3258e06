// The part of Study that asks for one nudge.

import { button, buttonRow, h } from "../app/dom.js";
import { gettext } from "../app/language.js";

/** @param {Parts} parts */
export function nudgeSection(parts) {
  const ask = button(gettext("Nudge me"), () => {
    parts.modes.home();
    parts.modes.run("nudge");
  });
  parts.session.on("state", ({ status }) => ask.toggleAttribute("disabled", status !== "playing"));
  const note = h("small", {}, gettext("What to look for, without the move. Counts as help"));
  return h("div", { class: "nudging" }, h("h3", {}, gettext("Hint")), buttonRow(ask, note));
}

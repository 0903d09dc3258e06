// Modal dialogs. Each is built when it opens and thrown away when it closes.

import { button, buttonRow, byId, h } from "./dom.js";
import { gettext, pgettext } from "./language.js";

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener called whenever a dialog has opened or closed */
export const onDialogs = (listener) => listeners.push(listener);

/** Not every assistive tool sees that a modal dialog puts the half-covered table out of reach. */
function noteDialogs() {
  byId("table").inert = Boolean(topDialog());
  for (const listener of listeners) listener();
}

/** @param {() => unknown} close */
export const closeButton = (close) => button("×", close, { class: "close", "aria-label": gettext("Close") });

/**
 * A button that closes the dialog that it is in, if any, and then acts.
 * @param {Parameters<typeof button>[0]} label @param {() => unknown} [action]
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function leavingButton(label, action, attributes) {
  const press = () => {
    element.closest("dialog")?.close();
    action?.();
  };
  const element = button(label, press, attributes);
  return element;
}

/** A title and a Close button. @param {HTMLElement} title @param {() => unknown} close @param {HTMLElement[]} more */
export const heading = (title, close, ...more) => h("div", { class: "heading" }, title, ...more, closeButton(close));

/** The topmost open dialog, if any. */
export const topDialog = () => [...document.querySelectorAll("dialog")].findLast(({ open }) => open);

/** A dialog's line for a wait or for a failure, which is always in view. @param {HTMLDialogElement} dialog @param {"wait" | "problem"} kind */
export const noteIn = (dialog, kind) => dialog.querySelector(`.notes .${kind}`);

/** @param {string} title @param {import("./dom.js").Child[]} content */
export function openDialog(title, ...content) {
  const opener = document.activeElement;
  const dialog = h("dialog", { "aria-label": title, tabindex: -1 });
  dialog.addEventListener("close", () => {
    dialog.remove();
    noteDialogs();
    if (opener instanceof HTMLElement && byId("table").contains(opener)) opener.focus();
  });
  const top = heading(h("h2", {}, title), () => dialog.close());
  const notes = h(
    "div",
    { class: "notes", "aria-live": "polite" },
    h("div", { class: "wait" }),
    h("div", { class: "problem" }),
  );
  dialog.append(h("div", {}, top, ...content, notes));
  // It closes on the click, not the press, so that neither a double click on its opener nor a selection closes it.
  let outside = false;
  dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y, target }) => {
    const box = dialog.getBoundingClientRect();
    outside = target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  });
  dialog.addEventListener("click", ({ detail }) => outside && detail > 0 && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  // Orca says nothing of a button that takes the focus from the table, but it names a dialog that does.
  if (!document.activeElement?.matches("input[type=text], textarea")) dialog.focus();
  noteDialogs();
  return dialog;
}

/** Ask before something that cannot be undone. @param {string} question @param {string} detail @param {string} verb @returns {Promise<boolean>} */
export function confirmed(question, detail, verb) {
  const answers = [
    button(pgettext("do not delete or change it", "Keep"), () => dialog.close()),
    button(verb, () => dialog.close("yes"), { class: "accent" }),
  ];
  const dialog = openDialog(question, h("p", {}, detail), buttonRow(...answers));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** A line for what went wrong, inside a dialog, where the page's own message line is out of reach. */
export const problemLine = () => h("p", { class: "problem", role: "alert" });

// Files going to the player and coming from them.

import { button, h } from "../app/dom.js";

/** A button that asks for a file. @param {string} label @param {(file: File) => unknown} take */
export function filePicker(label, take) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await take(input.files[0]);
    input.value = "";
  });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** An address for a file, which lasts as long as the dialog. @param {Blob} file @param {HTMLDialogElement} dialog */
export function addressOf(file, dialog) {
  const address = URL.createObjectURL(file);
  dialog.addEventListener("close", () => URL.revokeObjectURL(address));
  return address;
}

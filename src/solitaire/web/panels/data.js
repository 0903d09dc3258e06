// Taking one's games elsewhere: by a file, or by letting another device in.

import { call, causeOf } from "../app/api.js";
import { button, fill, h } from "../app/dom.js";
import { sentence } from "../app/words.js";
import { confirmed, openDialog, problemLine } from "./dialog.js";
import { filePicker } from "./records.js";

export function openData() {
  const report = h("p", { role: "alert" });
  /** @param {File} file */
  async function importFile(file) {
    report.className = "";
    report.textContent = "Importing…";
    try {
      const { added, merged, unchanged } = await call("POST", "/import", file, {});
      report.textContent = `Games: ${added} added, ${merged} merged, ${unchanged} already here.`;
      // The file's settings take effect with the next page.
      dialog.addEventListener("close", () => location.reload());
    } catch (error) {
      report.className = "problem";
      report.textContent = `${file.name} could not be imported: ${causeOf(error)}.`;
    }
  }
  const dialog = openDialog(
    "Export or import",
    h("p", {}, "One file holds all your games, branches, settings and statistics. Importing it twice adds nothing."),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button accent", href: "/api/export", download: true }, "Export"),
      filePicker("Import", importFile),
    ),
    report,
  );
}

export function openInvitation() {
  const body = h("div");
  const problem = problemLine();
  /** @param {string} method @param {string} path */
  async function load(method, path) {
    try {
      const { link, code } = await call(method, path);
      fill(body, h("img", { class: "code", src: code, alt: "QR code of the address below" }), h("p", {}, link));
    } catch (error) {
      problem.textContent = sentence(causeOf(error));
    }
  }
  async function renew() {
    const detail = "Your other devices are shut out until they scan the next code.";
    if (await confirmed("Renew the secret?", detail, "Renew")) load("POST", "/share/renew");
  }
  const advice = h("p", {}, "Scan this on a device on the same network. Anyone who has it can play as you.");
  openDialog("Play on your phone", advice, body, problem, button("Renew the secret", renew));
  load("GET", "/share");
}

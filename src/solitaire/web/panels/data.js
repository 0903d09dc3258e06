// Taking one's games elsewhere: by a file, or by letting another device in.

import { call, causeOf, Refusal, request } from "../app/api.js";
import { isStatic } from "../app/boot.js";
import { button, fill, h } from "../app/dom.js";
import { isoDate, plural, sentence } from "../app/words.js";
import { GAMES, storage } from "../host/client.js";
import { confirmed, openDialog, problemLine } from "./dialog.js";
import { addressOf, filePicker } from "./files.js";

const IMPORTING = "Importing adds its games to yours and replaces your settings. Doing it twice adds nothing.";
const LAST_LINE_BYTES = 4_000_000;

/** By its first words. The zeros are those of UTF-16. @param {Blob} file */
export async function isExport(file) {
  const start = await file
    .slice(0, 200)
    .text()
    .catch(() => "");
  return /"format"\s*:\s*"solitaire-export"/.test(start.replaceAll("\0", ""));
}

/** The export, and what its end marker says was left out. @returns {Promise<{file: Blob, skipped: string[]}>} */
async function fetchExport() {
  const response = await request("GET", "/export");
  try {
    const file = await response.blob();
    const tail = (await file.slice(-LAST_LINE_BYTES).text()).trimEnd();
    const { kind, skipped } = JSON.parse(tail.slice(tail.lastIndexOf("\n") + 1));
    if (kind === "end") return { file, skipped };
  } catch {
    // Wherever it broke off, the player is told the same.
  }
  throw new Refusal(response.status, { error: "the file was cut short" });
}

/** The dialog for both directions. Returns its way to import a file. */
function dataDialog() {
  const report = h("div", { role: "alert" });
  let busy = false;

  /** One thing at a time. @param {string} doing @param {string} failure @param {() => Promise<unknown>} work */
  async function run(doing, failure, work) {
    if (busy) return;
    busy = true;
    fill(report, h("p", {}, doing));
    await work().catch((error) =>
      fill(report, h("p", { class: "problem" }, sentence(`${failure}: ${causeOf(error)}`))),
    );
    busy = false;
  }

  /** @param {Event} event */
  function exportAll(event) {
    event.preventDefault();
    run("Exporting…", "Nothing was exported", async () => {
      const { file, skipped } = await fetchExport();
      const name = `solitaire-${isoDate(new Date())}.jsonl`;
      h("a", { href: addressOf(file, dialog), download: name }).click();
      const leftOut = `${plural(skipped.length, "damaged item")} had to be left out, so keep your older backups too:`;
      fill(
        report,
        h("p", {}, `Exported as ${name}.`),
        skipped.length > 0 && h("p", { class: "problem" }, leftOut),
        ...skipped.map((what) => h("p", {}, h("small", {}, sentence(what)))),
      );
    });
  }

  /** @param {Blob} file */
  const importFile = (file) =>
    run("Importing…", `Could not import ${file instanceof File ? file.name : "that"}`, async () => {
      const { added, merged, unchanged } = await call("POST", "/import", file, {});
      fill(report, h("p", {}, `Games: ${added} added, ${merged} merged, ${unchanged} already here.`));
      // The file's settings take effect with the next page.
      if (dialog.open) dialog.addEventListener("close", () => location.reload());
    });

  const dialog = openDialog(
    "Export or import",
    h("p", {}, `One file holds all your games, branches, settings and statistics. ${IMPORTING}`),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button accent", href: isStatic ? "#" : "/api/export", download: true, onclick: exportAll },
        "Export",
      ),
      filePicker("Import", importFile),
    ),
    report,
  );
  if (isStatic) keepingNotes(dialog).then((notes) => report.before(...notes));
  return importFile;
}

/** Where the static site's games are, and any damaged ones to take away. @param {HTMLDialogElement} dialog */
async function keepingNotes(dialog) {
  if (storage.refused) return [h("p", { class: "problem" }, "This browser is not storing your games.")];
  const { Vault } = await import("../host/vault.js");
  const vault = new Vault(GAMES);
  const [kept, damaged] = await Promise.all([
    navigator.storage?.persisted().catch(() => false),
    vault.damaged().catch(() => []),
  ]);
  vault.close();
  const safety = kept
    ? "It has agreed to keep them until you clear this site’s data."
    : "It may clear them when space runs low, and a private window forgets them when it closes.";
  return [
    h("p", {}, h("small", {}, `Your games are saved in this browser only. ${safety}`)),
    ...damaged.map(({ name, bytes }) => {
      const link = h("a", { href: addressOf(new Blob([bytes]), dialog), download: name }, name);
      return h("p", {}, h("small", {}, "Set aside: ", link, ". On a computer, “solitaire export --from” salvages it."));
    }),
  ];
}

export function openData() {
  dataDialog();
}

/** For an export that was dropped, pasted or picked as a record. @param {Blob} file */
export function offerImport(file) {
  const accept = () => {
    dialog.close();
    dataDialog()(file);
  };
  const answers = [button("Cancel", () => dialog.close()), button("Import", accept, { class: "accent" })];
  const dialog = openDialog("Import this export?", h("p", {}, IMPORTING), h("div", { class: "row" }, ...answers));
}

export function openInvitation() {
  const body = h("div");
  const problem = problemLine();
  /** @param {"GET" | "POST"} method @param {"/share" | "/share/renew"} path */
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

// Saying what the page is waiting for. A wait that ends quickly shows nothing.
//
// A wait is told in the dialog where it began, or else in the message area. Of several in one place the oldest is told,
// so a caller with better words than a request's own begins a wait around it.

import { noteIn, topDialog } from "./dialog.js";
import { alarmText, showWait } from "./messages.js";

/** In milliseconds. It leaves the words time to be drawn within half a second. */
const QUICK = 450;

/** @typedef {{words: string, offer?: Offer, dialog?: HTMLDialogElement}} Wait */

/** Those that are no longer quick, the oldest first. @type {Set<Wait>} */
const slow = new Set();

/**
 * Begin a wait, and return the function that ends it.
 * @param {string | null} words null for one that is not told @param {Offer} [offer] a way to stop waiting
 */
export function beginWait(words, offer) {
  if (!words) return () => {};
  const wait = { words, offer, dialog: topDialog() };
  const timer = setTimeout(() => {
    slow.add(wait);
    wait.dialog?.addEventListener("close", drawWaits);
    drawWaits();
  }, QUICK);
  return () => {
    clearTimeout(timer);
    if (slow.delete(wait)) drawWaits();
  };
}

/**
 * Do some work as one wait.
 * @template T @param {string | null} words @param {() => Promise<T>} work @param {Offer} [offer]
 */
export async function waitFor(words, work, offer) {
  const end = beginWait(words, offer);
  try {
    return await work();
  } finally {
    end();
  }
}

/** A dialog covers the message area, so a wait in one repeats any alarm. */
export function drawWaits() {
  const waits = [...slow];
  showWait(waits.find(({ dialog }) => !dialog?.open));
  for (const dialog of document.querySelectorAll("dialog")) {
    const words = waits.find((wait) => wait.dialog === dialog)?.words;
    const [line, text] = [noteIn(dialog, "wait"), words ? `${words} ${alarmText()}`.trim() : ""];
    if (line && line.textContent !== text) line.textContent = text;
  }
}

// The one message line. It is a live region, so everything here is also spoken.

import { button, byId, fill, h } from "./dom.js";
import { sentence } from "./words.js";

/** @typedef {{detail?: string, offers?: [string, () => unknown][], tone?: string, stay?: boolean}} Manner */

const READING_TIME = 6000;
let timer = 0;

/** @param {string} text @param {Manner} [manner] */
export function say(text, { detail, offers = [], tone = "", stay = false } = {}) {
  clearTimeout(timer);
  fill(byId("status"), h("strong", {}, text), detail && " ", detail && h("span", {}, detail));
  const buttons = offers.map(([label, action]) =>
    button(label, () => {
      hush();
      action();
    }),
  );
  fill(byId("offers"), ...buttons);
  byId("toast").className = tone;
  if (!stay && !offers.length) timer = setTimeout(hush, READING_TIME);
}

/** @param {string} text @param {Manner} [manner] */
export const warn = (text, manner) => say(sentence(text), { tone: "warning", ...manner });

/** For screen readers alone. @param {string} text */
export function announce(text) {
  hush();
  fill(byId("status"), text);
}

export function hush() {
  clearTimeout(timer);
  fill(byId("offers"));
  byId("toast").className = "quiet";
}

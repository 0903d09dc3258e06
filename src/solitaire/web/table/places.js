// Where words go. Each game's layout keeps room for messages, so they cover nothing and the table never makes way.

import { byId } from "../app/dom.js";
import { placeBox } from "./stage.js";

const ROW = 76;
const STACK = 116;
const WIDE = 560;

/** A place for messages along the foot of a table. @param {number} width @param {number} height @returns {Box} */
export function footOf(width, height) {
  const [w, h] = [Math.min(width - 8, 860), width > 700 || height < 520 ? ROW : STACK];
  return { x: (width - w) / 2, y: height - h - 4, w, h };
}

/** The same box, seen in a mirror if `flip`. @param {number} width @param {boolean} flip @returns {(box: Box) => Box} */
export const mirror = (width, flip) => (box) => (flip ? { ...box, x: width - box.x - box.w } : box);

/** Position the message area and the ending. Each sits at the foot of its box, and grows upwards. @param {{message: Box, ending: Box}} layout */
export function placeWords({ message, ending }) {
  placeBox(byId("message-place"), message);
  placeBox(byId("ending-place"), ending);
  byId("message-place").dataset.shape = message.w >= WIDE || message.h < STACK ? "row" : "stack";
  const beside = ending.x >= message.x + message.w || message.x >= ending.x + ending.w;
  const apart = Math.abs(ending.y + ending.h - message.y - message.h) >= ROW;
  byId("felt").toggleAttribute("data-crowded", !beside && !apart);
}

// A message too long for its place scrolls, and only then is it a stop for the keyboard.
const status = byId("status");
const offerScrolling = () => {
  if (!status.closest(".quiet") && status.scrollHeight > status.clientHeight) status.tabIndex = 0;
  else status.removeAttribute("tabindex");
};
new MutationObserver(offerScrolling).observe(status, { childList: true });
new ResizeObserver(offerScrolling).observe(status);

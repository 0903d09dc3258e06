// Work that nobody waits for keeps out of the way of moving cards.

import { pause } from "../app/api.js";

const GLANCE = 15;

/** @param {string} [moving] which cards count as moving */
export async function stillness(moving = ".card[data-flying]") {
  do await pause(GLANCE);
  while (document.querySelector(moving));
}

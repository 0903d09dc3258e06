// Waits until no card is moving, so that background work does not slow an animation.

import { pause } from "../app/api.js";

const GLANCE = 15;

/** @param {string} [moving] which cards count as moving */
export async function stillness(moving = ".card[data-flying]") {
  do await pause(GLANCE);
  while (document.querySelector(moving));
}

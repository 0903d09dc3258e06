// What the server put in the page, and the player's settings.

import { call, causeOf } from "./api.js";
import { warn } from "./messages.js";

/** @type {Boot} */
export const boot = JSON.parse(document.documentElement.dataset.boot ?? "");
export const settings = boot.settings;

/** @type {(() => void)[]} */
const listeners = [];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, number>} */
const FLIGHTS = { slow: 380, normal: 220, fast: 120, instant: 0 };
let saving = Promise.resolve();

/** How many milliseconds one move's flight takes. */
export const flight = () => (reducedMotion.matches ? 0 : FLIGHTS[settings.speed]);

/** @param {() => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  Object.assign(document.documentElement.dataset, { theme: settings.theme, felt: settings.felt });
  for (const listener of listeners) listener();
  saving = saving
    .then(() => call("PATCH", "/settings", changes, { keepalive: true }))
    .catch((error) => warn(`That setting was not saved: ${causeOf(error)}`));
}

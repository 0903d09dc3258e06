// Requests that must outlive their page, as fetch's `keepalive` ones do. A worker ends with its page, so they are noted
// until they are settled, and the next worker is sent what is left. The latest for each address stands for the earlier.

import { recall, remember } from "../offline/memory.js";

/** @typedef {{method: string, path: string, body: string}} Note */

/** @returns {Note[]} */
export function unsettled() {
  const noted = recall("outbox");
  return Array.isArray(noted) ? noted : [];
}

/** Add a request to the outbox, and return whether there was room. @param {Note} request */
export const note = ({ method, path, body }) =>
  remember("outbox", [...unsettled().filter((other) => other.path !== path), { method, path, body }]);

/** @param {{path: string, body: unknown}} request */
export function strike({ path, body }) {
  const others = unsettled().filter((other) => other.path !== path || other.body !== body);
  remember("outbox", others);
}

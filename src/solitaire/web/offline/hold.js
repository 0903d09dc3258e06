// Keeps requests back while the page already plays and Python's files are still coming. The first request starts the
// worker, which would otherwise fetch them a second time.

import { send } from "../host/client.js";
import { note, unsettled } from "../host/outbox.js";

/** The id of a prepared deal until Python has stored it. */
export const UNSTORED = "0".repeat(16);

/** @type {Promise<unknown> | null} */
let hold = null;
/** @type {(id: string) => void} */
export let noteStoredId;
/** @type {Promise<string>} */
const storedId = new Promise((resolve) => (noteStoredId = resolve));

export const isHeld = () => hold !== null;

/** @param {Promise<unknown>} until */
export function holdRequests(until) {
  hold = until.finally(() => (hold = null));
}

/** Send a request once the worker may start, and the game that it names is stored. @type {typeof send} */
export async function sendWhenReady(path, init) {
  if (hold) {
    // The tab may be closed first.
    if (init.keepalive && path.startsWith("/settings")) noteSettings(path, String(init.body));
    await hold;
  }
  const game = `/games/${UNSTORED}`;
  return send(path.startsWith(game) ? path.replace(UNSTORED, await storedId) : path, init);
}

/** Add changes of settings to any that wait in the outbox. @param {string} path @param {string} body */
function noteSettings(path, body) {
  const earlier = unsettled().find((other) => other.path === path)?.body ?? "{}";
  note({ method: "PATCH", path, body: JSON.stringify({ ...JSON.parse(earlier), ...JSON.parse(body) }) });
}

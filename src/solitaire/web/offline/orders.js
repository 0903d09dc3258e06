// Talking to the service worker.

import { pause } from "../app/api.js";

/** How many milliseconds to wait, since a worker that is stopped or replaced never answers. */
const PATIENCE = 5000;

/**
 * @template {keyof Orders} K
 * @param {ServiceWorker | null | undefined} worker @param {K} order @returns {Promise<Orders[K] | undefined>}
 */
export async function ask(worker, order) {
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(order, [port2]);
  /** @type {MessageEvent | undefined} */
  const reply = await Promise.race([new Promise((resolve) => (port1.onmessage = resolve)), pause(PATIENCE)]);
  port1.close();
  return reply?.data;
}

// A second way to IndexedDB, through the page.
//
// When WebKit's network process dies, as it may while an app is in the background, IndexedDB stays lost to the page and
// to all its workers, even new ones. A new frame gets a new connection, so the page keeps the blocks for its worker there.
// They talk by the worker's own messages, since a MessageChannel runs through that process too.

import { BlockStore } from "./block-store.js";

/** @typedef {Pick<BlockStore, "since" | "commit" | "close">} Blocks */

/** The worker's end. @param {(call: RelayCall) => void} post @returns {Blocks} */
export function relayed(post) {
  /** @param {keyof Blocks} method @param {unknown[]} parts @returns {Promise<never>} */
  const ask = (method, ...parts) =>
    new Promise((resolve, reject) => {
      // An answer to the worker before this one must not be taken for its own.
      const call = Math.random();
      /** @param {MessageEvent<RelayAnswer>} event */
      const hear = ({ data }) => {
        if (data.kind !== "relayed" || data.call !== call) return;
        removeEventListener("message", hear);
        if (data.error) reject(new DOMException(data.error.message, data.error.name));
        else resolve(/** @type {never} */ (data.result));
      };
      addEventListener("message", hear);
      post({ kind: "relay", call, method, parts });
    });
  return {
    since: (commit) => ask("since", commit),
    commit: (...parts) => ask("commit", ...parts),
    close: () => void ask("close"),
  };
}

/** The page's end. @param {Blocks} store @param {RelayCall} call @returns {Promise<RelayAnswer>} */
export async function answerRelay(store, { call, method, parts }) {
  try {
    return { kind: "relayed", call, result: await Reflect.apply(store[method], store, parts) };
  } catch (error) {
    const { name, message } = /** @type {DOMException} */ (error);
    return { kind: "relayed", call, error: { name, message } };
  }
}

/** A store that makes each connection in a frame of its own. @param {string} name of the database */
export function framedStore(name) {
  return new BlockStore(name, (closed) => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
    closed.addEventListener("abort", () => frame.remove());
    return /** @type {Window} */ (frame.contentWindow).indexedDB;
  });
}

// The page's end of the static site's workers: requests go in, and responses like a server's come out.

import { scoped } from "../app/boot.js";
import { keepUntilAnswered, leftUnanswered } from "./outbox.js";
import { Supervised } from "./supervised.js";

/** The table's first moves have the processor to themselves for this many milliseconds. */
const SEARCH_DELAY = 400;
const NO_WEBASSEMBLY = "this browser cannot run the game, because WebAssembly is turned off in it";
/** As on a server. A file is held in memory whole. */
const MOST_BYTES = 256_000_000;
const TOO_LARGE = `the file is larger than the limit of ${MOST_BYTES.toLocaleString("en")} bytes`;
const NO_CONTENT = 204;
const encoder = new TextEncoder();

/** The name of the IndexedDB database. */
export const GAMES = scoped("games");
/** What the play worker has found wrong with the storage. */
export const storage = { refused: false, damaged: false, onTrouble: () => {} };

/**
 * A request whose answer is not yet whole.
 * @typedef {object} Exchange
 * @property {boolean} changing @property {(piece: Piece) => void} take
 * @property {(status: number, error: string) => void} refuse @property {(error: unknown) => void} fail
 */
/** @type {Map<number, Exchange>} */
const exchanges = new Map();
let asked = 0;

/** @type {Supervised<PlayOrder, PlayReport>} */
const play = new Supervised(new URL("../host/play-worker.js", import.meta.url), {
  name: GAMES,
  hear(report) {
    if (report.kind === "piece") exchanges.get(report.id)?.take(report);
    else if (report.kind === "failed") exchanges.get(report.id)?.refuse(report.status, report.error);
    else if (report.kind === "turn") searches.send(report);
    else {
      storage[report.kind] = true;
      storage.onTrouble();
    }
  },
  lose() {
    // Its searches go with it, since a new one would take their answers for its own.
    searches.stop();
    for (const exchange of exchanges.values()) exchange.fail(new Error("the worker has stopped"));
  },
});

/** @type {Supervised<SearchOrder, SearchReport>} */
const searches = new Supervised(new URL("../host/search-worker.js", import.meta.url), {
  name: "searches",
  delay: SEARCH_DELAY,
  hear: (report) => play.send(report),
  lose: () => play.send({ kind: "lost" }),
});

/** Whether a reload now might cut off a change, such as an import. */
export const pending = () => [...exchanges.values()].some(({ changing }) => changing);

/** Give searches that wait for their files something to show. @param {number} share of the download that is done */
export const showLoading = (share) => searches.starting && play.send({ kind: "loading", share });

/**
 * As `fetch` is to a server.
 * @param {string} path @param {{method: string, body?: string | Blob, signal?: AbortSignal | null, keepalive?: boolean}} init
 */
export async function send(path, { method, body = "", signal, keepalive }) {
  if (!("WebAssembly" in globalThis)) return refusal(501, NO_WEBASSEMBLY);
  if (!asked) for (const left of leftUnanswered()) keepUntilAnswered(left, exchange(left)).catch(() => {});
  if (body instanceof Blob) return sendFile(method, path, body, signal);
  const request = { method, path, body };
  return keepalive ? keepUntilAnswered(request, exchange(request, signal)) : exchange(request, signal);
}

/** @param {number} status @param {string} error */
const refusal = (status, error) => new Response(JSON.stringify({ error }), { status });

/** @param {string} method @param {string} path @param {Blob} file @param {AbortSignal | null} [signal] */
async function sendFile(method, path, file, signal) {
  if (file.size > MOST_BYTES) return refusal(413, TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal(400, "the file could not be read; it may have been moved or changed");
  return exchange({ method, path, body: new Uint8Array(bytes) }, signal);
}

/** @param {Omit<Asking, "id">} request @param {AbortSignal | null} [signal] @returns {Promise<Response>} */
function exchange(request, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++asked;
    /** @type {ReadableStreamDefaultController<Uint8Array>} */
    let lines;
    const end = () => {
      signal?.removeEventListener("abort", abort);
      return exchanges.delete(id);
    };
    const cancel = () => void (end() && play.send({ kind: "cancel", id }));
    /** @param {unknown} error */
    const fail = (error) => {
      end();
      reject(error);
      lines?.error(error);
    };
    const abort = () => {
      cancel();
      fail(signal?.reason);
    };
    /** @param {Piece} piece */
    const take = ({ head, text, next }) => {
      if (next === "done") end();
      if (head) {
        const rest = () => new ReadableStream({ start: (controller) => (lines = controller), cancel });
        const init = { status: head.status, headers: { "Content-Type": head.media_type ?? "" } };
        resolve(new Response(head.status === NO_CONTENT ? null : next === "done" ? text : rest(), init));
      }
      if (text) lines?.enqueue(encoder.encode(text));
      if (next === "done") lines?.close();
    };
    /** An answer that has begun is cut short instead. @type {Exchange["refuse"]} */
    const refuse = (status, error) => {
      resolve(refusal(status, error));
      fail(new Error(error));
    };
    signal?.addEventListener("abort", abort);
    exchanges.set(id, { changing: !signal, take, refuse, fail });
    play.send({ kind: "ask", id, ...request });
  });
}

// The IndexedDB database that holds the games' file: in blocks, each marked with the commit that last wrote it.
//
// Commits are numbered, and a tab claims the number after the last that it has seen, so a commit built on a stale copy
// fails whole. Each transaction is sent off complete and never waits for a script, so a tab that is frozen or closed at
// any moment cannot hold up another.

import { Canceller } from "../app/signals.js";

/** @typedef {{index: number, bytes: Uint8Array}} Block */
/** @typedef {{id: string, commit: number, size: number}} Head `id` is new whenever the storage has been cleared */
/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} Damaged */

/** A block's size in bytes. It is part of the stored format. */
export const BLOCK = 16_384;
/** @type {Head} */
export const EMPTY = { id: "", commit: 0, size: 0 };
/** Claims are swept away after this many commits. */
const ROUND = 256;
/** Opening reads no blocks, so it has failed if it takes this many milliseconds. */
const OPENING = 15_000;

/** @param {string} words */
const lost = (words) => new DOMException(words, "UnknownError");

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
function finish(transaction) {
  const over = new AbortController();
  /** @type {Promise<void>} */
  const outcome = new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("no reason given", "AbortError"));
    // A transaction may never end once its connection has closed.
    transaction.db.addEventListener("close", () => reject(lost("the connection was lost")), { signal: over.signal });
    transaction.commit();
  });
  return outcome.finally(() => over.abort());
}

export class BlockStore {
  #name;
  #factory;
  /** @type {IDBDatabase | null} */
  #connection = null;
  #closing = new Canceller();

  /** @param {string} name @param {(closed: AbortSignal) => IDBFactory} [factory] asked for each connection */
  constructor(name, factory = () => indexedDB) {
    this.#name = name;
    this.#factory = factory;
  }

  /** The blocks that later commits wrote. @param {number} commit @returns {Promise<{head: Head, blocks: Block[]}>} */
  async since(commit) {
    const transaction = (await this.#connect()).transaction(["blocks", "head"]);
    const all = transaction.objectStore("blocks");
    const head = transaction.objectStore("head").get("head");
    const blocks = commit ? all.index("commit").getAll(IDBKeyRange.lowerBound(commit, true)) : all.getAll();
    await finish(transaction);
    return { head: head.result ?? EMPTY, blocks: blocks.result };
  }

  /**
   * Store a commit on the disk, or none of it. A ConstraintError means that its number has been taken.
   * @param {Head} head @param {Block[]} blocks @param {boolean} shrunk the file is shorter than it was
   * @param {Damaged} [damaged]
   */
  async commit(head, blocks, shrunk, damaged) {
    if (!this.#connection) throw new DOMException("the connection has been closed", "InvalidStateError");
    const stores = ["claims", "blocks", "head", "damaged"];
    const transaction = this.#connection.transaction(stores, "readwrite", { durability: "strict" });
    claim(transaction.objectStore("claims"), head.commit);
    if (shrunk) transaction.objectStore("blocks").delete(IDBKeyRange.lowerBound(Math.ceil(head.size / BLOCK)));
    for (const block of blocks) transaction.objectStore("blocks").put({ ...block, commit: head.commit });
    transaction.objectStore("head").put(head, "head");
    if (damaged) transaction.objectStore("damaged").put(damaged);
    await finish(transaction);
  }

  /** The damaged files that have been set aside. @returns {Promise<Damaged[]>} */
  async damaged() {
    const transaction = (await this.#connect()).transaction("damaged");
    const files = transaction.objectStore("damaged").getAll();
    await finish(transaction);
    return files.result;
  }

  close() {
    this.#connection?.close();
    this.#connection = null;
    this.#closing.cancel();
  }

  async #connect() {
    this.#connection ??= await new Promise((resolve, reject) => {
      const opening = this.#factory(this.#closing.signal).open(this.#name, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("blocks", { keyPath: "index" }).createIndex("commit", "commit");
        opening.result.createObjectStore("damaged", { keyPath: "name" });
        for (const name of ["head", "claims"]) opening.result.createObjectStore(name);
      };
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
      setTimeout(() => reject(lost("the database did not open")), OPENING);
    });
    const connection = /** @type {IDBDatabase} */ (this.#connection);
    // Its frame, if it has one, stays until the next `close`, so that a transaction under way can still report.
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      if (connection === this.#connection) this.#connection = null;
    };
    return connection;
  }
}

/** Make the transaction fail if this number has been taken before. @param {IDBObjectStore} claims @param {number} commit */
function claim(claims, commit) {
  claims.add(true, commit);
  // A round that has been swept leaves one mark, on which all its numbers fail.
  const mark = `round ${Math.floor(commit / ROUND)}`;
  claims.add(true, mark);
  claims.delete((commit + 1) % ROUND ? mark : IDBKeyRange.upperBound(commit));
}

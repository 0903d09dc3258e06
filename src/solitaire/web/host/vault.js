// The database file as IndexedDB keeps it: in blocks, each marked with the commit that last wrote it.
//
// Every tab has its own copy of the file and none takes a lock. Commits are numbered, and a tab claims the number after
// the last that it has seen, so a commit built on a stale copy fails whole. Each transaction is sent off complete and
// never waits for a script, so a tab that is frozen or closed at any moment cannot hold up another.

/** @typedef {{index: number, bytes: Uint8Array}} Block */
/** @typedef {{size: number, blocks: Block[]}} Patch the file's size in bytes, and the blocks that differ */
/** @typedef {{id: string, commit: number, size: number}} Head `id` is new whenever the storage has been cleared */
/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} Damaged */

/** A block's size in bytes. It is part of the stored format. */
export const BLOCK = 16_384;
/** @type {Head} */
const EMPTY = { id: "", commit: 0, size: 0 };
/** Claims are swept away after this many commits. */
const ROUND = 256;

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
const finish = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("no reason given", "AbortError"));
    transaction.commit();
  });

export class Vault {
  #name;
  #head = EMPTY;
  /** @type {IDBDatabase | null} */
  #connection = null;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** What has been stored since this tab last read or wrote, if anything. @returns {Promise<Patch | null>} */
  async read() {
    // Safari drops the connections of a page that has been in the background.
    const { head, blocks } = await this.#since(this.#head.commit).catch(() => {
      this.close();
      return this.#since(this.#head.commit);
    });
    if (head.id === this.#head.id && head.commit === this.#head.commit) return null;
    const whole = this.#head.commit > 0 && head.id !== this.#head.id ? await this.#since(0) : { head, blocks };
    this.#head = whole.head;
    return { size: whole.head.size, blocks: whole.blocks };
  }

  /**
   * Store a patch on the disk, or none of it. A ConstraintError means that another tab has written since `read`.
   * @param {Patch} patch @param {Damaged} [damaged] what the file was before it had to be begun anew
   */
  async write({ size, blocks }, damaged) {
    if (!this.#connection) throw new DOMException("the connection has been closed", "InvalidStateError");
    const stores = ["claims", "blocks", "head", "damaged"];
    const transaction = this.#connection.transaction(stores, "readwrite", { durability: "strict" });
    const id = this.#head.id || crypto.getRandomValues(new Uint32Array(2)).join("-");
    const head = { id, commit: this.#head.commit + 1, size };
    claim(transaction.objectStore("claims"), head.commit);
    if (size < this.#head.size)
      transaction.objectStore("blocks").delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
    for (const block of blocks) transaction.objectStore("blocks").put({ ...block, commit: head.commit });
    transaction.objectStore("head").put(head, "head");
    if (damaged) transaction.objectStore("damaged").put(damaged);
    await finish(transaction);
    this.#head = head;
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
  }

  /** @param {number} commit @returns {Promise<{head: Head, blocks: Block[]}>} */
  async #since(commit) {
    const transaction = (await this.#connect()).transaction(["blocks", "head"]);
    const all = transaction.objectStore("blocks");
    const head = transaction.objectStore("head").get("head");
    const blocks = commit ? all.index("commit").getAll(IDBKeyRange.lowerBound(commit, true)) : all.getAll();
    await finish(transaction);
    return { head: head.result ?? EMPTY, blocks: blocks.result };
  }

  async #connect() {
    this.#connection ??= await new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("blocks", { keyPath: "index" }).createIndex("commit", "commit");
        opening.result.createObjectStore("damaged", { keyPath: "name" });
        for (const name of ["head", "claims"]) opening.result.createObjectStore(name);
      };
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    const connection = /** @type {IDBDatabase} */ (this.#connection);
    connection.onclose = connection.onversionchange = () => this.close();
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

// Keeps one tab's copy of the games' file in step with the block store.
// Every tab has its own copy and none takes a lock: see block-store.js.

import { BlockStore, EMPTY } from "./block-store.js";

/** @typedef {{size: number, blocks: import("./block-store.js").Block[]}} Patch the file's size in bytes, and the blocks that differ */
/** @typedef {import("./relay.js").Blocks} Blocks */

/** Whether an IndexedDB error lies in the connection, so that another may work. @param {unknown} error */
export const isLost = (error) => !["SecurityError", "VersionError"].includes(/** @type {DOMException} */ (error).name);

export class BlockSync {
  /** @type {Blocks} */
  #store;
  #relay;
  #head = EMPTY;

  /** @param {string} name @param {Blocks} relay another way to the same store, for when this one is lost */
  constructor(name, relay) {
    this.#store = new BlockStore(name);
    this.#relay = relay;
  }

  /** Nothing was stored when this tab last read or wrote. */
  get empty() {
    return !this.#head.commit;
  }

  /** What has been stored since this tab last read or wrote, if anything. @returns {Promise<Patch | null>} */
  async read() {
    const { head, blocks } = await this.#since(this.#head.commit);
    if (head.id === this.#head.id && head.commit === this.#head.commit) return null;
    const whole = this.#head.commit > 0 && head.id !== this.#head.id ? await this.#since(0) : { head, blocks };
    this.#head = whole.head;
    return { size: whole.head.size, blocks: whole.blocks };
  }

  /**
   * Store a patch on the disk, or none of it. A ConstraintError means that another tab has written since `read`.
   * @param {Patch} patch
   * @param {import("./block-store.js").Damaged} [damaged] what the file was before it had to be begun anew
   */
  async write({ size, blocks }, damaged) {
    const id = this.#head.id || crypto.getRandomValues(new Uint32Array(2)).join("-");
    const head = { id, commit: this.#head.commit + 1, size };
    await this.#store.commit(head, blocks, size < this.#head.size, damaged);
    this.#head = head;
  }

  close() {
    this.#store.close();
  }

  /** @param {number} commit */
  #since(commit) {
    // Safari drops the connections of a page that has been in the background.
    const again = () => {
      this.close();
      return this.#store.since(commit);
    };
    return this.#store
      .since(commit)
      .catch(again)
      .catch((error) => {
        if (!isLost(error) || this.#store === this.#relay) throw error;
        this.#store = this.#relay;
        return this.#store.since(commit);
      });
  }
}

// A file in Python's memory that knows which of its blocks have changed, and can take those changes back.

import { BLOCK } from "./block-store.js";

/** @typedef {import("./block-sync.js").Patch} Patch */

export class PagedFile {
  #files;
  #path;
  /** Emscripten's record of the file. */
  #node;
  /** The size, and the changed blocks as they were, when it was last settled. */
  #before = { size: 0, blocks: /** @type {Map<number, Uint8Array>} */ (new Map()) };
  /** Blocks whose changes are settled here, and have yet to be stored. @type {Set<number>} */
  #owed = new Set();
  #watching = true;

  /** @param {Pyodide["FS"]} files @param {string} path */
  constructor(files, path) {
    this.#files = files;
    this.#path = path;
    files.writeFile(path, "");
    const { node } = files.lookupPath(path, {});
    this.#node = node;
    const [{ write }, { setattr }] = [node.stream_ops, node.node_ops];
    node.stream_ops = {
      ...node.stream_ops,
      write: (stream, buffer, offset, length, position) => {
        this.#note(Math.min(position, node.usedBytes), position + length);
        return write(stream, buffer, offset, length, position);
      },
    };
    node.node_ops = {
      ...node.node_ops,
      setattr: (_, attributes) => {
        const { size = node.usedBytes } = attributes;
        if (size !== node.usedBytes) this.#note(Math.min(size, node.usedBytes), Math.max(size, node.usedBytes));
        setattr(node, attributes);
      },
    };
  }

  /** The blocks changed since the last `settle`, or null. @returns {Patch | null} */
  changes() {
    if (!this.#before.blocks.size) return null;
    const changed = new Set([...this.#owed, ...this.#before.blocks.keys()]);
    const blocks = [...changed].map((index) => ({ index, bytes: this.#block(index) }));
    return { size: this.#node.usedBytes, blocks: blocks.filter(({ bytes }) => bytes.length) };
  }

  get owing() {
    return this.#owed.size > 0;
  }

  /** Record that the changes have been stored. */
  settle() {
    this.#owed.clear();
    this.#mark();
  }

  /** Keep changes that could not be stored, to be stored with the next ones. */
  owe() {
    for (const index of this.#before.blocks.keys()) this.#owed.add(index);
    this.#mark();
  }

  /** Take the changes back. */
  revert() {
    const { size, blocks } = this.#before;
    this.apply({ size, blocks: [...blocks].map(([index, bytes]) => ({ index, bytes })) });
  }

  /** @param {Patch} patch */
  apply({ size, blocks }) {
    this.#watching = false;
    this.#files.truncate(this.#path, size);
    this.#watching = true;
    for (const { index, bytes } of blocks) if (bytes.length) this.#node.contents.set(bytes, index * BLOCK);
    this.#mark();
  }

  #mark() {
    this.#before = { size: this.#node.usedBytes, blocks: new Map() };
  }

  /** Save the blocks of a byte range that is about to change. @param {number} start @param {number} end */
  #note(start, end) {
    const { blocks } = this.#before;
    for (let index = Math.floor(start / BLOCK); this.#watching && index * BLOCK < end; index++) {
      if (!blocks.has(index)) blocks.set(index, this.#block(index));
    }
  }

  /** @param {number} index */
  #block(index) {
    return this.#node.contents.slice(index * BLOCK, Math.min((index + 1) * BLOCK, this.#node.usedBytes));
  }
}

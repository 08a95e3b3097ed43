// Keeps the store's files in IndexedDB. Only the blocks that have changed are written.

import { STORE_FOLDER } from "./python.js";

const BLOCK = 16_384; // Bytes.
const HEADER = 100; // Bytes. SQLite counts its commits there.
const BLOCKS = "blocks"; // Each under its file's name and its place in the file.
const KEPT = /\.sqlite3$/;

/** @param {IDBRequest} request */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function areAlike(one, other) {
  if (one.length !== other.length) return false;
  const words = (/** @type {Uint8Array} */ bytes) =>
    new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const [first, second] = [words(one), words(other)];
  for (let at = 0; at < first.length; at++) {
    if (first[at] !== second[at]) return false;
  }
  return true;
}

export class SavedFiles {
  /**
   * @param {any} files Pyodide's file system.
   * @param {string} name Of the database. Sites under other paths of one host have their own.
   */
  constructor(files, name) {
    this.files = files;
    this.name = name;
    /** As IndexedDB has them. @type {Map<string, Uint8Array>} */
    this.saved = new Map();
    /** @type {IDBDatabase | null} */
    this.database = null;
  }

  async open() {
    const opening = indexedDB.open(this.name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(BLOCKS);
    /** @type {IDBDatabase} */
    const database = await resultOf(opening);
    database.onclose = () => {
      this.database = null;
      this.saved.clear(); // The browser may have emptied it, so all is written again.
    };
    this.database = database;
    return database;
  }

  async restore() {
    const blocks = (await this.open()).transaction(BLOCKS).objectStore(BLOCKS);
    const asked = [blocks.getAllKeys(), blocks.getAll()];
    const [keys, contents] = await Promise.all(asked.map(resultOf));
    for (const [at, [name]] of keys.entries()) {
      this.files.writeFile(`${STORE_FOLDER}/${name}`, contents[at], { flags: "a" });
    }
    for (const name of this.names()) this.saved.set(name, this.read(name));
  }

  /** All in one transaction. After a failure, the next call writes what this one could not. */
  async save() {
    if (!this.names().some((name) => this.hasChanged(name))) return;
    const database = this.database ?? (await this.open());
    const changed = this.names().filter((name) => this.hasChanged(name));
    const contents = changed.map((name) => this.read(name));
    const transaction = database.transaction(BLOCKS, "readwrite", { durability: "strict" });
    try {
      changed.forEach((name, at) => {
        this.write(transaction.objectStore(BLOCKS), name, contents[at]);
      });
    } catch (error) {
      transaction.abort(); // Or it would commit half of the change.
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    changed.forEach((name, at) => {
      this.saved.set(name, contents[at]);
    });
  }

  /** For a file that was replaced, whose header may be as it was. */
  forget() {
    this.saved.clear();
  }

  /** @returns {string[]} */
  names() {
    return this.files.readdir(STORE_FOLDER).filter((/** @type {string} */ name) => KEPT.test(name));
  }

  /**
   * @param {string} name
   * @returns {Uint8Array}
   */
  read(name) {
    return this.files.readFile(`${STORE_FOLDER}/${name}`);
  }

  /** @param {string} name */
  hasChanged(name) {
    const before = this.saved.get(name);
    const file = this.files.open(`${STORE_FOLDER}/${name}`, "r");
    const header = new Uint8Array(HEADER);
    const length = this.files.read(file, header, 0, HEADER, 0);
    this.files.close(file);
    return !before || !areAlike(header.subarray(0, length), before.subarray(0, HEADER));
  }

  /**
   * @param {IDBObjectStore} blocks
   * @param {string} name
   * @param {Uint8Array} content
   */
  write(blocks, name, content) {
    const before = this.saved.get(name) ?? new Uint8Array();
    for (let start = 0; start < content.length; start += BLOCK) {
      const block = content.subarray(start, start + BLOCK);
      if (!areAlike(block, before.subarray(start, start + BLOCK))) {
        blocks.put(block.slice(), [name, start]);
      }
    }
    blocks.delete(IDBKeyRange.bound([name, content.length], [name, Number.POSITIVE_INFINITY]));
  }
}

// Keeps the engine's text in localStorage, and notices what other tabs write there.

/** @import { Writes } from "./scene.js" */

const SAVED = "pyramid:";
const REVISION = "pyramid-page:revision";

/**
 * Runs something that throws where storage is blocked or full.
 * @template T
 * @param {() => T} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export class SaveStore {
  /** Why saving fails, as a sentence; empty while it works. */
  trouble = "";
  /** @type {Map<string, string>} What storage held when last read or written. */
  #seen = new Map();
  /** @type {Map<string, string | null>} Writes that have not succeeded yet, in order. */
  #owed = new Map();
  /** @type {string | null} Changes at every write, so one read tells if a rescan is due. */
  #revision = null;
  #stale = true;

  /** @param {() => void} onOutsideWrite */
  constructor(onOutsideWrite) {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(SAVED)) this.#stale = true;
      if (key === null || key === REVISION) onOutsideWrite();
    });
  }

  /** All entries, with unsaved ones as they should have been saved. */
  everything() {
    this.changes();
    return Object.fromEntries([...this.#seen, ...this.#owed]);
  }

  /** What was written from outside since the last call. Null marks a removal. */
  changes() {
    const revision = ifAllowed(() => localStorage.getItem(REVISION));
    /** @type {Map<string, string | null>} */
    const changes = new Map();
    if (this.#stale || revision !== this.#revision) {
      const stored = ifAllowed(readAll) ?? this.#seen;
      for (const key of this.#seen.keys()) if (!stored.has(key)) changes.set(key, null);
      for (const [key, text] of stored) if (this.#seen.get(key) !== text) changes.set(key, text);
      for (const key of changes.keys()) this.#owed.delete(key);
      this.#seen = stored;
      this.#revision = revision;
      this.#stale = false;
    }
    return Object.fromEntries(changes);
  }

  /**
   * Stops at the first failure and tries again next time: a later write may be the removal of
   * something that an earlier one copies.
   * @param {Writes} writes
   */
  write(writes) {
    if (writes.length === 0) return;
    for (const [key, text] of writes) this.#owed.set(key, text);
    try {
      for (const [key, text] of this.#owed) this.#writeOne(key, text);
      this.trouble = "";
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = `The game cannot save: this browser’s storage is ${full ? "full" : "blocked"}.`;
      this.#freeRoom();
    }
    ifAllowed(() => {
      const revision = Math.random().toString(36).slice(2, 10);
      localStorage.setItem(REVISION, revision);
      this.#revision = revision;
    });
  }

  /** Clearing records must work when storage is full: it is how a player makes room. */
  #freeRoom() {
    const copying = [...this.#owed.keys()].some((key) => key.startsWith("aside:"));
    for (const [key, text] of this.#owed) {
      if (text === null && !copying) ifAllowed(() => this.#writeOne(key, null));
    }
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #writeOne(key, text) {
    if (text === null) {
      localStorage.removeItem(SAVED + key);
      this.#seen.delete(key);
    } else {
      localStorage.setItem(SAVED + key, text);
      this.#seen.set(key, text);
    }
    this.#owed.delete(key);
  }
}

function readAll() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(SAVED));
  return new Map(keys.map((key) => [key.slice(SAVED.length), localStorage.getItem(key) ?? ""]));
}

/** Asks the browser not to evict the saves. Firefox would prompt, so it is not asked. */
export function askToPersist() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

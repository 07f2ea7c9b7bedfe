// Keeps the engine's text in localStorage, and notices what other tabs write there. It also keeps
// the last frame, so that a returning player sees it before Python is up.

import { BUILD } from "./runtime/build.js";

/** @import { Batch, Frame, Screen, Unsaved } from "./protocol.js" */
/** @typedef {{frame: Frame, screen: Screen, language: string, version: string}} LastFrame */

const SAVED = "pyramid:";
/** The page's own keys. They are caches, and the first things to go when room is short. */
const CACHED = "pyramid-page:";
/** Changes at every write, so that one read tells if a rescan is due. */
const TOKEN = `${CACHED}revision`;
const FRAME = `${CACHED}frame`;
const TAB_HAND = `${CACHED}hand`;
const AFTER_A_PAUSE_MS = 1000;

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
  /** @type {Map<string, string>} What storage held when last read or written. */
  #seen = new Map();
  /** @type {Map<string, string | null>} Where storage is blocked, this stands in for it. */
  #inMemory = new Map();
  /** @type {string | null} */
  #token = null;
  #stale = true;

  /** @param {() => void} onOutsideWrite */
  constructor(onOutsideWrite) {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(SAVED)) this.#stale = true;
      if (key === null || key === TOKEN) onOutsideWrite();
    });
  }

  everything() {
    this.changes();
    return Object.fromEntries([...this.#seen, ...this.#inMemory]);
  }

  /** What was written from outside since the last call. Null marks a removal. */
  changes() {
    const token = ifAllowed(() => localStorage.getItem(TOKEN));
    /** @type {Map<string, string | null>} */
    const changes = new Map();
    if (this.#stale || token !== this.#token) {
      const stored = ifAllowed(readAll) ?? this.#seen;
      for (const key of this.#seen.keys()) if (!stored.has(key)) changes.set(key, null);
      for (const [key, text] of stored) if (this.#seen.get(key) !== text) changes.set(key, text);
      [this.#seen, this.#token, this.#stale] = [stored, token, false];
    }
    return Object.fromEntries(changes);
  }

  /**
   * @param {Batch[]} batches
   * @returns {Unsaved | null} The engine must hear of it before anything else.
   */
  write(batches) {
    /** @type {Unsaved} */
    const unsaved = { type: "unsaved", batches: [], cause: "full" };
    for (const [number, batch] of batches.entries()) {
      let trouble = this.#try(batch);
      if (trouble === "full" && dropCaches()) trouble = this.#try(batch);
      if (!trouble) continue;
      unsaved.batches.push(number);
      unsaved.cause = trouble;
      if (trouble === "blocked") this.#keepInMemory(batch);
    }
    if (unsaved.batches.length < batches.length) this.#tellOtherTabs();
    return unsaved.batches.length ? unsaved : null;
  }

  /**
   * All of the batch, or none of it.
   * @param {Batch} batch
   * @returns {Unsaved["cause"] | null}
   */
  #try({ puts, removals }) {
    /** @type {Array<[string, string | null]>} */
    const undo = [];
    try {
      for (const [key, text] of puts) {
        // What is really there: another tab may have written it unheard.
        const before = localStorage.getItem(SAVED + key);
        store(key, text);
        undo.push([key, before]);
      }
      for (const key of removals) store(key, null);
    } catch (error) {
      for (const [key, before] of undo.reverse()) ifAllowed(() => store(key, before));
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      return full ? "full" : "blocked";
    }
    for (const [key, text] of puts) this.#seen.set(key, text);
    for (const key of removals) this.#seen.delete(key);
    for (const key of [...puts.map(([key]) => key), ...removals]) this.#inMemory.delete(key);
    return null;
  }

  /** @param {Batch} batch */
  #keepInMemory({ puts, removals }) {
    for (const [key, text] of puts) this.#inMemory.set(key, text);
    for (const key of removals) this.#inMemory.set(key, null);
  }

  #tellOtherTabs() {
    ifAllowed(() => {
      const token = Math.random().toString(36).slice(2, 10);
      localStorage.setItem(TOKEN, token);
      this.#token = token;
    });
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function store(key, text) {
  if (text === null) localStorage.removeItem(SAVED + key);
  else localStorage.setItem(SAVED + key, text);
}

/** @param {string} prefix */
const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

function readAll() {
  const keys = keysUnder(SAVED);
  return new Map(keys.map((key) => [key.slice(SAVED.length), localStorage.getItem(key) ?? ""]));
}

/** True if that made any room. */
function dropCaches() {
  const keys = keysUnder(CACHED).filter((key) => key !== TOKEN);
  for (const key of keys) localStorage.removeItem(key);
  return keys.length > 0;
}

/** The revision that this tab had before a reload, whatever other tabs have played since. */
export function tabHand() {
  return ifAllowed(() => sessionStorage.getItem(TAB_HAND)) ?? "";
}

let pending = 0;

/**
 * @param {Omit<LastFrame, "version">} shown
 * @param {boolean} urgent Otherwise it waits for a pause in play, so as to delay no tap.
 */
export function keepFrame(shown, urgent) {
  const { revision } = shown.frame;
  if (!revision) return;
  ifAllowed(() => sessionStorage.setItem(TAB_HAND, revision));
  const keep = () =>
    ifAllowed(() =>
      localStorage.setItem(FRAME, JSON.stringify({ ...shown, version: BUILD.version })),
    );
  clearTimeout(pending);
  if (urgent) keep();
  else pending = setTimeout(keep, AFTER_A_PAUSE_MS);
}

/** @returns {LastFrame | null} It may come from another version, whose frames had another shape. */
export function lastFrame() {
  const last = ifAllowed(() => JSON.parse(localStorage.getItem(FRAME) ?? "null"));
  return last?.frame?.settings ? last : null;
}

/**
 * What `make` gave on an earlier visit to this version, if that was for the same input.
 * @template T
 * @param {string} name
 * @param {string} input
 * @param {() => T} make
 * @returns {T}
 */
export function cached(name, input, make) {
  const madeFor = `${BUILD.version} ${input}`;
  const kept = ifAllowed(() => JSON.parse(localStorage.getItem(CACHED + name) ?? "null"));
  if (kept?.madeFor === madeFor) return kept.value;
  const value = make();
  ifAllowed(() => localStorage.setItem(CACHED + name, JSON.stringify({ madeFor, value })));
  return value;
}

/** Asks the browser not to evict the saves. Firefox would prompt, so it is not asked. */
export function askToPersist() {
  if (navigator.userAgent.includes("Firefox")) return;
  ifAllowed(() => navigator.storage.persist().catch(() => {}));
}

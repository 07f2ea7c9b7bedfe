// What the site builder wrote into the page about its files.

import { cachePrefix } from "./worker/copies.js";

/**
 * @typedef {object} Asset
 * @property {string} path Relative to the page, and named after its content.
 * @property {number} bytes As it is sent and kept, which is compressed.
 * @property {string} sha256 Of those bytes, in base64.
 * @property {number} unpackedBytes
 * @typedef {object} Build
 * @property {string} version
 * @property {string | null} oneFile Null in the one file itself, whose assets are embedded.
 * @property {Record<string, Asset>} assets
 * @property {{names: Record<string, string>, weekStarts: Record<string, number>}} languages
 * @property {string[]} otherPairs The games whose cards do not pair as the default game's do.
 */

/** @type {Build} */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

export const ENGINE_ASSETS = ["unpacker", "wasm", "snapshot"];

export const folder = () => new URL(".", location.href).href;

/** Where this version's files are kept for offline play. */
export const ownCache = () => cachePrefix(folder()) + BUILD.version;

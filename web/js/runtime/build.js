// What the site builder wrote into the page about the files that belong to it.

/**
 * @typedef {"wasm" | "interpreter" | "library" | "engine" | "courts" | "notices"} AssetName
 * @typedef {object} Asset
 * @property {string} path Relative to the page, and named after its content.
 * @property {number} bytes
 * @property {string} sha256 In base64.
 * @typedef {object} Build
 * @property {string} version
 * @property {string | null} oneFile Null in the one file itself, whose assets are embedded.
 * @property {Record<AssetName, Asset>} assets
 */

/** @type {Build} */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");

// What the page and its workers agree on about the stored copies of the game's files.

/** @typedef {{bytes: number, sha256: string}} Checks */

/**
 * Caches belong to a whole origin, so each copy of the game marks its own with its folder.
 * @param {string} folderUrl
 */
export function cachePrefix(folderUrl) {
  return `pyramid-solitaire ${new URL(folderUrl).pathname} `;
}

/**
 * The names of that folder's caches: none where storage is blocked.
 * @param {string} folderUrl
 */
export async function cachesOf(folderUrl) {
  try {
    return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(folderUrl)));
  } catch {
    return [];
  }
}

/**
 * Rejects if that cache lacks the file, or has it damaged.
 * @param {string} url
 * @param {string} cacheName
 * @param {Checks} asset
 */
export async function intactCopy(url, cacheName, asset) {
  const copy = await caches.match(url, { cacheName });
  const bytes = copy && new Uint8Array(await copy.arrayBuffer());
  if (bytes && (await isIntact(bytes, asset))) return bytes;
  throw new Error(`No intact copy of ${url} is kept.`);
}

/**
 * Whether these are the bytes that the build wrote. Hosts cut files short, and answer for missing
 * ones with a page of their own.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {Checks} asset
 */
export async function isIntact(bytes, asset) {
  if (bytes.length !== asset.bytes) return false;
  // Plain HTTP, as on a home network, has no crypto.subtle.
  if (!crypto.subtle) return true;
  return (await sha256(bytes)) === asset.sha256;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}

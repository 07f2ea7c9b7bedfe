// The page's side of offline play. The other side is worker/service-worker.js.

import { BUILD } from "./build.js";
import { cachePrefix } from "./cache-names.js";

/** @import { Asset } from "./build.js" */

/**
 * Downloads held until the game is playable, then handed to the cache so that the service worker
 * does not fetch them a second time.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
const downloaded = new Map();
let holding = BUILD.oneFile !== null && "serviceWorker" in navigator;

const ownPrefix = () => cachePrefix(new URL(".", location.href).href);

/**
 * @param {Asset} asset
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function remember(asset, bytes) {
  if (holding) downloaded.set(asset.path, bytes);
}

/** @param {Asset} asset */
export async function forget(asset) {
  try {
    for (const name of await caches.keys()) {
      if (name.startsWith(ownPrefix())) await (await caches.open(name)).delete(asset.path);
    }
  } catch {
    // Where storage is blocked, no copy was kept.
  }
}

/** Makes the game start without its host from now on. Call it once the game is playable. */
export function keepOffline() {
  if (!holding) return;
  holding = false;
  install()
    .catch((error) => console.warn("The game cannot be kept for offline play.", error))
    .finally(() => downloaded.clear());
}

async function install() {
  const name = ownPrefix() + BUILD.version;
  const cache = await caches.open(name);
  for (const [path, bytes] of downloaded) {
    if (!(await cache.match(path))) await cache.put(path, new Response(bytes));
  }
  downloaded.clear();
  try {
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    // With no worker, nothing would ever read these megabytes, or clear them away.
    if (!navigator.serviceWorker.controller) await caches.delete(name);
    throw error;
  }
  (await navigator.serviceWorker.ready).active?.postMessage({ playing: BUILD.version });
}

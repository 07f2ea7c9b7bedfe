// Keeps one whole version of the game on the device.
//
// A version takes over only when all of its files are cached. Pages are never reloaded, and every
// asset is named after its content, so an open page goes on with the version it started with.

import { cachePrefix } from "../cache-names.js";
import { isIntact } from "../integrity.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PREFIX = cachePrefix(FOLDER);
const CACHE = PREFIX + RELEASE.version;
const PAGE = "index.html";

worker.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("message", (event) => {
  if (event.data?.playing !== RELEASE.version) return;
  // Filling again mends a cache that the browser, or a neighbour on this origin, has emptied.
  event.waitUntil(fillCache().then(dropOtherVersions));
});

worker.addEventListener("fetch", (event) => {
  const path = pathInFolder(event.request.url);
  if (event.request.method !== "GET" || path === null) return;
  if (path === PAGE || path.startsWith("assets/") || path in RELEASE.files) {
    event.respondWith(answer(event.request, path));
  }
});

/** @param {string} address */
function pathInFolder(address) {
  const { origin, pathname } = new URL(address);
  const url = origin + pathname;
  return url.startsWith(FOLDER) ? url.slice(FOLDER.length) || PAGE : null;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const lookup = path.startsWith("assets/")
    ? fromAnyVersion(path)
    : caches.match(path, { cacheName: CACHE });
  return (await lookup.catch(() => undefined)) ?? fetch(request);
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} path */
async function fromAnyVersion(path) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(path, { cacheName });
    if (response) return response;
  }
  return undefined;
}

/** The page goes in last, so a cache that has the page has everything. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  for (const [path, file] of Object.entries(RELEASE.files)) {
    if (!(await cache.match(path))) await cache.put(path, await obtain(path, file));
  }
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await obtainPage());
}

/**
 * @param {string} path
 * @param {ReleaseFile} file
 */
async function obtain(path, file) {
  const sources = [
    () => fromAnyVersion(path),
    () => fetch(path, { cache: "force-cache" }),
    () => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const bytes = new Uint8Array((await (await source())?.arrayBuffer()) ?? new ArrayBuffer(0));
    if (await isIntact(bytes, file)) {
      return new Response(bytes, { headers: { "Content-Type": file.type } });
    }
  }
  throw new Error(`${path} is missing or damaged`);
}

/** Some hosts add to the HTML they serve, so the page is known by its version, not by a hash. */
async function obtainPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE.version)) {
    throw new Error(`${PAGE} is missing or belongs to another version`);
  }
  // A fresh response, since one that was redirected cannot answer a navigation.
  const headers = new Headers(response.headers);
  headers.set("Content-Type", "text/html; charset=utf-8");
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(html, { headers });
}

/** Waits for a time when no other tab could need an older version, and no newer one is coming. */
async function dropOtherVersions() {
  const names = await ownCaches();
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const games = windows.filter((client) => pathInFolder(client.url) === PAGE);
  if (games.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  for (const name of names) if (name !== CACHE) await caches.delete(name);
}

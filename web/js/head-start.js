// A script of its own, at the top of the page, for what cannot wait: the typeface, which would cost
// a second layout, and the worker that readies the engine, which cannot start while the page is busy.

import { addTypeface } from "./art/typeface.js";
import { BUILD, ENGINE_ASSETS, ownCache } from "./runtime/build.js";

/** @import { Engine } from "./runtime/unpack.js" */
/**
 * @typedef {object} HeadStart
 * @property {Worker} worker
 * @property {boolean} readsCopies It looks for the files itself. Otherwise it waits to be sent them.
 * @property {Promise<Engine | null>} answer Null if it has failed.
 */

// @ts-expect-error The bundler puts in the text of runtime/worker/unpacking-worker.js.
const WORKER_SCRIPT = /** @type {string} */ (UNPACKING_WORKER);

addTypeface();
try {
  Object.assign(window, { headStart: startWorker() });
} catch {
  // Where workers or storage are forbidden, the page does the work itself.
}

/** @returns {HeadStart} */
function startWorker() {
  const readsCopies = BUILD.oneFile !== null && Boolean(navigator.serviceWorker?.controller);
  const assets = ENGINE_ASSETS.map((name) => BUILD.assets[name]);
  const kept = readsCopies ? { page: location.href, cacheName: ownCache() } : null;
  // The task is in the script, since a message too would wait for the page.
  const script = [`const TASK = ${JSON.stringify({ assets, kept })};`, WORKER_SCRIPT];
  const worker = new Worker(URL.createObjectURL(new Blob(script, { type: "text/javascript" })));
  const answer = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = worker.onmessageerror = () => resolve(null);
  });
  return { worker, readsCopies, answer };
}

// Unpacks zlib, as the browser does, and Zstandard, with the WebAssembly of the package zstddec.

/** @import { C } from "./python.js" */
/**
 * @typedef {object} Task
 * @property {Uint8Array<ArrayBuffer>} decoder
 * @property {Uint8Array} packed
 * @property {number} length Once unpacked.
 * @property {boolean} compile Whether it is WebAssembly, and wanted as a module.
 */

const IN_A_WORKER = `onmessage = ({ data }) => (${unpack})(data)
  .then((result) => postMessage(result, data.compile ? [] : [result.buffer]))
  .catch(() => postMessage(null));`;

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function inflate(bytes) {
  const unpacking = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(unpacking).arrayBuffer());
}

/**
 * Starts a worker, for one file, to unpack it while the page paints. If a host's policy forbids
 * that, or it fails, the page does the work itself.
 * @returns {(task: Task) => ReturnType<typeof unpack>}
 */
export function startUnpacker() {
  /** @type {Worker | undefined} */
  let worker;
  const answer = new Promise((resolve, reject) => {
    worker = new Worker(URL.createObjectURL(new Blob([IN_A_WORKER], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = worker.onmessageerror = reject;
  }).catch(() => null);
  return async (task) => {
    worker?.postMessage(task);
    const result = await answer;
    worker?.terminate();
    return result ?? unpack(task);
  };
}

/**
 * Its text is the worker's script, so it uses nothing else of this file.
 * @param {Task} task
 */
export async function unpack({ decoder, packed, length, compile }) {
  const env = { emscripten_notify_memory_growth() {} };
  const c = /** @type {C} */ ((await WebAssembly.instantiate(decoder, { env })).instance.exports);
  const [source, target] = [c.malloc(packed.length), c.malloc(length)];
  new Uint8Array(c.memory.buffer).set(packed, source);
  if (c.ZSTD_decompress(target, length, source, packed.length) !== length) {
    throw new Error("A file could not be unpacked");
  }
  const bytes = new Uint8Array(c.memory.buffer, target, length);
  return compile ? WebAssembly.compile(bytes) : bytes.slice();
}

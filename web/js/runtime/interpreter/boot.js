// The entry of the script that holds Pyodide, which is bundled apart from the page's own.

import { startPython } from "./python.js";

/** @typedef {{wasm: WebAssembly.Module, library: Uint8Array, engine: Uint8Array}} Parts */

/**
 * @param {Parts} parts
 * @param {Uint8Array | null} snapshot
 */
export async function bootPython({ wasm, library, engine }, snapshot) {
  const python = await startPython(wasm, library, engine, snapshot);
  return { python, door: python.importFunction("pyramid_solitaire.bridge", "handle") };
}

// The entry of the script that holds Pyodide, which is bundled apart from the page's own.

import { startPython } from "./python.js";

/** @param {{wasm: WebAssembly.Module, library: Uint8Array, engine: Uint8Array}} parts */
export async function bootPython({ wasm, library, engine }) {
  const python = await startPython(wasm, library, engine);
  return python.importFunction("pyramid_solitaire.bridge", "handle");
}

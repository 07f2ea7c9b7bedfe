// Starts Pyodide from bytes already in hand. Bundled with Pyodide, apart from the page's script.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { INDEX_URL, supply } from "./supplies.js";

const ENGINE_PATH = "/lib/engine.zip";

/**
 * @param {{wasm: WebAssembly.Module, library: Uint8Array<ArrayBuffer>, engine: Uint8Array}} parts
 * @returns {Promise<(eventJson: string) => string>}
 */
export async function bootPython({ wasm, library, engine }) {
  const refused = supply(wasm, library);
  const loading = loadPyodide({
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
  });
  const pyodide = await Promise.race([loading, refused]);
  pyodide.FS.writeFile(ENGINE_PATH, engine, { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, ENGINE_PATH);
  return pyodide.pyimport("pyramid_solitaire.bridge").handle;
}

// Pyodide's loader insists on fetching its WebAssembly and its library, which cannot work from a
// file, and hangs on a wrong media type. The bundler points its two calls here instead.

export const INDEX_URL = "file:///supplied/";

/** @type {{wasm: WebAssembly.Module, library: BodyInit | null, refuse: (error: unknown) => void}} */
let supplied;

/**
 * @param {WebAssembly.Module} wasm
 * @param {Uint8Array<ArrayBuffer>} library
 * @returns {Promise<never>} Rejects if instantiation fails, which the loader only logs.
 */
export function supply(wasm, library) {
  return new Promise((_, refuse) => {
    supplied = { wasm, library, refuse };
  });
}

/** @param {URL} url */
async function fetchSupplied(url) {
  if (!url.pathname.endsWith(".zip")) return new Response();
  const response = new Response(supplied.library);
  supplied.library = null;
  return response;
}

/**
 * @param {unknown} _response
 * @param {WebAssembly.Imports} imports
 */
async function instantiateSupplied(_response, imports) {
  const instantiating = WebAssembly.instantiate(supplied.wasm, imports);
  instantiating.catch(supplied.refuse);
  return { module: supplied.wasm, instance: await instantiating };
}

export { fetchSupplied as fetch, instantiateSupplied as "WebAssembly.instantiateStreaming" };

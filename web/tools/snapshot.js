// Usage: node snapshot.js VERSION LIBRARY.zip APPLICATION.zip < modules
// Starts the stock Pyodide, has `warm_up.prepare` import the modules, and prints Python's memory.

import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Python } from "../js/runtime/python.js";
import { eraseCharacterMap, eraseUnreadTables, wipeFreeMemory, withoutStack } from "./memory.js";

/** @import { C } from "../js/runtime/python.js" */

const [version, libraryPath, applicationPath] = process.argv.slice(2);
const [wasm, library, application] = await Promise.all([
  readFile(new URL(import.meta.resolve("pyodide/pyodide.asm.wasm"))),
  readFile(libraryPath),
  readFile(applicationPath),
]);
/** @type {string[]} */
const stderr = [];
let importing = false;

// Keep this machine's details and the time out of the memory, so that every build is the same.
process.env.TZ = "UTC";
process.argv.length = 1;
Date.now = () => 0;
performance.now = () => 0;
// On an iPhone, Pyodide leaves its wasm-gc trampoline out of the memory: see trim-wasm.js.
Object.defineProperty(globalThis, "navigator", { value: { userAgent: "iPhone" } });

try {
  const c = await startPyodide();
  const python = new Python(c, stderr);
  importing = true;
  python.importFunction("warm_up", "prepare")(await text(process.stdin));
  wipeFreeMemory(c);
  const snapshot = withoutStack(c);
  eraseUnreadTables(snapshot);
  for (const line of python.importFunction("warm_up", "barred_character_maps")("").split("\n")) {
    const [name, capsule] = line.split(" ");
    eraseCharacterMap(c, name, Number(capsule), snapshot);
  }
  // Pyodide leaves a message channel open, which would keep Node alive.
  process.stdout.write(snapshot, () => process.exit(0));
} catch (error) {
  // Left uncaught, Node would print the whole of Pyodide's one-line source with it.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

/**
 * Starts Pyodide without loadPyodide(), which would set up its object bridge and import asyncio.
 * @returns {Promise<C>}
 */
function startPyodide() {
  return new Promise((resolve, reject) => {
    /** @type {C} */
    let c;
    createPyodideModule({
      API: { config: {}, runtimeEnv: {} },
      arguments: ["-S", "-B"],
      printErr: (line) => stderr.push(`${line}\n`),
      onExit: () => reject(new Error(stderr.join(""))),
      instantiateWasm(imports, done) {
        // Pyodide's loader supplies these two, for the object bridge.
        imports.env.Jsv_GetError_import = () => null;
        imports.env.JsvError_Check = () => false;
        imports.env.random_get = refuseRandomImports;
        WebAssembly.instantiate(wasm, imports).then(({ instance, module }) => {
          c = /** @type {C} */ (instance.exports);
          done(instance, module);
        }, reject);
      },
      preRun: [
        ({ FS, ENV }) => {
          FS.mkdirTree(`/lib/python${version}/lib-dynload`);
          FS.writeFile(`/lib/python${version.replace(".", "")}.zip`, library);
          FS.writeFile("/lib/application.zip", application);
          ENV.PYTHONPATH = "/lib/application.zip";
          ENV.PYTHONHASHSEED = "0";
          ENV.PYTHONNODEBUGRANGES = "1"; // Tracebacks keep their lines, and lose their columns.
        },
      ],
    }).then(() => resolve(c), reject);
  });
}

function refuseRandomImports() {
  if (importing) throw new Error("An import drew random bytes, which every player would get.");
  return 0;
}

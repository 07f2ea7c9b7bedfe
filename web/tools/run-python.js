// Usage: node run-python.js LIBRARY.zip APPLICATION.zip MODULE FUNCTION < argument
// Starts Python just as the page does, calls the function with that text, and prints its answer.

import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { startPython } from "../js/runtime/interpreter/python.js";

const [library, application, module, name] = process.argv.slice(2);
try {
  const wasm = await readFile(new URL(import.meta.resolve("pyodide/pyodide.asm.wasm")));
  const python = await startPython(
    await WebAssembly.compile(wasm),
    await readFile(library),
    await readFile(application),
  );
  const answer = python.importFunction(module, name)(await text(process.stdin));
  // Pyodide leaves a message channel open, which would keep Node alive.
  process.stdout.write(answer, () => process.exit(0));
} catch (error) {
  // Left uncaught, Node would print the whole of Pyodide's one-line source with it.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

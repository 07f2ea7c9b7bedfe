// Usage: node run-python.js LIBRARY.zip < script.py. Runs the script in Pyodide on that library.

import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const script = await text(process.stdin);
const pyodide = await loadPyodide({ stdLibURL: process.argv[2] });
try {
  pyodide.runPython(script);
} catch (error) {
  // Left uncaught, Node would print the whole of Pyodide's one-line source with it.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

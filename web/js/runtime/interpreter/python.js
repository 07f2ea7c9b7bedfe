// Starts Pyodide's CPython and calls it through Python's C interface.
//
// loadPyodide() would go on to set up its bridge between Python and JavaScript objects, which
// imports asyncio, ssl, zipfile and more. Only text crosses the game's door, so that is left out.

import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { Runtime } from "pyodide/pyodide.asm.mjs" */

/**
 * @param {WebAssembly.Module} wasm
 * @param {Uint8Array} library The standard library, as a zip.
 * @param {Uint8Array} application A zip of further modules.
 * @param {Uint8Array | null} snapshot To resume from, if these same three gave it.
 */
export async function startPython(wasm, library, application, snapshot = null) {
  /** @type {string[]} */
  const stderr = [];
  /** @type {Runtime} */
  const runtime = await new Promise((resolve, reject) => {
    createPyodideModule({
      API: { config: {}, runtimeEnv: {} },
      arguments: ["-S"],
      noInitialRun: snapshot !== null,
      printErr: (line) => stderr.push(line),
      onExit: () => reject(new Error(stderr.join("\n"))),
      instantiateWasm(imports, done) {
        instantiate(wasm, imports)
          .then((instance) => done(instance, wasm))
          .catch(reject);
      },
      preRun: [
        ({ FS, ENV }) => {
          FS.mkdirTree("/lib/python3.14/lib-dynload");
          FS.writeFile("/lib/python314.zip", library, { canOwn: true });
          FS.writeFile("/lib/application.zip", application, { canOwn: true });
          ENV.PYTHONPATH = "/lib/application.zip";
          ENV.NO_COLOR = "1";
        },
      ],
    }).then(resolve, reject);
  });
  if (snapshot) runtime.HEAPU8.set(snapshot);
  return new Python(runtime, stderr);
}

/**
 * @param {WebAssembly.Module} wasm
 * @param {{env: WebAssembly.ModuleImports}} imports
 */
function instantiate(wasm, imports) {
  // Pyodide's loader supplies these two, for the object bridge.
  const errorMarker = Symbol("error");
  imports.env.Jsv_GetError_import = () => errorMarker;
  imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === errorMarker;
  return WebAssembly.instantiate(wasm, imports);
}

class PythonError extends Error {}

class Python {
  crashed = false;

  /**
   * @param {Runtime} runtime
   * @param {string[]} stderr Lines, as Python writes them.
   */
  constructor(runtime, stderr) {
    this.c = runtime;
    this.stderr = stderr;
    this.utf8 = runtime.stringToNewUTF8("utf-8");
    // A lone surrogate has no UTF-8, but its escape means the same in JSON.
    this.escapeErrors = runtime.stringToNewUTF8("backslashreplace");
  }

  /**
   * A Python function from text to text. What it raises is thrown, with its traceback.
   * @param {string} module
   * @param {string} name
   * @returns {(argument: string) => string}
   */
  importFunction(module, name) {
    const { c } = this;
    return this.withReferences((own) => {
      const callable = own(
        c._PyImport_ImportModuleAttr(own(this.str(module)), own(this.str(name))),
      );
      c._Py_IncRef(callable);
      return (argument) => this.call(callable, argument);
    });
  }

  /** A copy of the memory in use, which between calls is the interpreter's whole state. */
  snapshot() {
    return this.c.HEAPU8.slice(0, this.c._sbrk(0));
  }

  /**
   * @param {number} callable
   * @param {string} argument
   */
  call(callable, argument) {
    const { c } = this;
    return this.withReferences((own) => {
      const result = own(c._PyObject_CallOneArg(callable, own(this.str(argument))));
      const bytes = own(c._PyUnicode_AsEncodedString(result, this.utf8, this.escapeErrors));
      return c.UTF8ToString(c._PyBytes_AsString(bytes));
    });
  }

  /** @param {string} text */
  str(text) {
    const bytes = new TextEncoder().encode(text);
    const buffer = this.c._malloc(bytes.length + 1);
    if (!buffer) throw new PythonError("MemoryError");
    this.c.HEAPU8.set(bytes, buffer);
    const object = this.c._PyUnicode_FromStringAndSize(buffer, bytes.length);
    this.c._free(buffer);
    return object;
  }

  /**
   * Runs `work`, which passes each new reference through `own` to have it checked and released.
   * @template T
   * @param {(own: (object: number) => number) => T} work
   */
  withReferences(work) {
    if (this.crashed) throw new Error("Python has crashed.");
    /** @type {number[]} */
    const owned = [];
    try {
      return work((object) => {
        if (!object) throw this.raisedError();
        owned.push(object);
        return object;
      });
    } catch (error) {
      // Anything else, such as a stack overflow, has torn through the interpreter mid-step.
      this.crashed = !(error instanceof PythonError);
      throw error;
    } finally {
      if (!this.crashed) for (const object of owned) this.c._Py_DecRef(object);
      if (this.stderr.length) console.warn(this.takeStderr());
    }
  }

  raisedError() {
    const exception = this.c._PyErr_GetRaisedException();
    this.c._PyErr_DisplayException(exception);
    this.c._Py_DecRef(exception);
    return new PythonError(this.takeStderr());
  }

  takeStderr() {
    return this.stderr.splice(0).join("\n");
  }
}

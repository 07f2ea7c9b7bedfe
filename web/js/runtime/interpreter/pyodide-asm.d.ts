// The part of Pyodide's Emscripten module that python.js uses. Numbers are addresses in its heap.
declare module "pyodide/pyodide.asm.mjs" {
  export interface Runtime {
    ENV: Record<string, string>;
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
    };
    HEAPU8: Uint8Array;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _free(address: number): void;
    _malloc(size: number): number;
    _sbrk(increment: number): number;
    _Py_DecRef(object: number): void;
    _Py_IncRef(object: number): void;
    _PyBytes_AsString(bytes: number): number;
    _PyErr_DisplayException(exception: number): void;
    _PyErr_GetRaisedException(): number;
    _PyImport_ImportModuleAttr(module: number, name: number): number;
    _PyObject_CallOneArg(callable: number, argument: number): number;
    _PyUnicode_AsEncodedString(text: number, encoding: number, errors: number): number;
    _PyUnicode_FromStringAndSize(address: number, size: number): number;
  }

  export default function createPyodideModule(settings: {
    API: object;
    arguments: string[];
    noInitialRun: boolean;
    printErr(line: string): void;
    onExit(status: number): void;
    preRun: ((runtime: Runtime) => void)[];
    instantiateWasm(
      imports: { env: WebAssembly.ModuleImports },
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Promise<Runtime>;
}

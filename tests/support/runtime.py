"""Reaches the Python inside the built page from outside, so the page needs no back door.

Call `watch_runtime(page)` before `page.goto`, and the others once the game is playable.
"""

import json

_WATCH = """
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (source, imports) => {
  const result = await instantiate(source, imports);
  const { exports } = result.instance ?? result;
  if (exports.PyRun_String) {
    globalThis.watchedRuntime = { c: exports, memory: exports.memory ?? imports.env.memory };
  }
  return result;
};
"""

_EVALUATE = """(expression) => {
  const { c, memory } = watchedRuntime;
  const EVAL_INPUT = 258;
  const source = new TextEncoder().encode(expression + "\\0");
  const address = c.malloc(source.length);
  new Uint8Array(memory.buffer).set(source, address);
  const lock = c.PyGILState_Ensure();
  const scope = c.PyDict_New();
  const result = c.PyRun_String(address, EVAL_INPUT, scope, scope);
  if (!result) throw new Error("Python could not evaluate the expression");
  const start = c.PyUnicode_AsUTF8(result);
  const heap = new Uint8Array(memory.buffer);
  const text = new TextDecoder().decode(heap.subarray(start, heap.indexOf(0, start)));
  c.Py_DecRef(result);
  c.Py_DecRef(scope);
  c.PyGILState_Release(lock);
  c.free(address);
  return text;
}"""

_RUNNER = """
import ast, json, traceback
try:
    tree, scope = ast.parse(source), {"__name__": "__main__"}
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<test>", "exec"), scope)
    value = last and eval(compile(ast.Expression(last), "<test>", "eval"), scope)
    answer = json.dumps({"value": value})
except BaseException:
    answer = json.dumps({"error": traceback.format_exc()})
"""


def watch_runtime(page):
    page.add_init_script(f"{{{_WATCH}}}")


def heap_bytes(page):
    return page.evaluate("watchedRuntime.memory.buffer.byteLength")


def run_python(page, source):
    """Runs `source` in the page's interpreter, and returns its last expression by way of JSON."""
    expression = f"exec({_RUNNER!r}, scope := {{'source': {source!r}}}) or scope['answer']"
    answer = json.loads(page.evaluate(_EVALUATE, expression))
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return answer["value"]

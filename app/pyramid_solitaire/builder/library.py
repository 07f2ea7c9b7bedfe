"""Cuts Pyodide's standard library down to what the engine imports."""

import ast
import encodings
from collections.abc import Iterator, Mapping

from .archives import unzipped, zipped
from .node import run_tool
from .workspace import NODE_MODULES, PACKAGE, cached, scratch_folder

STOCK_LIBRARY = NODE_MODULES / "pyodide" / "python_stdlib.zip"
PROBE = PACKAGE / "builder" / "library_probe.py"


def cut_library(engine: Mapping[str, bytes]) -> bytes:
    """A zip of the sources that get loaded when Pyodide runs every import in the engine."""
    trees = [ast.parse(source, name) for name, source in engine.items() if name.endswith(".py")]
    imports = sorted({statement for tree in trees for statement in imports_of(tree)})

    def cut() -> bytes:
        stock = unzipped(STOCK_LIBRARY.read_bytes())
        return zipped({name: stock[name] for name in _files_loaded_by(imports)})

    return cached("library", [*imports], cut)


def _files_loaded_by(imports: list[str]) -> list[str]:
    with scratch_folder() as folder:
        probe = folder / "probe.zip"
        probe.write_bytes(zipped({PROBE.name: PROBE.read_bytes()}))
        arguments = (STOCK_LIBRARY, probe, PROBE.stem, "files_loaded_by")
        answer = run_tool("run-python", *arguments, stdin="\n".join(imports).encode())
    return answer.decode().splitlines()


def imports_of(tree: ast.AST) -> Iterator[str]:
    """Statements that import what this code can, inside functions and by naming a codec too."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                yield from (f"import {alias.name}" for alias in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                if module.partition(".")[0] != PACKAGE.name:
                    yield from (f"from {module} import {alias.name}" for alias in names)
            case ast.Attribute(attr="strptime"):
                yield "import _strptime"
            case ast.Constant(value=str(text)) if _is_codec(text):
                yield f"import codecs; codecs.lookup({text!r})"


def _is_codec(text: str) -> bool:
    looks_like_one = text.lower().startswith(("utf", "ascii", "latin", "iso", "cp", "idna"))
    return looks_like_one and encodings.search_function(text.lower()) is not None

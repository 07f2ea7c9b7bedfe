"""Runs inside Pyodide during the build, to learn which library files must be kept."""

import json
import sys
import traceback
import warnings

# The interpreter loads these by itself, for zip names, ASCII text and \N escapes in messages.
CODECS = ("ascii", "cp437", "latin-1", "unicode-escape")


def report(imports: list[str]) -> None:
    for statement in imports:
        exec(statement, {})
    for codec in CODECS:
        "".encode(codec).decode(codec)
        __import__("codecs").lookup(codec)
    take_error_paths()
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    print(json.dumps(sorted({path.partition(".zip/")[2] for path in paths if ".zip/" in path})))


def take_error_paths() -> None:
    """The library imports some modules only once something has gone wrong."""
    for mistake in ("json.lods", "jsno", "json.loads('{')", "import jsno", "iff x: 1", "1 / 0"):
        try:
            exec(mistake, {"json": json})
        except Exception:
            traceback.format_exc()
    warnings.formatwarning("warning", UserWarning, json.__file__, 1)

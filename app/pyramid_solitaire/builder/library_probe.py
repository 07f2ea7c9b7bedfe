"""Runs inside Pyodide during the build, to learn which library files must be kept."""

import codecs
import json
import sys
import traceback
import warnings

# The interpreter loads these by itself, for zip names, ASCII text and escapes in messages.
CODECS = ("ascii", "cp437", "latin-1", "unicode-escape")
MISTAKES = ("json.lods", "jsno", "json.loads('{')", "import jsno", "iff x: 1", "1 / 0")


def files_loaded_by(statements: str) -> str:
    exec(statements, {})
    for codec in CODECS:
        codecs.lookup(codec)
    _take_error_paths()
    library = next(path for path in sys.path if path.startswith("/lib/python")) + "/"
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    return "\n".join(sorted(f.removeprefix(library) for f in files if f.startswith(library)))


def _take_error_paths() -> None:
    """The library imports some modules only once something has gone wrong."""
    for mistake in MISTAKES:
        try:
            exec(mistake, {"json": json})
        except Exception:
            traceback.format_exc()
    warnings.formatwarning("warning", UserWarning, json.__file__, 1)

"""Runs inside Pyodide during the build. The page resumes from the memory that `prepare` leaves."""

import codecs
import gc
import json
import sys
import zipimport
from types import FunctionType

# The interpreter loads these by itself, for ASCII text and for escapes in messages.
CODECS = ("ascii", "latin-1", "unicode-escape")
# The game never uses the codecs for Chinese, Japanese and Korean bytes, or the names and classes of
# characters. Once they cannot be imported, web/tools/memory.js can erase their large tables.
BARRED_CODECS = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
BARRED = (*BARRED_CODECS, "unicodedata")
EVENTS = (
    {"type": "start", "link": "#deal=1", "tab_hand": "", "tab_entries": {}},
    {"type": "tap", "place": "s"},
)
REQUEST = {
    "stored": {},
    "stale": False,
    "visible": True,
    "menu": None,
    "address": None,
    "moment": {"uptime": 0, "timestamp": 1_800_000_000_000, "utc_offset": 0},
    "screen": {"area": [0, 60.5, 400, 700.5], "text_size": 16},
}


def prepare(modules: str) -> str:
    for name in modules.split():
        __import__(name)
    for codec in CODECS:
        codecs.lookup(codec)
    for name in BARRED:
        if name in sys.modules:
            raise ImportError(
                f"The engine needs {name}, but its tables are erased: see warm_up.py."
            )
        sys.modules[name] = None  # type: ignore[assignment]
    # The page has no files to import from.
    sys.path.clear()
    sys.path_importer_cache.clear()
    vars(zipimport)["_zip_directory_cache"].clear()
    # Each annotated function carries a second function that evaluates its types. Drop those.
    for thing in gc.get_objects():
        if isinstance(thing, FunctionType):
            setattr(thing, "__annotate__", None)  # noqa: B010 - older Pythons lack the name
    gc.collect()
    # What is here now stays for good, so no later collection need look at it.
    gc.freeze()
    return ""


def rehearse(_: str) -> str:
    """Open a spare hand, draw a card, and return the cards in sight.

    The build compares the answer with CPython's, and the page's worker runs this to warm up.
    """
    from pyramid_solitaire.bridge import Door

    door = Door()
    for event in EVENTS:
        scene = door.handle(json.dumps(REQUEST | {"event": event}))
    return str(json.loads(scene)["frame"]["table"]["spots"])


def barred_character_maps(_: str) -> str:
    """The name and address of each barred codec's table. Call it after copying the memory."""
    lines = []
    for name in BARRED_CODECS:
        del sys.modules[name]
        for attribute, value in vars(__import__(name)).items():
            # The one small map of pairs is laid out differently.
            if attribute.startswith("__map_") and not attribute.endswith("_pair"):
                lines.append(f"{attribute.removeprefix('__map_')} {id(value)}")
    return "\n".join(lines)

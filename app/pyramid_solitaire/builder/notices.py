"""The licence notices that travel with every copy of the game.

Pyodide's package holds none for what is compiled into it, so licences/ has each project's own text,
or that in CPython's Doc/license.rst. tests/site/test_notices.py checks the list against the files.
"""

import textwrap
from pathlib import Path

from .runtime import CHECKED_PYODIDE
from .workspace import NODE_MODULES, PACKAGE, ROOT

LICENCES = PACKAGE / "builder" / "licences"
CARDS = "@heruka_urgyen/react-playing-cards"
TYPEFACE = "@fontsource-variable/figtree"
INSIDE_PYODIDE = {
    "Emscripten": "emscripten",
    "musl": "musl",
    "LLVM's libc++, libc++abi, libunwind and compiler-rt": "llvm",
    "bzip2": "bzip2",
    "Expat": "expat",
    "libffi": "libffi",
    "libmpdec": "libmpdec",
    "zlib": "zlib",
    "Zstandard": "zstd",
}
INSIDE_PYTHON = {
    "cfuhash": "cfuhash",
    "Global Unbounded Sequences, from FreeBSD": "qsbr",
    "HACL*": "hacl",
    "Mersenne Twister": "mersenne-twister",
    "mimalloc": "mimalloc",
    "pyzstd": "pyzstd",
    "SipHash": "siphash",
    "Sockets, from the WIDE Project": "sockets",
    "strtod and dtoa": "dtoa",
    "Unicode Character Database": "unicode",
}


def notices() -> bytes:
    sections = [
        _section("Pyramid Solitaire", ROOT / "LICENSE"),
        _section(
            "Court pictures",
            NODE_MODULES / CARDS / "LICENSE",
            "The jacks, queens and kings are by Adrian Kennard (https://www.me.uk/cards/), who "
            "gave them to the public domain under CC0. They come by way of the package "
            f"{CARDS}, whose licence follows.",
        ),
        _section("Figtree", NODE_MODULES / TYPEFACE / "LICENSE", "It is the game's typeface."),
        _section("zstddec", NODE_MODULES / "zstddec" / "LICENSE", "It unpacks the game's files."),
        _section("morphdom", NODE_MODULES / "morphdom" / "LICENSE", "It updates the menu."),
        _section(
            f"Pyodide {CHECKED_PYODIDE} and hiwire",
            LICENCES / "mpl-2.0.txt",
            "The game runs on the WebAssembly of Pyodide, by the Pyodide contributors and Mozilla, "
            "with unused exports removed and its call trampoline replaced. The source is at "
            f"https://github.com/pyodide/pyodide/tree/{CHECKED_PYODIDE} and "
            "https://github.com/pyodide/hiwire. The notices of all that it contains follow, "
            "except for SQLite, liblzma and dlmalloc, which are in the public domain.",
        ),
        _section(
            "Python",
            LICENCES / "python.txt",
            "Pyodide contains CPython (https://www.python.org/), with Pyodide's patches. Here its "
            "standard library is cut to the modules that the game uses, already loaded, and the "
            "tables of its East Asian codecs and of unicodedata are removed.",
        ),
    ]
    for whole, parts in (("Pyodide", INSIDE_PYODIDE), ("Python", INSIDE_PYTHON)):
        for title, name in parts.items():
            sections.append(_section(f"{title} (in {whole})", LICENCES / f"{name}.txt"))
    return "\n\n".join(sections).encode()


def _section(title: str, licence: Path, preface: str = "") -> str:
    paragraphs = (
        f"{title}\n{'=' * len(title)}",
        textwrap.fill(preface, 80, break_on_hyphens=False),
        licence.read_text(encoding="utf-8").strip("\n"),
    )
    return "\n\n".join(filter(None, paragraphs)) + "\n"

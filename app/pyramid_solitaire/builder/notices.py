"""The licence notices that travel with every copy of the game."""

import json

from .workspace import NODE_MODULES, PACKAGE, ROOT

LICENCES = PACKAGE / "builder" / "licences"
CARDS = "@heruka_urgyen/react-playing-cards"


def notices() -> bytes:
    pyodide = json.loads((NODE_MODULES / "pyodide" / "package.json").read_bytes())["version"]
    sections = [
        ("Pyramid Solitaire", "", ROOT / "LICENSE"),
        (
            "Court pictures",
            "The jacks, queens and kings are by Adrian Kennard (https://www.me.uk/cards/), who\n"
            "gave them to the public domain under CC0. They come by way of the package\n"
            f"{CARDS}, whose licence follows.\n\n",
            NODE_MODULES / CARDS / "LICENSE",
        ),
        (
            f"Pyodide {pyodide}",
            "The game runs on Pyodide, by the Pyodide contributors and Mozilla. Its source is at\n"
            "https://github.com/pyodide/pyodide, with the recipes and licences of the libraries\n"
            "compiled into it, Emscripten's among them.\n\n",
            LICENCES / "mpl-2.0.txt",
        ),
        (
            "Python",
            "Pyodide contains CPython (https://www.python.org/). Here its standard library is cut\n"
            "to the modules that the game uses, and may be compiled to bytecode.\n\n",
            LICENCES / "python.txt",
        ),
    ]
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{preface}{licence.read_text(encoding='utf-8').strip()}\n"
        for title, preface, licence in sections
    ).encode()

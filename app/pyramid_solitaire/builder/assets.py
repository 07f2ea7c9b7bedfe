"""The files that the page loads, each named after its content."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .archives import gzipped, unzipped, zipped
from .bytecode import compiled
from .courts import court_pictures
from .engine import engine_sources, engine_wheel
from .library import cut_library
from .node import run_tool
from .notices import notices
from .workspace import NODE_MODULES, WEB, cached, fingerprint

WASM = NODE_MODULES / "pyodide" / "pyodide.asm.wasm"


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


@dataclass(frozen=True)
class Asset:
    name: str
    content: bytes

    @cached_property
    def path(self) -> str:
        name = Path(self.name)
        return f"assets/{name.stem}-{fingerprint(self.content)}{name.suffix}"

    @cached_property
    def checks(self) -> dict[str, int | str]:
        """What web/js/runtime/integrity.js needs to know an intact copy."""
        return {"bytes": len(self.content), "sha256": sha256(self.content)}


def runtime_assets(compiler: Path | None) -> dict[str, Asset]:
    """By the names that web/js/runtime knows them by."""
    sources = engine_sources()
    interpreter = cached("interpreter", [], lambda: run_tool("bundle", "interpreter"))
    return {
        "wasm": Asset(WASM.name, WASM.read_bytes()),
        "interpreter": Asset("pyodide.js", interpreter),
        "library": Asset("library.bin", _importable(compiler, "library.zip", cut_library(sources))),
        "engine": Asset("engine.bin", _importable(compiler, *engine_wheel(sources))),
        "courts": Asset("courts.json", court_pictures(NODE_MODULES)),
        "notices": Asset("notices.txt", notices()),
    }


def icon(width: int) -> Asset:
    svg = (WEB / "icon.svg").read_bytes()
    png = cached(f"icon-{width}", [svg], lambda: run_tool("rasterise", str(width), stdin=svg))
    return Asset(f"icon-{width}.png", png)


def _importable(compiler: Path | None, name: str, archive: bytes) -> bytes:
    """A zip for sys.path, gzipped whole: smaller than file by file, and the browser inflates it.

    Such a file is not called .gz, which some hosts would unpack on the way and others not.
    """
    if compiler:
        archive = compiled(compiler, name, archive)
    return cached(
        f"packed{Path(name).suffix}", [archive], lambda: gzipped(zipped(unzipped(archive)))
    )

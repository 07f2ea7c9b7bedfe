"""Node, the pinned npm packages, and the scripts in web/tools that use them."""

import shutil
from pathlib import Path

from .workspace import NODE_MODULES, WEB, BuildError, run, say, set_up

OLDEST_NODE = 20


def install_packages() -> None:
    if not shutil.which("node"):
        raise BuildError(f"Node.js {OLDEST_NODE} or newer is needed, and `node` is not on PATH.")
    version = run("node", "--version").decode().strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {OLDEST_NODE} or newer is needed, and this is {version}.")
    set_up(NODE_MODULES, (WEB / "package-lock.json").read_text(), _clean_install)


def _clean_install() -> None:
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm is needed, and `npm` is not on PATH. It comes with Node.js.")
    say("Installing Pyodide and the web tools…")
    run(npm, "ci", "--include=dev", "--no-audit", "--no-fund")


def run_tool(name: str, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    return run("node", WEB / "tools" / f"{name}.js", *arguments, stdin=stdin)

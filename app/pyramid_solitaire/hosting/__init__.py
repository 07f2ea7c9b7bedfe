"""Serves or writes out the built site. Needs neither Node nor a network."""

from pathlib import Path

from ..errors import PyramidError
from .folder import RECORD, read_site, write_site
from .server import serve

__all__ = ["export", "play"]

_HERE = Path(__file__).resolve().parent


def play(port: int | None, open_browser: bool) -> None:
    """Serves the game on loopback until interrupted."""
    serve(_built_site(), port, open_browser)


def export(directory: Path) -> None:
    """Writes the static site, replacing nothing but the files of an earlier export."""
    files = read_site(_built_site())
    write_site(files, directory)
    print(f"Wrote {len(files)} files to {directory}. Any static host can serve that folder.")


def _built_site() -> Path:
    """The wheel's own copy, or else the dist/ of the checkout that this runs from."""
    for folder in (_HERE / "site", _HERE.parents[2] / "dist"):
        if (folder / RECORD).is_file():
            return folder
    raise PyramidError("The site has not been built: run `python3 build.py` in the checkout.")

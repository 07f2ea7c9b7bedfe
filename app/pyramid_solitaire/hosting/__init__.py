"""Serves or writes out the built site. Needs neither Node nor a network."""

from pathlib import Path

from .archive import write_zip
from .folder import built_site, read_site, write_site
from .previews import with_preview
from .server import play

__all__ = ["export", "play"]


def export(directory: Path, url: str | None = None) -> None:
    """Writes the static site to a folder, or to a zip. `url` is where it will be hosted."""
    files = read_site(built_site())
    if url is not None:
        files["index.html"] = with_preview(files["index.html"], url)
    if directory.suffix.lower() == ".zip" and not directory.is_dir():
        write_zip(files, directory)
        advice = "Upload it to itch.io, or to any host that takes a zip."
    else:
        write_site(files, directory)
        advice = "Any static host can serve that folder."
    print(f"Wrote {len(files)} files to {directory}. {advice}")

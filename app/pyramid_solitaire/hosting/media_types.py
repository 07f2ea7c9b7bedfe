"""Media types of the site's files. The system's own table is often wrong or incomplete."""

from pathlib import PurePosixPath

_BY_SUFFIX = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def media_type(path: str) -> str:
    return _BY_SUFFIX.get(PurePosixPath(path).suffix, "application/octet-stream")

"""Puts the whole site together."""

import json
from collections.abc import Mapping

from ..hosting.media_types import media_type
from .assets import Asset, icon, runtime_assets
from .bytecode import find_compiler
from .engine import engine_sources, engine_wheel
from .node import install_packages, run_tool
from .page import MANIFEST, ONE_FILE, Page
from .workspace import WEB, fingerprint

TOUCH_ICON_WIDTH = 180
ICON_WIDTHS = (192, 512)


def build_site() -> dict[str, bytes]:
    """Every file of the site, by its path. The same sources always give the same bytes."""
    install_packages()
    page = Page(
        template=(WEB / "index.html").read_text(encoding="utf-8"),
        style=run_tool("bundle", "style").decode(),
        script=run_tool("bundle", "page").decode(),
        icon=(WEB / "icon.svg").read_bytes(),
        assets=runtime_assets(find_compiler()),
    )
    touch_icon = icon(TOUCH_ICON_WIDTH)
    icons = {width: icon(width) for width in ICON_WIDTHS}
    kept_offline = {a.path: a for a in [*page.assets.values(), touch_icon, *icons.values()]}
    kept_offline[MANIFEST] = Asset(MANIFEST, _manifest(icons))
    worker = run_tool("bundle", "worker")
    version = fingerprint(page.hosted("", touch_icon), kept_offline[MANIFEST].content, worker)
    wheel_name, wheel = engine_wheel(engine_sources())
    # Files that point to others come last, so a site that is being overwritten always works.
    return {
        **{path: asset.content for path, asset in kept_offline.items()},
        f"engine/{wheel_name}": wheel,
        "NOTICES.txt": page.assets["notices"].content,
        ONE_FILE: page.one_file(version),
        "index.html": page.hosted(version, touch_icon),
        "service-worker.js": _release(version, kept_offline) + worker,
    }


def _manifest(icons: Mapping[int, Asset]) -> bytes:
    manifest = json.loads((WEB / MANIFEST).read_bytes())
    manifest["icons"] = [
        {"src": asset.path, "sizes": f"{width}x{width}", "type": "image/png", "purpose": purpose}
        for width, asset in icons.items()
        for purpose in ("any", "maskable")
    ]
    return json.dumps(manifest).encode()


def _release(version: str, assets: Mapping[str, Asset]) -> bytes:
    files = {path: {**asset.checks, "type": media_type(path)} for path, asset in assets.items()}
    return f"const RELEASE = {json.dumps({'version': version, 'files': files})};\n".encode()

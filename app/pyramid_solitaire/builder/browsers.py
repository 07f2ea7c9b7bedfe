"""Finds a Chromium for the tests, or installs one."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from .workspace import BuildError, run, say

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ASK_PLAYWRIGHT = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
)


def installed_chromium() -> Path | None:
    if chosen := os.environ.get("PYRAMID_CHROMIUM"):
        return Path(chosen)
    return next((Path(path) for name in CHROMIUM_NAMES if (path := shutil.which(name))), None)


def provide_chromium(python: Path) -> Path:
    """`python` is an interpreter that has Playwright."""
    chromium = installed_chromium() or _from_playwright(python) or _from_debian()
    if chromium is None:
        raise BuildError(
            "The tests need Chromium: install it (`sudo apt-get install chromium` on Debian), "
            "or set PYRAMID_CHROMIUM to the path of Chromium or Chrome."
        )
    return chromium


def _from_playwright(python: Path) -> Path | None:
    with suppress(BuildError):
        path = Path(run(python, "-c", _ASK_PLAYWRIGHT).decode().strip())
        if not path.exists():
            say("Downloading Playwright's Chromium…")
            run(python, "-m", "playwright", "install", "--no-shell", "chromium")
        return path
    return None


def _from_debian() -> Path | None:
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return None
    say("Installing Debian's Chromium…")
    with suppress(BuildError):
        run("apt-get", "update")
        run("apt-get", "install", "--yes", "chromium", env={"DEBIAN_FRONTEND": "noninteractive"})
    return installed_chromium()

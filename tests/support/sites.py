"""The built site, and copies of the checkout in which to build others."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from pyramid_solitaire.builder.workspace import ROOT


@cache
def built_site():
    """The site that PYRAMID_SITE names, or else a fresh build in dist/."""
    if named := os.environ.get("PYRAMID_SITE"):
        return Path(named).resolve()
    subprocess.run([sys.executable, ROOT / "build.py"], check=True)
    return ROOT / "dist"


def copy_checkout(folder):
    """What a clone would hold if everything in the working tree were committed."""
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    return folder

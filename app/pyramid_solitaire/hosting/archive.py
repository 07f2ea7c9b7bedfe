"""Writes a site as the zip that itch.io and drag-and-drop hosts take."""

import io
import os
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from ..errors import PyramidError
from .folder import RECORD, record_of, replace_file

READABLE_BY_ALL = 0o100644 << 16


def write_zip(files: Mapping[str, bytes], path: Path) -> None:
    """It replaces only an earlier export, with nothing added to it."""
    if os.path.lexists(path) and not _is_an_export(path):
        raise PyramidError(
            f"{path} is in the way: the game did not write it, or it has been changed since. "
            "Nothing was written; move it, or choose another name."
        )
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in {**files, RECORD: record_of(files)}.items():
            entry = ZipInfo(name)  # With no date, so that equal sites give equal zips.
            entry.external_attr = READABLE_BY_ALL
            archive.writestr(entry, data, ZIP_DEFLATED)
    replace_file(path, content.getvalue())


def _is_an_export(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            record = archive.read(RECORD)
            names = [name for name in archive.namelist() if name != RECORD]
            return record == record_of({name: archive.read(name) for name in names})
    except (BadZipFile, KeyError, OSError):
        return False

"""Reference data, read in place from beside the checkout."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def shared_file(name):
    """The path of a data file. Skips the test where it is absent."""
    path = DATA / name
    if not path.is_file():
        pytest.skip(f"needs ../shared/data/{name}, which is not part of the repository")
    return path


def shared_rows(name):
    rows = [line.split("\t") for line in shared_file(name).read_text("utf-8").splitlines()]
    assert rows, f"{name} is empty"
    return rows

"""Builds, serves, tests and measures the game: `python3 build.py --help`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far, and no further
    sys.exit("Python 3.11 or newer is needed to build the game.")

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "app"))
    from pyramid_solitaire.builder.command import main

    sys.exit(main())

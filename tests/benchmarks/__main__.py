"""Runs the named benchmarks, or all: the modules here that define `main()`."""

import importlib
import re
import sys
from pathlib import Path


def available():
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [path.stem for path in modules if re.search(r"^def main\(", path.read_text(), re.M)]


names = sys.argv[1:] or available()
del sys.argv[1:]
for name in names:
    if name not in available():
        print(
            f"There is no benchmark {name}: choose from {', '.join(available())}.", file=sys.stderr
        )
        sys.exit(2)
for name in names:
    print(f"== {name}", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()

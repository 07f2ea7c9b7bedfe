"""Runs a command, and turns each way of failing into one line and an exit status."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from ..errors import PyramidError
from .arguments import PROGRAM, parse_arguments
from .replay import replay
from .solve import solve

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        _run(parse_arguments(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough. Python flushes again at exit, and must not complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return INTERRUPTED
    except PyramidError as error:
        return _refuse(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _refuse(f"{error.filename}: {cause}." if error.filename else cause)
    return 0


def _run(options: Namespace) -> None:
    if options.command == "replay":
        replay(options)
    elif options.command == "solve":
        solve(options)
    else:
        from .. import hosting  # Its web server would double the start-up time of the others.

        if options.command == "export":
            hosting.export(options.directory)
        else:
            hosting.play(options.port, not options.no_browser)


def _refuse(message: str) -> int:
    print(f"{PROGRAM}: {' '.join(message.split())}", file=sys.stderr)
    return BAD_INPUT

"""The `pyramid-solitaire` command. It never ships to the browser."""

from .command import main

__all__ = ["main"]

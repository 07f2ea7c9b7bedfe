"""`python -m pyramid_solitaire` is the `pyramid-solitaire` command."""

import sys

from .cli import main

sys.exit(main())

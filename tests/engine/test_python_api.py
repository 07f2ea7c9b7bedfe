import doctest
import re
from pathlib import Path

import pyramid_solitaire

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "python-api.md"


def test_the_examples_in_the_manual():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text("utf-8"), re.S))
    parsed = doctest.DocTestParser().get_doctest(examples, {}, MANUAL.name, str(MANUAL), 0)
    results = doctest.DocTestRunner().run(parsed)
    assert results.attempted > 10
    assert results.failed == 0


def test_the_manual_covers_every_public_name():
    manual = MANUAL.read_text("utf-8")
    assert [name for name in pyramid_solitaire.__all__ if f"`{name}" not in manual] == []

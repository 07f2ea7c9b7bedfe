"""The engine in the built page, on the cut library, does what it does on CPython."""

import ast
import gzip
import json
import os
from pathlib import Path

import engine_tour
import pytest

from browser.player import Player
from pyramid_solitaire import bridge
from pyramid_solitaire.builder.archives import unzipped, zipped
from pyramid_solitaire.builder.bytecode import REQUIRE
from pyramid_solitaire.builder.engine import engine_sources
from pyramid_solitaire.builder.library import cut_library, imports_of
from pyramid_solitaire.builder.node import run_tool
from pyramid_solitaire.builder.workspace import BuildError
from support.chromium import wait_until_playable
from support.runtime import run_python, watch_runtime
from support.sites import asset_path

TOUR = Path(engine_tour.__file__).read_text(encoding="utf-8")


@pytest.fixture
def page(new_page, site_url):
    page = new_page()
    watch_runtime(page)
    page.goto(site_url)
    wait_until_playable(page)
    return page


def shipped(site, name):
    return unzipped(gzip.decompress((site / asset_path(site, name)).read_bytes()))


def test_every_game_plays_as_on_cpython(page):
    hands = run_python(page, f"{TOUR}\nwhole_hands()")
    assert hands == engine_tour.whole_hands()
    assert {hand["steps"][-1][1] for hand in hands.values()} == {"won"}


def test_every_event_and_mistake_is_answered_as_on_cpython(page):
    log = run_python(page, f"{TOUR}\nevery_event()")
    assert log == json.loads(json.dumps(engine_tour.every_event()))
    assert {entry["event"] for entry in log} == {"start", *bridge.HANDLERS}
    assert any(entry["state"] == "won" for entry in log)
    assert sum(bool(entry["error"]) for entry in log) > 20


def test_every_shipped_module_imports(page):
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in engine_sources()
        if name.endswith(".py")
    ]
    source = f"import importlib\n[importlib.import_module(m).__name__ for m in {modules!r}]"
    assert run_python(page, source) == modules


def test_the_library_is_cut_and_a_failure_still_gets_its_traceback(page):
    with pytest.raises(RuntimeError, match=r"(?s)Traceback.*No module named 'asyncio'"):
        run_python(page, "import asyncio")


def test_only_the_engine_is_shipped(site):
    parts = {name.split("/")[1].split(".")[0] for name in shipped(site, "engine")}
    assert "bridge" in parts
    assert not parts & {"builder", "cli", "hosting", "__main__"}


def test_library_and_engine_are_bytecode(site):
    suffixes = {Path(name).suffix for part in ("library", "engine") for name in shipped(site, part)}
    if ".pyc" not in suffixes and not os.environ.get(REQUIRE):
        pytest.skip("this site was built without CPython 3.14")
    assert suffixes & {".py", ".pyc"} == {".pyc"}


def test_imports_are_found_wherever_they_hide():
    source = """
import os.path, json as j
from . import sibling
from pyramid_solitaire.cards import PACK
def later(data):
    from fractions import Fraction
    return data.decode("utf-16"), "utfoo", date.strptime
"""
    assert set(imports_of(ast.parse(source))) == {
        "import os.path",
        "import json",
        "from fractions import Fraction",
        "import codecs; codecs.lookup('utf-16')",
        "import _strptime",
    }


def test_the_cut_follows_a_new_import_and_errors_reach_javascript(site, tmp_path):
    source = b"""
def half(text):
    from fractions import Fraction
    return str(Fraction(text) / 2).encode("utf-16").decode("utf-16") + " \\u2665\\ud83c"
"""
    library, application = tmp_path / "library.zip", tmp_path / "application.zip"
    library.write_bytes(cut_library({"halving.py": source}))
    application.write_bytes(zipped({"halving.py": source}))
    call = ("run-python", library, application, "halving", "half")
    assert run_tool(*call, stdin=b"1/3").decode() == "1/6 ♥\\ud83c"
    with pytest.raises(BuildError, match=r"(?s)Traceback.*in half.*ValueError: Invalid literal"):
        run_tool(*call, stdin=b"nonsense")


def test_a_crashed_interpreter_is_not_used_again(new_page, page):
    new_page.allow("torn")
    page.evaluate("""() => {
      const random = crypto.getRandomValues;
      crypto.getRandomValues = () => {
        crypto.getRandomValues = random;
        throw new RangeError("torn");
      };
    }""")
    player = Player(page)
    player.button("New").click()
    player.expect_state("failed")
    player.reload()
    player.expect_state("playing")

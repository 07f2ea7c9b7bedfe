"""The shape that docs/architecture.md describes."""

import ast
import re
from pathlib import Path

import pytest
from tab import Tab

import pyramid_solitaire
from pyramid_solitaire import rules
from pyramid_solitaire.builder.engine import NOT_SHIPPED
from pyramid_solitaire.scene.menu.pages import PAGES
from pyramid_solitaire.scene.scene import scene_of

PACKAGE = Path(pyramid_solitaire.__file__).parent
MANUAL = (PACKAGE.parents[1] / "docs/architecture.md").read_text("utf-8")
LAYERS = [
    name
    for row in re.findall(r"^\| (`.*?) \|", MANUAL.split("## The engine")[1].split("##")[0], re.M)
    for name in re.findall(r"`(\w+)", row)
]


def layers_imported(source, path):
    """Of the package, by any kind of import. `path` is the file's, within the package."""
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = [PACKAGE.name, *path.parts][: -node.level] if node.level else []
            module = node.module.split(".") if node.module else []
            names = [[*base, *module, alias.name] for alias in node.names]
        for top, *rest in names:
            if top == PACKAGE.name:
                yield rest[0] if rest and rest[0] in LAYERS else "__init__"


def test_imports_run_one_way_down_the_documented_layers():
    for file in PACKAGE.rglob("*.py"):
        path = file.relative_to(PACKAGE)
        if path.parts[0] not in NOT_SHIPPED:
            allowed = LAYERS[: LAYERS.index(path.parts[0].removesuffix(".py")) + 1]
            assert set(layers_imported(file.read_text("utf-8"), path)) <= set(allowed), path


@pytest.mark.parametrize(
    "statement",
    [
        "from .session.jobs import Job",
        "from . import session",
        "import pyramid_solitaire.session.jobs",
        "from pyramid_solitaire.session import jobs",
        "def later():\n    from pyramid_solitaire import session",
    ],
)
def test_every_way_of_importing_is_noticed(statement):
    assert set(layers_imported(statement, Path("rules.py"))) == {"session"}


def test_only_the_session_writes_its_own_fields_besides_those_that_a_module_owns():
    owned = {"coaching.py": "coaching|answers", "reviewing.py": "coaching", "solving.py": "solving"}
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                target = ast.unparse(node)
                allowed = f"reply|{owned.get(file.name, 'reply')}"
                assert not re.match(rf"(self\.)?session\.(?!({allowed})\b)", target), (file, target)


@pytest.mark.parametrize("page", [None, *PAGES])
def test_building_a_scene_changes_nothing(page):
    tab = Tab("deal=1", {"record:0a": "damaged", "older:0b": "damaged"})
    tab.play_greedily()
    tab.menu = page and {"page": page}
    tab.send_once("new")
    session = tab.session
    stored, scene = session.store.everything(), scene_of(session, tab.screen, tab.menu)
    assert scene["writes"]
    for other in PAGES:
        scene_of(session, tab.screen, {"page": other})
    assert (scene_of(session, tab.screen, tab.menu), session.store.everything()) == (scene, stored)


def test_the_documented_row_is_a_whole_game(monkeypatch):
    example = re.search(r"```python\n(Rules.*?)```", MANUAL, re.S)[1]
    row = eval(example, vars(rules))
    monkeypatch.setitem(rules.GAMES, row.game, row)
    tab = Tab(f"game={row.game}")
    tab.choose(new_deals="winnable")
    tab.send("new")
    assert "2 passes" in str(tab.look_at("help"))
    assert str(row.name) in str(tab.look_at("games"))
    tab = tab.reloaded()
    tab.win()
    assert tab.totals()[row.game].won == 1

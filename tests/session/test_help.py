import re

import pytest
from menu import page, words
from tab import Tab

from pyramid_solitaire.rules import GAMES


@pytest.mark.parametrize(
    ("link", "present", "absent"),
    [
        ("game=classic", "top two waste cards", "passes in all"),
        ("game=classic", "as often as you like", "Tap Draw"),
        ("game=classic&passes=2", "2 passes in all", "as often as you like"),
        ("game=triangle&goal=all", "wherever it lies", "other cards do not matter"),
        ("game=open-stock&overlap=yes", "that it alone covers", "top two waste cards"),
        ("game=open-stock", "Tap Draw", "that it alone covers"),
        ("game=eleven-triangle", "add up to 11", "A king is 13"),
    ],
)
def test_help_matches_the_rules(link, present, absent):
    text = words(page(Tab(f"#{link}&deal=1"), "help"))
    assert present in text
    assert absent not in text


@pytest.mark.parametrize("game", GAMES)
def test_help_mentions_no_part_that_the_game_lacks(game):
    rules, text = GAMES[game], words(page(Tab(f"#game={game}&deal=1"), "help"))
    has = {
        r"stock|waste|[Dd]raw|pass": rules.has_stock,
        r"the reserve": rules.layout.reserve,
        r"the pyramid": not rules.layout.is_inverted,
        r"\b13\b": rules.total == 13,
        r"\b(king|queen|jack|ace)\b": not rules.numerals,
        r"Watch the shortest": rules.wins_vary_in_length,
        r"waste over|next pass|passes": rules.passes != 1,
    }
    assert [part for part in has if re.search(part, text) and not has[part]] == []
    assert ("178 of 211" in text) == (rules.passes == 3)

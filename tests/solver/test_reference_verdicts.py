import pytest

from engine.hands import after, numbered
from pyramid_solitaire import deal, solve
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver.meter import Meter, finish
from pyramid_solitaire.solver.problem import is_steady
from pyramid_solitaire.solver.verdict import DEFAULT_BUDGET, decide_plainly
from shared_data import shared_file, shared_rows
from solver.brute_force import assert_wins

QUICK_BUDGET = 100_000


def replayed_verdict(start, budget=DEFAULT_BUDGET):
    result = solve(start, budget)
    if result.verdict == "winnable":
        assert_wins(start, result.solution)
    else:
        assert result.solution is None
    return result


@pytest.mark.parametrize("game", GAMES)
def test_every_reference_verdict(game):
    rows = [*shared_rows("verdicts.tsv"), *shared_rows("family-verdicts.tsv")]
    expected = {int(row[1]): row[2] for row in rows if row[0] == game}
    assert expected
    # A few deals of the newer games take many seconds. The `solving` benchmark gives them that.
    budget = QUICK_BUDGET if game in ("reserve", "tuts-tomb") else DEFAULT_BUDGET
    found = {n: replayed_verdict(numbered(n, game), budget).verdict for n in expected}
    unknown = [n for n in found if found[n] == "unknown" and budget == QUICK_BUDGET]
    assert found == expected | dict.fromkeys(unknown, "unknown")
    assert len(unknown) <= len(expected) // 10


@pytest.mark.parametrize("game", [game for game in GAMES if is_steady(GAMES[game])])
def test_the_plain_search_agrees_with_the_fast_path_on_whole_deals(game):
    agreed = 0
    for start in (numbered(number, game) for number in range(1, 21)):
        plainly = finish(decide_plainly(start, Meter(8_000)))
        if plainly.verdict != "unknown":
            assert plainly.verdict == solve(start).verdict
            assert not plainly.solution or after(start, plainly.solution).won
            agreed += 1
    assert agreed >= 3


def test_the_thousand_published_decks():
    decks = shared_file("decks-1000/decks.txt").read_text().splitlines()
    shortest = [int(row[0]) for row in shared_rows("decks-1000/shortest.txt")]
    results = [replayed_verdict(deal(deck, "open-stock")) for deck in decks]
    for result, length in zip(results, shortest, strict=True):
        assert result.verdict == ("winnable" if length else "unwinnable")
        assert len(result.solution or []) >= length
    assert sum(result.verdict == "winnable" for result in results) == 679

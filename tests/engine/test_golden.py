"""What may never change, checked even where the reference data is absent."""

import pytest

import shared_data
from engine.hands import after
from pyramid_solitaire import daily_deal, deal, solve
from pyramid_solitaire.cards import numbered_deck
from pyramid_solitaire.rules import GAMES
from shared_data import golden_rows, shared_file, shared_rows


@pytest.mark.parametrize("decks", ["1", "2"])
def test_deals(decks):
    expected = {int(row[1]): row[2] for row in golden_rows("deals.tsv") if row[0] == decks}
    assert expected
    assert {n: " ".join(numbered_deck(n, int(decks))) for n in expected} == expected


def test_daily_challenges():
    expected = {date: int(number) for date, number in golden_rows("daily.tsv")}
    assert {date: daily_deal(date) for date in expected} == expected


@pytest.mark.parametrize("game", GAMES)
def test_verdicts(game):
    rows = [row[1:] for row in golden_rows("verdicts.tsv") if row[0] == game]
    assert rows
    for number, verdict in rows:
        start = deal(int(number), game)
        result = solve(start)
        assert result.verdict == verdict
        assert after(start, result.solution or []).won == (verdict == "winnable")


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("deals.tsv", ["deals.tsv"]),
        ("daily.tsv", ["daily.tsv"]),
        ("verdicts.tsv", ["verdicts.tsv", "family-verdicts.tsv"]),
    ],
)
def test_the_golden_rows_are_reference_rows(name, sources):
    reference = [row for source in sources for row in shared_rows(source)]
    assert [row for row in golden_rows(name) if row not in reference] == []


@pytest.mark.parametrize("variable", [None, *shared_data.REQUIRING])
def test_absent_reference_data_fails_where_it_is_required(monkeypatch, variable):
    for name in shared_data.REQUIRING:
        monkeypatch.setenv(name, "1" if name == variable else "")
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as outcome:
        shared_file("absent.tsv")
    assert outcome.type is (pytest.fail.Exception if variable else pytest.skip.Exception)

import pytest
from tab import remembered_shortest

from pyramid_solitaire.layout import pyramids
from pyramid_solitaire.messages import verbatim
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.session import coaching, jobs


@pytest.fixture(autouse=True)
def shortest_sought_once(monkeypatch):
    monkeypatch.setattr(coaching, "search_shortest", remembered_shortest)


@pytest.fixture
def tiny_game(monkeypatch):
    """The game `tiny`, whose hands take a few moves."""
    rules = GAMES["classic"]._replace(game="tiny", name=verbatim("Tiny"), layout=pyramids(2))
    monkeypatch.setitem(GAMES, "tiny", rules)


@pytest.fixture
def slow_work(monkeypatch):
    """Every slice is as short as it can be, so any job is long and shows its progress."""
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)
    monkeypatch.setattr(jobs, "SLICES_BEFORE_PROGRESS_SHOWS", 2)


@pytest.fixture
def slow_solver(monkeypatch):
    """Each slice does the least work, and a player waits for only a few, so any search is long."""
    monkeypatch.setattr("pyramid_solitaire.session.jobs.SLICE_SECONDS", 0)
    monkeypatch.setattr("pyramid_solitaire.coach.answers.BRIEF_PAUSES", 5)

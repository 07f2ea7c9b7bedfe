"""Every event, in every state: each is answered, and none spoils the hand."""

import copy
from typing import get_args

import pytest
from tab import Tab

from pyramid_solitaire.play.taps import DRAW_CONTROL, meaning_of_pairing
from pyramid_solitaire.protocol.events import BareEvent
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver import solve
from pyramid_solitaire.text.notices import refusal_text

BARE_EVENTS = [name for names in get_args(BareEvent) for name in get_args(names)]
PLACES = ["p1", "p22", "p28", "s", "w", "u", "w1", DRAW_CONTROL, "nowhere"]
TABLE = "J29J5775KK95AQK32K9QJAXX45XXZ4A473T4T82J76886Q38T6926P1"
TOUCHES = [
    *(("tap", {"place": place}) for place in PLACES),
    *(("hold", {"place": place}) for place in PLACES),
    *(("pair", {"place": a, "onto": b}) for a in PLACES[1:6] for b in PLACES),
    *(("draw", {"held": held}) for held in (True, False)),
]


def lose(tab):
    tab.play_greedily()


def then(*steps):
    def reach(tab):
        for step in steps:
            tab.send(step) if isinstance(step, str) else step(tab)

    return reach


def practising(name):
    return lambda tab: tab.practise(name)


STATES = {
    "dealt": then(),
    "holding a card": then(lambda tab: tab.tap(DRAW_CONTROL, DRAW_CONTROL, "w")),
    "hinted": then("hint"),
    "looking at partners": lambda tab: tab.tap("p1"),
    "looking at the cards seen": then("seen_cards"),
    "answered": then("judge"),
    "showing": then("show", "advance"),
    "stuck": lose,
    "reviewing": then(lose, "judge"),
    "taken back": then(lose, "judge", "play_on"),
    "won": Tab.win,
    "watching": then(Tab.win, "watch", "advance"),
    "practising the rules": practising("guided"),
    "practising, and won": then(practising("guided"), Tab.win),
    "practising a puzzle": practising("1-1"),
    "practising a table": then(lambda tab: tab.send("link", text=f"#game=classic&table={TABLE}")),
    "aiming at a best clear": then(lambda tab: tab.send("link", text="#deal=12"), "hint"),
    "practising, and trapped": then(practising("lesson-1"), lambda tab: tab.play("p6+w")),
}


def twin_of(tab):
    """The same tab again. What never changes is shared, which makes this quick."""
    session = tab.session
    shared = [tab.scene, tab.door._encode, session.answers, session.shortest_wins]
    shared += session.targets
    shared += [*session.hand.history.positions, *session.own_hand.history.positions]
    shared += [session.hand.setup, session.own_hand.setup, session.coaching]
    return copy.deepcopy(tab, {id(part): part for part in shared})


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("game", ["classic", "open-stock"])
def test_every_event_is_answered_in_every_state(game, state):
    reached = Tab(f"game={game}&deal=1")
    STATES[state](reached)
    was_won, steps = reached.scene["state"] == "won", reached.session.own_hand.history.steps
    for kind, details in [*TOUCHES, *((name, {}) for name in BARE_EVENTS)]:
        tab = twin_of(reached)
        scene = tab.send_once(kind, **details)
        assert scene["error"] is None, (kind, details)
        if was_won and details:
            assert (scene["frame"], scene["notice"], scene["writes"]) == (reached.frame, None, [])
        own, stored = tab.session.own_hand, tab.session.hands.get(tab.session.revision)
        assert stored.steps.split() == own.history.steps, (kind, details)
        if state.startswith("practising") and own.id == reached.session.own_hand.id:
            assert own.history.steps == steps


@pytest.mark.parametrize("overlap", ["no", "yes"])
@pytest.mark.parametrize("game", GAMES)
def test_any_card_laid_on_any_other_plays_or_has_a_true_reason(game, overlap):
    tabs = (Tab(f"game={game}&deal={deal}&overlap={overlap}") for deal in range(1, 99))
    position = next(tab.position for tab in tabs if solve(tab.position, 20_000).solution)
    refusals = 0
    for move in [*solve(position).solution, None]:
        places = [*position.table(), "s"]
        for held in position.free_cards() | {"s": 0, "u": 0}:
            for onto in places[-8:]:
                meaning = meaning_of_pairing(position, held, onto)
                assert meaning.kind != "play" or meaning.move in position.legal_moves()
                if meaning.kind == "refuse":
                    assert "covered by ." not in str(refusal_text(position, onto, held, held, True))
                    refusals += 1
                assert not position.won or meaning.kind == "nothing"
        position = position.play(move) if move else position
    assert refusals > 100

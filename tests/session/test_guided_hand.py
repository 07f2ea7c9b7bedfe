import pytest
from tab import Tab

from pyramid_solitaire.coach.courses import COURSES, guided_step
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.solver import solve


def test_following_the_marks_teaches_every_move_and_wins():
    tab, topics = Tab(), []
    title = tab.title
    tab.press("Guided hand")
    stored = tab.stored_besides_practice()
    while tab.scene["state"] == "playing":
        topics.append(guided_step(tab.position).topic)
        tab.tap(*tab.marked("hint"))
    assert list(dict.fromkeys(topics)) == ["pair", "king", "covered", "stock", "waste", "recycle"]
    assert (tab.scene["state"], tab.stored_besides_practice()) == ("won", stored)
    tab.press("Play a real hand")
    assert (tab.title, tab.panel, tab.totals()) == (title, None, {})


@pytest.mark.parametrize("course", COURSES)
def test_no_way_of_playing_loses_the_guided_hand(course):
    waiting, seen = [course.guided], set()
    while waiting:
        position = waiting.pop()
        if (position.left, position.cut) not in seen:
            seen.add((position.left, position.cut))
            assert solve(position).verdict == "winnable"
            waiting += map(position.play, position.legal_moves())
    assert len(seen) > 20


@pytest.mark.parametrize(
    ("kind", "details"),
    [("dismiss", {}), ("tap", {"place": "s"}), ("practise", {"id": "guided"}), ("new", {})],
)
def test_it_is_offered_once_and_never_blocks_the_table(kind, details):
    tab = Tab()
    assert tab.panel["kind"] == "offer"
    tab.send(kind, **details)
    assert not tab.session.offers_lesson
    assert Tab(storage=tab.storage).panel is None


def test_it_is_not_offered_over_a_link_or_to_someone_who_has_played():
    tab = Tab("deal=1")
    assert tab.panel is Tab("deal=nonsense").panel is None
    assert Tab("?lang=en&utm_source=x").panel["kind"] == "offer"
    assert tab.reloaded().panel is None
    tab.tap("s")
    assert tab.reloaded().panel is None


def test_it_leaves_the_hand_in_progress_as_it_was():
    tab = Tab("deal=1")
    tab.tap("s")
    tab.now = 5000
    tab.practise("guided")
    tab.tap("s", "s")
    tab.now = 50_000
    tab.press("Skip")
    assert (tab.title, tab.moves, tab.frame["clock"]) == ("Pyramid, deal 1", 1, 5000)


def test_a_reload_keeps_the_guided_hand_and_the_hand_beneath_it():
    tab = Tab("deal=1")
    tab.tap("s")
    Tab("deal=2", tab.storage)
    tab.practise("guided")
    for _ in range(3):
        again = tab.reloaded()
        assert (again.frame["table"], again.panel) == (tab.frame["table"], tab.panel)
        tab.tap(*tab.marked("hint"))
    again.press("Skip")
    assert (again.title, again.moves, again.reloaded().panel) == ("Pyramid, deal 1", 1, None)


def test_the_menu_speaks_of_the_players_own_game_during_the_guided_hand():
    tab = Tab("game=triangle&deal=1")
    pages = [tab.look_at(page) for page in ("help", "games")]
    tab.practise("guided")
    assert [tab.look_at(page) for page in ("help", "games")] == pages


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_offers_it_only_in_games_whose_pairs_it_teaches(game):
    offered = "Guided hand" in str(Tab(f"game={game}&deal=1").look_at("help"))
    assert offered == (game != "eleven-triangle")


def test_the_step_on_covered_cards_marks_the_queen_and_what_lies_on_her():
    tab = Tab()
    tab.practise("guided")
    while guided_step(tab.position).topic != "covered":
        assert tab.marked("blocked") == []
        tab.tap(*tab.marked("hint"))
    assert (tab.marked("blocked"), tab.marked("blocker")) == (["p1"], ["p2", "p3"])


def test_spoilt_steps_open_the_guided_hand_as_far_as_it_goes():
    tab = Tab("deal=1")
    tab.practise("guided")
    attempt = tab.storage["practice:guided"]
    tab.storage["practice:guided"] = attempt.replace('"steps":""', '"steps":"draw p1 draw"')
    tab = tab.reloaded()
    assert (tab.title, tab.moves, tab.error) == ("Guided hand", 1, "")


@pytest.mark.parametrize("which", [0, 1])
def test_with_one_card_of_the_pair_in_hand_it_asks_only_for_the_other(which):
    tab = Tab()
    tab.press("Guided hand")
    tab.tap(tab.marked("hint")[which])
    assert tab.panel["text"].endswith(("Now tap the 7♣.", "Now tap the 6♥.")[which])

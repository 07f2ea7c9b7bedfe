"""The games with a reserve, threes or tens; a game that is only a row; and a teacher's link."""

import pytest
from menu import controls, find, texts
from tab import Tab

from engine.hands import after, numbered
from pyramid_solitaire import DeckError, IllegalMoveError, RulesError, deal, review, solve
from pyramid_solitaire.cards import numbered_deck
from pyramid_solitaire.layout import pyramids
from pyramid_solitaire.messages import verbatim
from pyramid_solitaire.rules import GAMES, Rules


def spots(tab):
    return {spot["place"]: spot for spot in tab.frame["table"]["spots"]}


def test_pharaohs_is_one_row_and_is_played_saved_and_solved(monkeypatch):
    name = verbatim("Pharaohs")
    row = Rules("pharaohs", name, name, win_rate=0.0, layout=pyramids(2, 7, 6), passes=1)
    monkeypatch.setitem(GAMES, row.game, row)
    start = deal(216, row.game)
    assert [*start.free_cards()] == [f"p{n}" for n in (2, 3, *range(25, 32), *range(47, 53))]
    tab = Tab(f"game=pharaohs&deck={','.join(start.deal.deck)}")
    assert (len(spots(tab)), tab.frame["table"]["stock"]) == (52, None)
    assert "Pharaohs" in str([tab.look_at("games"), tab.look_at("help")])
    tab.send("hint")
    tab.tap(*tab.marked("hint"))
    tab = tab.reloaded()
    tab.win()
    assert (tab.moves, tab.totals()["pharaohs"].won) == (28, 1)
    assert tab.panel["heading"] == "Perfect"


def test_giza_shows_every_card_and_is_won_only_when_all_have_gone():
    start, deck = numbered(1, "giza"), numbered_deck(1)
    assert tuple(start.table().values()) == deck
    assert [*start.free_cards()][7:] == [f"r{n}" for n in range(17, 25)]
    assert (start.table()["r9"], start.turn(), start.unseen) == (deck[36], None, 0)
    with pytest.raises(IllegalMoveError, match="r9 is covered"):
        start.play("r9+p22")
    with pytest.raises(IllegalMoveError, match="no stock"):
        start.play("draw")
    with pytest.raises(RulesError, match="does not take"):
        deal(1, "giza", passes=2)
    won = after(start, solve(start).solution)
    assert (won.left, won.score) == (0, 28 * 5 + 1150)
    tab = Tab("game=giza&deal=1")
    assert spots(tab)["r10"]["name"].endswith("reserve column 2, covered")
    assert tab.send("draw", held=False)["notice"] == "Nothing is left to draw."


def test_a_reserve_may_stay_and_is_swept_up_at_the_win():
    tabs = (Tab(f"game=reserve&deal={number}") for number in range(1, 30))
    tab = next(
        t
        for t in tabs
        if (line := solve(t.position, 9_999).solution) and after(t.position, line).laid_out_left
    )
    assert (tab.position.stock_left.bit_count(), len(tab.position.free_cards())) == (17, 14)
    tab.win()
    assert not [place for place in spots(tab) if place[0] == "r"]


def test_tuts_tomb_turns_three_or_all_that_are_left_and_fans_them():
    tab, deck = Tab("game=tuts-tomb&deal=1"), numbered_deck(1)
    assert "four of hearts, ace of clubs and four of diamonds" in tab.send("tap", place="s")["say"]
    fan = [spots(tab)[place] for place in ("u2", "u", "w")]
    assert tuple(spot["face"] for spot in fan) == deck[28:31]
    assert [spot["kind"] for spot in fan] == ["covered", "covered", "card"]
    assert fan[0]["box"][0] < fan[1]["box"][0] < fan[2]["box"][0]
    assert tab.send("tap", place="u2")["notice"].startswith("The 4♥ is covered by 4♦")
    short = tab.position._replace(left=tab.position.left ^ 1 << 51)
    assert after(short, "draw " * 7).table()["w"] == deck[50]


def test_in_tuts_tomb_even_a_king_can_lose_the_hand():
    start = numbered(9, "tuts-tomb")
    played = (
        "p22+p27 p24+p28 p25+p26 p19 p20+p23 p16+p21 p15+p18 draw p14+w draw draw draw draw "
        "draw draw draw recycle draw draw draw draw draw w draw draw draw recycle draw draw "
        "draw draw p17+w draw draw draw draw recycle draw w draw draw draw draw draw p12+w "
        "draw recycle draw p13+w p9+p10 p8+w p6+w draw draw draw w"
    )
    moves = played.split()
    found = review(start, moves)
    assert (found.losing_move, after(start, moves[:-1]).table()["w"][0]) == (len(moves), "K")
    assert "never bring up the right cards" in found.reason


def test_make_ten_has_no_court_cards_and_calls_an_ace_one():
    start = numbered(1, "make-ten")
    assert [*start.deal.deck] == [card for card in numbered_deck(1) if card[0] not in "JQK"]
    with pytest.raises(DeckError, match="no cards of the rank J"):
        deal(numbered_deck(1), "make-ten")
    tab = Tab("game=make-ten&deal=1", {"learning": '{"version":1,"wins":5}'})
    assert tab.frame["table"]["faces"] == "counting"
    assert tab.frame["table"]["reminder"]["groups"][0]["ranks"] == ["1", "9"]
    ace = next(spot for spot in spots(tab).values() if spot.get("face", "")[:1] == "A")
    assert ace["name"].startswith("One of")
    tab.tap("p16", "p17")
    first, second = (start.deal.values[card] for card in (15, 16))
    assert tab.notice.startswith(f"{first} + {second} is {first + second}.")
    help_ = str(tab.look_at("help"))
    assert "A 10 goes all by itself" in help_
    assert not [word for word in ("13", "king", "ace ", "500") if f" {word}" in help_]


@pytest.mark.parametrize("sign", "#?")
def test_a_teachers_link_holds_for_the_visit_and_stores_no_setting_or_record(sign):
    tab = Tab(f"{sign}game=make-ten&deals=easy&clock=no&records=no&values=yes")
    chosen = {"new_deals": "easy", "hide_clock": True, "keep_records": False, "show_values": True}
    for _hand in range(2):
        assert tab.frame["settings"].items() >= chosen.items()
        assert (tab.title[:8], tab.session.hand.dealt_as) == ("Make Ten", "easy")
        tab.win()
        tab.send("new")
    assert tab.storage == {}
    rest = tab.start_again(f"{sign}game=make-ten&deals=easy&clock=no")["rest_of_link"]
    assert rest == f"{sign}deals=easy&clock=no"
    assert (
        tab.send("setting", name="hide_clock", value=False)["rest_of_link"] == f"{sign}deals=easy"
    )
    assert not Tab(storage=tab.storage).frame["settings"].items() & chosen.items()


def test_a_choice_that_a_link_cannot_make_is_named_unless_it_may_be_the_hosts():
    tab = Tab("#deal=5&records=off")
    assert tab.title == "Pyramid, deal 5"
    assert tab.notice == 'The link’s records cannot be "off". Its choices are yes and no.'
    assert Tab("?records=all&clock=12#deal=5").notice == ""
    assert "deals" in Tab("#game=giza&deals=617").error


def test_the_chooser_groups_every_game_under_the_choices_for_the_next_deal():
    microsoft, choices, _by_number, *families, _note = Tab("game=giza&deal=1").look_at("games")[
        "blocks"
    ]
    assert [(one.label, one.action["event"]["id"]) for one in controls([microsoft])] == [
        ("Looking for Microsoft’s rules?", "open-stock")
    ]
    assert texts("h", choices) == ["Next deal: Giza"]
    listed = controls(families)
    assert sorted(row.action["event"]["id"] for row in listed) == sorted(GAMES)
    assert len({str(picture) for picture in find(".thumbnail", families)}) == len(GAMES)
    assert [row.label for row in listed if "Microsoft" in row.details[0]] == ["Open Stock"]

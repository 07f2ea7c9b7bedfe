"""The table's scene and its drops. Deal 1 has AS AH 3C 4C 5C TS QH at p22 to p28."""

from itertools import combinations
from math import hypot

import pytest

from pyramid_solitaire import deal
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.scene.table.arrangements import Rect
from pyramid_solitaire.scene.table.drops import meaning_of_drop
from pyramid_solitaire.scene.table.table import table_scene
from pyramid_solitaire.session.coaching import View
from pyramid_solitaire.storage.settings import DEFAULTS

PHONE = {"area": (0, 70, 390, 715), "text_size": 16}
LAPTOP = {"area": (0, 52, 1366, 716), "text_size": 16}
NOTHING = {"type": "refresh"}
TURN = {"type": "draw", "held": False}


def after(number, *moves, game="classic"):
    position = deal(number, game=game)
    for move in moves:
        position = position.play(move)
    return position


def table_of(position, screen=PHONE, **chosen):
    view = position if isinstance(position, View) else View(position)
    return table_scene(view, DEFAULTS | chosen, screen)


def spots_of(*args, **chosen):
    return {spot["place"]: spot for spot in table_of(*args, **chosen)["spots"]}


def dragged(position, screen, place, by, grip=0.5, reach=0):
    """`by` is a distance, or a place to bring the pointer to. `grip` is where it is held."""
    table = table_of(position, screen)
    boxes = (card["box"] for card in table["cards"] if card.get("place") == place)
    card = next(boxes, spots_of(position, screen)[place]["box"])
    x, y = card.x + card.w * grip, card.y + card.h / 2
    if isinstance(by, str):
        to = spots_of(position, screen).get(by, {"box": table["wastes"][0]})["box"]
        by = to.x + to.w / 2 - x, to.y + to.h / 2 - y
    rect = (card.x + by[0], card.y + by[1], card.w, card.h)
    drop = {"type": "drop", "place": place, "rect": rect, "pointer": (x + by[0], y + by[1])}
    drop["reach"] = max(reach, hypot(*by))
    return meaning_of_drop(View(position), DEFAULTS, screen, drop)


@pytest.mark.parametrize("game", GAMES)
def test_every_card_is_laid_once_and_spots_never_overlap(game):
    position = after(3, game=game)
    for _ in range(25):
        table = table_of(position)
        ids = [card["id"] for card in table["cards"]]
        ids += [card for pile in table["buried"] for card in pile["ids"]]
        assert sum(1 << card for card in ids) == position.left
        faces = {spot["place"]: spot["face"] for spot in table["spots"] if "face" in spot}
        assert faces == position.table()
        boxes = [Rect(*spot["box"]) for spot in table["spots"]]
        assert not any(one.shared_area(other) for one, other in combinations(boxes, 2))
        position = position.play(position.legal_moves()[0]) if position.legal_moves() else position


def test_the_caption_counts_cards_and_passes():
    def caption(*moves):
        return [*map(str, table_of(after(1, *moves, game="three-pass"))["stock"]["caption"])]

    assert caption() == ["24 cards", "Pass 1 of 3"]
    assert caption(*["draw"] * 23) == ["1 card", "Pass 1 of 3"]
    assert caption(*["draw"] * 24, "recycle") == ["24 cards", "Pass 2 of 3"]
    assert table_of(after(1))["stock"]["caption"][1] is None


def test_marks_are_spoken_and_leave_later_scenes_alone():
    position = after(1)
    marks = {"p22": "mistake", "p16": "blocked", "s": "hint"}
    spots = spots_of(View(position, marks=marks))
    assert [str(spots[place]["name"]) for place in ("p22", "p16", "s")] == [
        "ace of spades, row 7, free, part of the mistake",
        "three of hearts, row 6, covered, cannot be removed",
        "Stock, 24 cards, hinted",
    ]
    assert not any("marks" in spot for spot in spots_of(position).values())


def test_partners_are_marked_on_request():
    view = View(after(1), selected="p28")
    for wanted in (False, True):
        spots = spots_of(view, mark_partners=wanted)
        marked = {place for place, spot in spots.items() if spot.get("marks") == ["partner"]}
        assert marked == ({"p22", "p23"} if wanted else set())


def test_values_are_printed_only_where_a_card_has_one():
    assert table_of(after(1))["values"] == {}
    assert table_of(after(1), show_values=True)["values"] == {"A": 1, "J": 11, "Q": 12, "K": 13}
    assert table_of(after(1, game="eleven-triangle"), show_values=True)["values"] == {"A": 1}


def test_the_reminder_follows_the_game():
    def reminder(game):
        found = table_of(after(1, game=game))["reminder"]
        return str(found["heading"]), " ".join("+".join(g["ranks"]) for g in found["groups"])

    assert reminder("classic") == ("Pairs make 13", "A+Q 2+J 3+10 4+9 5+8 6+7 K")
    assert reminder("eleven-triangle") == ("Pairs make 11", "A+10 2+9 3+8 4+7 5+6 J+J Q+Q K+K")
    assert table_of(after(1), pair_reminder=False)["reminder"] is None


@pytest.mark.parametrize("pair_reminder", [False, True])
@pytest.mark.parametrize("game", ["classic", "eleven-triangle"])
def test_ranks_are_counted_in_the_stock_and_waste(game, pair_reminder):
    position = after(1, "draw", game=game)
    table = table_of(position, count_ranks=True, pair_reminder=pair_reminder)
    counts = [
        pair
        for group in table["reminder"]["groups"]
        for pair in zip(group["ranks"], group["counts"], strict=False)
    ]
    rest = [card[0].replace("T", "10") for card in position.deal.deck[28:]]
    assert len(counts) == 13
    assert all(count == rest.count(rank) for rank, count in counts)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP])
class TestDrops:
    @pytest.mark.parametrize("grip", [0.02, 0.5, 0.98])
    @pytest.mark.parametrize("slip", [(-7, 0), (12, 0), (0, -12), (-13, 13)])
    def test_a_slip_is_a_tap_though_a_partner_lies_beside_it(self, screen, slip, grip):
        position = after(19, "draw", "draw")
        assert "u+w" in position.legal_moves()
        assert dragged(position, screen, "w", slip, grip) == {"type": "tap", "place": "w"}

    def test_a_drag_that_ends_on_its_own_card_is_a_tap(self, screen):
        assert dragged(after(1), screen, "p22", (0, 35)) == {"type": "tap", "place": "p22"}

    def test_a_card_laid_on_another_is_a_pair_whether_or_not_they_match(self, screen):
        for onto in ("p28", "p24", "p1"):
            pair = {"type": "pair", "place": "p22", "onto": onto}
            assert dragged(after(1), screen, "p22", onto) == pair
        assert dragged(after(19, "draw", "draw"), screen, "w", "u")["onto"] == "u"

    def test_a_partner_is_preferred_to_its_neighbour(self, screen):
        ace, queen = (spots_of(after(1), screen)[place]["box"] for place in ("p22", "p28"))
        assert dragged(after(1), screen, "p22", (queen.x - ace.x - ace.w * 0.6, 0))["onto"] == "p28"

    def test_a_card_dropped_on_the_felt_goes_back(self, screen):
        for place in ("p22", "s"):
            assert dragged(after(1), screen, place, (0, -380)) == NOTHING
        assert dragged(after(1), screen, "s", "p22") == NOTHING

    def test_a_king_dragged_anywhere_is_removed(self, screen):
        position = next(p for p in map(after, range(1, 99)) if "p22" in p.legal_moves())
        for by in ((0, -380), "p25"):
            assert dragged(position, screen, "p22", by) == {"type": "tap", "place": "p22"}

    @pytest.mark.parametrize("game", ["classic", "open-stock", "eleven-triangle"])
    def test_the_stock_dragged_to_the_waste_draws(self, screen, game):
        onto = "w2" if game == "eleven-triangle" else "w"
        assert dragged(after(1, game=game), screen, "s", onto) == TURN

    @pytest.mark.parametrize("game", ["classic", "open-stock"])
    def test_a_drag_either_way_between_waste_and_empty_stock_recycles(self, screen, game):
        position = after(1, *["draw"] * 24, game=game)
        assert dragged(position, screen, "w", "s") == TURN
        assert dragged(position, screen, "s", "w") == TURN
        assert dragged(position, screen, "p22", "s") == NOTHING

    def test_the_waste_laid_on_a_stock_with_cards_does_not_draw(self, screen):
        assert dragged(after(1, "draw"), screen, "w", "s") == NOTHING

    @pytest.mark.parametrize("place", ["w", "s", "p22"])
    @pytest.mark.parametrize(("by", "grip"), [((3, -4), 0.5), ((0, 35), 0.5), ((21, 8), 0.98)])
    def test_a_card_carried_back_does_nothing_though_it_is_a_king(self, screen, place, by, grip):
        position = after(14, "draw", "draw")
        assert "w" in position.legal_moves()
        assert dragged(position, screen, place, by, grip, reach=150) == NOTHING

    def test_a_slip_there_and_back_is_a_tap(self, screen):
        assert dragged(after(1), screen, "p22", (0, 0), reach=19) == {"type": "tap", "place": "p22"}

    def test_what_cannot_be_carried_forgives_only_a_slip(self, screen):
        position = after(1, game="open-stock")
        for place in ("p1", "draw"):
            assert dragged(position, screen, place, (12, -9)) == {"type": "tap", "place": place}
            assert dragged(position, screen, place, "p25") == NOTHING

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire.card_sets import members
from pyramid_solitaire.rules import GAMES
from pyramid_solitaire.scene.table.arrangements import Rect
from pyramid_solitaire.scene.table.boxes import boxes_for
from pyramid_solitaire.scene.table.clearing import clearing
from pyramid_solitaire.storage.settings import DEFAULTS

PHONE, LAPTOP = (390, 715), (1366, 716)


def layout_of(size, game="classic", text_size=16, corner=(0, 0), usual=None, **chosen):
    """`usual` is the size that the area has while the text is not enlarged."""
    screen = {"area": (*corner, *size), "text_size": text_size}
    if usual:
        screen["usual"] = {"area": (*corner, *usual), "text_size": 16}
    return boxes_for(GAMES[game], DEFAULTS | chosen, screen)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(list(GAMES)),
    st.tuples(st.integers(160, 3840), st.integers(160, 2160))
    | st.tuples(st.integers(160, 900), st.integers(160, 900)),
    st.sampled_from([9, 16, 24, 32]),
    st.booleans(),
    st.sampled_from([0, 10, 60]),
)
def test_everything_fits_and_nothing_overlaps(game, size, text_size, left_handed, taken_by_bars):
    usual = (size[0], size[1] + taken_by_bars) if text_size > 16 else None
    layout = layout_of(size, game, text_size, usual=usual, left_handed=left_handed)
    win = [layout.result, *filter(None, [layout.wheel])]
    piles = [rect for place, rect in layout.piles.items() if place[0] != "u"]
    apart = [*piles, *[layout.caption] * bool(piles), layout.messages]
    for rect in (*layout.laid_out, *layout.piles.values(), *apart, *win):
        assert 0 < rect.shared_area(Rect(0, 0, *size)) == rect.w * rect.h
    assert not any(one.shared_area(other) for one, other in combinations(apart, 2))
    assert not any(rect.shared_area(card) for rect in apart for card in layout.laid_out)
    for place, rect in layout.piles.items():
        at_a_win = [] if place == "draw" else win
        assert not any(map(rect.shared_area, [layout.messages, *at_a_win]))
    assert not any(one.shared_area(other) for one, other in combinations(win, 2))


@pytest.mark.parametrize(("size", "least"), [((320, 445), 110), (PHONE, 200), ((575, 335), 150)])
def test_a_phone_leaves_room_for_the_celebration(size, least):
    assert layout_of(size).wheel.least_side >= least


def test_on_a_laptop_the_coach_has_room_beside_the_pyramid():
    layout = layout_of((1440, 840), text_size=18)
    assert min(layout.messages.w / 20, layout.messages.h / 12) >= 18
    assert layout.messages.bottom < layout.laid_out[-1].y


def test_double_pyramids_piles_are_larger_than_its_cards_on_a_phones_side():
    layout = layout_of((573, 338), "double-pyramid")
    assert layout.piles["s"].w >= 48 > layout.laid_out[0].w
    assert min(layout.piles["draw"][2:]) >= 44


@pytest.mark.parametrize("size", [(0, 0), (300, 0), (1, 5000)])
def test_a_hidden_frame_still_has_a_layout(size):
    assert all(layout_of(size, game).laid_out[0].w > 0 for game in GAMES)


@pytest.mark.parametrize("left_handed", [False, True])
def test_a_layout_moves_with_its_area(left_handed):
    """As it does beside a notch, or the left hand's rail of buttons."""

    def lefts(x):
        layout = layout_of((700, 360), "open-stock", corner=(x, 0), left_handed=left_handed)
        others = layout.caption, layout.messages, layout.wheel, layout.result
        return [rect.x - x for rect in (*layout.laid_out, *layout.piles.values(), *others)]

    assert lefts(64) == pytest.approx(lefts(0), abs=1)


def test_the_stock_follows_the_thumb():
    right, left = (layout_of(PHONE, left_handed=hand).piles["s"] for hand in (False, True))
    assert left.right < 195 < right.x
    assert left.y == right.y > 500


@pytest.mark.parametrize("game", GAMES)
def test_on_a_laptop_the_pyramid_is_centred_and_the_stock_is_near_its_foot(game):
    layout = layout_of(LAPTOP, game)
    left, right = (
        min(card.x for card in layout.laid_out),
        max(card.right for card in layout.laid_out),
    )
    assert (left + right) / 2 == pytest.approx(LAPTOP[0] / 2, abs=1)
    foot = layout.laid_out[-1]
    assert abs(layout.piles.get("s", foot).y - foot.y) < 1.25 * foot.h


def test_large_print_has_its_own_faces_at_any_size():
    assert (layout_of(PHONE).faces, layout_of(LAPTOP).faces) == ("bold", "full")
    for size in (PHONE, LAPTOP, (3840, 2050)):
        assert layout_of(size, large_print=True).faces == "large"


@pytest.mark.parametrize(
    ("usual", "size", "text_size"),
    [
        ((320, 443), (320, 420), 23),
        (PHONE, (390, 680), 26),
        ((573, 337), (573, 328), 22),
        ((768, 890), (768, 830), 32),
        (LAPTOP, (1366, 695), 32),
    ],
)
@pytest.mark.parametrize("game", GAMES)
def test_larger_text_never_makes_a_card_smaller(game, usual, size, text_size):
    before, after = layout_of(usual, game), layout_of(size, game, text_size, usual=usual)
    assert after.laid_out[0][2:] == before.laid_out[0][2:]
    assert after.piles.get("s", after.laid_out[0]).w >= before.piles.get("s", before.laid_out[0]).w


def test_larger_text_is_given_more_room():
    usual, large = layout_of(PHONE), layout_of(PHONE, text_size=24, usual=PHONE)
    assert large.messages.h > 1.3 * usual.messages.h
    assert large.label_size > 1.2 * usual.label_size


def test_where_the_text_is_large_the_result_of_a_win_takes_the_celebrations_room():
    layout = layout_of((320, 420), text_size=23, usual=(320, 443))
    assert (layout.wheel, layout.result.h > 300) == (None, True)


@pytest.mark.parametrize(("game", "least_card"), [("triangle", 53), ("eleven-triangle", 47)])
def test_a_triangle_fills_a_phone_on_its_side(game, least_card):
    cards = layout_of((573, 337), game).laid_out
    assert cards[0].w >= least_card
    assert cards[-1].bottom - cards[0].y > 0.88 * 337


@pytest.mark.parametrize("rows_left", range(1, 8))
@pytest.mark.parametrize("game", ["classic", "triangle", "giza"])
def test_stuck_lies_on_bare_felt_and_in_the_middle_if_that_is_bare(game, rows_left):
    layout, left = layout_of(LAPTOP, game), sum(GAMES[game].layout.rows[:rows_left])
    place = clearing(layout, left, 16)
    taken = [*(layout.laid_out[card] for card in members(left)), *layout.piles.values()]
    assert not any(map(place.shared_area, taken))
    assert place.shared_area(Rect(0, 0, *LAPTOP)) == place.w * place.h
    if rows_left <= 3:
        assert place.x + place.w / 2 == pytest.approx(LAPTOP[0] / 2, abs=1)

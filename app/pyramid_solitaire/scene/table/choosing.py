"""Chooses among the arrangements of the table, and so decides how large the cards are.

Each arrangement is tried with the largest cards that it can hold, and with less and less room for
messages. The plan with the best score is used. Larger text then keeps the cards of that plan.
"""

from collections.abc import Iterator

from ...rules import Rules
from .arrangements import (
    CARD_HEIGHT,
    THUMB_SIZED,
    Arrangement,
    Faces,
    Planner,
    Rect,
    Sizes,
    TablePlan,
)
from .outline import rows_of

# In card widths.
LEAST_ROOM_ACROSS, LEAST_ROOM_DOWN = 4.6, 5.4  # So that a few rows do not fill the screen.

# In text sizes.
LEAST_ROOM_WIDTH, LEAST_ROOM_SQUARE = 13, 22  # Text any larger would crowd out the cards.

# In CSS pixels.
NARROWEST_CARD, SMALL_TEXT = 4, 15

# Shares of something.
TEXT_SHARES = (1, 0.88, 0.76, 0.5)  # Of the player's text size, to make room for.
LABEL_GROWTHS = (0.5, 0.25, 0.05)  # Of the growth of the player's text.
BEYOND_THUMB_SIZED = 0.3  # The most that still larger cards can add to a score.
SQUEEZED = 0.88  # Of what a covered card usually shows. Its index still fits.


def best_plan(rules: Rules, room: Rect, text_size: float, faces: Faces) -> TablePlan:
    """The plan that best balances large cards against room for the messages."""
    square = (room.w * room.h) ** 0.5
    text_size = min(text_size, square / LEAST_ROOM_SQUARE, room.w / LEAST_ROOM_WIDTH)
    widest = min(_widest_card(rules, room, faces), max(THUMB_SIZED, room.h / LEAST_ROOM_DOWN))
    best: TablePlan | None = None
    best_score = 0.0
    for share in TEXT_SHARES:
        legibility = share * min(1, text_size * share / SMALL_TEXT)
        planner = Planner(rules, room, Sizes(text_size, text_size, text_size * share), faces)
        for arrange, liking in planner.arrangements():
            if _score(widest) * liking * legibility <= best_score:
                continue
            plan = _with_largest_cards(arrange, int(widest))
            if plan and (score := _score(plan.apex.w) * liking * legibility) > best_score:
                best, best_score = plan, score
    assert best, "The smallest room holds every game."
    return best


def plan_for_larger_text(
    rules: Rules, room: Rect, text_size: float, faces: Faces, usual: TablePlan
) -> TablePlan:
    """Keeps the cards as large as in the usual plan, and gives the words all the room left."""
    for sizes, shown in _compromises(text_size, usual.label_size, faces):
        if _widest_card(rules, room, shown) < usual.apex.w:
            continue
        for arrange, _liking in Planner(rules, room, sizes, shown, usual).arrangements():
            plan = arrange(usual.apex.w)
            if plan and plan.apex.h >= usual.apex.h and plan.stock.w >= usual.stock.w:
                return plan
    return best_plan(rules, room, text_size, faces)


def _compromises(text_size: float, usual: float, faces: Faces) -> Iterator[tuple[Sizes, Faces]]:
    """From the best to the worst. The messages give way first, then the rows, then the labels."""
    squeezed = faces._replace(down=faces.down * SQUEEZED)
    for growth in LABEL_GROWTHS:
        labels = usual + (text_size - usual) * growth
        for messages in range(int(text_size), int(usual * TEXT_SHARES[-1]) - 1, -1):
            sizes = Sizes(text_size, max(labels, messages), messages)
            yield sizes, faces if messages >= usual else squeezed


def _widest_card(rules: Rules, room: Rect, faces: Faces) -> float:
    rows = rows_of(rules.layout)
    return min(
        room.w / max(*(row.span for row in rows), LEAST_ROOM_ACROSS),
        room.h / (rows[-1].offset(1, CARD_HEIGHT, faces.down) + CARD_HEIGHT),
    )


def _score(card_width: float) -> float:
    """Once cards are large enough, a centred pyramid is worth more than larger ones."""
    if card_width < THUMB_SIZED:
        return card_width
    return THUMB_SIZED * (1 + BEYOND_THUMB_SIZED * (1 - THUMB_SIZED / card_width))


def _with_largest_cards(arrange: Arrangement, widest: int) -> TablePlan | None:
    best = arrange(widest)
    fits, too_wide = widest if best else NARROWEST_CARD - 1, widest
    while too_wide - fits > 1:
        width = (fits + too_wide) // 2
        if plan := arrange(width):
            fits, best = width, plan
        else:
            too_wide = width
    return best

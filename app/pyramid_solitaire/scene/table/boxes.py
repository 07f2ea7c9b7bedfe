"""Where each place lies, for one game on one screen."""

from functools import lru_cache

from ...moves import STOCK, Place
from ...play.taps import DRAW_CONTROL
from ...protocol.table import Screen
from ...rules import Rules
from ...storage.settings import Settings
from .arrangements import Faces, Rect, TablePlan, pile_gap
from .choosing import LEAST_ROOM_ACROSS, best_plan, plan_for_larger_text
from .outline import PITCH, rows_of, span

FULL_FACES = Faces("full", down=0.46, across=0.96)
BOLD_FACES = Faces("bold", down=0.56, across=0.96)
COUNTING_FACES = Faces("counting", down=0.7, across=0.96)

# In CSS pixels.
FULL_FACES_FROM = 88
LEAST_MARGIN, SMALL_PHONE = 5, 300
SMALLEST_AREA = 160
"""A hidden frame has no size, and is laid out as though it had this one."""

SIDE_MARGIN, TOP_MARGIN = 0.025, 0.018
"""These are shares of the area. A small phone gives its whole width to the cards."""


class Boxes:
    """The rectangle of every place.

    It is compared by identity, which makes it a quick cache key.
    """

    def __init__(
        self, rules: Rules, area: Rect, plan: TablePlan, faces: Faces, mirrored: bool
    ) -> None:
        def handed(rect: Rect) -> Rect:
            return rect._replace(x=area.x + area.right - rect.right) if mirrored else rect

        self.room = _room(area)
        self.step = plan.step
        """The distance from one row down to the next."""
        self.laid_out = _laid_out(rules, handed(plan.apex), self.step)
        self.piles = _piles(rules, handed(plan.stock), faces.across, mirrored)
        """The rectangle of each pile. A game with no stock has none."""
        if rules.stock_playable:
            self.piles[DRAW_CONTROL] = handed(plan.control).rounded()
        self.caption = handed(plan.caption).rounded()
        self.label_size = round(plan.label_size, 2)
        self.messages = handed(plan.messages).rounded()
        wheel, result = plan.win
        self.wheel, self.result = wheel and handed(wheel).rounded(), handed(result).rounded()
        self.faces = faces.style


def boxes_for(rules: Rules, settings: Settings, screen: Screen) -> Boxes:
    usual = screen.get("usual", screen)
    now, usually = ((Rect(*room["area"]), room["text_size"]) for room in (screen, usual))
    return _boxes(rules, now, usually, settings["left_handed"], settings["large_print"])


@lru_cache(maxsize=4)
def _boxes(
    rules: Rules,
    actual: tuple[Rect, float],
    usual: tuple[Rect, float],
    left_handed: bool,
    large_print: bool,
) -> Boxes:
    """`actual` and `usual` are each an area and a text size."""
    area, text_size = _at_least_smallest(actual[0]), actual[1]
    plan, faces = _usual_plan(rules, _room(_at_least_smallest(usual[0])), usual[1])
    if actual != usual:
        plan = plan_for_larger_text(rules, _room(area), text_size, faces, plan)
    if large_print and not rules.numerals:
        faces = faces._replace(style="large")
    return Boxes(rules, area, plan, faces, left_handed)


def _at_least_smallest(area: Rect) -> Rect:
    return area._replace(w=max(area.w, SMALLEST_AREA), h=max(area.h, SMALLEST_AREA))


def _room(area: Rect) -> Rect:
    side = max(LEAST_MARGIN, min(area.w - SMALL_PHONE, area.h) * SIDE_MARGIN)
    top = max(LEAST_MARGIN, area.h * TOP_MARGIN)
    return Rect(area.x + side, area.y + top, area.w - 2 * side, area.h - 2 * top)


def _usual_plan(rules: Rules, room: Rect, text_size: float) -> tuple[TablePlan, Faces]:
    if not rules.numerals and room.w >= LEAST_ROOM_ACROSS * FULL_FACES_FROM:
        plan = best_plan(rules, room, text_size, FULL_FACES)
        if plan.apex.w >= FULL_FACES_FROM:
            return plan, FULL_FACES
    faces = COUNTING_FACES if rules.numerals else BOLD_FACES
    return best_plan(rules, room, text_size, faces), faces


def _laid_out(rules: Rules, apex: Rect, step: int) -> tuple[Rect, ...]:
    pitch, cells = int(apex.w * PITCH), rules.layout.cells
    width = min(int(apex.w), pitch - 1)
    centred = apex.x + (apex.w - width) / 2
    places = {
        card: Rect(
            int(centred + cells[card].across * pitch / 2 + 0.5),
            round(apex.y) + int(row.offset(apex.w, apex.h, step)),
            width,
            int(apex.h),
        )
        for row in rows_of(rules.layout)
        for card in row.cards
    }
    return tuple(places[card] for card in sorted(places))


def _piles(rules: Rules, stock: Rect, across: float, mirrored: bool) -> dict[Place, Rect]:
    """The stock lies nearer the thumb. The waste always reads left to right."""
    fan, gap = across * len(rules.fanned), pile_gap(rules)
    start = 1 + gap if mirrored else -(gap + span(len(rules.wastes)) + fan)
    offsets = {STOCK: 0.0} if rules.has_stock else {}
    offsets |= {place: start + at * across for at, place in enumerate(reversed(rules.fanned))}
    offsets |= {place: start + fan + at * PITCH for at, place in enumerate(rules.wastes)}
    return {
        place: stock._replace(x=stock.x + offset * stock.w).rounded()
        for place, offset in offsets.items()
    }

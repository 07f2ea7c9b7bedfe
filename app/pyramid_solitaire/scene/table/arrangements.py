"""Shares the screen among the pyramid, the piles and the messages, for a right-handed player."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from ...protocol.table import FaceStyle
from ...rules import Rules
from .outline import Row, rows_of, span

# In card widths.
CARD_HEIGHT, TALLEST_CARD = 1.4, 1.5
PILE_GAP, ARROW_GAP, PYRAMID_GAP = 0.2, 0.42, 0.3
FAN = 0.18  # How far the backs stick out from under a face-up stock.
MOST_SHOWN = 0.86  # Of a covered card.
LARGEST_PILE = 1.45

# In text sizes.
GAP, CAPTION_GAP = 0.5, 0.7
CAPTION_LINE, TALLEST_CAPTION = 1.1, 3.52
CAPTION_WIDTH, WIDEST_CAPTION, ONE_LINE_CAPTION = 5.4, 9.72, 11.88
WRAPPED_CAPTION = 4.3
BUTTON_HEIGHT, NARROWEST_BUTTON, WIDEST_BUTTON = 2.75, 4, 7.02
NARROWEST_MESSAGE, AMPLE_MESSAGE, WIDEST_MESSAGE = 11, 20, 28
TALLEST_MESSAGE, TALLEST_IN_A_CORNER = 9, 15
ONE_ROW_OF_BUTTONS = 15.5
MESSAGE_PADDING_ACROSS, MESSAGE_PADDING_DOWN = 1.2, 1.3
LONGEST_WORDS = 72  # The area that a review's reason takes.
SIDE_MARGIN = 4
RESULT_WIDTH, RESULT_HEIGHT = 24, 20
LEAST_RESULT_WIDTH, LEAST_RESULT_HEIGHT = 19, 14.5

# In CSS pixels.
THUMB_SIZED, SMALLEST_WHEEL = 84, 80

# Shares of something.
TWO_TIGHT_ROWS = 1.65  # Of one row of buttons.
MOST_FOR_THE_RESULT = 0.64  # Of the bare table. The rest is the celebration's.
MESSAGE_HEADROOM = 1.1  # Of the height that the longest message needs.
SPARE_TO_CARD_HEIGHT, SPARE_TO_PILE_WIDTH, SPARE_TO_ROWS = 1 / 40, 1 / 6, 0.8
SPARE_ABOVE, SPARE_BELOW, SPARE_TO_THE_LEFT = 0.3, 0.15, 1 / 3


class Rect(NamedTuple):
    """A rectangle in CSS pixels. The page receives it as a `Box`."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def least_side(self) -> float:
        return min(self.w, self.h)

    def widened(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def shared_area(self, other: "Rect") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def at_most(self, width: float, height: float) -> "Rect":
        """The rectangle, trimmed evenly on opposite sides to no more than this size."""
        width, height = min(width, self.w), min(height, self.h)
        return Rect(self.x + (self.w - width) / 2, self.y + (self.h - height) / 2, width, height)

    def rounded(self) -> "Rect":
        """Whole pixels are sharp, and several times quicker to write as JSON."""
        return Rect(round(self.x), round(self.y), int(self.w), int(self.h))


class Faces(NamedTuple):
    """How much of a card must show for its index to be read, in card widths."""

    style: FaceStyle
    down: float
    across: float


class TablePlan(NamedTuple):
    apex: Rect
    """Where a card of the top row would lie if it were on the centre line."""
    step: int
    """The distance from one row down to the next."""
    stock: Rect
    """The waste lies to its left."""
    control: Rect
    caption: Rect
    label_size: float
    messages: Rect
    win: tuple[Rect | None, Rect]
    """The room for the celebration, if the result leaves it any, and the room for the result."""


Arrangement: TypeAlias = Callable[[float], TablePlan | None]
"""Makes a plan for cards of a given width, or returns None if they would leave too little room."""


class Sizes(NamedTuple):
    """The sizes of text that a plan makes room for."""

    text: float
    """The player's own."""
    labels: float
    """That of the stock's caption and button."""
    messages: float
    """The longest message would fit at this size. If the player's is larger, it scrolls."""


def pile_gap(rules: Rules) -> float:
    """In card widths. A face-up stock stands further from the waste, with an arrow between."""
    return ARROW_GAP if rules.stock_playable else PILE_GAP


def _bottom(row: Row, apex: Rect, step: int) -> float:
    return apex.bottom + row.offset(apex.w, apex.h, step)


class Planner:
    """Lays out one game in one room, in any of the arrangements."""

    def __init__(
        self, rules: Rules, room: Rect, sizes: Sizes, faces: Faces, usual: TablePlan | None = None
    ) -> None:
        self._rules, self._room, self._faces = rules, room, faces
        self._text, self._label, self._message = sizes
        self._usual = usual
        """A plan whose cards and piles are to keep their sizes."""
        self._rows = rows_of(rules.layout)
        self._steps = self._rows[-1].steps
        self._gap = GAP * min(sizes)
        self._button = BUTTON_HEIGHT * self._label if rules.stock_playable else 0
        self._caption = CAPTION_LINE * self._label * (2 if rules.passes else 1)
        """The height of the caption, which has a second line where passes are counted."""
        self._column = (WRAPPED_CAPTION if usual else CAPTION_WIDTH) * self._label
        """The least width of a caption that stands at the side of the piles."""
        self._fan = FAN * rules.stock_playable
        self._tops = span(len(rules.wastes))
        self._waste = self._tops + faces.across * len(rules.fanned) + pile_gap(rules)
        """The distance from the waste's left edge to the stock, in card widths."""
        self._piles = self._waste + 1 + self._fan
        """The width of the waste and the stock together, in card widths."""

    def arrangements(self) -> list[tuple[Arrangement, float]]:
        """Each arrangement, with a weight that says how much it is preferred."""
        return [
            (self._stacked, 1.0),
            (self._banded, 0.995),
            (partial(self._beside, centred=True), 0.97),
            (partial(self._beside, centred=False), 0.88),
            (self._under_the_slope, 0.88),
        ]

    def _stacked(self, width: float) -> TablePlan | None:
        """The pyramid, the messages and the piles, from top to bottom."""
        room, gap, steps = self._room, self._gap, self._steps
        height, step, pile = width * CARD_HEIGHT, width * self._faces.down, width
        if self._usual:
            height, pile = self._usual.apex.h, self._usual.stock.w
        for_cards = room.h - self._message_height(room.w) - 2 * gap
        widest_pile = (room.w - self._column - gap) / self._piles
        band = self._band(pile * height / width)
        spare = for_cards - self._whole_cards(width, height) - steps * step - band
        if spare < 0 or (self._rules.has_stock and widest_pile < pile):
            return None
        # A tall screen's spare height goes to taller cards, larger piles, then more of each row.
        if not self._usual:
            shape = min(TALLEST_CARD, CARD_HEIGHT + spare * SPARE_TO_CARD_HEIGHT / width)
            largest_pile = min(width * LARGEST_PILE, THUMB_SIZED, widest_pile)
            pile = max(width, min(largest_pile, width + spare * SPARE_TO_PILE_WIDTH))
            height, band = width * shape, self._band(pile * shape)
        for_rows = for_cards - self._whole_cards(width, height) - band
        step += (for_rows / steps - step) * SPARE_TO_ROWS
        step = int(min(step, width * MOST_SHOWN))
        spare = for_rows - steps * step
        apex = Rect(room.x + (room.w - width) / 2, room.y + spare * SPARE_ABOVE, width, height)
        foot = _bottom(self._rows[-1], apex, step) + gap
        top = room.bottom - band - spare * SPARE_BELOW
        messages = self._trimmed(Rect(room.x, foot, room.w, top - gap - foot), TALLEST_MESSAGE)
        return self._with_piles_below(apex, step, top, pile, messages)

    def _banded(self, width: float) -> TablePlan | None:
        """The piles under the pyramid, and the messages beside them or in a corner."""
        room, gap, steps = self._room, max(self._gap, width * PILE_GAP), self._steps
        height, step = width * CARD_HEIGHT, width * self._faces.down
        band = self._band(height)
        for_rows = room.h - self._whole_cards(width, height) - gap - band
        piles = self._piles * width + self._gap + self._column
        if for_rows < steps * step or piles > room.w or not self._rules.has_stock:
            return None
        step = int(max(step, min(width * MOST_SHOWN, for_rows / steps)))
        spare = for_rows - steps * step
        apex = Rect(room.x + (room.w - width) / 2, room.y + spare / 2, width, height)
        top = _bottom(self._rows[-1], apex, step) + gap
        plan = self._with_piles_below(apex, step, top, width, room)
        waste_left = plan.stock.x - self._waste * width
        by_the_piles = Rect(room.x, top, waste_left - gap - room.x, band)
        corners = self._corners(apex, step, top - gap, top - gap)
        messages = self._roomiest([by_the_piles, *corners])
        return messages and plan._replace(messages=messages)

    def _beside(self, width: float, centred: bool) -> TablePlan | None:
        """The piles level with the bottom row, and the messages in a corner."""
        height, least = width * CARD_HEIGHT, width * self._faces.down
        for_rows = self._room.h - self._whole_cards(width, height)
        generous = min(width * MOST_SHOWN, for_rows / self._steps)
        largest_pile = max(width, min(width * LARGEST_PILE, THUMB_SIZED))
        piles = [largest_pile, (largest_pile + width) / 2, width]
        plans = (
            self._with_piles_beside(width, pile, int(step), centred)
            for pile in dict.fromkeys([self._usual.stock.w] if self._usual else piles)
            for step in (generous, (generous + least) / 2, least)
        )
        return next(filter(None, plans), None)

    def _with_piles_beside(
        self, width: float, pile: float, step: int, centred: bool
    ) -> TablePlan | None:
        """The caption lies over the piles. A button lies at their side, or over enlarged ones."""
        room, gap, text, height = self._room, self._gap, self._label, width * CARD_HEIGHT
        above = self._rows[-1].offset(width, height, step)
        foot = room.bottom - min((room.h - height - above) / 2, gap)
        apex = Rect(0, foot - height - above, width, height)
        button = max(pile, NARROWEST_BUTTON * text) if self._button else 0
        over, at_the_side = (button, 0) if pile > width else (0, button)
        top, band = foot - pile * CARD_HEIGHT, self._button if over else self._caption
        band_top = top - gap - band
        piles = self._piles * pile + (at_the_side and gap + at_the_side)
        if not self._rules.has_stock:
            piles, band_top = 0, room.bottom
        reach = self._half_width(apex, step, band_top, room.bottom) + PYRAMID_GAP * width
        half = max(row.span for row in self._rows) * width / 2
        spare = max(0, room.w - half - max(half, reach + piles) - SIDE_MARGIN * text)
        centre = room.x + (room.w / 2 if centred else half + spare * SPARE_TO_THE_LEFT)
        if centre + reach + piles > room.right:
            return None
        apex = apex._replace(x=centre - width / 2)
        left = (centre + reach + room.right - piles) / 2
        if centred:
            left = min(left, centre + reach + width / 2)
        edge = centre + self._half_width(apex, step, band_top, top - gap) + gap
        across = min(max(piles, ONE_LINE_CAPTION * text), room.right - edge)
        start = max(edge, min(left + (piles - across) / 2, room.right - across))
        caption = Rect(start, band_top, across, band)
        stock = Rect(left + self._waste * pile, top, pile, foot - top)
        control = Rect(left + piles - button, top, button, stock.h).at_most(button, self._button)
        if over:
            control = caption._replace(x=caption.right - button, w=button)
            caption = caption._replace(w=across - button).at_most(CAPTION_WIDTH * text, band)
            if caption.w < CAPTION_WIDTH * text:
                return None
        messages = self._roomiest(self._corners(apex, step, room.bottom, band_top - gap))
        bare = room._replace(w=left - gap - room.x)
        over_the_piles = Rect(left, room.y, room.right - left, top - gap - room.y)
        win = self._win(bare)
        if piles and over_the_piles.least_side > (win[0].least_side if win[0] else SMALLEST_WHEEL):
            win = over_the_piles, self._result_in(bare)
        return messages and TablePlan(apex, step, stock, control, caption, text, messages, win)

    def _under_the_slope(self, width: float) -> TablePlan | None:
        """For a pyramid on its point: the piles beside its top row, and the messages below them."""
        room, gap, text, height = self._room, self._gap, self._label, width * CARD_HEIGHT
        across = self._rows[0].span * width
        left = room.x + across + PYRAMID_GAP * width
        column, piles = room._replace(x=left, w=room.right - left), self._piles * width
        button = NARROWEST_BUTTON * text if self._button else 0
        labels = button + WRAPPED_CAPTION * text
        if not self._rules.layout.is_inverted or column.w < max(piles, labels):
            return None
        step = int(min(width * MOST_SHOWN, (room.h - height) / self._steps))
        apex = Rect(room.x + (across - width) / 2, room.y, width, height)
        start = left + (column.w - piles) / 2
        stock = Rect(start + self._waste * width, room.y + self._fan * width / 2, width, height)
        band = column._replace(y=stock.bottom + gap, h=max(self._button, self._caption))
        band = band.at_most(max(piles, button + CAPTION_WIDTH * text), band.h)
        control = band._replace(x=band.right - button, w=button)
        caption = band._replace(w=band.w - button)
        edge = (
            apex.x + width / 2 + self._half_width(apex, step, band.bottom + gap, room.bottom) + gap
        )
        corner = Rect(edge, band.bottom + gap, room.right - edge, room.bottom - band.bottom - gap)
        bare = room._replace(w=across)
        result = self._result_in(bare)
        win = corner._replace(x=left, w=column.w), result
        messages = self._roomiest([corner])
        return messages and TablePlan(apex, step, stock, control, caption, text, messages, win)

    def _result_in(self, bare: Rect) -> Rect:
        """The place for a win's result, where it has this room to itself."""
        return bare.at_most(RESULT_WIDTH * self._text, RESULT_HEIGHT * self._text)

    def _win(self, bare: Rect) -> tuple[Rect | None, Rect]:
        """The result lies under the celebration or beside it, whichever leaves that larger."""
        bare, gap = bare if self._rules.has_stock else self._room, self._gap
        text = self._text
        width, height = RESULT_WIDTH * text, RESULT_HEIGHT * text
        down = min(height, bare.h, max(bare.h * MOST_FOR_THE_RESULT, LEAST_RESULT_HEIGHT * text))
        across = min(width, bare.w, max(bare.w * MOST_FOR_THE_RESULT, LEAST_RESULT_WIDTH * text))
        above, beside = min(bare.w, bare.h - down - gap), min(bare.h, bare.w - across - gap)
        if max(above, beside) < SMALLEST_WHEEL:
            return None, self._result_in(bare)
        if above >= beside:
            both = bare.at_most(bare.w, above + gap + down)
            result = both._replace(y=both.bottom - down, h=down)
            return both._replace(h=above), result.at_most(width, height)
        both = bare.at_most(beside + gap + across, bare.h)
        result = both._replace(x=both.right - across, w=across)
        return both._replace(w=beside), result.at_most(width, height)

    def _band(self, pile_height: float) -> float:
        """The height of the piles, with the button and two lines of caption at their side."""
        return self._rules.has_stock * max(
            pile_height, self._button + 2 * CAPTION_LINE * self._label
        )

    def _whole_cards(self, width: float, height: float) -> float:
        """The height that the layout would have if its rows overlapped entirely."""
        return self._rows[-1].offset(width, height, 0) + height

    def _with_piles_below(
        self, apex: Rect, step: int, top: float, width: float, messages: Rect
    ) -> TablePlan:
        """The waste and the stock balance about the centre line, as far as the room allows."""
        room, text, button = self._room, self._label, self._button
        height = width * apex.h / apex.w
        band, gap = self._band(height), max(CAPTION_GAP * text, width * (PILE_GAP + self._fan))
        left = room.x + (room.w + (self._tops + pile_gap(self._rules) - 1) * width) / 2
        left = min(left, room.right - width - gap - self._column)
        left = max(left, room.x + self._waste * width)
        stock = Rect(left, top + (band - height) / 2, width, height)
        side = min(stock.right + gap, room.right - self._column)
        across = min(room.right - side, (WIDEST_BUTTON if button else WIDEST_CAPTION) * text)
        column = Rect(side, top, across, band).at_most(across, button + TALLEST_CAPTION * text)
        caption = column._replace(y=column.y + button, h=column.h - button)
        win = self._win(room._replace(h=top - self._gap - room.y))
        return TablePlan(apex, step, stock, column._replace(h=button), caption, text, messages, win)

    def _half_width(self, apex: Rect, step: int, top: float, bottom: float) -> float:
        """Half of the pyramid's greatest width between two heights."""
        alongside = (
            row.span for row in self._rows if top < _bottom(row, apex, step) < bottom + apex.h
        )
        return max(alongside, default=1) * apex.w / 2

    def _corners(self, apex: Rect, step: int, left_to: float, right_to: float) -> Iterator[Rect]:
        """The bare rectangles on each side of the pyramid, down to the heights given."""
        room, gap, centre = self._room, max(self._gap, PILE_GAP * apex.w), apex.x + apex.w / 2
        feet = [_bottom(row, apex, step) for row in self._rows]
        if self._rows[0].span > self._rows[-1].span:
            heights = [(top, room.bottom) for top in (room.y, *(foot + gap for foot in feet))]
        else:
            ends = [*(foot - apex.h - gap for foot in feet), feet[-1] - apex.h + step - gap]
            heights = [(room.y, end) for end in (*ends, *[room.bottom] * self._rows[-1].is_apart)]
        for top, end in heights:
            bottom = min(end, right_to)
            edge = centre + self._half_width(apex, step, top, bottom) + gap
            yield Rect(edge, top, room.right - edge, bottom - top)
            bottom = min(end, left_to)
            edge = centre - self._half_width(apex, step, top, bottom) - gap
            yield Rect(room.x, top, edge - room.x, bottom - top)

    def _roomiest(self, rects: Iterable[Rect]) -> Rect | None:
        """The best of the rectangles that can hold the longest message. Width counts most."""
        wide = (rect for rect in rects if rect.w >= NARROWEST_MESSAGE * self._message)
        roomy = [
            self._trimmed(rect, TALLEST_IN_A_CORNER)
            for rect in wide
            if rect.h >= self._message_height(rect.w)
        ]
        ample = AMPLE_MESSAGE * self._text
        # Rounded, so that of two equal corners the first is always taken.
        return max(roomy, key=lambda rect: round(min(rect.w, ample) ** 2 * rect.h), default=None)

    def _message_height(self, width: float) -> float:
        across = min(width / self._message, WIDEST_MESSAGE)
        rows_of_buttons = 1 if across >= ONE_ROW_OF_BUTTONS else TWO_TIGHT_ROWS
        words = LONGEST_WORDS / (across - MESSAGE_PADDING_ACROSS)
        return (words + rows_of_buttons * BUTTON_HEIGHT + MESSAGE_PADDING_DOWN) * self._message

    def _trimmed(self, rect: Rect, tallest: float) -> Rect:
        height = max(tallest * self._text, MESSAGE_HEADROOM * self._message_height(rect.w))
        return rect.at_most(WIDEST_MESSAGE * self._text, height)

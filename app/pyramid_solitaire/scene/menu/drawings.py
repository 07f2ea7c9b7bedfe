"""The menu's pictures: line icons on a grid of 24, cards, and each game's layout in miniature."""

from functools import cache

from ...protocol.menu import Element
from ...rules import Rules
from ..table.outline import rows_of
from .elements import element

RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
CARD = (
    "M7.5 3h9A2.5 2.5 0 0 1 19 5.5v13a2.5 2.5 0 0 1-2.5 2.5h-9"
    "A2.5 2.5 0 0 1 5 18.5v-13A2.5 2.5 0 0 1 7.5 3z"
)
ICONS = {
    "about": f"{RING}M12 11v5.5M12 7.5v.1",
    "back": "m14.5 5-7 7 7 7",
    "backup": "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
    "calendar": "M4 5.5h16V20H4zM4 10h16M8 3v4M16 3v4",
    "copy": "M8.5 8.5h11v12h-11zM15.5 5.5v-2h-11v12h1",
    "deal": "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "download": "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14",
    "forward": "m9.5 5 7 7-7 7",
    "games": "M9 3.5h6v8H9zM4 14.5h6.5v7H4zM13.5 14.5H20v7h-6.5z",
    "guard": "M12 3l8 3v6c0 4-3.5 7.5-8 9-4.5-1.5-8-5-8-9V6zM8.8 12l2.3 2.3 4.2-4.6",
    "hands": "M6.5 3.5h11v17L12 16l-5.5 4.5z",
    "help": "M12 6.5C10 5 7 4.5 3 4.5V18c4 0 7 .5 9 2 2-1.5 5-2 9-2V4.5c-4 0-7 .5-9 2V20",
    "judge": f"{RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1",
    "lesson": f"{CARD}M12 8l3 4-3 4-3-4z",
    "puzzle": "M4 7.5h4.2a2.5 2.5 0 1 1 4.1 0h4.2v4.2a2.5 2.5 0 1 1 0 4.1V20H4z",
    "records": "M5 20v-7M12 20V4M19 20V9",
    "restart": "M4.5 4v5h5M4.8 9A8 8 0 1 1 4.3 14",
    "review": "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5l5 5",
    "rub_out": "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
    "settings": (
        "M4 7h9M18 7h2M4 17h2M11 17h9M15.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"
        "M8.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"
    ),
    "share": "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
    "solve": "M10 3.5h4v5h-4zM7 9.5h4v5H7zM13 9.5h4v5h-4zM4 15.5h4v5H4zM12 18.3l2.4 2.4 5-5.2",
    "started": "M5 12h.1M12 12h.1M19 12h.1",
    "assisted": "M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.2 0 0 1 13 0c0 4-3.5 5-3.5 8z",
    "won": "m4.5 12.5 5 5 10-11",
    "fewest": "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
}
CARD_HEIGHT = 1.4
"""In card widths."""


def icon(name: str) -> Element:
    return _drawing(24, element("path", d=ICONS[name]), data_icon=name)


def marker(name: str) -> Element:
    """An icon on a coloured disc, which tells how a day or a lesson went."""
    return element("span", icon(name), class_="mark", data_mark=name)


def card(
    face: str | None, x: float = 0, y: float = 0, *, dim: bool = False, counting: bool = False
) -> Element:
    """None is face down. Its place is in card widths and card heights."""
    return element("card", face=face, dim=dim, counting=counting, style=f"--x: {x}; --y: {y}")


@cache
def thumbnail(rules: Rules) -> Element:
    cells = rules.layout.cells
    leftmost = min(cell.across for cell in cells)
    corners = [
        ((cells[card].across - leftmost) / 2, row.offset(1, CARD_HEIGHT, 0.55))
        for row in rows_of(rules.layout)
        for card in row.cards
    ]
    across = max(x for x, _y in corners) + 1
    down = max(y for _x, y in corners) + CARD_HEIGHT
    width = min(56 / across, (40 if rules.has_stock else 54) / down)
    left = 32 - across * width / 2
    parts = [_tiny_card(left + x * width, 5 + y * width, width) for x, y in corners]
    if rules.has_stock:
        parts += [_tiny_card(41 - at * 8, 48, 8) for at in range(len(rules.wastes + rules.fanned))]
        parts.append(_tiny_card(52, 48, 8, face_down=not rules.stock_playable))
        parts.append(element("text", str(rules.passes or "∞"), x=5, y=58))
    return _drawing(64, *parts, class_="thumbnail")


def _drawing(size: int, *parts: Element, **attributes: str) -> Element:
    return element("svg", *parts, viewBox=f"0 0 {size} {size}", aria_hidden="true", **attributes)


def _tiny_card(x: float, y: float, width: float, face_down: bool = False) -> Element:
    box = {"x": x, "y": y, "width": width, "height": width * CARD_HEIGHT}
    rounded = {name: round(length, 2) for name, length in box.items()}
    return element("rect", rx=1.2, class_=face_down and "back", **rounded)

"""The pictures of How to play."""

from functools import partial

from ...cards import rank_sign
from ...messages import Message, _, verbatim
from ...protocol.menu import Element
from ...rules import Rules
from .drawings import card
from .elements import element

BESIDE = 1.08
ROW_STEP = 0.5


def pairs(rules: Rules) -> Element:
    """Every card with its partner, and their values."""
    pictures = []
    for values in rules.removals:
        ranks = [*map(rules.rank, values)]
        signs = map(str, values) if rules.adds_up(values[0]) else map(rank_sign, ranks)
        cards = (
            card(rank + "SH"[at], at * BESIDE, counting=rules.numerals)
            for at, rank in enumerate(ranks)
        )
        pictures.append(_picture(verbatim(" + ".join(signs)), *cards))
    return _pictures(*pictures)


def covering(rules: Rules) -> Element:
    half, face = BESIDE / 2, partial(card, counting=rules.numerals)
    both = face("3C", 0, ROW_STEP), face("7S", BESIDE, ROW_STEP)
    return _pictures(
        _picture(_("The 9 is covered"), face("9D", half, dim=True), *both),
        _picture(_("Still covered"), face("9D", dim=True), face("7S", half, ROW_STEP)),
        _picture(_("Now it is free"), face("9D")),
    )


def piles(rules: Rules) -> Element:
    wastes = ("4H", "9C", "8D")[: max(len(rules.wastes), rules.draw)]
    return _pictures(
        _picture(_("Waste"), *(card(face, pile * BESIDE) for pile, face in enumerate(wastes))),
        _picture(_("Stock"), card("6C" if rules.stock_playable else None)),
    )


def _pictures(*pictures: Element) -> Element:
    return element("div", *pictures, class_="pictures")


def _picture(caption: Message, *cards: Element) -> Element:
    return element("figure", element("div", *cards), element("figcaption", caption))

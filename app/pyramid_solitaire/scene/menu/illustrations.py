"""The pictures of How to play."""

from ...messages import Message, _, verbatim
from ...protocol.menu import Illustration, PicturedCard, Pictures
from ...rules import Rules
from ...text.cards import rank_sign

BESIDE = 1.08
ROW_STEP = 0.5


def pairs(rules: Rules) -> Pictures:
    """Every card with its partner, and their values."""
    pictures = []
    for values in rules.removals:
        ranks = [*map(rules.rank, values)]
        signs = map(str, values) if rules.adds_up(values[0]) else map(rank_sign, ranks)
        cards = (_card(rank + "SH"[at], at * BESIDE) for at, rank in enumerate(ranks))
        pictures.append(_picture(verbatim(" + ".join(signs)), *cards))
    return Pictures(kind="pictures", pictures=pictures)


def covering() -> Pictures:
    above, covered = _card("9D", BESIDE / 2), _card("9D", BESIDE / 2, dim=True)
    left, right = _card("3C", 0, ROW_STEP), _card("7S", BESIDE, ROW_STEP)
    return Pictures(
        kind="pictures",
        pictures=[
            _picture(_("The 9 is covered"), covered, left, right),
            _picture(_("Still covered"), covered, right),
            _picture(_("Now it is free"), above),
        ],
    )


def piles(rules: Rules) -> Pictures:
    wastes = ("4H", "9C", "8D")[: max(len(rules.wastes), rules.draw)]
    waste = (_card(card, pile * BESIDE) for pile, card in enumerate(wastes))
    return Pictures(
        kind="pictures",
        pictures=[
            _picture(_("Waste"), *waste),
            _picture(_("Stock"), _card("6C" if rules.stock_playable else None)),
        ],
    )


def _picture(caption: Message, *cards: PicturedCard) -> Illustration:
    left = min(card["x"] for card in cards)
    moved = [_card(card["card"], card["x"] - left, card["y"], dim=card["dim"]) for card in cards]
    return Illustration(cards=moved, caption=caption)


def _card(card: str | None, x: float = 0, y: float = 0, *, dim: bool = False) -> PicturedCard:
    return PicturedCard(card=card, x=x, y=y, dim=dim)

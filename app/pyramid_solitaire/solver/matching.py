"""Can each of some cards have a partner of its own?"""

from ..pyramid import CardSet, members


def unmatched(cards: CardSet, partners: list[CardSet], left: CardSet) -> CardSet:
    """Some of `cards` that outnumber their partners: those a failed augmenting search meets."""
    taken_by: dict[int, int] = {}
    for card in members(cards):
        untried = _augment(card, partners, left, taken_by)
        if untried is not None:
            return sum((1 << taken_by[partner] for partner in members(left ^ untried)), 1 << card)
    return 0


def _augment(
    card: int, partners: list[CardSet], untried: CardSet, taken_by: dict[int, int]
) -> CardSet | None:
    """None once the card has a partner; on failure, the partners that were never tried."""
    while options := partners[card] & untried:
        partner = options.bit_length() - 1
        untried ^= 1 << partner
        if partner in taken_by:
            still_untried = _augment(taken_by[partner], partners, untried, taken_by)
            if still_untried is not None:
                untried = still_untried
                continue
        taken_by[partner] = card
        return None
    return untried

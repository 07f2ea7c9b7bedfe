"""Aids to arithmetic and memory: the pairs, the values of the cards, and the ranks left."""

from functools import lru_cache

from ...cards import RANKS
from ...messages import _, listed, separated
from ...position import Position
from ...protocol.table import RankGroup, Reminder
from ...pyramid import members
from ...rules import ALONE, Pairing
from ...storage.settings import Settings
from ...text.cards import rank_name, rank_sign

ALL_RANKS = range(1, len(RANKS) + 1)


def reminder(position: Position, settings: Settings) -> Reminder | None:
    if position.won or not (settings["pair_reminder"] or settings["count_ranks"]):
        return None
    pairing = position.deal.rules.pairing if settings["pair_reminder"] else None
    return _reminder(pairing, _values_left(position) if settings["count_ranks"] else None)


def ranks_left(position: Position) -> list[RankGroup]:
    """In the stock and the waste, less those that need no partner."""
    groups = _reminder(position.deal.rules.pairing, _values_left(position))["groups"]
    return [group for group in groups if len(group["ranks"]) > 1]


def _values_left(position: Position) -> tuple[int, ...]:
    deal = position.deal
    return tuple(deal.values[card] for card in members(position.left & ~deal.pyramid.all))


@lru_cache(maxsize=2)
def _reminder(pairing: Pairing | None, left: tuple[int, ...] | None) -> Reminder:
    # Translators: a short label for a count of each rank.
    counted = _("Left in the stock and waste")
    if pairing is None:
        groups = [_group([rank], left) for rank in ALL_RANKS]
        return Reminder(heading=counted, groups=groups, footing=None)
    sets = [
        [rank] if pairing[rank] == ALONE else [rank, pairing[rank]]
        for rank in ALL_RANKS
        if pairing[rank] == ALONE or rank <= pairing[rank]
    ]
    return Reminder(
        heading=_("Pairs make {total}", total=_total(pairing)),
        groups=[_group(ranks, left) for ranks in sets],
        footing=None if left is None else counted,
    )


def _group(ranks: list[int], left: tuple[int, ...] | None) -> RankGroup:
    signs = [rank_sign(rank) for rank in ranks]
    if left is None:
        return RankGroup(ranks=signs, counts=[], name=listed(map(rank_name, ranks)))
    counts = {rank: left.count(rank) for rank in ranks}
    # Translators: for a screen reader: how many cards of a rank are in the stock and waste.
    names = (_("{rank}: {number} left", rank=rank_name(r), number=n) for r, n in counts.items())
    return RankGroup(ranks=signs, counts=[*counts.values()], name=separated(names))


def printed_values(pairing: Pairing) -> dict[str, int]:
    """For the ranks that are letters. One that pairs with its like has no value."""
    return {RANKS[rank - 1]: rank for rank in (1, 11, 12, 13) if pairing[rank] != rank}


def _total(pairing: Pairing) -> int:
    return 1 + pairing[1]

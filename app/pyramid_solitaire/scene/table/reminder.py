"""Aids to arithmetic and memory: the pairs, the values of the cards, and the ranks left."""

from functools import lru_cache

from ...card_sets import members
from ...cards import rank_sign
from ...messages import _, listed, separated
from ...position import Position
from ...protocol.table import RankGroup, Reminder
from ...rules import Rules
from ...storage.settings import Settings
from ...text.cards import rank_name


def reminder(position: Position, settings: Settings) -> Reminder | None:
    rules = position.deal.rules
    counts = settings["count_ranks"] and rules.has_stock
    if position.won or not (settings["pair_reminder"] or counts):
        return None
    return _reminder(rules, settings["pair_reminder"], _values_left(position) if counts else None)


def ranks_left(position: Position) -> list[RankGroup]:
    """How many of each rank that needs a partner are in the stock and the waste.

    It leaves out the ranks that the deck lacks, as that of a small puzzle does.
    """
    deal, left = position.deal, _values_left(position)
    sorts = (values for values in deal.rules.removals if len(values) > 1 and deal.rules.has_stock)
    return [_group(deal.rules, values, left) for values in sorts if {*values} & {*deal.values}]


def _values_left(position: Position) -> tuple[int, ...]:
    deal = position.deal
    return tuple(deal.values[card] for card in members(position.left & ~deal.layout.all))


@lru_cache(maxsize=2)
def _reminder(rules: Rules, in_pairs: bool, left: tuple[int, ...] | None) -> Reminder:
    # Translators: a short label for a count of each rank.
    counted = _("Left in the stock and waste")
    if not in_pairs:
        groups = [_group(rules, [value], left) for value in range(1, len(rules.pairing))]
        return Reminder(heading=counted, groups=groups, footing=None)
    return Reminder(
        heading=_("Pairs make {total}", total=rules.total),
        groups=[_group(rules, values, left) for values in rules.removals],
        footing=None if left is None else counted,
    )


def _group(rules: Rules, values: list[int], left: tuple[int, ...] | None) -> RankGroup:
    ranks = [*map(rules.rank, values)]
    signs = [*map(rank_sign, ranks)]
    if left is None:
        return RankGroup(ranks=signs, counts=[], name=listed(map(rank_name, ranks)))
    counts = {rules.rank(value): left.count(value) for value in values}
    # Translators: for a screen reader: how many cards of a rank are in the stock and waste.
    names = (_("{rank}: {number} left", rank=rank_name(r), number=n) for r, n in counts.items())
    return RankGroup(ranks=signs, counts=[*counts.values()], name=separated(names))


def printed_values(rules: Rules) -> dict[str, int]:
    """The values to print on the cards whose ranks are letters."""
    ranks = {rules.rank(value): value for value in range(1, len(rules.pairing))}
    return {rank: value for rank, value in ranks.items() if rank in "AJQK" and rules.adds_up(value)}

"""Quick proofs that a position is lost, which hold under any rules."""

from ..card_sets import CardSet, dealt_between, dealt_from, first_of, members, union
from ..position import Position
from .deadlock import Deadlocks
from .meter import Meter, Sliced
from .problem import Problem, draws_in_batches


class Outlook:
    """Looks for a shortage or a deadlock among the cards that can ever be reached."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.problem = problem
        self.meter = meter
        self.deadlocks = Deadlocks(problem, meter)
        self.hides_cards = draws_in_batches(problem.rules)
        is_under_all = problem.geometry.in_line[0] == problem.pyramid
        goes_last = is_under_all and problem.goal == problem.to_clear and not problem.rules.overlap
        self.last: CardSet = 1 & problem.must_pair if goes_last else 0
        """The top card of the pyramid, if it needs a partner and every win ends with it."""

    def is_hopeless(self, position: Position) -> Sliced[bool]:
        problem, left = self.problem, position.left
        # The partner that is kept for the last card lies in the way until the end.
        kept = [1 << card for card in members(problem.partners[0] & left)] if self.last else [0]
        for partner in reversed(kept):
            self.meter.work += 10
            if self.meter.work > self.meter.due:
                yield self.meter.pause()
            hidden = self._hidden(position, self.last | partner) if self.hides_cards else 0
            rest = left & ~(hidden | self.last | partner)
            if hidden & (partner | problem.goal) or any(problem.shortages(rest)):
                continue
            if (yield from self.deadlocks.set_aside(rest)) is not None:
                return False
        return True

    def _hidden(self, position: Position, staying: CardSet) -> CardSet:
        """Return stock cards that never come to the top, as one that stays is drawn onto them."""
        problem, left = self.problem, position.left
        wanted = union(problem.partners, left & problem.pyramid & ~staying) | problem.kings
        stuck = left & ~problem.pyramid & (staying | ~wanted)
        while (hidden := _drawn_under(position, stuck)) & ~stuck:
            stuck |= hidden
        return hidden


def _drawn_under(position: Position, stuck: CardSet) -> CardSet:
    """Return the cards that a stuck card covers on every pass, whichever other cards leave."""
    cards, batch = position.left ^ position.laid_out_left, position.deal.rules.draw
    in_waste = position.waste_left().bit_count()
    found = stuck_before = 0
    for before, card in enumerate(members(cards)):
        later = dealt_from(stuck, card + 1)
        if not later or before - stuck_before >= batch - 1:
            break  # From here on, enough cards can leave to put any card last in its draw.
        to_next_stuck = 1 + (cards & dealt_between(card, first_of(later))).bit_count()
        to_next_draw = (
            in_waste - before if before < in_waste else batch - (before - in_waste) % batch
        )
        on_later_passes = (batch - count % batch for count in range(stuck_before, before + 1))
        if to_next_stuck < min(to_next_draw, *on_later_passes):
            found |= 1 << card
        stuck_before += stuck >> card & 1
    return found

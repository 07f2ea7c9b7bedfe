"""Answers a table that a player has brought: a verdict, its cause, and a line to follow."""

from ..moves import Move
from ..position import Position
from ..solver import Verdict, search
from ..solver.best import Best, BestSearch
from ..solver.meter import Sliced, finish
from ..solver.shortest import short_line
from ..solver.unknown_stock import Doubt, in_any_order, plan_of, search_any_order
from .causes import Cause, search_cause


class TableAnswer:
    """The answer so far, which `work` fills in. It stays true if that work is stopped early."""

    def __init__(self, position: Position, most: int) -> None:
        """If `most` is 0, the aim is to win. Otherwise it is to remove cards of that value."""
        self.position, self.most = position, most
        self.verdict: Verdict | None = None
        self.doubt: Doubt | None = None
        """Why there is no verdict, or no best line."""
        self.lost: tuple[Position, Cause] | None = None
        """The position that was proved lost, and the cause that was found in it."""
        self._win: tuple[Position, list[Move]] = position, []
        self._search: BestSearch | None = None

    @property
    def best(self) -> Best | None:
        """The best clear of a lost table, or the most of a rank, as far as it is known."""
        return self._search.best if self._search else None

    @property
    def has_steps(self) -> bool:
        """Whether there is anything to step through. If not, the page keeps showing the pad."""
        return self.verdict in ("winnable", "unwinnable") or self.best is not None

    def line(self) -> tuple[Position, list[Move]]:
        """Returns a starting position and the moves to follow from it.

        If the stock is unknown, that position holds it in one of its possible orders.
        """
        if not (self._search and (best := self.best)):
            return self._win
        if self.position.deal.stock_known:
            return self.position, best.line
        plan = finish(plan_of(self.position, self._search.counted, best.line))
        return plan.position, plan.line

    def work(self) -> Sliced[None]:
        position, deal = self.position, self.position.deal
        lost = yield from (self._with_its_stock() if deal.stock_known else self._in_every_order())
        if lost and (cause := (yield from search_cause(lost))):
            self.lost = lost, cause
        if not (lost or self.most):
            return
        counted = deal.of_value[self.most] if self.most else deal.goal
        self._win = position, []
        if start := position if deal.stock_known else in_any_order(position, counted):
            self._search = BestSearch(start, counted)
            yield from self._search.run()
        else:
            self.doubt = self.doubt or "order"

    def _with_its_stock(self) -> Sliced[Position | None]:
        """Finds the verdict. If the table is lost, returns the position to look for a cause in."""
        self.verdict, win = yield from search(self.position)
        self.doubt = "budget" if self.verdict == "unknown" else None
        if win and not self.most:
            self._win = self.position, win
            shorter = yield from short_line(self.position, win)
            self._win = self.position, shorter.solution or win
        return self.position if self.verdict == "unwinnable" else None

    def _in_every_order(self) -> Sliced[Position | None]:
        self.verdict, plan, lost, self.doubt = yield from search_any_order(self.position)
        if plan:
            self._win = plan.position, plan.line
        return lost

"""The questions that a player can ask about the hand on the table, and the answer on show.

Every answer marks the hand as helped.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ..coach.hints import search_passed_up
from ..coach.review import Findings
from ..moves import Move, Place, places_of
from ..play.taps import Meaning
from ..position import Deal, Position
from ..solver import search
from ..solver.meter import Sliced
from ..solver.shortest import Shortest, search_shortest
from ..storage.bookkeeping import was_studied
from ..text.advice import hint_text, instruction, unsure_hint_text
from ..text.steps import Mark, Step, hint_marks
from .aiming import aim, target_of
from .reply import Happening

if TYPE_CHECKING:  # A session holds the answer on show, so it imports this module.
    from .session import Session

WARNING_BUDGET = 100_000
"""A warning that comes late is of no use, so a hard position is passed over."""


class View(NamedTuple):
    """The position that the player sees, with its marks. In a walkthrough it is not the hand's."""

    position: Position
    selected: Place | None = None
    marks: Mapping[Place, Mark] = {}


class Hint(NamedTuple):
    move: Move | None
    is_lost: bool = False
    """The hand cannot be won, and the hint says so. Its move leads to the best clear."""


class Judgement(NamedTuple):
    """The answer to "Can this be won?" where that is yes or unknown."""

    review: Findings


class LossWarning(NamedTuple):
    losing_move: int


class Demonstration(NamedTuple):
    """Show me, which makes the moves of a win in the player's own hand."""

    move: Move
    playing: bool


class Trap(NamedTuple):
    """Why a losing move was stopped. Play waits until the player has seen this."""

    steps: list[Step]
    step: int = 0


class Walkthrough(NamedTuple):
    """Moves to step through while the hand stays as it is: a review, or else the shortest win."""

    positions: list[Position]
    moves: list[Move]
    at: int
    review: Findings | None = None
    playing: bool = False
    steps: Sequence[Step] = ()
    """A review's explanation. It is stepped through at the position that the review is about."""
    step: int = 0
    offers_winnable: bool = False
    awaits_blame: bool = False

    @property
    def at_fault(self) -> bool:
        """Whether this is the position that the review is about."""
        return self.review is not None and self.at == (self.review.last_winnable or 0)

    def can_explain(self, by: int) -> bool:
        """Whether the explanation has a step after this one or, with -1, before it."""
        return self.at_fault and 0 <= self.step + by < len(self.steps)

    def view(self) -> View:
        position = self.positions[self.at]
        if self.at_fault:
            return View(position, marks=self.steps[self.step].marks)
        if self.review or self.at == len(self.moves):
            return View(position)
        return View(position, marks=hint_marks(position, self.moves[self.at]))

    def is_taken_over(self, place: Place, meaning: Meaning) -> bool:
        """A stray tap must not rewind the hand, so only the marked move leaves a review."""
        if not self.review:
            return meaning.kind != "nothing"
        if "hint" not in self.view().marks.values() or not (better := self.review.better):
            return False
        is_begun = meaning.kind == "select" and place in places_of(better)
        return is_begun or meaning.move == better


Coaching: TypeAlias = Hint | Judgement | LossWarning | Demonstration | Trap | Walkthrough | None
"""What the coach has on show."""


def coached_view(coaching: Coaching, position: Position, selected: Place | None) -> View:
    if isinstance(coaching, Walkthrough):
        return coaching.view()
    if isinstance(coaching, Trap):
        return View(position, marks=coaching.steps[coaching.step].marks)
    if isinstance(coaching, Hint | Demonstration) and coaching.move:
        return View(position, selected, hint_marks(position, coaching.move))
    return View(position, selected)


def hint(session: "Session") -> Sliced[None]:
    position, answers = session.hand.position, session.answers
    verdict = yield from _find_way(session)
    if way := answers.way_from(position):
        passed_up = yield from search_passed_up(position, way.move)
        session.answer(Hint(way.move))
        session.reply.tell(hint_text(position, way, passed_up, answers.next_move))
    elif verdict == "unwinnable":
        yield from _hint_at_best_clear(session)
    else:
        any_move = next(iter(position.legal_moves()), None)
        session.answer(Hint(any_move))
        session.reply.tell(unsure_hint_text(position, any_move))


def _hint_at_best_clear(session: "Session") -> Sliced[None]:
    """Gives a hint in a hand that cannot be won.

    A panel says that the hand is lost if the best clear is new, has changed or is still being
    sought, or if no way to it is left. Otherwise the hint only names the next move.
    """
    position, told = session.hand.position, target_of(session)
    if position.status == "stuck":
        session.answer(Hint(None, is_lost=True))
        session.count_as_lost()
        return
    target = yield from aim(session)
    session.count_as_lost()

    def next_move() -> Move | None:
        return next(iter(target.line_from(position) or position.legal_moves()), None)

    def follow_news() -> None:
        if isinstance(session.coaching, Hint):
            session.coaching = session.coaching._replace(move=next_move())

    is_open = not target.is_settled and target.position == position
    is_news = is_open or not told or told.best.left != target.best.left
    line = target.line_from(position)
    session.answer(Hint(next_move(), is_lost=is_news or not line))
    if is_open:
        session.jobs.start("afterthought", target.bettering(follow_news))
    elif line and not is_news:
        session.reply.tell(instruction(position, line[0]))


def show(session: "Session") -> Sliced[None]:
    """Starts to play a win, or says why there is none."""
    verdict = yield from _find_way(session)
    if move := session.answers.next_move(session.hand.position):
        session.answer(Demonstration(move, playing=True))
    elif verdict == "unwinnable":
        yield from _hint_at_best_clear(session)
    else:
        session.answer(Judgement(Findings("unknown", "unknown")))


def watch(session: "Session") -> Sliced[None]:
    """Starts to play the shortest win of a hand that has been won."""
    if not session.hand.win or session.practice:
        return
    history = session.hand.history
    found = yield from shortest_line(session, history.position.deal)
    moves = min(found.solution or history.attempt, history.attempt, key=len)
    positions = [history.positions[0]]
    for move in moves:
        positions.append(positions[-1].play(move))
    session.answer(Walkthrough(positions, moves, 0, playing=True))
    session.reply.happening = Happening("restart")


def check_deal(session: "Session") -> Sliced[None]:
    """Finds out whether the deal can be won, before it is handed to a class."""
    hand = session.own_hand
    if hand.wins or hand.dealt_as != "shuffle" or hand.setup.daily:
        session.answers.deal_verdict = "winnable"  # The player knows that, so it is no help.
        return
    session.answers.deal_verdict = (yield from search(hand.history.positions[0])).verdict
    session.mark_hand_assisted(hand.id)


def shortest_line(session: "Session", deal: Deal) -> Sliced[Shortest]:
    """It is sought from the deal alone, so that every player sees the same figure."""
    if deal not in session.shortest_wins:
        session.shortest_wins[deal] = yield from search_shortest(deal.start())
    return session.shortest_wins[deal]


def _find_way(session: "Session") -> Sliced[str]:
    """Where the player has been told the deal's shortest win, the way found is no longer."""
    hand, answers = session.hand, session.answers
    deal = hand.position.deal
    if deal in session.shortest_wins or was_studied(session.store, hand.setup):
        found = yield from answers.resumed(deal, lambda: shortest_line(session, deal))
        answers.learn_shortest(deal.start(), found.solution or [], found.proved)
    for cursor, win in hand.wins.items():  # A player may beat a search that proved nothing.
        moves = hand.history.steps[cursor - win.moves : cursor]
        answers.learn_win(hand.history.positions[0], moves, proved=False)
    return (yield from answers.find_way(hand.position))


def warn_if_lost(session: "Session") -> Sliced[None]:
    """It follows the hand move by move. If it began anew at each, quick play would outrun it."""
    history, answers = session.hand.history, session.answers
    made = history.position.moves
    while 0 < made <= history.position.moves:
        moves, before = history.attempt[:made], history.positions[history.attempt_start + made - 1]
        was_lost = answers.is_known(before, "unwinnable")
        verdict = yield from answers.verdict(before, moves[-1], WARNING_BUDGET)
        losing_move = None
        if verdict == "unwinnable" and answers.is_known(before, "winnable"):
            losing_move = made
        elif verdict == "unwinnable" and not was_lost:
            losing_move = (yield from answers.review(history.positions[0], moves)).losing_move
        if history.attempt[:made] != moves:
            made = history.position.moves
            continue
        # A deal that never could be won has no losing move, and the player has not asked about it.
        if losing_move:
            session.mark_assisted()
            session.coaching, session.reply.panel_is_new = LossWarning(losing_move), True
        made = max(made + 1, history.position.moves) if verdict == "unknown" else made + 1


def explain(session: "Session", by: int) -> None:
    """Goes on or back by one step of an explanation, or by one move where there is no more of it.

    A trap and a lesson have no moves to go on to, so they begin again.
    """
    match session.coaching:
        case Trap(steps, at):
            session.coaching = Trap(steps, (at + by) % len(steps))
        case Walkthrough() as walk if walk.can_explain(by):
            session.coaching = walk._replace(step=walk.step + by)
        case Walkthrough() | Demonstration():
            step(session, by)
            return
        case _ if session.practice:
            session.practice.step_by(by)
    session.reply.panel_is_new = True


def step(session: "Session", by: int, playing: bool = False) -> None:
    """Goes one move on or back, in a walkthrough or in Show me."""
    match session.coaching:
        case Walkthrough() as walk:
            at = max(0, min(walk.at + by, len(walk.moves)))
            # Coming back to an explanation leads to its last step.
            entry = walk.step if at == walk.at else len(walk.steps) - 1 if by < 0 else 0
            session.coaching = walk._replace(at=at, step=entry)
            set_playing(session, playing and at < len(walk.moves))
            before = walk.positions[walk.at]
            if at > walk.at:
                session.reply.happening = Happening("move", before, walk.moves[walk.at])
            elif at < walk.at:
                session.reply.happening = Happening("undo", before)
        case Demonstration(move):
            if by > 0:
                session.play(move)
            elif can_step_back(session):
                session.go_to(session.hand.history.cursor - 1)
            if following := session.answers.next_move(session.hand.position):
                session.coaching = Demonstration(following, playing)


def can_step_back(session: "Session") -> bool:
    if walk := session.walkthrough:
        return walk.at > 0
    history = session.hand.history
    return history.can_undo and bool(
        session.answers.way_from(history.positions[history.cursor - 1])
    )


def playback(coaching: Coaching) -> Demonstration | Walkthrough | None:
    """What is on show, if it is a win that plays by itself and can be paused."""
    if isinstance(coaching, Demonstration):
        return coaching
    if isinstance(coaching, Walkthrough) and not coaching.review:
        return coaching
    return None


def set_playing(session: "Session", playing: bool) -> None:
    if shown := playback(session.coaching):
        session.coaching = shown._replace(playing=playing)


def take_over(session: "Session") -> None:
    """The player goes on from the position that is shown."""
    match session.coaching:
        case Demonstration(move):
            session.coaching = Hint(move)
        case Walkthrough(review=None) as walk:
            session.begin_replay(walk.moves[: walk.at])
        case Walkthrough(review=Findings() as review) as walk:
            if review.deal_verdict != "unwinnable":
                session.go_to(session.hand.history.attempt_start + walk.at)
            session.coaching = Hint(review.better) if walk.at_fault and review.better else None

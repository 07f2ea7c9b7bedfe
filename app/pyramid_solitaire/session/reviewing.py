"""Answers "Can this be won?", and shows a lost hand just before its losing move.

The losing move is shown as soon as it is found. Its blame and the best clear can take much longer,
so the review fills them in while the player reads.
"""

from ..coach.answers import briefly
from ..coach.best_clear import Target
from ..coach.review import Findings
from ..solver.difficulty import grade
from ..solver.meter import Sliced
from ..storage.bookkeeping import count_mistake
from ..storage.progress import is_first_time
from ..text.best import target_step
from ..text.review import review_steps
from ..text.steps import Step
from .aiming import aim
from .coaching import Judgement, Walkthrough
from .session import Session

SAID_LEARN, OFFERED_WINNABLE = "said-learn", "offered-winnable"
"""The names under which it is stored that these have been said, as each is said only once."""


def judge(session: Session) -> Sliced[None]:
    history = session.hand.history
    found = yield from session.answers.review(history.positions[0], history.attempt)
    if found.verdict != "unwinnable":
        session.answer(Judgement(found))
        return
    review, is_stuck = _Review(session, found), history.position.status == "stuck"
    # A hand that is stuck has no play left in it, but a lost deal still has its own best clear.
    if not is_stuck or found.deal_verdict == "unwinnable":
        review.target = yield from aim(session, from_the_deal=is_stuck)
    filling_in = review.fill_in()
    is_whole = yield from briefly(filling_in)
    review.show()
    if not is_whole:
        session.jobs.start("afterthought", filling_in)


class _Review:
    def __init__(self, session: Session, found: Findings) -> None:
        self.session, self.found = session, found
        self.target: Target | None = None
        self.awaits_blame = bool(found.losing_move)
        self.mentions_learn = self.is_shown = False

    def show(self) -> None:
        session, found, history = self.session, self.found, self.session.hand.history
        was_shuffled = session.settings["new_deals"] == "shuffle" and not session.practice
        was_never_winnable = was_shuffled and found.deal_verdict == "unwinnable"
        walk = Walkthrough(
            history.positions[history.attempt_start : history.cursor + 1],
            history.attempt,
            found.last_winnable or 0,
            found,
            steps=self._steps(),
            awaits_blame=self.awaits_blame,
            offers_winnable=was_never_winnable and is_first_time(session.store, OFFERED_WINNABLE),
        )
        session.answer(walk)
        session.count_as_lost()
        self.is_shown = True

    def fill_in(self) -> Sliced[None]:
        session, answers, history = self.session, self.session.answers, self.session.hand.history
        self.found = found = yield from answers.blame(history.positions[0], history.attempt)
        self.awaits_blame = False
        if found.blame and found.is_mistake and not session.practice:
            self.mentions_learn = is_first_time(session.store, SAID_LEARN)
            if session.settings["keep_records"]:
                moves = history.attempt[: found.losing_move]
                count_mistake(session.store, session.hand.id, moves, found.blame.habit)
        self._refresh()
        if found.deal_verdict == "winnable" and not answers.grade and not session.practice:
            answers.grade = yield from grade(history.positions[0])
        if self.target:
            yield from self.target.bettering(self._refresh)

    def _refresh(self) -> None:
        """Puts the news into the review that is on show. The player keeps their place in it."""
        if not self.is_shown or not (walk := self.session.walkthrough):
            return
        steps, reading = self._steps(), walk.steps[walk.step].marks
        alike = [at for at, step in enumerate(steps) if step.marks == reading] or [0]
        step = min(alike, key=lambda at: abs(at - walk.step))
        self.session.coaching = walk._replace(
            review=self.found, steps=steps, step=step, awaits_blame=False
        )
        if steps[0] != walk.steps[0] and walk.at_fault and not step:
            self.session.reply.panel_is_new = True
        elif steps[0] != walk.steps[0]:
            self.session.reply.tell(steps[0].words)

    def _steps(self) -> list[Step]:
        history, found = self.session.hand.history, self.found
        at = found.last_winnable or 0
        before = history.positions[history.attempt_start + at]
        losing = history.attempt[at] if found.losing_move else None
        steps = review_steps(before, losing, found, self.mentions_learn)
        if self.target:  # The move that keeps the win stays last, since the player may make it.
            step = target_step(self.target, history.position)
            steps.insert(len(steps) - bool(found.better), step)
        return steps

"""The answer to "Can this be won?", and the steps of a review or of a stopped move."""

from ..coach.blame import Blame
from ..coach.causes import Cause
from ..coach.habits import Habit
from ..coach.review import Findings
from ..messages import Message, _, ngettext, sentences
from ..moves import DRAW, RECYCLE, Move
from ..position import Position
from .cards import move_name
from .habits import habit_to_use
from .reasons import reason_steps
from .steps import Step, hint_marks, marks_of_move


def can_it_be_won(review: Findings) -> Message:
    if review.verdict == "winnable":
        return _("Yes, this hand can still be won.")
    if review.verdict == "unknown":
        return _("Unknown. The solver reached its limit without proving it either way.")
    if review.deal_verdict == "unwinnable":
        return _("No, and it never could be: it was the deal, not your play.")
    if review.losing_move:
        return _lost_at(review.losing_move, review.blame)
    until = review.last_winnable
    return sentences(
        _("This hand cannot be won from here."),
        None if until is None else _("It could be until move {number} at least.", number=until + 1),
        _("Which move lost it is unknown."),
    )


def _lost_at(number: int, blame: Blame | None) -> Message:
    if not blame:
        return _("Lost at move {number}. Whether that was a mistake is unknown.", number=number)
    return {
        "mistake": _("Lost at move {number}, by a mistake.", number=number),
        "gamble": _("Lost at move {number}, on a gamble.", number=number),
        "luck": _("Lost at move {number}, by bad luck.", number=number),
    }[blame.kind]


def review_steps(
    before: Position, losing: Move | None, review: Findings, mentions_learn: bool
) -> list[Step]:
    """`before` is the last position known to be winnable, or else the deal."""
    blame = review.blame
    reasons = reason_steps(before, losing, review.cause) if review.cause else []
    if not losing:
        is_table = before.deal.opening and review.deal_verdict == "unwinnable"
        brought = _("No. This table was lost before you began.")
        return [Step(brought if is_table else can_it_be_won(review)), *reasons]
    is_mistake = review.is_mistake
    marks = marks_of_move(losing, "mistake" if is_mistake else "losing")
    opening = [can_it_be_won(review), _what_was_played(before, losing)]
    if mentions_learn:
        opening.insert(1, _("Learn, in Menu, has lessons for this."))
    steps = [Step(words, marks) for words in (sentences(*opening[:2]), *opening[2:])]
    if blame and not blame.habit:
        steps += [Step(words, marks) for words in _blame_sentences(before, losing, blame)]
        if reasons and not is_mistake:
            # Translators: it leads into a reason that the player could not have known at the time.
            hindsight = sentences(_("In hindsight:"), reasons[0].words)
            reasons[0] = reasons[0]._replace(words=hindsight)
    steps += reasons
    if better := review.better:
        keeps = _("{move} keeps the win.", move=move_name(before, better))
        lesson = habit_to_use(blame.habit) if blame and blame.habit else None
        steps.append(Step(sentences(keeps, lesson), hint_marks(before, better)))
    return steps


def while_blaming(before: Position, losing: Move) -> Message:
    """The words of a review's first step while the blame is still being worked out."""
    lost = _(
        "Lost at move {number}. Working out whether that was a mistake…", number=before.moves + 1
    )
    return sentences(lost, _what_was_played(before, losing))


def trap_steps(
    before: Position, move: Move, habit: Habit | None, cause: Cause | None
) -> list[Step]:
    """Why a move was stopped before it could lose."""
    stopped = _("{move} would lose.", move=move_name(before, move))
    words = sentences(stopped, habit_to_use(habit) if habit else None)
    reasons = reason_steps(before, move, cause) if cause else []
    return [Step(words, marks_of_move(move, "mistake")), *reasons]


def _what_was_played(before: Position, move: Move) -> Message:
    if move == DRAW:
        return _("You drew from the stock.")
    if move == RECYCLE:
        return _("You turned the waste over.")
    return _("You played {move}.", move=move_name(before, move))


def blame_text(before: Position, losing: Move, blame: Blame) -> Message:
    return sentences(*_blame_sentences(before, losing, blame))


def _blame_sentences(before: Position, losing: Move, blame: Blame) -> list[Message]:
    if blame.habit:
        return [habit_to_use(blame.habit)]
    if not (odds := blame.odds):
        if before.unseen:
            return [_("No order of the unseen cards could have saved it.")]
        return [_("Every card had been seen, so it was not luck.")]
    shuffles = ngettext(
        "It depended on cards that you had not seen. Imagine them shuffled {count} time.",
        "It depended on cards that you had not seen. Imagine them shuffled {count} times.",
        odds.orders,
    )
    other = move_name(before, odds.best) if blame.kind == "gamble" else _("the best other move")
    # Translators: never call these figures a chance of winning.
    compared = _(
        "{move} leaves a way to win in {played} of the shuffles, and {other} in {best}.",
        move=move_name(before, losing),
        played=odds.after_played,
        other=other,
        best=odds.after_best,
    )
    return [shuffles, compared]

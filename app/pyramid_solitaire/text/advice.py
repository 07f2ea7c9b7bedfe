"""The words of a hint, and of the answer to "Can this be won?"."""

from collections.abc import Callable
from itertools import permutations

from ..card_sets import CardSet, members
from ..coach.answers import Way
from ..coach.blame import Blame
from ..coach.causes import SHORTAGES, Cause
from ..coach.habits import BLOCKED_PAIRS, Habit
from ..coach.hints import PassedUp
from ..coach.review import Findings
from ..messages import Message, _, listed, ngettext, sentences
from ..moves import DRAW, RECYCLE, Move
from ..position import Position
from .cards import card_name, cards_in, located, move_name, rank_of, short_name
from .habits import habit_to_use
from .reasons import reason_steps
from .steps import Step, hint_marks, marks_of_move

NextMove = Callable[[Position], Move | None]


def hint_text(position: Position, way: Way, passed: list[PassedUp], line: NextMove) -> Message:
    """`line` gives the next move of the winning line from any position on it."""
    move = way.move
    if not passed:
        return sentences(instruction(position, move), _frees(position, move))
    peeks = position.unseen.bit_count() > 1 and not passed[-1].mistake
    return sentences(
        instruction(position, move),
        _why_not(position, passed[0], way.proved),
        None if passed[0].mistake else _keep(position, move, passed[0].pair, line),
        _("This rests on cards that you have not seen.") if peeks else None,
    )


def unsure_hint_text(position: Position, move: Move | None) -> Message:
    unknown = _("It is unknown whether this hand can be won.")
    return sentences(unknown, instruction(position, move) if move else None)


def instruction(position: Position, move: Move) -> Message:
    if move == DRAW:
        return _("Draw from the stock.")
    if move == RECYCLE:
        return _("Turn the waste over.")
    if position.deal.rules.numerals:
        return tap_text(cards_in(position, move))
    first, *second = map(card_name, cards_in(position, move))
    if second:
        return _("Pair the {card} with the {partner}.", card=first, partner=second[0])
    return _("Remove the {card}.", card=first)


def tap_text(faces: list[str]) -> Message:
    first, *second = map(short_name, faces)
    if second:
        return _("Tap the {card}, then the {partner}.", card=first, partner=second[0])
    return _("Tap the {card}.", card=first)


def _frees(position: Position, move: Move) -> Message | None:
    size, free = position.deal.layout.size, set(position.free_cards().values())
    freed = [card for card in position.play(move).free_cards().values() if card not in free]
    if count := sum(card < size for card in freed):
        return ngettext("That frees {count} card.", "That frees {count} cards.", count)
    return None


def _why_not(position: Position, passed: PassedUp, is_shortest: bool) -> Message:
    move, cause = move_name(position, passed.pair), passed.cause
    if passed.verdict == "winnable" and is_shortest:
        return _("{move} can win too, but no way is shorter than this.", move=move)
    if passed.verdict == "winnable":
        return _("{move} can win too.", move=move)
    if passed.verdict == "unknown":
        return _("It is unknown whether {move} can win.", move=move)
    if cause and cause.kind in SHORTAGES and cause.needed is not None:
        return ngettext(
            "{move} would lose: the {cards} needs that {rank}.",
            "{move} would lose: the {cards} need that {rank}.",
            len(cause.needy),
            move=move,
            cards=listed(located(position, card) for card in cause.needy),
            rank=rank_of(position, cause.needed),
        )
    if passed.mistake and passed.mistake.habit == BLOCKED_PAIRS:
        return _("{move} would lose: it leaves pairs that block each other.", move=move)
    return _("{move} would lose: a card would not be reached in time.", move=move)


def _keep(position: Position, move: Move, pair: Move, line: NextMove) -> Message | None:
    """Says what the win has in mind for a card of the pair that the hint passes up."""
    kept: CardSet = position.cards_taken(pair) & ~position.cards_taken(move)
    later = position.play(move)
    while following := line(later):
        if (cards := later.cards_taken(following)) != position.cards_taken(pair):
            for card, partner in permutations(members(cards), 2):
                if kept >> card & 1 and position.laid_out_left >> partner & 1:
                    return _(
                        "Keep the {card} for the {partner}.",
                        card=short_name(position.deal.face(card)),
                        partner=located(position, partner),
                    )
        later = later.play(following)
    return None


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
        return [Step(can_it_be_won(review)), *reasons]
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

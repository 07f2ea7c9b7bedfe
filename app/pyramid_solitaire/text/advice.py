"""The words of a hint."""

from collections.abc import Callable
from itertools import permutations

from ..card_sets import CardSet, members
from ..coach.answers import Way
from ..coach.causes import SHORTAGES
from ..coach.habits import BLOCKED_PAIRS
from ..coach.hints import PassedUp
from ..messages import Message, _, listed, ngettext, sentences
from ..moves import DRAW, RECYCLE, Move
from ..position import Position
from .cards import card_name, cards_in, located, move_name, rank_of, short_name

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

"""Short reports of a refused tap, of work that stopped, of unreadable saves and of a result."""

from ..card_sets import members
from ..messages import Message, _, listed, ngettext, sentences
from ..moves import STOCK, WASTE, Place
from ..play.hand import Win
from ..play.setup import Setup
from ..play.taps import add_up, is_covered
from ..position import Position
from ..rules import ALONE, Rules
from .cards import any_of_rank, either, short_name
from .titles import clock_text, shortest_detail, title_of

MOST_NAMED = 2
"""With more cards in it, the reason for being stuck would not fit on one line."""


def refusal_text(
    position: Position, place: Place, tried_with: Place | None, selected: Place | None, full: bool
) -> Message:
    """Why a card cannot be played, or cannot be paired with the one that it was tried with.

    It names the partner of the card that is now selected, so that a tap on that partner works.
    `full` adds the rule, for a player who is still learning it.
    """
    card, face = position.card_at(place), position.deal.face
    if card is None or (place == STOCK and not position.deal.rules.stock_playable):
        return _("The stock is face down.") if card is not None else _("Nothing is left to draw.")
    if values := wrong_sum(position, place, tried_with):
        in_hand = values[1] if selected == place else values[0]
        return _no_pair(position.deal.rules, *values, in_hand, full)
    if (first := position.card_at(tried_with or "")) is not None and place in position.free_cards():
        card = first  # They add up, but the first lies under another card.
    if card >= position.deal.layout.size:
        covered_by = [position.card_at(WASTE) or 0]
    else:
        covered_by = list(members(position.deal.layout.covered_by[card] & position.left))
    covered = _(
        "The {card} is covered by {covers}.",
        card=short_name(face(card)),
        covers=listed(short_name(face(cover)) for cover in covered_by),
    )
    return sentences(covered, _("Only uncovered cards can be played.") if full else None)


def wrong_sum(position: Position, place: Place, tried_with: Place | None) -> tuple[int, int] | None:
    """The values of two cards that were tried together, if that is why they were refused."""
    first, second = position.card_at(tried_with or ""), position.card_at(place)
    if first is None or second is None or is_covered(position, place):
        return None
    values = position.deal.values[first], position.deal.values[second]
    return None if add_up(position, tried_with, place) else values


def _no_pair(rules: Rules, first: int, second: int, in_hand: int, full: bool) -> Message:
    card, wanted = any_of_rank(rules.rank(in_hand), rules.numerals), rules.pairing[in_hand]
    if wanted == ALONE:
        return _("{card} leaves alone: just tap it.", card=card)
    needs = _("{card} needs {partner}.", card=card, partner=any_of_rank(rules.rank(wanted)))
    if rules.numerals:
        # Translators: for a child of six. "To make 10 with 6, you need 4."
        needs = _(
            "To make {total} with {number}, you need {more}.",
            number=in_hand,
            more=wanted,
            total=rules.total,
        )
    if not (rules.adds_up(first) and rules.adds_up(second)):
        return needs
    total = _("{first} + {second} is {total}.", first=first, second=second, total=first + second)
    return sentences(total, needs if full else None)


def why_stuck(position: Position) -> Message:
    """It comes from the rules alone, so it says nothing of whether the deal could be won."""
    rules, layout = position.deal.rules, position.deal.layout
    free = layout.free(position.laid_out_left)
    if not rules.has_stock or not free or rules.numerals:
        return _("No more pairs can be made.")
    if position.recycles_left == 0 and not position.stock_left:
        return _("The stock is used up, and no free cards pair.")
    if len(free) > MOST_NAMED:
        return _("No draw brings up a partner for a free card.")
    cards = either(short_name(position.deal.face(card)) for card in free)
    return _("No draw brings up a partner for the {cards}.", cards=cards)


def stopped(job: str, was_showing: bool, on_request: bool) -> Message | None:
    """Says that a job has stopped. A question that had only just begun stops in silence."""
    if job == "restore":
        return sentences(_("The restore was stopped."), _("Nothing has changed."))
    if job == "deal":
        return _("Stopped looking for a new deal.")
    if job == "question" and on_request:
        return _("Stopped. Ask again to carry on from there.")
    return (
        _("The solver stopped, as the cards have moved.")
        if job == "question" and was_showing
        else None
    )


def unreadable(fault: str) -> Message:
    if fault == "newer":
        return _("A save comes from a newer version of the game. It has been left as it is.")
    return _("A save is damaged. It was set aside untouched, and is kept in backups.")


def too_rare(wanted: str) -> Message:
    if wanted == "winnable":
        return _("No winnable deal turned up under these rules, so this is a straight shuffle.")
    return _("That difficulty is too rare under these rules, so this is a straight shuffle.")


def hand_dropped(setup: Setup) -> Message:
    return _("Saved hands is full, so the oldest was removed: {hand}.", hand=title_of(setup))


def result(
    rules: Rules, win: Win, shortest: int | None, proved: bool, with_time: bool = True
) -> Message:
    won = ngettext("Won in {count} move.", "Won in {count} moves.", win.moves)
    if with_time:
        won = ngettext(
            "Won in {count} move, time {time}.",
            "Won in {count} moves, time {time}.",
            win.moves,
            time=clock_text(win.clock),
        )
    if not rules.wins_vary_in_length:
        compared = None
    elif proved and win.moves == shortest:
        compared = _("Perfect: no win is shorter.")
    else:
        compared = _shortest_text(rules, shortest, proved)
    return sentences(won, compared, _("With help.") if win.assisted else None)


def _shortest_text(rules: Rules, shortest: int | None, proved: bool) -> Message | None:
    if shortest is None:
        return None
    if not rules.has_stock:
        return _("{heading}.", heading=shortest_detail(shortest, proved))
    if proved:
        return _("Shortest possible: {moves}, if you know the stock.", moves=shortest)
    return _("Best known: {moves}, if you know the stock.", moves=shortest)

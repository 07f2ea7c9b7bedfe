"""What the guided hand and the lessons say, and which cards they mark."""

from ..card_sets import members
from ..coach.courses import guided_step
from ..coach.habits import Habit
from ..messages import Message, _, sentences
from ..moves import Place, places_of
from ..position import Position
from .advice import tap_text
from .cards import cards_in, located, short_name
from .reasons import burial_step, need_step, waiting_step
from .steps import Marks, Step, hint_marks, marks_on


def guided_words(position: Position, selected: Place | None) -> Step:
    topic, move = guided_step(position)
    marks = hint_marks(position, move)
    cards, places = cards_in(position, move), places_of(move)
    if topic in ("pair", "waste"):
        tap = tap_text(cards)
        if selected in places:  # A second tap would put it down again.
            tap = _("Now tap the {card}.", card=short_name(cards[selected == places[0]]))
        return Step(sentences(_why_they_pair(position, cards, topic == "waste"), tap), marks)
    if topic == "covered":
        covers = members(position.deal.layout.covered_by[0] & position.left)
        marks |= marks_on(position, [0], "blocked") | marks_on(position, covers, "blocker")
    words = {
        "king": _("A king is 13 by itself. Tap the king."),
        "covered": _("The queen is covered, so it must wait. No pair is free: tap the stock."),
        "stock": _("Nothing pairs yet. Tap the stock for another card."),
        "recycle": _("The stock is empty. Tap its place to turn the waste over."),
    }
    if position.deal.rules.numerals:
        words = {
            # Translators: for a child of six, as are the next three.
            "king": _("10 is ten all by itself. Tap the 10."),
            "covered": _("The 9 is covered, so it must wait. Tap the pile to get a new card."),
            "stock": _("No two cards make 10 yet. Tap the pile for a new card."),
            "recycle": _("The pile is empty. Tap its place to get the cards back."),
        }
    return Step(words[topic], marks)


def _why_they_pair(position: Position, cards: list[str], from_waste: bool) -> Message:
    rules = position.deal.rules
    if rules.numerals:
        first, second = (card[0] for card in cards)
        return _("{first} + {second} is {total}.", first=first, second=second, total=rules.total)
    if cards[0][0] == "J":
        return _("A jack is 11, so it needs a 2.")
    if cards[0][0] == "Q":
        return _("A queen is 12, and an ace is 1.")
    if from_waste:
        return _("Drawn cards go on the waste. Its top card can be played.")
    return _("Clear the pyramid in pairs that add up to 13.")


def lesson_steps(habit: Habit, position: Position) -> list[Step]:
    """The steps of a lesson whose trap is still ahead. A card is its index in the lesson's deck."""
    return (_last_partner, _count_partners, _blocked_pairs)[habit - 1](position)


def _last_partner(position: Position) -> list[Step]:
    needy, upper, last = 0, 1, 6
    keep = _(
        "So keep the {partner} for the {card}. Now clear the pyramid.",
        partner=located(position, last),
        card=located(position, needy),
    )
    return [
        need_step(position, [needy]),
        burial_step(position, [upper], [needy]),
        Step(keep, _needs(position, [needy], [last])),
    ]


def _count_partners(position: Position) -> list[Step]:
    needy, upper, spare, kept = [0, 1], 4, 5, [6, 8]
    keep = _(
        "That leaves just the {one} and the {other} for them. Keep both.",
        one=located(position, kept[0]),
        other=located(position, kept[1]),
    )
    return [
        need_step(position, needy),
        burial_step(position, [upper], needy),
        Step(keep, _needs(position, needy, kept)),
        _conclusion(position, spare, upper),
    ]


def _blocked_pairs(position: Position) -> list[Step]:
    ten, other_five, eight, five, three, spare_eight = 3, 4, 5, 6, 9, 10
    only = _(
        "The {card} has just one partner, the {partner}.",
        card=located(position, three),
        partner=located(position, ten),
    )
    suppose = _(
        "If the {rival} takes the {spare}, the {card} needs the {partner}.",
        rival=located(position, other_five),
        spare=located(position, spare_eight),
        card=located(position, five),
        partner=located(position, eight),
    )
    trap = marks_on(position, [other_five, spare_eight], "losing")
    waiting = marks_on(position, [ten, three, five, eight], "blocked")
    return [
        Step(only, _needs(position, [three], [ten])),
        waiting_step(position, [three, ten], [five]),
        Step(suppose, trap | _needs(position, [five], [eight])),
        waiting_step(position, [five, eight], [three]),
        Step(_("Each pair waits for another, so none can go."), waiting),
        _conclusion(position, five, spare_eight),
    ]


def _conclusion(position: Position, card: int, partner: int) -> Step:
    words = _(
        "So pair the {card} with the {partner}. Now clear the pyramid.",
        card=located(position, card),
        partner=located(position, partner),
    )
    return Step(words, marks_on(position, [card, partner], "can_pair"))


def _needs(position: Position, needy: list[int], partners: list[int]) -> Marks:
    return marks_on(position, needy, "blocked") | marks_on(position, partners, "can_pair")

"""How to play, worded from the rules in force."""

from collections.abc import Iterator

from ...coach.courses import course_for
from ...coach.habits import HABITS
from ...messages import Message, Value, _, listed, ngettext, pgettext, sentences
from ...position import REMOVAL_SCORE
from ...protocol.menu import Element, MenuPage, MenuState
from ...rules import GAMES, Rules
from ...session.exercises import guided_name
from ...session.session import Session
from ...solver.problem import is_steady
from ...text.cards import any_of_rank, rank_name
from ...text.habits import (
    CASUAL_WINS,
    PLANNING_TRIAL,
    WINS_WITH_FIRST_HABIT,
    habit_advice,
    habit_name,
)
from ...text.titles import rules_title, win_share
from ..table.names import LOOK
from . import illustrations
from .blocks import box, group, opens, rows, terms, text
from .elements import element, present
from .learn import practise


def help_page(session: Session, state: MenuState) -> MenuPage:
    rules = session.own_hand.setup.rules
    course = course_for(rules)
    lesson = course and practise(_("Guided hand"), "lesson", guided_name(course))
    details = (
        _help_on_offer(rules),
        group(_("Score"), text(_score(rules))),
        _questions(rules),
        _keyboard(rules),
    )
    return MenuPage(
        heading=_("How to play"),
        blocks=present(
            *(_rules_for_a_child(rules) if rules.numerals else _rules(rules)),
            rows(lesson) if lesson else None,
            _tips(rules),
            *([group(_("For grown-ups"), *details)] if rules.numerals else details),
        ),
    )


def _rules(rules: Rules) -> list[Element]:
    return present(
        group(rules_title(rules), text(_goal(rules))),
        group(_("Pairs"), text(_pairs(rules)), illustrations.pairs(rules), _letters(rules)),
        group(_("Free cards"), text(_free_cards(rules)), illustrations.covering(rules)),
        group(_("The reserve"), text(_reserve())) if rules.layout.reserve else None,
        group(_("The stock and the waste"), text(_stock(rules)), illustrations.piles(rules))
        if rules.has_stock
        else None,
    )


def _rules_for_a_child(rules: Rules) -> list[Element]:
    # Translators: for a child of six, as are the next few.
    goal = _("Take away all the cards.") if rules.goal == "all" else _("Take away the pyramid.")
    pairs = _("Tap two cards that make 10, like 3 and 7. A 10 goes all by itself.")
    free = _("You can take a card when no card is on it.")
    overlap = _("You can also take it with the one card that is on it.") if rules.overlap else None
    pile = _("No two cards make 10? Tap the pile to get a new card.")
    times = ngettext(
        "You can go through the pile {count} time.",
        "You can go through the pile {count} times.",
        rules.passes or 0,
    )
    again = _("When the pile is empty, tap its place to get the cards back.")
    return [
        group(rules_title(rules), text(goal)),
        group(_("Pairs"), text(pairs), illustrations.pairs(rules)),
        group(_("Free cards"), text(sentences(free, overlap)), illustrations.covering(rules)),
        group(
            _("The pile"),
            text(
                sentences(
                    pile, None if rules.passes == 1 else again, times if rules.passes else None
                )
            ),
        ),
    ]


def _goal(rules: Rules) -> Message:
    if rules.goal == "all":
        return _("Remove every card, wherever it lies.")
    if rules.layout.is_inverted:
        return _("Remove every card of the triangle. The other cards do not matter.")
    return _("Remove every card of the pyramid. The other cards do not matter.")


def _pairs(rules: Rules) -> Message:
    matched = [
        rank_name(rules.rank(low)) for low, *_high in rules.removals if not rules.adds_up(low)
    ]
    return sentences(
        _(
            "Tap two cards that add up to {total}, or drag one onto the other. Suits do not "
            "matter.",
            total=rules.total,
        ),
        _(
            "{card} is {total} by itself, so it leaves on one tap.",
            card=any_of_rank(rules.rank(rules.alone)),
            total=rules.total,
        )
        if rules.alone
        else None,
        _("These pair only with their own rank: {ranks}.", ranks=listed(matched))
        if matched
        else None,
    )


def _letters(rules: Rules) -> Element | None:
    said = []
    for value in range(1, len(rules.pairing)):
        if (rank := rules.rank(value)) in "AJQK":
            names: dict[str, Value] = {"letter": rank, "rank": rank_name(rank)}
            # Translators: the cards keep these letters in every language.
            counted = _("{letter} is the {rank}, and counts {value}.", value=value, **names)
            said.append(counted if rules.adds_up(value) else _("{letter} is the {rank}.", **names))
    return text(sentences(*said)) if said else None


def _reserve() -> Message:
    return _(
        "The cards below the pyramid are the reserve. Its free cards pair with any others, and "
        "nothing refills it."
    )


def _free_cards(rules: Rules) -> Message:
    return sentences(
        _("You can play only free cards: those that no other card lies on."),
        _("A free card may pair with a card that it alone covers.") if rules.overlap else None,
    )


def _stock(rules: Rules) -> Message:
    if len(rules.wastes) > 1:
        drawing = _("Tap the stock to put a card on each waste pile. The top of each is free.")
    elif rules.draw > 1:
        drawing = ngettext(
            "Tap the stock to turn {count} card onto the waste. Only the top one is free.",
            "Tap the stock to turn {count} cards onto the waste. Only the top one is free.",
            rules.draw,
        )
    elif rules.stock_playable:
        drawing = _("Tap Draw to move a card from the stock to the waste. The top of each is free.")
    else:
        drawing = _("Tap the stock to turn a card onto the waste. The top of the waste is free.")
    waste_pair = _("The top two waste cards may also pair with each other.")
    return sentences(drawing, waste_pair if rules.waste_pair else None, _passes(rules))


def _passes(rules: Rules) -> Message:
    if rules.passes == 1:
        return _("You go through the stock only once.")
    return sentences(
        _("When the stock is empty, tap it to turn the waste over, in the same order."),
        ngettext("You have {count} pass in all.", "You have {count} passes in all.", rules.passes)
        if rules.passes
        else _("You can do that as often as you like."),
    )


def _tips(rules: Rules) -> Element:
    worth = _(
        "In Pyramid, this habit alone takes a casual player from winning {before} of deals to "
        "{after}.",
        before=CASUAL_WINS,
        after=WINS_WITH_FIRST_HABIT,
    )
    habits = [(habit_name(habit), habit_advice(habit, rules)) for habit in HABITS]
    if not rules.numerals:
        habits[0] = habits[0][0], sentences(habits[0][1], worth)
    finder = _("Tap a covered card, or hold a free one, to see its partners.")
    more = [finder] if rules.numerals else [finder, *_tips_on_the_order(rules)]
    return group(
        _("Tips"),
        box(None, terms(*habits), *map(text, more)),
        rows(opens(_("Learn"), "lesson", "learn")),
    )


def _tips_on_the_order(rules: Rules) -> Iterator[Message]:
    if not is_steady(rules):
        yield _("Each card that you take from the waste changes what later passes turn up.")
    elif rules.alone:
        yield _("Take a laid-out card that needs no partner at once.")
    if rules.has_stock:
        yield _("Pair laid-out cards with each other before you use the waste.")
        yield _("Tap the count beside the stock to look through the cards already seen.")
    if rules.has_stock and (rules.passes or 0) > 1:
        yield _(
            "With limited passes, no simple habit is enough. But after the first pass you have "
            "seen every card, so look through them and plan. In a trial of Three Passes, planning "
            "won {planned} of {winnable} winnable deals, and the habits alone won {by_habit}.",
            **PLANNING_TRIAL,
        )


def _help_on_offer(rules: Rules) -> Element:
    kinds = [
        (
            _("Hint"),
            _("Marks the next move of a win. If there is none, it leads to the best clear."),
        ),
        (
            _("Can this be won?"),
            _(
                "Says whether a win is still possible. If not, it shows the move that lost it, "
                "says whether that was a mistake, and lets you play on from before it."
            ),
        ),
        (_("Show me"), _("Offered after a yes. It plays the hand to a win while you watch.")),
    ]
    if rules.wins_vary_in_length:
        shortest = _("After a win, plays the shortest way found for a player who sees every card.")
        kinds.append((_("Watch the shortest"), shortest))
    marked = _("These count as help in your records. Undo and looking at partners do not.")
    return group(_("If you need help"), box(None, terms(*kinds)), text(marked))


def _score(rules: Rules) -> Message:
    return _(
        "Each removal scores {points}. Clearing a row adds, from the bottom up, {bonuses}.",
        points=REMOVAL_SCORE,
        bonuses=listed(rules.row_bonuses[: len(rules.layout.rows)]),
    )


def _questions(rules: Rules) -> Element:
    answers = {
        _("Can every deal be won?"): _odds(rules),
        _("Is the shuffle fair?"): _(
            "Yes. New picks one of about two billion deals at random. Nothing is arranged for or "
            "against you, unless you ask for winnable deals under Choose game."
        ),
        _("Where are the levels, lives and coins?"): _(
            "There are none. Saga games with this name usually have you play a card one higher or "
            "lower, level after level. This is the traditional card game: play as long as you "
            "like, with nothing to buy."
        ),
        _("How good are the hints?"): sentences(
            _(
                "They see every card, even in the stock, and say when they rest on one that you "
                "have not seen."
            )
            if rules.has_stock
            else None,
            _(
                "If the hand can be won, following them wins it. When the game cannot prove an "
                "answer, it says so."
            ),
        ),
        _("Is stuck the same as lost?"): _(
            "Stuck means that no more cards can be removed. A hand can be lost long before that, "
            "but the game only says so if you ask."
        ),
        _("Where are my hands kept?"): _(
            "In this browser, and nowhere else. Safari erases a site’s data after a week without "
            "a visit, so keep a backup."
        ),
    }
    return group(_("Questions"), *(group(asked, text(answer)) for asked, answer in answers.items()))


def _odds(rules: Rules) -> Message:
    own = GAMES[rules.game]
    a_third_lost = abs(own.win_rate - 2 / 3) < 0.04
    return sentences(
        _(
            "No. In {game}, perfect play wins {share} of deals.",
            game=own.name,
            share=win_share(own),
        ),
        _("About a third cannot be won, whatever you do.") if a_third_lost else None,
        _("Your house rules change that figure.") if rules.house_rules() else None,
    )


def _keyboard(rules: Rules) -> Element:
    def keys(*names: Message | str) -> list[Element]:
        return [element("kbd", name) for name in names]

    enter, space = pgettext("key", "Enter"), pgettext("key", "Space")
    of_the_stock = [
        (keys("D"), _("Draw, or turn the waste over") if rules.passes != 1 else _("Draw a card")),
        (keys("L"), LOOK),
    ]
    meanings = terms(
        (keys(*"←↑→↓"), _("Move among the cards that you can tap")),
        (keys(pgettext("key", "Shift+{arrows}", arrows="←↑→↓")), _("Move among all the cards")),
        (keys(enter, space), _("Tap the card")),
        (keys("P", pgettext("key", "Shift+Enter")), _("Show the card’s partners")),
        *(of_the_stock if rules.has_stock else []),
        (keys("U", pgettext("key", "Ctrl+{letter}", letter="Z")), _("Undo")),
        (keys("R", pgettext("key", "Ctrl+{letter}", letter="Y")), _("Redo")),
        (keys("H"), _("Hint")),
        (keys("N"), _("New")),
        (keys("M"), _("Menu")),
        (keys(pgettext("key", "Esc")), _("Put a card down, or close a message")),
        look="keys",
    )
    return group(_("Keyboard"), box(None, meanings))

"""Solve a table: the places to fill in, and the pad of ranks that fills them."""

from collections import Counter

from ...cards import RANKS, SUITS, rank_sign
from ...decks.tables import BLANK, GONE, Entry
from ...messages import Message, _, ngettext, separated, verbatim
from ...play.pad import LAID_OUT, entered_at, parts_of
from ...protocol.menu import Element, MenuPage, MenuState
from ...rules import GAMES
from ...session import solving
from ...session.session import Session
from ...storage.draft import Draft
from ...text.directions import entry_name, entry_speech, pile_name, shown_rank
from ...text.titles import rules_title
from .blocks import box, button, buttons, group, note, pressable
from .drawings import icon
from .elements import Attribute, Child, element, present
from .games import MICROSOFTS_GAME
from .inputs import drop_down, field, switch
from .solution import HEADING, doing, in_layout, solution_page, verdict

EXAMPLE = "J  2 9  J 5 7 … A __ __ 4 5 __ __ Stock: 4 A 4 …"


def solve_page(session: Session, state: MenuState) -> MenuPage:
    draft = solving.draft_of(session)
    answer = solving.answer_to(session, draft)
    if answer and answer.has_steps:
        return solution_page(session, draft, answer)
    faults, rules = session.solving.faults, draft.rules
    # What is kept in view is the answer, or else the first fault, or else the cursor.
    watched = None if answer and answer.verdict else (*faults, draft.cursor)[0]

    def entries(part: str, count: int) -> list[Element]:
        return [_entry(draft, (part, at), faults, watched) for at in range(count)]

    piles = [
        group(pile_name(rules, part), *entries(part, len(cards) + 1), look="pile")
        for part, cards in parts_of(draft.table, rules).items()
        if part != LAID_OUT
    ]
    optional = _("The rest is for those who know it. Enter each pile from its top card down.")
    pasting = _("Write __ for a card that is gone. For example: {cards}", cards=EXAMPLE)
    blocks = present(
        _game(draft),
        in_layout(rules.layout, entries(LAID_OUT, rules.layout.size)),
        verdict(answer) if answer and answer.verdict else None,
        note(optional) if piles else None,
        *piles,
        box(None, *_about_the_stock(draft), _goal(draft)),
        _clearing(draft),
        field("table", _("Type or paste a table"), pasting, _("Fill in"), lines=3, primary=False),
    )
    return MenuPage(heading=HEADING, blocks=blocks, foot=[_pad(draft)], takes_keys=True)


def _entry(draft: Draft, entry: Entry, faults: tuple[Entry, ...], watched: Entry | None) -> Element:
    """Only the entry at the cursor is a stop for Tab. The arrow keys move the cursor."""
    (part, index), is_cursor = entry, entry == draft.cursor
    rank = shown_rank(draft.rules, entered_at(draft.table, draft.rules, entry))
    # A name holds what the button shows, so that it can be pressed by voice.
    name = separated([entry_name(draft.rules, entry), rank_sign(rank)])
    if rank in (GONE, BLANK):
        name = entry_speech(draft.table, draft.rules, entry)
    return pressable(
        doing("cursor", f"{part}-{index}"),
        None if rank == GONE else rank_sign(rank),
        id=f"{part}-{index}",
        class_="entry",
        data_holds={GONE: "gap", BLANK: "nothing"}.get(rank, "card"),
        data_fault=entry in faults,
        data_in_view=entry == watched,
        data_repeats=True,
        aria_label=name,
        aria_current=is_cursor and "true",
        aria_describedby=entry in faults and "error",
        tabindex=None if is_cursor else -1,
    )


def _options(labels: dict[str, Message], chosen: object) -> list[Element]:
    return [
        element("option", label, value=value, selected=value == str(chosen))
        for value, label in labels.items()
    ]


def _game(draft: Draft) -> Element:
    names = {game: rules.name for game, rules in GAMES.items()}
    names[draft.rules.game] = rules_title(draft.rules)
    names[MICROSOFTS_GAME] = _("{game} (Microsoft’s rules)", game=names[MICROSOFTS_GAME])
    return drop_down(solving.GAME, _("Game"), *_options(names, draft.rules.game))


def _about_the_stock(draft: Draft) -> list[Element]:
    rules, table = draft.rules, draft.table
    passes = {str(number): verbatim(number) for number in range(1, (rules.passes or 1) + 1)}
    # Translators: which trip through the stock this is: 1, 2 or 3.
    which_pass = drop_down(solving.PASS, _("Pass"), *_options(passes, table.pass_number))
    is_empty = switch(solving.EMPTY, table.stock == (), _("The stock is empty"))
    return present(
        is_empty if rules.has_stock and not table.stock else None,
        which_pass if rules.has_stock and len(passes) > 1 else None,
    )


def _goal(draft: Draft) -> Element:
    rules = draft.rules
    goals = {"0": _("Win the hand")} | {
        # Translators: {rank} is as it is printed on the cards: A, 7, 10 or J.
        str(value): _("Remove the most of rank {rank}", rank=rank_sign(rules.rank(value)))
        for value in range(1, len(rules.pairing))
    }
    return drop_down(solving.MOST, _("Goal"), *_options(goals, draft.most))


def _clearing(draft: Draft) -> Element | None:
    is_begun = any(map(any, parts_of(draft.table, draft.rules).values()))
    offered = present(
        button(_("Erase the table"), doing("clear")) if is_begun else None,
        button(_("Bring back the last table"), doing("bring_back")) if draft.replaced else None,
    )
    return buttons(*offered) if offered else None


def _pad(draft: Draft) -> Element:
    """A key works even when its rank is used up, since the slip may have been an earlier card."""
    rules = draft.rules
    used = Counter(card[:1] for cards in parts_of(draft.table, rules).values() for card in cards)

    def rank_key(value: int) -> Element:
        rank, sign = RANKS[value - 1], rank_sign(rules.rank(value))
        left = rules.decks * len(SUITS) - used[rank]
        count = max(0, left)
        # Translators: the name of a key, such as "7, 3 left".
        name = ngettext("{rank}, {count} left", "{rank}, {count} left", count, rank=sign)
        face = element("b", sign), " ", element("small", str(count))
        return _key(rank, *face, aria_label=name, data_left=left)

    ranks = [rank_key(value) for value in range(1, len(rules.pairing))]
    back = _key("back", icon("rub_out"), aria_label=_("Delete the last card"))
    # Translators: a key. It marks a place whose card has been removed.
    gone = _key("gone", _("Gone"))
    solve = button(_("Solve"), doing("ask"), primary=True)
    return element("div", *ranks[:5], back, *ranks[5:10], gone, *ranks[10:], solve, class_="pad")


def _key(key: str, *face: Child, **attributes: Attribute) -> Element:
    return pressable(doing("key", key), *face, data_key=key, data_repeats=True, **attributes)

"""Links to hands, read as they arrive after a chat app or a mail program has had them.

`urllib.parse` and `difflib` would save about fifteen lines here. But every player would download
them, and with what they import they are 53 kB and 19 kB of compressed bytecode.
"""

import re
from collections.abc import Collection
from typing import NamedTuple, TypeAlias

from ..cards import Card, no_such_deal, parse_deal_number
from ..coach.puzzles import PUZZLE_GAME, parse_puzzle
from ..daily import DAILY_GAME, parse_date
from ..decks import read_deck
from ..decks.spellings import INVISIBLE
from ..decks.table_text import from_code, to_code
from ..decks.tables import Table, dealt
from ..errors import PyramidError, quoted
from ..messages import _
from ..rules import DEFAULT_GAME, GAMES, HOUSE_RULES, Rules, rules_for
from .setup import Setup

Parameters: TypeAlias = list[tuple[str, str]]

TODAY = "today"
MAX_LINK_LENGTH = 10_000
CARDS = ("deal", "deck", "daily", "puzzle", "table")
PARAMETERS = ("game", *CARDS, *HOUSE_RULES)
FOR_THE_VISIT = ("lang", "theme", "deals", "values", "clock", "records")

# A query may be the host's own, as `?game=pyramid` or `?deal=xmas` would be. Ours look like this.
_OUR_QUERY = "|".join(
    [
        r"deal=#?\d|deck=.{20}|daily=(\d{4}|today)|puzzle=\d-|table=\w{20}",
        *(f"game={game[:4]}" for game in GAMES),
        *(f"{rule}=({'|'.join(choices)})$" for rule, choices in HOUSE_RULES.items()),
    ]
)
_TRACKER = r"(utm|mc|at|)_.*|.+clid"
_TRACKER_BESIDE_A_HAND = r".*id|amp|ref.*|share.*|source|from|.{,2}"
_PUNCTUATION = " \t\r\n.,;:!?()[]{}<>\"'`*_~/\\|“”‘’«»…。、」』）！？"
# A value ends with its first word, unless figures go on: `630,thanks`, but `11,982`.
_WORDS_AFTER_A_VALUE = re.compile(
    r"(?s)(?<=[a-zA-Z\d])(?![a-zA-Z\d-]|[!-/:-@_\s]++\d|[，．’]\d{3}).*"
)
# Every start reads the address, so these are compiled in the build.
_SETTING = re.compile(rf"(?:^|[?#&;])({'|'.join(FOR_THE_VISIT)})=([a-z]+(?:-[a-z0-9]+)*)")
_SEPARATOR = re.compile(r"[&?]|(?<!=)#")
_PERCENT_ESCAPES = re.compile(r"(?:%[0-9a-fA-F]{2})+")
_ESCAPED_AMPERSAND = re.compile(r"(?i)&(?:amp|#0*38|#x0*26);|\\u0026")


class Link(NamedTuple):
    """The hand that a link asks for. With neither cards nor a date, it is any hand of the game."""

    rules: Rules
    cards: int | tuple[Card, ...] | None = None
    daily: str | None = None
    """A date, or TODAY for the player's own."""


class PuzzleLink(NamedTuple):
    name: str
    """Its level and number: `2-17`."""


class TableLink(NamedTuple):
    rules: Rules
    table: Table


AnyLink: TypeAlias = Link | PuzzleLink | TableLink


def link_to(setup: Setup | Link | TableLink) -> str:
    if not isinstance(setup, TableLink) and setup.daily:
        return f"daily={setup.daily}"
    cards = setup.table if isinstance(setup, TableLink) else setup.cards
    parts = [
        f"game={setup.rules.game}",
        *([_cards_part(cards)] if cards else []),
        *(f"{option}={choice}" for option, choice in setup.rules.house_rules().items()),
    ]
    return "&".join(parts)


def _cards_part(cards: int | Table | tuple[Card, ...]) -> str:
    if isinstance(cards, Table):
        return f"table={to_code(cards)}"
    return f"deal={cards}" if isinstance(cards, int) else f"deck={','.join(cards)}"


def link_in(text: str) -> str | None:
    """The link in a pasted address or message, if there is one."""
    found = re.search(rf"(?i)\b(?:{'|'.join(PARAMETERS)})=\S*", text[:MAX_LINK_LENGTH])
    return found and found[0]


def parse_link(text: str) -> AnyLink | None:
    """Reads an address from its `?` or `#` on. Returns None if it names no game or hand."""
    if len(text) > MAX_LINK_LENGTH:
        raise PyramidError(_("The link is too long."))
    query, fragment = map(_parameters, _query_and_fragment(text))
    given = _about_the_hand(fragment, all_ours=True)
    if _is_ours(query) and not given.keys() & {"game", "daily", "puzzle"}:
        replaced = CARDS if given.keys() & CARDS else ()
        try:
            earlier = _about_the_hand(query, all_ours=False)
            return _link({name: earlier[name] for name in earlier.keys() - replaced} | given)
        except PyramidError:
            if not given:  # Otherwise the query was the host's after all.
                raise
    return _link(given) if given else None


def visit_settings(text: str) -> dict[str, str]:
    """The settings that a link chooses for this visit. If one is given twice, the last counts."""
    return dict(_SETTING.findall(_repaired(text[:MAX_LINK_LENGTH]).lower().replace("_", "-")))


def rest_of_link(text: str, without: Collection[str] = ()) -> str:
    """The link without its hand. A hand left in the address would come back at every reload."""
    query, _fragment = _query_and_fragment(text[:MAX_LINK_LENGTH])
    is_ours = _is_ours(_parameters(query))

    def leaves(name: str) -> bool:
        is_about_the_hand = name in PARAMETERS or (_is_misspelt(name) and name not in FOR_THE_VISIT)
        return name in without or (is_ours and is_about_the_hand)

    kept = "&".join(
        part for part in query.split("&") if not any(map(leaves, dict(_parameters(part))))
    )
    settings = "&".join(
        f"{name}={value}"
        for name, value in visit_settings(text).items()
        if name not in without and visit_settings(kept).get(name) != value
    )
    return (kept and f"?{kept}") + (settings and f"#{settings}")


def _link(given: dict[str, str]) -> AnyLink:
    if len(given.keys() & CARDS) > 1:
        raise PyramidError(_("A link takes only one of deal, deck, daily, puzzle and table."))
    house = {option: given[option].lower() for option in HOUSE_RULES if option in given}
    game = given.get("game", DAILY_GAME if "daily" in given else DEFAULT_GAME)
    rules = rules_for(game.lower(), house)
    if "daily" in given:
        if rules != GAMES[DAILY_GAME]:
            raise PyramidError(_("The Daily Challenge takes no other game and no house rules."))
        if (date := given["daily"].lower()) != TODAY:
            parse_date(given["daily"])
        return Link(rules, daily=date)
    if "puzzle" in given:
        if rules != GAMES[PUZZLE_GAME]:
            raise PyramidError(_("A puzzle takes no other game and no house rules."))
        level, number = parse_puzzle(given["puzzle"])
        return PuzzleLink(f"{level}-{number}")
    if "table" in given:
        if not (table := from_code(given["table"], rules)):
            raise PyramidError(_("The table in the link is cut short or damaged."))
        dealt(table, rules)
        return TableLink(rules, table)
    if "deck" in given:
        return Link(rules, read_deck(given["deck"].replace("+", " "), rules))
    if " " in given.get("deal", ""):  # The figures after it may be the next word of a message.
        raise no_such_deal(given["deal"])
    return Link(rules, parse_deal_number(given["deal"]) if "deal" in given else None)


def _is_ours(query: Parameters) -> bool:
    return any(re.match(_OUR_QUERY, f"{name}={value}", re.I) for name, value in query)


def _about_the_hand(parameters: Parameters, all_ours: bool) -> dict[str, str]:
    """The parameters that name a hand.

    A misspelt one is refused, as ignoring it would deal another.
    """
    given: dict[str, str] = {}
    names_a_hand = any(name in PARAMETERS for name, _value in parameters)
    tracker = f"{_TRACKER}|{_TRACKER_BESIDE_A_HAND}" if names_a_hand else _TRACKER
    our_words = {"0", *GAMES, *PARAMETERS}.union(*HOUSE_RULES.values())
    for name, value in parameters:
        if name in PARAMETERS:
            value = value if name == "deck" else _WORDS_AFTER_A_VALUE.sub("", value)
            if given.setdefault(name, value) != value:
                raise PyramidError(_("The link gives {name} twice.", name=name))
        elif name == "deals" and value.isdecimal():
            raise PyramidError(_("A link has no part called {name}.", name=quoted(name)))
        elif name not in FOR_THE_VISIT and not re.fullmatch(tracker, name):
            looks_ours = all_ours and (value.lower() in our_words or not names_a_hand)
            if looks_ours or _is_misspelt(name):
                raise PyramidError(_("A link has no part called {name}.", name=quoted(name)))
    return given


def _is_misspelt(name: str) -> bool:
    """Whether a name is one letter away from one of ours, or two away from a long one."""

    def shortened(*words: str) -> set[str]:
        return {word[:at] + word[at + 1 :] for word in words for at in range(len(word) + 1)}

    if name == "name" or not 3 <= len(name) <= 10:
        return False
    long_ones = [known for known in PARAMETERS if len(known) > 5]
    return bool(shortened(name) & shortened(*PARAMETERS, *shortened(*long_ones)))


def _query_and_fragment(text: str) -> tuple[str, str]:
    if not text.startswith("?"):
        return "", text.removeprefix("#")
    query, _sign, fragment = text[1:].partition("#")
    return query, fragment


def _parameters(text: str) -> Parameters:
    parts = (part.partition("=") for part in _SEPARATOR.split(_repaired(text)))
    return [
        (name.strip(" /!\r\n").lower(), value.strip(_PUNCTUATION))
        for name, _equals, value in parts
        if name.strip(_PUNCTUATION)
    ]


def _repaired(text: str) -> str:
    """Undoes the escapes of addresses, HTML and mail, and drops a browser's text to highlight."""

    def unescaped(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    for _forwarding in range(3):  # Each may have escaped the link once more.
        text = _PERCENT_ESCAPES.sub(unescaped, text)
        text = _ESCAPED_AMPERSAND.sub("&", text)
    if "=3D" in text and not re.search(r"=(?!3D|\r?\n)", text):
        text = re.sub(r"=\r?\n", "", text).replace("=3D", "=")
    return text.partition(":~:")[0].translate(INVISIBLE)

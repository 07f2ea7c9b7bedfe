"""The command line, run in this process."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from pyramid_solitaire import (
    __version__,
    best_clear,
    deal,
    difficulty,
    hosting,
    most_of,
    review,
    shortest_win,
)
from pyramid_solitaire.cards import numbered_deck
from pyramid_solitaire.cli import main, processes
from pyramid_solitaire.decks.table_text import to_code
from pyramid_solitaire.position import read_line, table_of

DECKS = [" ".join(numbered_deck(number)) for number in (1, 12)]
LOSING = ["5C+8D", "draw", "KH", "draw", "AC+QD"]


@pytest.fixture
def run(capsys):
    def run(line, *more):
        status = main([*line.split(), *map(str, more)])
        printed = capsys.readouterr()
        return status, printed.out.splitlines(), printed.err.splitlines()

    return run


def test_replay_as_json(run):
    status, [line], errors = run("replay --deal 1 p23+p28 --json draw")
    report = json.loads(line)
    assert (status, errors) == (0, [])
    assert report["deck"] == DECKS[0].split()
    assert (report["status"], report["moves"], report["score"]) == ("playing", 2, 5)
    assert report["legal"] == ["p24+p27", "draw"]
    assert report["table"]["w"] == "4H"


def test_replay_shows_the_table(run):
    _, lines, _ = run("replay --game open-stock --passes 2 --deck", DECKS[0], "p23 + p28, draw")
    assert lines[0] == "Open Stock, passes=2"
    assert "p22  AS  ..  3C  4C  5C  TS  .." in lines
    assert "Stock: 23, AC on top   Pass: 1 of 2" in lines
    assert "Waste w, top first: 4H" in lines


@pytest.mark.parametrize(
    "rules", ["--game triangle", "--game double-pyramid", "--overlap yes --goal all --passes 3"]
)
def test_a_solution_replays_to_a_win(run, rules):
    _, lines, _ = run(f"solve --deal 1-5 --json {rules}")
    answer = next(answer for answer in map(json.loads, lines) if answer["solution"])
    _, [line], _ = run(f"replay --deal {answer['deal']} --json {rules}", *answer["solution"])
    assert json.loads(line)["status"] == "won"


def test_a_range_ends_with_the_win_rate(run):
    rate = "Win rate: 66.67% (2 of 3 winnable, 1 unwinnable, 0 unknown)"
    status, lines, _ = run("solve --deal 10-12")
    assert status == 0
    assert lines[0].startswith("Deal 10: winnable in ")
    assert lines[2].startswith("Deal 12: unwinnable. ")
    assert "AD" in lines[2]
    assert lines[3] == rate
    _, lines, errors = run("solve --deal 10-12 --json")
    assert [json.loads(line)["deal"] for line in lines] == [10, 11, 12]
    assert errors == [rate]


def test_unknowns_make_the_win_rate_a_range(run):
    _, lines, _ = run("solve --deal 1-2 --budget 1")
    assert lines[-1].startswith("Win rate: 0.00% to 100.00% (0 of 2 ")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("3,1,10-12", [3, 1, 10, 11, 12]),
        ("1, 617; 2 - 3", [1, 617, 2, 3]),
        ("1,617,11982", [1, 617, 11982]),
        ("617,11,", [617, 11]),
        ("11,982", [11982]),
        ("999-1,000", [999, 1000]),
        ("1,000, 2,000", [1000, 2000]),
        ("100,200-201", [100, 200, 201]),
        ("1-5,617", [1, 2, 3, 4, 5, 617]),
        ("１～２、６１７", [1, 2, 617]),
        ("11,982-11,983", [11982, 11983]),
        ("1.234,5", [1234, 5]),
    ],
)
def test_lists_of_deals(run, text, numbers):
    _, lines, _ = run("solve --json --deal", text)
    assert [json.loads(line)["deal"] for line in lines] == numbers


@pytest.mark.parametrize("game", ["classic", "eleven-triangle", "double-pyramid"])
def test_a_line_for_people_names_its_cards_and_replays(run, game):
    _, lines, _ = run(f"solve --deal 1 --budget 20000 --game {game}")
    name, _, moves = lines[0].split(": ")
    assert re.search(r" [A2-9TJQK][CDHS]\+[A2-9TJQK][CDHS] ", moves)
    _, [line], _ = run(f"replay --json --game {game} --deal {name.split()[1]}", moves)
    assert json.loads(line)["status"] == "won"


def test_the_shortest_win_and_the_difficulty(run):
    _, lines, _ = run("solve --game open-stock --deal 1,12 --shortest --difficulty --json")
    won, lost = map(json.loads, lines)
    start = deal(1, "open-stock")
    assert (won["solution"], won["proved"]) == shortest_win(start)[1:]
    assert won["difficulty"] == difficulty(start) in ("easy", "medium", "hard")
    assert (lost["solution"], lost["difficulty"]) == (None, None)
    _, [line], _ = run("solve --game open-stock --deal 1 --shortest --difficulty")
    claim = "the shortest possible" if won["proved"] else "the best known"
    assert (
        f"({won['difficulty']}) in {len(won['solution'])} moves, {claim} if you know the stock: "
        in line
    )


def test_a_day_stands_for_the_game_and_the_deal(run):
    for command in ("replay --json", "solve --json", "review --json draw"):
        daily = run(f"{command} --daily 2026-12-29")
        assert daily == run(f"{command} --game three-pass --deal 2026122902")
        assert daily[0] == 0


def test_review_finds_the_losing_move(run):
    _, [line], _ = run("review --json --deal 42", *LOSING, "draw")
    found = json.loads(line)
    assert (found["verdict"], found["losing_move"]) == ("unwinnable", len(LOSING))
    _, [line], _ = run("solve --json --deal 42 --after", " ".join([*LOSING[:-1], found["better"]]))
    assert json.loads(line)["verdict"] == "winnable"
    _, lines, _ = run("review --deal 42", *LOSING)
    assert lines[:2] == [f"The hand could be won until move {len(LOSING)}.", found["reason"]]
    assert found["reason"].isascii()


@pytest.mark.parametrize(
    ("line", "verdict", "words"),
    [
        ("--deal 1 draw", "winnable", "can still be won"),
        ("--deal 12 draw", "unwinnable", "could never be won"),
        ("--deal 1 --budget 1", "unknown", "--budget"),
    ],
)
def test_review_where_no_move_is_to_blame(run, line, verdict, words):
    found = json.loads(run(f"review --json {line}")[1][0])
    assert (found["verdict"], found["losing_move"], found["better"]) == (verdict, None, None)
    assert words in run(f"review {line}")[1][0]


def test_solve_after_some_moves(run):
    _, [line], _ = run("solve --game three-pass --deal 1 --json")
    solution = json.loads(line)["solution"]
    _, [line], _ = run("solve --game three-pass --deal 1 --json --after", " ".join(solution))
    assert json.loads(line)["solution"] == []
    wasted = ("draw " * 24 + "recycle ") * 2 + "draw " * 24
    _, [line], _ = run("solve --game three-pass --deal 1 --json --after", wasted)
    assert json.loads(line).items() >= {"verdict": "unwinnable", "solution": None}.items()


def test_unknown_is_a_verdict_too(run):
    status, [line], _ = run("solve --deal 1 --budget 1 --json")
    assert (status, json.loads(line)["verdict"]) == (0, "unknown")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_deck_file_however_it_was_saved(run, tmp_path, encoding, newline):
    file = tmp_path / "decks.txt"
    file.write_text(f"My café decks\n\n“{DECKS[0]}”\n# lost\n{DECKS[1]}", encoding, newline=newline)
    _, lines, _ = run("solve --json --decks", file)
    assert [json.loads(line)["verdict"] for line in lines] == ["winnable", "unwinnable"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_suit_signs_need_no_byte_order_mark(run, tmp_path, encoding):
    (tmp_path / "deck").write_text(DECKS[0].translate(str.maketrans("CDHS", "♣♦♥♠")), encoding)
    assert run("solve --decks", tmp_path / "deck")[1][0].startswith("Deck 1: winnable")


def test_windows_quotes_may_come_late_in_a_file(run, tmp_path):
    (tmp_path / "deck").write_text("# notes\n" * 2000 + f"“{DECKS[0]}”", "cp1252")
    assert run("solve --decks", tmp_path / "deck")[1][0].startswith("Deck 1: winnable")


def test_windows_dashes_and_spaces_still_mark_the_rows(run, tmp_path):
    deck = DECKS[0].split()
    rows = [deck[row * (row + 1) // 2 :][: row + 1] for row in reversed(range(7))]
    text = " – ".join("\u00a0".join(row) for row in [*rows, deck[28:]])
    (tmp_path / "deck").write_text(text, "cp1252")
    assert run("solve --decks", tmp_path / "deck") == run("solve --deck", DECKS[0])


def test_a_wrong_deck_stops_the_file_there(run, tmp_path):
    file = tmp_path / "decks.txt"
    file.write_text(f"{DECKS[0]}\n{DECKS[1].replace('AS', 'KS')}\n{DECKS[0]}")
    status, lines, errors = run("solve --decks", file)
    assert (status, len(lines)) == (2, 1)
    assert errors == ["pyramid-solitaire: Line 2: KS appears twice, and AS is missing."]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shuffle", "invalid choice"),
        ("replay", "is required"),
        ("replay --deal 1 --deck AS", "not allowed with"),
        ("replay --deal 1 --colour", "--colour"),
        ("replay --deal 0", 'no deal "0"'),
        ("replay --deal 1 --game spider", 'no game "spider"'),
        ("replay --deal 1 --passes 9", "unlimited"),
        ("replay --deal 1 --game eleven-triangle --passes 2", "does not take"),
        ("replay --deal 1 draw jump", 'Move 2: "jump" is not a move'),
        ("replay --deal 1 p1", "Move 1: p1 is not legal"),
        ("replay --deck AS", "missing"),
        ("replay --deal 1 AH+QS", "Move 1: AH+QS is not legal"),
        ("replay --game make-ten --deal 1 KS draw", "Move 1: KS is not legal: no KS is in sight"),
        ("solve --game make-ten --deal 1 --after QH,AH", "Move 1: QH is not legal"),
        ("review --deal 1 draw p1", "Move 2: p1 is not legal"),
        ("review --deal 1,2", "no deal"),
        ("replay --daily 2026-02-30", "no date"),
        ("replay --daily 2026-12-25 --game classic", "always three-pass"),
        ("solve --daily 2026-12-25 --passes 1", "no house rules"),
        ("solve --deal 1,,2", "no deal"),
        ("solve --deal 1,050,7", "no deal"),
        ("solve --deal ,", "no deal"),
        ("solve --deal 2²", "no deal"),
        ("solve --deal 5-3", "runs backwards"),
        ("solve --deal 1-", 'no deal "1-"'),
        ("solve --deal 1-2147483648", 'no deal "2147483648"'),
        ("solve --deal 1 draw", "unrecognized arguments: draw"),
        ("solve --deal 1 --after p1", "Deal 1: Move 1: p1 is not legal"),
        ("solve --deal 1 --most X", '"X" is not a rank'),
        ("solve --deal 1 --most JS", '"JS" is not a rank'),
        ("solve --deal 1 --most J --game make-ten", "no cards of the rank J"),
        ("solve --deal 1 --most J --best-clear", "not allowed with"),
        ("solve --deal 1 --budget 0", "whole number"),
        ("solve --decks no-such-file", "no-such-file: No such file"),
        ("solve --decks .", "directory"),
        ("play --port 70000", "0 to 65,535"),
        ("export", "DIR"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, line, cause):
    status, lines, [error] = run(line)
    assert (status, lines) == (2, [])
    assert cause in error


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no deck"),
        (bytes(range(254, 0, -1)), "is not a card"),
        ("AS".encode("utf-16") + b"\n", "begins as utf-16 text, but is not valid"),
    ],
)
def test_a_file_without_decks(run, tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    status, _, [error] = run("solve --decks", tmp_path / "file")
    assert status == 2
    assert cause in error


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("", ("play", None, True)),
        ("--no-browser", ("play", None, False)),
        ("play --port 8123 --no-browser", ("play", 8123, False)),
        ("export site", ("export", Path("site"), None)),
        ("export a.zip --url http://localhost/", ("export", Path("a.zip"), "http://localhost/")),
    ],
)
def test_play_and_export_reach_the_host(run, monkeypatch, line, call):
    calls = []
    monkeypatch.setattr(hosting, "play", lambda *given: calls.append(("play", *given)))
    monkeypatch.setattr(hosting, "export", lambda *given: calls.append(("export", *given)))
    assert run(line)[0] == 0
    assert calls == [call]


def test_a_review_gives_the_blame(run):
    _, [line], _ = run("review --json --game one-pass --deal 109 p25+p26")
    odds = {"orders": 50, "after_played": 2, "best": "p23+p24", "after_best": 2}
    assert json.loads(line).items() >= {"blame": "luck", "habit": None, "odds": odds}.items()
    assert "A mistake. Habit 2: Count the partners." in run("review --deal 42", *LOSING)[1]
    assert json.loads(run("review --json --deal 1")[1][0])["blame"] is None


def test_a_review_is_one_value_with_the_fields_of_the_command(run):
    found = review(deal(42), LOSING)
    assert found._asdict() == json.loads(run("review --json --deal 42", *LOSING)[1][0])
    assert found != found._replace(blame="luck")


def test_the_version_is_the_newest_in_the_changelog(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"pyramid-solitaire {__version__}\n"
    changelog = (Path(__file__).parents[2] / "docs" / "CHANGELOG.md").read_text("utf-8")
    assert re.search(r"^## (\S+)", changelog, re.M)[1] == __version__


def test_a_puzzle_replays_to_a_winnable_table_and_its_trap_to_a_lost_one(run):
    _, [line], _ = run("puzzle --level 2 --number 17 --json")
    found = json.loads(line)
    moves = found["moves"] + found["trap"]
    _, [line], _ = run(f"review --json --game {found['game']} --deal {found['deal']}", *moves)
    assert json.loads(line).items() >= {"losing_move": len(moves), "habit": 2}.items()
    assert run("puzzle --level 2 --number 17")[1][0].startswith("Puzzle 2-17: Count the partners")
    for wrong in "--level 4 --number 1", "--level 1 --number 0", "--level 1":
        status, lines, errors = run(f"puzzle {wrong}")
        assert (status, lines, len(errors)) == (2, [], 1)


def test_a_summary_is_the_win_rate_alone(run):
    assert run("solve --deal 10-12 --summary") == (0, run("solve --deal 10-12")[1][-1:], [])
    _, [line], errors = run("solve --deal 12 --summary --json")
    counts = {"deals": 1, "winnable": 0, "unwinnable": 1, "unknown": 0, "win_rate": 0}
    assert (json.loads(line), errors) == (counts, [])


@pytest.mark.parametrize("options", ["--json", "--summary", "--difficulty", "--after p22+p28"])
def test_several_processes_print_just_what_one_does(run, options):
    assert run(f"solve --deal 1-90 --jobs 2 {options}") == run(f"solve --deal 1-90 {options}")


@pytest.mark.parametrize(("platform", "workers"), [("win32", 60), ("linux", 200)])
def test_windows_gets_no_more_processes_than_it_can_wait_for(run, monkeypatch, platform, workers):
    asked = []

    def pool(count, initializer):
        asked.append(count)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(processes, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(sys, "platform", platform)
    assert run("solve --deal 1 --jobs 200")[0] == 0
    assert asked == [workers]


def test_with_several_processes_a_bad_deck_still_comes_after_the_good_ones(run, tmp_path):
    (tmp_path / "decks").write_text("\n".join([*DECKS * 20, "AS KS nonsense", *DECKS]))
    status, lines, errors = run("solve --jobs 3 --decks", tmp_path / "decks")
    assert (status, len(lines), len(errors)) == (2, 40, 1)


def rows_of(run, line, *more):
    status, lines, _ = run(f"solve --json {line}", *more)
    assert status == 0
    return [json.loads(line) for line in lines]


def unknown_stock(number):
    return f"{' '.join(numbered_deck(number)[:28])} Stock: ?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_table_is_taken_wherever_a_deck_is(run, tmp_path, encoding):
    table = json.loads(run("replay --json --deal 42", *LOSING[:-1])[1][0])["text"]
    (tmp_path / "tables").write_text(f"{table}\n\n{DECKS[1]}\n{unknown_stock(1)}", encoding)
    first, *others = rows_of(run, "--decks", tmp_path / "tables")
    assert [row["verdict"] for row in others] == ["unwinnable", "winnable"]
    assert rows_of(run, "--jobs 2 --decks", tmp_path / "tables") == [first, *others]
    assert rows_of(run, "--deck", table) == [first]
    assert (
        json.loads(run("replay --json --deck", table, *first["solution"])[1][0])["status"] == "won"
    )
    assert json.loads(run("review --json --deck", table, LOSING[-1])[1][0])["losing_move"] == 1
    assert run("solve --deck", table)[1][0].startswith("Table 1: winnable in ")


def test_only_an_unwinnable_row_has_a_reason(run):
    won, lost = rows_of(run, "--deal 11-12")
    assert "reason" not in won
    assert run("solve --deal 12")[1] == [f"Deal 12: unwinnable. {lost['reason']}"]


def test_the_best_clear(run):
    won, lost = rows_of(run, "--deal 11-12 --best-clear")
    assert won["best"] == {"left": 0, "line": won["solution"], "proved": True}
    assert lost["best"] == best_clear(deal(12))._asdict()
    claim, moves = run("solve --deal 12 --best-clear")[1][1].split(": ")
    assert claim == "  The best clear leaves 6 cards"
    table = json.loads(run("replay --json --deal 12", moves)[1][0])["table"]
    assert sum(place.startswith("p") for place in table) == 6
    assert "not proved" in run("solve --game one-pass --deal 8 --best-clear --budget 99")[1][1]


@pytest.mark.parametrize("rank", ["J", "j", "11", "jacks"])
def test_the_most_of_a_rank(run, rank):
    [row] = rows_of(run, f"--game open-stock --deal 12 --most {rank}")
    assert row["best"] == most_of(deal(12, "open-stock"), "J")._asdict()
    line = run(f"solve --game open-stock --deal 12 --most {rank}")[1][1]
    assert line.startswith(f"  The most of the rank J is {row['best']['removed']} of 4: ")


def test_an_unknown_stock(run):
    [won] = rows_of(run, "--best-clear --deck", unknown_stock(1))
    assert (won["verdict"], won["solution"], won["best"]["line"]) == ("winnable", None, won["plan"])
    assert all(re.fullmatch(r"p\d+(\+(p\d+|[A2-9TJQ]))?", removal) for removal in won["plan"])
    assert run("solve --deck", unknown_stock(1))[1][0].endswith(" ".join(won["plan"]))
    [lost] = rows_of(run, "--best-clear --deck", unknown_stock(12))
    assert (lost["plan"], lost["best"]["left"]) == (None, 6)
    assert lost["reason"] == rows_of(run, "--deal 12")[0]["reason"]
    [open_question] = rows_of(run, "--passes 2 --best-clear --deck", unknown_stock(1))
    assert (open_question["verdict"], open_question["best"]) == ("unknown", None)
    assert "order of the stock" in run("solve --passes 2 --deck", unknown_stock(1))[1][0]
    assert json.loads(run("replay --json --deck", unknown_stock(1))[1][0])["deck"] is None
    assert run("review --deck", unknown_stock(1))[0] == 2


@pytest.mark.parametrize(
    "cards", ["--deal 42", f"--deck {''.join(numbered_deck(42))}", "--deck CODE"], ids=len
)
def test_a_copied_hand_needs_no_quotes(run, cards):
    cards = cards.replace("CODE", to_code(table_of(deal(42))))
    moves, _end = read_line(deal(42), LOSING)
    pasted = f"review --game classic --passes 3 {cards} {' '.join(moves)}"
    assert re.fullmatch(r"[\w +-]+", pasted)
    assert run(pasted)[1][0] == f"The hand could be won until move {len(moves)}."


def test_todays_challenge(run):
    assert run("replay --daily today") == run(f"replay --daily {date.today()}")

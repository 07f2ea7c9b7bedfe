"""The part of the solver's benchmark that runs in the page's own Python."""

from collections import deque
from time import perf_counter

from pyramid_solitaire import deal
from pyramid_solitaire.solver import search


def timed(position, seconds=None):
    """Verdict, milliseconds in all, and the length of each slice. Out of time is unknown."""
    slices, lengths = search(position), []
    verdict = None
    began = mark = perf_counter()
    while not verdict:
        try:
            next(slices)
        except StopIteration as done:
            verdict = done.value.verdict
        now = perf_counter()
        lengths.append(1000 * (now - mark))
        mark = now
        if seconds and not verdict and now - began > seconds:
            verdict = "unknown"
    return verdict, 1000 * (mark - began), lengths


def solve_each(hands, game, seconds=None, **house):
    runs = [timed(deal(hand, game, **house), seconds) for hand in hands]
    slices = sorted(length for _, _, lengths in runs for length in lengths)
    return {
        "verdicts": [verdict for verdict, _, _ in runs],
        "times": [time for _, time, _ in runs],
        "usual_slice": slices[len(slices) * 99 // 100],
        "longest_slice": slices[-1],
    }


def breadth_first(number, most_states):
    """Three Passes on bit sets, a move at a time. The verdict is unknown past `most_states`."""
    start = deal(number, "three-pass")
    values, pyramid = start.deal.values, start.deal.pyramid
    began = perf_counter()
    queue = deque([(start.left, 0, 1)])
    seen = set()
    free_in = {}
    verdict = "unwinnable"
    while queue:
        left, drawn, pass_number = queue.popleft()
        shape = left & pyramid.all
        if not shape or len(seen) > most_states:
            verdict = "unknown" if shape else "winnable"
            break
        if shape not in free_in:
            free_in[shape] = [
                card
                for card, covers in enumerate(pyramid.covered_by)
                if shape >> card & 1 and not covers & shape
            ]
        talon = left ^ shape
        waste = talon & ((1 << drawn) - 1)
        free = free_in[shape] + ([waste.bit_length() - 1] if waste else [])
        following = []
        for at, card in enumerate(free):
            if values[card] == 13:
                following.append((left ^ 1 << card, drawn, pass_number))
            for other in free[:at]:
                if values[card] + values[other] == 13:
                    following.append((left ^ 1 << card ^ 1 << other, drawn, pass_number))
        if stock := talon ^ waste:
            following.append((left, (stock & -stock).bit_length(), pass_number))
        elif pass_number < 3:
            following.append((left, 0, pass_number + 1))
        for state in following:
            key = (state[0] & ((1 << state[1]) - 1) & talon).bit_length() << 2 | state[2]
            if (key := state[0] << 8 | key) not in seen:
                seen.add(key)
                queue.append(state)
    return verdict, 1000 * (perf_counter() - began)

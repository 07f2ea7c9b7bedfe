"""Is there time to win, even if a card could be used again and again?

The rest of the stock is played out generously. A card counts as cleared once a partner is in play
beside it, and stays in play as a partner for others. What that cannot clear, no real line can.
"""

from ..pyramid import CardSet, members
from .puzzle import Puzzle
from .talon import PASS, Time, waste_tops


class Horizon:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.piles = piles = puzzle.position.deal.piles
        geometry = puzzle.geometry
        self.uncovers = [
            [(1 << under, geometry.covered_by[under]) for under in members(cards)]
            for cards in geometry.covers
        ]
        size = len(self.uncovers)
        self.beneath = [
            piles[(card - size) % len(piles)] & ((1 << card) - 1)
            for card in range(len(puzzle.values))
        ]
        self.overlaps = [0] * len(puzzle.values)
        if puzzle.rules.overlap:
            self.overlaps[:size] = geometry.covers

    def in_time(self, left: CardSet, time: Time, last_pass: Time) -> bool:
        puzzle, piles = self.puzzle, self.piles
        partners, pyramid = puzzle.partners, puzzle.pyramid
        uncovers, beneath, overlaps = self.uncovers, self.beneath, self.overlaps
        several = len(piles) > 1
        talon = left & ~pyramid
        cut = time % PASS
        recycles = (last_pass - time + cut) // PASS
        free = puzzle.geometry.free(left & pyramid)[0]
        stock = talon >> cut << cut
        # One pile's own pairs are made in hindsight, so its waste is dealt again to find them.
        redealt = talon ^ stock if puzzle.talon_pairs and not several else 0
        arriving = 0 if redealt else free | waste_tops(piles, talon ^ stock)
        stock |= redealt
        uncleared = left
        in_play = 0
        while True:
            while arriving:
                card = arriving.bit_length() - 1
                bit = 1 << card
                arriving ^= bit
                in_play |= bit
                cleared = partners[card] & in_play
                if not (
                    cleared
                    or bit & puzzle.kings
                    or not bit & uncleared
                    or partners[card] & overlaps[card]
                ):
                    continue
                cleared = cleared & uncleared | bit
                uncleared &= ~cleared
                while cleared:
                    card = cleared.bit_length() - 1
                    cleared ^= 1 << card
                    if card < len(uncovers):
                        for under, covers in uncovers[card]:
                            if not covers & uncleared:
                                arriving |= under & ~in_play
                    else:
                        arriving |= 1 << (talon & beneath[card]).bit_length() >> 1 & ~in_play
            if not uncleared & puzzle.goal:
                return True
            if redealt and not redealt & stock:
                arriving, redealt = free, 0
            elif not stock:
                if not recycles:
                    return False
                recycles -= 1
                stock = talon
                in_play &= pyramid
            elif several:
                cut += len(piles)
                stock = talon >> cut << cut
                in_play &= pyramid
                arriving = waste_tops(piles, talon ^ stock)
            else:
                arriving = stock & -stock
                stock ^= arriving
                if not partners[arriving.bit_length() - 1] & in_play:
                    in_play &= pyramid

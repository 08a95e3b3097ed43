"""Finds the index plays, by trying each on top of the chart and the better plays before it.

Every trial goes through `choose_move`, so a play is valued for all that it does.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack._strategy.chart import ROWS, UP_CARDS, chart_move, row_of, total_row
from blackjack._strategy.indices import INSURANCE, IndexPlay, Question, Side, choose_move
from blackjack.analysis._counter import Counter
from blackjack.analysis._curves import MOVES
from blackjack.analysis._decisions import Decision, decisions, first_hands
from blackjack.analysis._hands import TWO_CARDS, Floats, values_of
from blackjack.analysis._tags import ALL_COUNTS
from blackjack.casino import surrenders_early

_NOTHING = 1e-14  # A smaller gain is rounding dust.
_LOWEST = int(ALL_COUNTS[0])
_FOR_TOTALS: tuple[Question, ...] = ("surrender", "double", "stand")
_FOR_PAIRS: tuple[Question, ...] = ("surrender", "split")


class Ranked(NamedTuple):
    gain: float
    play: IndexPlay


def ranked_plays(counter: Counter) -> list[Ranked]:
    found = list(_insurance(counter))
    for up in UP_CARDS:
        by_total = defaultdict(list)
        for decision in decisions(counter.rules, counter.chart, up):
            by_total[total_row(decision.example)].append(decision)
        for group in by_total.values():
            found += _plays_for_total(counter, up, group)
    return sorted(found, key=lambda ranked: -ranked.gain)


def _insurance(counter: Counter) -> Iterator[Ranked]:
    chances = first_hands(counter.rules, 1)[TWO_CARDS]
    if counter.rules.peek and surrenders_early(counter.rules, 1):  # That comes before the offer.
        moves = (
            chart_move(counter.chart, values_of(hand), 1, MOVES) for hand in TWO_CARDS.tolist()
        )
        chances *= [move != "surrender" for move in moves]
    insured = counter.earnings(1, TWO_CARDS, chances)[:, MOVES.index("insure")]
    return _best_index(counter, INSURANCE, 1, "insure", insured, np.zeros_like(insured))


def _plays_for_total(counter: Counter, up: int, group: list[Decision]) -> list[Ranked]:
    """The plays for one total and for its pair, which bear on each other."""
    earnings = [counter.earnings(up, each.hands, each.chances) for each in group]
    questions = dict.fromkeys(
        (row, move)
        for each in group
        for row in (total_row(each.example), row_of(each.example))
        for move in (_FOR_PAIRS if row[0] == "P" else _FOR_TOTALS)
        if row in ROWS and move in each.legal
    )

    def earned(plays: Sequence[IndexPlay]) -> Floats:
        total = np.zeros((2, len(ALL_COUNTS)))
        steps = sorted({0, len(ALL_COUNTS), *(play.index - _LOWEST for play in plays)})
        for each, by_move in zip(group, earnings, strict=True):
            for low, high in pairwise(steps):
                count = _LOWEST + low
                move = choose_move(counter.chart, plays, each.example, up, each.legal, count)
                total[:, low:high] += by_move[:, MOVES.index(move), low:high]
        return total

    chosen: list[Ranked] = []
    while True:
        plays = [ranked.play for ranked in chosen]
        before, trials = earned(plays), list[Ranked]()
        for row, move in questions:
            always = earned([*plays, IndexPlay(row, up, move, _LOWEST, "above")])
            never = earned([*plays, IndexPlay(row, up, move, _LOWEST, "below")])
            trials += _best_index(counter, row, up, move, always - before, never - before)
        if not trials:
            return chosen
        chosen.append(best := max(trials, key=lambda ranked: ranked.gain))
        del questions[best.play.hand, best.play.move]


def _best_index(
    counter: Counter, hand: str, up: int, move: Question, made: Floats, not_made: Floats
) -> Iterator[Ranked]:
    """The best play, if it gains, given the gains at each count with the move and without it.

    The index is the best for a flat bet, so that it does not rest on the spread.
    """

    def by_index(below: Floats, above: Floats) -> Floats:
        # Each sum starts from its own end, which keeps the gains at rare counts from being lost.
        sums: Floats = below.cumsum(axis=1)[:, :-1] + above[:, ::-1].cumsum(axis=1)[:, -2::-1]
        return sums

    gains: dict[Side, Floats] = {
        "above": by_index(not_made, made),
        "below": by_index(made, not_made),
    }
    side = max(gains, key=lambda side: gains[side][0].max())
    place = gains[side][0].argmax()
    index, (flat, spread) = int(ALL_COUNTS[place + 1]), gains[side][:, place]
    if index in counter.usual_counts and min(flat, spread) > _NOTHING:
        yield Ranked(float(spread), IndexPlay(hand, up, move, index, side))

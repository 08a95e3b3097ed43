"""Finds the index plays, by trying each on top of the chart and the better plays before it.

Every trial goes through `choose_move`, so a play is valued for all that it does.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.decisions import Decision, decisions, first_hands
from blackjack.analysis.calculator.hands import TWO_CARDS, Floats, values_of
from blackjack.analysis.counts.counter import CardCounter, counter_at
from blackjack.analysis.counts.curves import MOVES
from blackjack.analysis.counts.tags import ALL_COUNTS
from blackjack.casino import Rules, surrenders_early
from blackjack.core.parallel import share_out
from blackjack.core.progress import Progress
from blackjack.strategy.chart import ROWS, UP_CARDS, Chart, chart_move, row_of, total_row
from blackjack.strategy.counting import System
from blackjack.strategy.indices import INSURANCE, IndexPlay, Question, Side, choose_move

_NOTHING = 1e-14  # A smaller gain is only a rounding error.
_FLAT = 0  # The row of the gains at a flat bet.
_LOWEST = int(ALL_COUNTS[0])
_FOR_TOTALS: tuple[Question, ...] = ("surrender", "double", "stand")
_FOR_PAIRS: tuple[Question, ...] = ("surrender", "split")


class Ranked(NamedTuple):
    gain: float
    play: IndexPlay


def ranked_plays(rules: Rules, system: System, chart: Chart, progress: Progress) -> list[Ranked]:
    found = []
    # The ace is the most work, so it starts first.
    for plays in share_out(partial(_plays_against, rules, system, chart), sorted(UP_CARDS)):
        found += plays
        progress(1 / len(UP_CARDS))
    return sorted(found, key=lambda ranked: -ranked.gain)


def _plays_against(rules: Rules, system: System, chart: Chart, up: int) -> list[Ranked]:
    counter = counter_at(rules, system)
    found = list(_insurance(counter, chart)) if up == 1 else []
    by_total = defaultdict(list)
    for decision in decisions(rules, chart, up):
        by_total[total_row(decision.example)].append(decision)
    for group in by_total.values():
        found += _plays_for_total(counter, chart, up, group)
    return found


def _insurance(counter: CardCounter, chart: Chart) -> Iterator[Ranked]:
    chances = first_hands(counter.rules, 1)[TWO_CARDS]
    if counter.rules.peek and surrenders_early(counter.rules, 1):
        # A hand that is surrendered early is never offered insurance.
        for place, hand in enumerate(TWO_CARDS.tolist()):
            if chart_move(chart, values_of(hand), 1, MOVES) == "surrender":
                chances[place] = 0
    insured = counter.earnings(1, TWO_CARDS, chances)[:, MOVES.index("insure")]
    return _best_index(counter, INSURANCE, 1, "insure", insured, np.zeros_like(insured))


def _plays_for_total(
    counter: CardCounter, chart: Chart, up: int, group: list[Decision]
) -> list[Ranked]:
    """The plays for one total and for its pair, which bear on each other."""
    earnings = [counter.earnings(up, each.hands, each.chances) for each in group]
    open_questions = _questions(group)

    def earned(plays: Sequence[IndexPlay]) -> Floats:
        """What these hands earn at each count: at a flat bet, and under the spread."""
        total = np.zeros((2, len(ALL_COUNTS)))
        # No move changes between one index and the next.
        steps = sorted({0, len(ALL_COUNTS), *(play.index - _LOWEST for play in plays)})
        for each, by_move in zip(group, earnings, strict=True):
            for low, high in pairwise(steps):
                count = _LOWEST + low
                move = choose_move(chart, plays, each.example, up, each.legal, count)
                total[:, low:high] += by_move[:, MOVES.index(move), low:high]
        return total

    chosen: list[Ranked] = []
    while True:
        plays = [ranked.play for ranked in chosen]
        before = earned(plays)
        trials: list[Ranked] = []
        for row, move in open_questions:
            always = earned([*plays, IndexPlay(row, up, move, _LOWEST, "above")])
            never = earned([*plays, IndexPlay(row, up, move, _LOWEST, "below")])
            trials += _best_index(counter, row, up, move, always - before, never - before)
        if not trials:
            return chosen
        best = max(trials, key=lambda ranked: ranked.gain)
        chosen.append(best)
        open_questions.remove((best.play.hand, best.play.move))


def _questions(group: list[Decision]) -> list[tuple[str, Question]]:
    """Each row and move that could have an index, once."""
    questions = []
    for decision in group:
        for row in (total_row(decision.example), row_of(decision.example)):
            moves = _FOR_PAIRS if row[0] == "P" else _FOR_TOTALS
            questions += [(row, move) for move in moves if row in ROWS and move in decision.legal]
    return list(dict.fromkeys(questions))


def _best_index(
    counter: CardCounter, hand: str, up: int, move: Question, made: Floats, not_made: Floats
) -> Iterator[Ranked]:
    """The best play, if it gains, given the gains at each count with the move and without it.

    The index is the best for a flat bet, so that it does not rest on the spread.
    """

    def by_index(below: Floats, above: Floats) -> Floats:
        """For each index but the lowest, the gains below it and those from it up, added."""
        # Each sum starts from its own end, which keeps the gains at rare counts from being lost.
        up_to = below.cumsum(axis=1)
        down_to = above[:, ::-1].cumsum(axis=1)[:, ::-1]
        sums: Floats = up_to[:, :-1] + down_to[:, 1:]
        return sums

    gains: dict[Side, Floats] = {
        "above": by_index(not_made, made),
        "below": by_index(made, not_made),
    }
    side = max(gains, key=lambda side: gains[side][_FLAT].max())
    place = gains[side][_FLAT].argmax()
    index = int(ALL_COUNTS[place + 1])
    flat, spread = gains[side][:, place]
    if index in counter.usual_counts and min(flat, spread) > _NOTHING:
        yield Ranked(float(spread), IndexPlay(hand, up, move, index, side))

"""The value of each move for each hand, as a curve over the richness of the shoe.

The unseen cards are a fair sample of the full shoe less the cards on the table, but for what the
count says. So a curve passes through the exact value in that shoe. Its shape comes from three
mean shoes, so large that no rank's share has to be rounded and no hand disturbs them.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from blackjack._strategy.chart import UP_CARDS, Chart
from blackjack._strategy.counting import System
from blackjack.analysis._charting import chart
from blackjack.analysis._hands import (
    COPIES,
    NONE,
    SIZE,
    Floats,
    Ints,
    copies_of,
    full_shoe,
    ints,
    natural_column,
)
from blackjack.analysis._queries import solvers
from blackjack.analysis._tags import mean_shoe, richness_of
from blackjack.casino import Rules

# The last is no move, but the chance that the dealer has a natural, which makes a curve too.
MOVES = ("stand", "hit", "double", "split", "surrender", "insure", "natural")
_SOLVED_AT = np.array([-8.0, 0.0, 8.0])
_RICHEST = 20  # The curves are not trusted further out, and stay level.
_LARGE_SHOE = 1000  # Decks.
_HANDS = np.flatnonzero(SIZE >= 2)


class Curves(NamedTuple):
    chart: Chart
    terms: dict[int, Floats]  # By up card: for each hand and move, the factors of `powers`.


def powers(richness: Floats) -> Floats:
    """For each richness: 1, itself and its square. A curve is a weighted sum of these."""
    return np.vander(richness.clip(-_RICHEST, _RICHEST), len(_SOLVED_AT), increasing=True)


def on_table(system: System, up: int) -> tuple[Ints, Ints]:
    """For each hand with the up card: the number of cards, and the sum of their doubled tags."""
    return SIZE + 1, (COPIES + copies_of([up])) @ ints(system.halves)


def curves_of(rules: Rules, system: System, progress: Callable[[float], None]) -> Curves:
    def solve(shoe: Ints) -> Floats:
        """The values by up card, hand and move. A move that is not legal has 0."""
        found = np.zeros((len(UP_CARDS), NONE, len(MOVES)))
        for up, column, (_, solver) in zip(UP_CARDS, found, solvers(rules, shoe), strict=True):
            left = shoe - copies_of([up]) - COPIES[_HANDS]
            natural = np.zeros(len(_HANDS))
            if up in (1, 10):
                natural = left[:, natural_column(up)] / left.sum(axis=1)
            insure = 1.5 * natural - 0.5  # It costs half a bet, and pays a whole one.
            values = solver.values(_HANDS) | {"insure": insure, "natural": natural}
            column[_HANDS] = np.transpose([values[move] for move in MOVES])
            progress(1 / len(UP_CARDS) / (len(_SOLVED_AT) + 1))
        return np.where(np.isfinite(found), found, 0)

    best_chart = chart(rules=rules)  # The next line finds its solvers in the cache.
    exact = solve(full_shoe(rules.decks))
    solved = [solve(mean_shoe(system, richness, _LARGE_SHOE)) for richness in _SOLVED_AT]
    # Fit a parabola through the three mean shoes, then shift it to meet the exact value.
    terms = np.stack(solved, axis=-1) @ np.linalg.inv(powers(_SOLVED_AT)).T
    for up, curve, values in zip(UP_CARDS, terms, exact, strict=True):
        cards, halves = on_table(system, up)
        richness = richness_of(rules, system, cards.astype(float), halves.astype(float))
        curve[..., 0] += values - np.einsum("hmp,hp->hm", curve, powers(richness))
    return Curves(best_chart, dict(zip(UP_CARDS, terms, strict=True)))

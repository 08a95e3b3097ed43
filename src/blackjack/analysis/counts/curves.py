"""The value of each move for each hand, as a curve over the richness of the shoe.

The unseen cards are a fair sample of the full shoe less the cards on the table, but for what the
count says. So a curve passes through the exact value in that shoe. Its shape comes from three
mean shoes, so large that no rank's share has to be rounded and no hand disturbs them.
"""

from functools import lru_cache

import numpy as np

from blackjack.analysis.calculator.casino import CasinoSolver
from blackjack.analysis.calculator.hands import (
    COPIES,
    NO_CARDS,
    NONE,
    SIZE,
    Floats,
    Ints,
    copies_of,
    full_shoe,
    ints,
)
from blackjack.analysis.counts.tags import mean_shoe, richness_of
from blackjack.casino import Rules
from blackjack.strategy.chart import UP_CARDS
from blackjack.strategy.counting import System

# The last is no move, but the chance that the dealer has a natural, which makes a curve too.
MOVES = ("stand", "hit", "double", "split", "surrender", "insure", "natural")
_SOLVED_AT = np.array([-8.0, 0.0, 8.0])
_RICHEST = 20  # The curves are not trusted further out, and stay level.
_LARGE_SHOE = 1000  # Decks.
_HANDS = np.flatnonzero(SIZE >= 2)


def powers(richness: Floats) -> Floats:
    """For each richness: 1, itself and its square. A curve is a weighted sum of these."""
    return np.vander(richness.clip(-_RICHEST, _RICHEST), len(_SOLVED_AT), increasing=True)


def on_table(system: System, up: int) -> tuple[Ints, Ints]:
    """For each hand with the up card: the number of cards, and the sum of their doubled tags."""
    return SIZE + 1, (COPIES + copies_of([up])) @ ints(system.halves)


@lru_cache(maxsize=len(UP_CARDS))
def curves_against(rules: Rules, system: System, up: int) -> Floats:
    """For each hand and move, the factors of `powers`."""
    shoes = [mean_shoe(system, richness, _LARGE_SHOE) for richness in _SOLVED_AT]
    solved = [_values(rules, shoe, up) for shoe in shoes]
    exact = _values(rules, full_shoe(rules.decks), up)
    # Fit a parabola through the three mean shoes, then shift it to meet the exact value.
    curves: Floats = np.stack(solved, axis=-1) @ np.linalg.inv(powers(_SOLVED_AT)).T
    cards, halves = on_table(system, up)
    richness = richness_of(rules, system, cards.astype(float), halves.astype(float))
    curves[..., 0] += exact - np.einsum("hmp,hp->hm", curves, powers(richness))
    return curves


def _values(rules: Rules, shoe: Ints, up: int) -> Floats:
    """By hand and move. A move that is not legal has 0."""
    solver = CasinoSolver(rules, shoe - copies_of([up]), up, NO_CARDS)
    natural = 1 - solver.showdown.no_natural(solver.shoe - COPIES[_HANDS])
    insure = 1.5 * natural - 0.5  # It costs half a bet, and pays a whole one.
    values = solver.values(_HANDS) | {"insure": insure, "natural": natural}
    found = np.zeros((NONE, len(MOVES)))
    found[_HANDS] = np.transpose([values[move] for move in MOVES])
    return np.where(np.isfinite(found), found, 0)

"""What a count says of the cards still unseen, and how often each count is met.

All systems are put on one scale, richness: the Hi-Lo true count that is as far from a full shoe,
in standard deviations of the tags.
"""

import math
from typing import NamedTuple

import numpy as np

from blackjack.analysis.calculator.hands import Floats, Ints, full_shoe, int_range, ints
from blackjack.casino import Rules
from blackjack.strategy.counting import HI_LO, LARGEST_COUNT, System

# The first and the last stand for all counts beyond them.
ALL_COUNTS = int_range(-LARGEST_COUNT - 1, LARGEST_COUNT + 2)
_SHARES = full_shoe(1) / 52
_CARDS_A_ROUND = 5.4
_LEAST_UNSEEN = 8
_DEPTHS = 30  # So many depths of the shoe are sampled.
_SUMS = 60  # At each, so many sums of the discards' tags on each side of their mean.


def _deviations(by_rank: Floats) -> Floats:
    """Each rank's distance from the mean card."""
    centred: Floats = by_rank - _SHARES @ by_rank
    return centred


def _sd(by_rank: Floats) -> float:
    return math.sqrt(_SHARES @ _deviations(by_rank) ** 2)


def scale_of(system: System) -> float:
    """The system's true count at a richness of 1."""
    return _sd(np.array(system.tags, float)) / _sd(np.array(HI_LO.tags, float))


def mean_shoe(system: System, richness: float, decks: int) -> Ints:
    """A shoe with each rank in the share that it has, on average, at this richness."""
    tags = np.array(system.tags, float)
    change = richness * scale_of(system) / 52 * _deviations(tags) / _sd(tags) ** 2
    shoe: Ints = np.rint(full_shoe(decks) * (1 - change)).astype(np.int64)
    return shoe


class ShoeStates(NamedTuple):
    """The ways that a shoe can stand when some cards are on the table."""

    chance: Floats
    count_at_move: Ints  # As a place in ALL_COUNTS.
    count_at_bet: Ints  # The same, before those cards were dealt.
    richness: Floats


def shoe_states(rules: Rules, system: System, cards: int, halves: int) -> ShoeStates:
    """For so many cards on the table, whose doubled tags have this sum."""
    tags = ints(system.halves)
    size = 52 * rules.decks
    depths, chances = _depths(rules, size - cards - _LEAST_UNSEEN)
    shoe_sum = full_shoe(rules.decks) @ tags
    others = size - cards  # The cards that are not on the table.

    # The discards' sum is close to normal, but takes only the values that the tags can make.
    mean = depths * (shoe_sum - halves) / others
    sd = _sd(tags.astype(float)) * np.sqrt(depths * (others - depths) / (others - 1)) + 1e-9
    step = np.gcd.reduce(tags - tags[0])
    nearest = depths * tags[0] + step * np.rint((mean - depths * tags[0]) / step)
    stride = step * np.ceil(7 * sd / _SUMS / step)  # Wide enough to reach seven deviations.
    sums = nearest + stride * int_range(-_SUMS, _SUMS + 1)
    chance = np.exp(-(((sums - mean) / sd) ** 2) / 2)
    chance *= chances / chance.sum(axis=1, keepdims=True)

    def place_of_count(seen: Floats, unseen: Floats) -> Ints:
        """As `System.count`, from the sum of the doubled tags seen and the cards unseen."""
        running = system.start(rules.decks) + seen // 2
        true = seen * 26 // unseen  # Half the sum, over the decks unseen.
        counts = true if system.balanced else running
        return np.searchsorted(ALL_COUNTS[:-1], counts)

    unseen = others - depths
    possible = chance > 0
    return ShoeStates(
        chance=chance[possible],
        count_at_move=place_of_count(sums + halves, unseen)[possible],
        count_at_bet=place_of_count(sums, size - depths)[possible],
        richness=richness_of(rules, system, size - unseen, sums + halves)[possible],
    )


def by_count(places: Ints, weights: Floats) -> Floats:
    """The sum of the weights at each of ALL_COUNTS, given each weight's place there."""
    return np.bincount(places, weights, len(ALL_COUNTS)).astype(float)


def richness_of(rules: Rules, system: System, cards: Floats, halves: Floats) -> Floats:
    """The richness once so many cards are seen, whose doubled tags have this sum."""
    surplus = halves / 2 - cards * system.per_deck / 52
    richness: Floats = surplus * 52 / (52 * rules.decks - cards) / scale_of(system)
    return richness


def _depths(rules: Rules, deepest: int) -> tuple[Floats, Floats]:
    """A column of the numbers of discards at the start of a round, and one of their chances."""
    last = min(52 * rules.decks * rules.penetration / 100, deepest)
    first = _CARDS_A_ROUND / 2  # The round after a shuffle stands for the depths up to this.
    width = max(last - first, 0) / _DEPTHS
    depths = np.rint([0, *(first + width * np.arange(0.5, _DEPTHS))])
    chances = np.array([_CARDS_A_ROUND] + [width] * _DEPTHS)
    return depths[:, None], chances[:, None] / chances.sum()

"""The generator against its definition, and the shuffles against what a fair one must give."""

from collections import Counter
from math import sqrt
from random import Random

import numpy as np
import pytest

from blackjack import casino
from blackjack.analysis.simulator import kernel, shuffling
from blackjack.analysis.simulator.runner import Betting, Scenario, Simulator
from blackjack.strategy.chart import simple_charts
from tests.support import chi_square


def test_the_generator_is_xoroshiro128_star_star():
    def rotate(bits, by):
        return (bits << by | bits >> 64 - by) % 2**64

    a, b = state = 2**64 - 2, 2**63 + 5
    for _ in range(100):
        high, low, state = shuffling.random_words(state)
        assert (high, low) == divmod(rotate(a * 5 % 2**64, 7) * 9 % 2**64, 2**32)
        b ^= a
        a, b = rotate(a, 24) ^ b ^ (b << 16) % 2**64, rotate(b, 37)


@pytest.mark.parametrize("choices", [1, 2, 51, 311, 415])
def test_exactly_as_many_words_give_each_pair_of_picks(choices):
    """The words of a pair lie in one run, and only those at its ends can be passed over."""
    pairs = choices * (choices + 1)
    for pair in Random(1).sample(range(pairs), min(pairs, 300)):
        first, stop = (-(-number * 2**32 // pairs) for number in (pair, pair + 1))
        ends = [shuffling.two_picks(word, choices) for word in (first, first + 1, stop - 1)]
        assert {end[:2] for end in ends} == {divmod(pair, choices + 1)}
        assert stop - first - sum(not is_fair for _, _, is_fair in ends) == 2**32 // pairs


@pytest.mark.parametrize(("used", "size"), [(1, 4), (2, 4), (3, 4), (4, 4), (3, 3), (2, 3)])
def test_shuffling_in_the_used_cards_gives_every_order_alike(used, size):
    rng, state, orders = Random(1), (2**40 + 1, 22), Counter()
    for _ in range(12_000):
        shoe = [-1, *range(used), *rng.sample(range(used, size), size - used)]
        state = shuffling.shuffle_in(shoe, 1, used, 1 + size, state)
        orders[tuple(shoe)] += 1
    # The limits are the 99.9% points of chi-square with 23 and 5 degrees of freedom.
    cells, limit = (24, 49.73) if size == 4 else (6, 20.52)
    assert chi_square(orders, cells) < limit


@pytest.mark.slow
@pytest.mark.parametrize("words", ["1D", "6D", "2D 25%"])
def test_the_kernels_shoes_are_fair_in_each_place_and_between_places_and_shoes(words):
    """A shoe that is dealt deep is built anew, and a shallow one has its used cards swapped in."""
    rules = casino.Rules.parse(words)
    simulator = Simulator(Scenario(rules, simple_charts(rules)["dealer"]))
    size, shoes = simulator.setup.size, simulator.new_shoes(1, range(100))
    deal = simulator.dealer(Betting(), simulator._new_tally())
    dealt = []
    for _ in range(200):
        deal(1, shoes)
        dealt.append(shoes.cards[:, :size].astype(int) - 1)
        shoes.positions[:, kernel.AT] = simulator.setup.cut
    cards, copies = np.array(dealt), rules.decks * np.array([4] * 9 + [16])
    assert (np.sort(cards) == np.repeat(range(10), copies)).all()

    def assert_fair(cells, chances):
        expected = np.ravel(chances) * cells.size
        found = np.bincount(cells.ravel(), minlength=len(expected))
        freedom = len(expected) - 1
        assert ((found - expected) ** 2 / expected).sum() < freedom + 4 * sqrt(2 * freedom)

    shares = copies / size
    together = (np.outer(copies, copies) - np.diag(copies)) / (size * (size - 1))
    # In a shallow shoe the unseen cards rightly stay, so only those before the cut are new.
    new = cards[:, :, : size if rules.penetration >= 50 else simulator.setup.cut]
    places = new.shape[2]
    assert_fair(new + 10 * np.arange(places), np.tile(shares, places) / places)
    for gap in (1, 2, 3, 4):
        assert_fair(10 * new[:, :, :-gap] + new[:, :, gap:], together)
    assert_fair(10 * new[:-1] + new[1:], np.outer(shares, shares))

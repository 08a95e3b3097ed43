"""The kernel against the real engines, round for round, on the shoes that it shuffled."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings, strategies

from blackjack import Card, Rank, Result, Suit, casino, lab
from blackjack._games import LAB
from blackjack._strategy.chart import CELLS, ROWS, Chart, chart_move, simple_charts
from blackjack._strategy.counting import SYSTEMS, true_count
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.runner import CHUNK, Plan, Simulator
from tests.support import any_rules, chi_square, seeds


def random_chart(rng):
    """Any chart at all, so that every branch is taken; with rows by card count too."""

    def cells(choices):
        return tuple(rng.choices(choices, k=10))

    plain = [cell for cell, moves in CELLS.items() if "split" not in moves] + ["H"] * 4
    rows = {row: cells(["P"] * 12 + list(CELLS) if row[0] == "P" else plain) for row in ROWS}
    sizes = product(rng.sample(ROWS[:26], 5), (3, 4))
    return Chart(rows, {key: cells(["H", "S"]) for key in sizes})


class Stepper:
    """Has the kernel play one round at a time."""

    def __init__(self, plan, seed):
        self.simulator = Simulator(plan, fast=False)
        self.shoe, self.position = self.simulator.new_shoe(np.random.SeedSequence(seed))

    def play(self):
        """The count before the round, and its net result."""
        simulator, tally = self.simulator, Counter()
        simulator.loop(
            1, self.shoe, self.position, simulator.table, simulator.tags, tally, simulator.setup
        )
        count, net = divmod(next(iter(tally)), kernel.NETS)
        return count - kernel.COUNT_LIMIT, (net - kernel.NET_LIMIT) / 10


def deal_values(shoe, values):
    """Make the engine's shoe deal these values, from the cards that it really has."""
    draw = shoe.draw

    def draw_next():
        value = next(values)
        shoe._chosen = [next(card for card in shoe.cards or shoe.discards if card.value == value)]
        return draw()

    return draw_next


@settings(max_examples=60)
@given(any_rules, strategies.sampled_from(list(SYSTEMS.values())), seeds)
def test_casino_rounds(rules, system, seed):
    if seed % 3 == 0:  # Shoes that run out.
        rules = casino.Rules(**vars(rules) | {"decks": 1, "penetration": 90})
    chart = random_chart(Random(seed))
    stepper = Stepper(Plan(rules, chart, system, insure_from=1), seed)
    table = casino.Table(rules, bankroll=10**6)
    upcoming = []
    table._shoe.draw = deal_values(table._shoe, iter(lambda: upcoming.pop(0), None))

    def count_of(view):
        running = system.start(rules.decks) + system.running(view.seen)
        count = (
            true_count(running, 52 * rules.decks - len(view.seen)) if system.balanced else running
        )
        return max(-100, min(count, 100))

    for _ in range(150):
        start = len(table.view.discards)
        count, net = stepper.play()
        assert count == count_of(table.view)
        upcoming[:] = stepper.shoe[start : stepper.position[0]]
        table.apply(casino.Bet(1))
        while not (view := table.view).over:
            if view.phase is casino.Phase.INSURANCE:
                move = "insure" if count_of(view) >= 1 else "decline"
            else:
                hand = [card.value for card in view.seats[0].hands[view.hand].cards]
                move = chart_move(
                    chart, hand, view.dealer[-1].value, [move.value for move in view.moves]
                )
            table.apply(casino.Move(move))
        assert (float(view.seats[0].net), upcoming) == (net, [])
        table.next_round()


@settings(max_examples=20)
@given(seeds)
def test_lab_games(seed):
    rng = Random(seed)
    chart = random_chart(rng)
    table = Simulator(Plan(LAB, chart), fast=False).table
    deck = [Card(rank, suit) for rank in Rank for suit in Suit]
    for roll in list(range(4)) * 50:
        rng.shuffle(deck)
        game = lab.Game(cards=deck, dealer_draws=roll)
        while not game.view.over:
            hand = [card.value for card in game.view.hands[0].cards]
            game.apply(
                lab.Move.DRAW
                if chart_move(chart, hand, deck[3].value, ("hit", "stand")) == "hit"
                else lab.Move.HOLD
            )
        net = {Result.WIN: 10, Result.PUSH: 0, Result.LOSE: -10}[game.view.hands[0].result]
        assert kernel.play_lab_game([card.value for card in deck], roll, table) == (
            net,
            len(game._deck.dealt),
        )


def test_the_generator_is_xoshiro128_plus():
    def rotate(word):
        return (word << 11 | word >> 21) % 2**32

    dice = (1, 2**32 - 2, 3, 2**31)
    s = list(dice)
    for _ in range(100):
        number, dice = kernel.random_word(dice)
        assert number == (s[0] + s[3]) % 2**32
        shifted = (s[1] << 9) % 2**32
        for target, source in ((2, 0), (3, 1), (1, 2), (0, 3)):
            s[target] ^= s[source]
        s[2], s[3] = s[2] ^ shifted, rotate(s[3])


@pytest.mark.parametrize(("used", "size"), [(1, 4), (2, 4), (3, 4), (4, 4), (3, 3), (2, 3)])
def test_shuffling_in_the_used_cards_gives_every_order_alike(used, size):
    rng, dice, orders = Random(1), (1, 22, 333, 4444), Counter()
    for _ in range(12_000):
        shoe = [-1, *range(used), *rng.sample(range(used, size), size - used)]
        dice = kernel.shuffle_in(shoe, 1, used, 1 + size, dice)
        orders[tuple(shoe)] += 1
    # The limits are the 99.9% points of chi-square with 23 and 5 degrees of freedom.
    cells, limit = (24, 49.73) if size == 4 else (6, 20.52)
    assert chi_square(orders, cells) < limit


@pytest.mark.parametrize("rules", [LAB, casino.Rules.parse("1D 90% RSA LS")], ids=str)
def test_python_and_numba_agree_and_threads_change_nothing(rules):
    plan = Plan(rules, random_chart(Random(1)), SYSTEMS["zen"], insure_from=2)
    fast = Simulator(plan)
    assert fast.compiled
    assert np.array_equal(
        fast.run(30_000, 5, 1)[0], Simulator(plan, fast=False).run(30_000, 5, 1)[0]
    )
    rounds = 3 * CHUNK + 7
    one, three, other_seed = (
        fast.run(rounds, seed, threads)[0] for seed, threads in ((5, 1), (5, 3), (6, 3))
    )
    assert one.sum() == rounds
    assert np.array_equal(one, three)
    assert not np.array_equal(one, other_seed)


def test_habits():
    moves = {
        name: [
            chart_move(chart, hand, 10, ("hit", "stand"))
            for hand in ([5, 6], [10, 2], [1, 6], [10, 7])
        ]
        for name, chart in simple_charts(casino.Rules(hits_soft_17=True)).items()
    }
    assert moves == {
        "always-stand": ["stand"] * 4,
        "never-bust": ["hit", "stand", "hit", "stand"],
        "dealer": ["hit", "hit", "hit", "stand"],
    }

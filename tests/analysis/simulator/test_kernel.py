"""The kernel against the real engines, round for round, on the shoes that it shuffled."""

import re
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings, strategies

from blackjack import Card, Rank, Result, Suit, casino, lab
from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.runner import CHUNK, Betting, Scenario, Simulator, tags_of
from blackjack.casino.shoe import Shoe
from blackjack.games import LAB
from blackjack.strategy.chart import CELLS, ROWS, Chart, chart_move, simple_charts
from blackjack.strategy.counting import HI_LO, SYSTEMS, System
from blackjack.strategy.indices import INSURANCE, IndexPlay, choose_move, insures
from blackjack.strategy.spreads import Spread, Step, read_spread
from tests.support import ordinary_rules, seeds

HALVES = System("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1))
RED_SEVEN = System("Red 7", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1))  # Unbalanced, in halves.
any_system = strategies.sampled_from([*SYSTEMS.values(), HALVES, RED_SEVEN])
ONE_SPOT = Betting()
HIT_OR_STAND = "hit", "stand"
RARE_WORDS = (
    "ES",
    "ES10",
    "ES10 LS",
    "ENHC ES10 LS",
    "OBO LS",
    "OBO ES",
    "HSA RSA",
    "DA3 CHARLIE5",
)


def random_chart(rng):
    """Any chart at all, so that every branch is taken; with rows by card count too."""

    def cells(choices):
        return tuple(rng.choices(choices, k=10))

    plain = [cell for cell, moves in CELLS.items() if "split" not in moves] + ["H"] * 4
    rows = {row: cells(["P"] * 12 + list(CELLS) if row[0] == "P" else plain) for row in ROWS}
    sizes = product(rng.sample(ROWS[:26], 5), (3, 4))
    return Chart(rows, {key: cells(["H", "S"]) for key in sizes})


def random_plays(rng, middle=0, number=500):
    """Index plays for many of the cells, at counts that a shoe often has."""

    def play(hand, up, move):
        return IndexPlay(
            hand, up, move, middle + rng.randint(-4, 4), rng.choice(["above", "below"])
        )

    cells = product(("H4", "S12", *ROWS), range(1, 11), ("surrender", "split", "double", "stand"))
    chosen = rng.sample(list(cells), number)
    return play(INSURANCE, 1, "insure"), *(play(*cell) for cell in chosen)


class Stepper:
    """Has the kernel play one round at a time."""

    def __init__(self, scenario, seed, betting=ONE_SPOT):
        self.simulator, self.betting = Simulator(scenario, fast=False), betting
        self.shoes = self.simulator.new_shoes(seed, [0])
        (self.shoe,), _, (self.position,) = self.shoes
        self._tally = Counter()
        self._deal = self.simulator.dealer(betting, self._tally, keeps_winnings=True)

    def play(self):
        """The count before the round, and its net result."""
        self._tally.clear()
        self._deal(1, self.shoes)
        self.has_left = bool(self._tally[kernel.LEAVES])
        count, net = divmod(min(self._tally) % kernel.HALF, kernel.NETS)
        return count - kernel.COUNT_LIMIT, (net - kernel.NET_LIMIT) / 10


def deal_values(shoe, values):
    """Make the engine's shoe deal these values, from the cards that it really has."""
    draw = shoe.draw

    def draw_next():
        value = next(values)
        shoe._chosen = [next(card for card in shoe.cards or shoe.discards if card.value == value)]
        return draw()

    return draw_next


def answer(scenario, view):
    """The move of the seat whose turn it is. The last seats are the counter's spots."""
    plays = scenario.plays if view.turn >= scenario.others else ()
    count = scenario.system.count(view.seen, scenario.rules.decks) if plays else 0
    if view.phase is casino.Phase.INSURANCE:
        return "insure" if insures(plays, count) else "decline"
    hand = [card.value for card in view.seats[view.turn].hands[view.hand].cards]
    legal, otherwise = [move.value for move in view.moves], "stand"  # As split aces must.
    later = []
    if view.phase is casino.Phase.EARLY_SURRENDER:
        later, otherwise = ["split"] * (hand[0] == hand[1]), "decline"
    move = choose_move(scenario.chart, plays, hand, view.dealer[-1].value, legal + later, count)
    return move if move in legal else otherwise


def play_on_both(scenario, stepper, rounds):
    """Check each round's count, result and cards, and give the engine's last views."""
    table = casino.Table(scenario.rules, scenario.others + 1, bankroll=10**6)
    upcoming, views = [], []
    table._shoe.draw = deal_values(table._shoe, iter(lambda: upcoming.pop(0), None))
    for _ in range(rounds):
        start = len(table.view.discards)
        count, net = stepper.play()
        assert count == max(
            -100, min(scenario.system.count(table.view.seen, scenario.rules.decks), 100)
        )
        upcoming[:] = stepper.shoe[start : stepper.position[0]]
        for _ in table.view.seats:
            table.apply(casino.Bet(1))
        while not (view := table.view).over:
            table.apply(casino.Move(answer(scenario, view)))
        assert (float(view.seats[-1].net), upcoming) == (net, [])
        views.append(view)
        table.next_round()
    return views


def play_spots_on_both(scenario, stepper, rounds):
    """As `play_on_both`, with a seat for each spot. Gives each round's spots, and the leaves."""
    rules, spread, leave = scenario.rules, stepper.betting.spread, stepper.betting.leave
    upcoming, spots_played, leaves, won = [], [], 0, [0]

    def fresh_shoe():
        shoe = Shoe(rules.decks, Random(1), ())
        shoe.draw = deal_values(shoe, iter(lambda: upcoming.pop(0), None))
        return shoe

    shoe = fresh_shoe()
    for _ in range(rounds):
        leaving = leave is not None and scenario.system.count(shoe.discards, rules.decks) <= leave
        if leaving:
            shoe, leaves = fresh_shoe(), leaves + 1
        count = scenario.system.count(shoe.discards, rules.decks)
        _, bet, spots = spread.step(count)
        tallied, net = stepper.play()
        assert (tallied, stepper.has_left) == (max(-100, min(count, 100)), leaving)

        upcoming[:] = stepper.shoe[len(shoe.discards) : stepper.position[kernel.AT]]
        table = casino.Table(rules, scenario.others + 1, bankroll=10**6, computers=scenario.others)
        table.reseat([spots])
        table._shoe = shoe
        for _ in table.view.seats:
            table.apply(casino.Bet(1))
        while not (view := table.view).over:
            table.apply(casino.Move(answer(scenario, view)))
        assert (float(sum(seat.net for seat in view.seats[-spots:])), upcoming) == (net, [])
        table.next_round()

        spots_played.append(spots)
        won.append(won[-1] + round(10 * bet * net))
        assert stepper.position[kernel.WON : kernel.LOWEST + 1] == [won[-1], min(won)]
    return spots_played, leaves


@pytest.mark.slow
@settings(max_examples=30)
@given(ordinary_rules, any_system, seeds)
def test_spots_and_leaving(rules, system, seed):
    rng, start = Random(seed), system.start(rules.decks)
    plays = random_plays(rng, start, rng.choice([0, 40, 500]))
    others = rng.choice([0, 0, 1, 2])
    scenario = Scenario(rules, random_chart(rng), system, indices=plays, others=others)
    steps = (Step(start + n, rng.randint(1, 9), rng.randint(1, 3)) for n in (-1, 0, 1, 3))
    betting = Betting(Spread(tuple(steps)), rng.choice([None, start - 1, start - 3]))
    play_spots_on_both(scenario, Stepper(scenario, seed, betting), 100)


@pytest.mark.slow
@pytest.mark.parametrize("words", [*RARE_WORDS, "1D 90%", "1D 90% ENHC"])
def test_spots_under_rules_that_few_rounds_meet(words):
    rng = Random(words)
    rules = casino.Rules.parse(words if "D " in words else f"2D {words}")
    scenario = Scenario(rules, random_chart(rng), HI_LO, indices=random_plays(rng))
    betting = Betting(read_spread("-1:1,0:3x2,2:2x5"), leave=-6)
    spots, leaves = play_spots_on_both(scenario, Stepper(scenario, 1, betting), 400)
    assert (set(spots), leaves > 0) == ({1, 2, 3}, True)


@pytest.mark.slow
@settings(max_examples=40)
@given(ordinary_rules, any_system, seeds)
def test_casino_rounds(rules, system, seed):
    rng = Random(seed)
    plays = random_plays(rng, system.start(rules.decks), rng.choice([0, 40, 500]))
    others = rng.choice([0, 0, 0, 1, 2, 3])
    scenario = Scenario(
        rules, random_chart(rng), system, indices=plays[rng.randrange(2) :], others=others
    )
    play_on_both(scenario, Stepper(scenario, seed), 150)


@pytest.mark.slow
@pytest.mark.parametrize("others", [0, 2])
@pytest.mark.parametrize("words", RARE_WORDS)
def test_rules_that_few_rounds_meet(words, others):
    rng = Random(words)
    rules = casino.Rules.parse(f"2D 7:5 {words}")
    scenario = Scenario(rules, random_chart(rng), HI_LO, indices=random_plays(rng), others=others)
    play_on_both(scenario, Stepper(scenario, others), 500)


@pytest.mark.slow
@pytest.mark.parametrize("others", [0, 3])
@pytest.mark.parametrize(("words", "system"), [("ES 2:1", HALVES), ("ENHC DA3", RED_SEVEN)])
def test_shoes_that_run_out(words, system, others):
    rng = Random(others)
    rules = casino.Rules.parse(f"1D 90% {words}")
    scenario = Scenario(rules, random_chart(rng), system, indices=random_plays(rng), others=others)
    views = play_on_both(scenario, Stepper(scenario, 2), 600 if others else 1500)
    assert sum(view.ran_out for view in views) > 5


def test_a_round_that_takes_more_than_the_shoe_is_void():
    chart = Chart({row: ("P" if row[0] == "P" else "H",) * 10 for row in ROWS})
    scenario = Scenario(casino.Rules(decks=1), chart, others=3)
    cards = "23456" * 2 + "22" + "T" * 8 + "33" + "T" * 8 + "449999888877" + "557766AAAA"
    stepper = Stepper(scenario, 1)
    stepper.shoe[:52] = ["A23456789T".index(card) + 1 for card in cards]
    stepper.position[0] = 0
    assert stepper.play() == (0, 0)
    assert stepper.position[0] > 52


@pytest.mark.parametrize(("hit", "net"), [(9, 7.5), (2, -8.5)])
def test_the_tally_holds_the_largest_results(hit, net):
    """Four doubled hands, and insurance that loses."""
    chart = Chart({row: ("P" if row == "P8" else "Dh",) * 10 for row in ROWS})
    stepper = Stepper(Scenario(casino.Rules(), chart, HI_LO, insure_from=-99), 1)
    stepper.shoe[:14] = [8, 7, 8, 1, 8, 8, *[3, hit] * 4]
    stepper.position[0] = 0
    assert stepper.play() == (0, net)


def test_the_tally_holds_the_largest_result_of_three_spots():
    chart = Chart({row: ("P" if row == "P8" else "Dh",) * 10 for row in ROWS})
    scenario = Scenario(casino.Rules(), chart, HI_LO, insure_from=-99)
    stepper = Stepper(scenario, 1, Betting(read_spread("0:3x1")))
    stepper.shoe[:38] = [8, 8, 8, 7, 8, 8, 8, 1, *[8, 8, *[3, 2] * 4] * 3]
    stepper.position[kernel.AT] = 0
    assert stepper.play() == (0, -25.5)


@pytest.mark.slow
@pytest.mark.parametrize(("number", "others"), [(0, 0), (30, 0), (1500, 0), (0, 3), (1500, 2)])
def test_the_shortcuts_change_nothing(number, others):
    """With many plays and a long Charlie, not all of it fits in its table."""
    rng = Random(number)
    rules = casino.Rules.parse("2D ES10 DA3 CHARLIE7")
    plays = random_plays(rng, 0, number)
    simulator = Simulator(Scenario(rules, random_chart(rng), HI_LO, None, plays, others))
    betting = Betting(read_spread("0:1,2:2x1"))
    quick = simulator.run(300_000, 1, 1, betting=betting).tally
    _, _, rounds, turns, _ = simulator.tables
    assert (rounds.any(), turns.any()) == (others == 0, True)
    rounds[:] = turns[:] = 0
    assert np.array_equal(simulator.run(300_000, 1, 1, betting=betting).tally, quick)


@pytest.mark.slow
@pytest.mark.parametrize("words", ["6D", "1D 90% ENHC", "2D 0%"])
def test_the_loop_for_no_count_plays_as_the_other(words):
    rules, chart = casino.Rules.parse(words), random_chart(Random(1))
    uncounted, counted = (
        Simulator(Scenario(rules, chart, system)).run(100_000, 1, 1).tally.sum(axis=0)
        for system in (None, HI_LO)
    )
    assert np.array_equal(uncounted, counted)


@pytest.mark.slow
def test_trips_are_the_same_in_python_and_on_any_threads_and_start_with_fresh_shoes():
    scenario = Scenario(casino.Rules(decks=1), random_chart(Random(1)), HI_LO)
    betting = Betting(read_spread("-1:1,0:0,1:2x3"), leave=-4)
    slow, one, three = (
        Simulator(scenario, fast).deal_trips(100, [1, 9, 30], betting, 1, threads, lambda _: None)
        for fast, threads in ((False, 1), (True, 1), (True, 3))
    )
    assert np.array_equal([slow.won, slow.lowest], [one.won, one.lowest])
    assert np.array_equal([one.won, one.lowest], [three.won, three.lowest])
    assert not one.won[:, 0].any()  # The first round is at a count of 0, and is sat out.
    assert len(np.unique(one.won, axis=0)) > 90


@pytest.mark.slow
@settings(max_examples=20)
@given(seeds)
def test_lab_games(seed):
    rng = Random(seed)
    chart = random_chart(rng)
    table = Simulator(Scenario(LAB, chart), fast=False).tables[0]
    deck = [Card(rank, suit) for rank in Rank for suit in Suit]
    for roll in list(range(4)) * 50:
        rng.shuffle(deck)
        game = lab.Game(cards=deck, dealer_draws=roll)
        while not game.view.over:
            hand = [card.value for card in game.view.hands[0].cards]
            game.apply(
                lab.Move.DRAW
                if chart_move(chart, hand, deck[3].value, HIT_OR_STAND) == "hit"
                else lab.Move.HOLD
            )
        net = {Result.WIN: 10, Result.PUSH: 0, Result.LOSE: -10}[game.view.hands[0].result]
        assert kernel.play_lab_game([card.value for card in deck], roll, table) == (
            net,
            len(game._deck.dealt),
        )


@pytest.mark.parametrize("system", [HALVES, RED_SEVEN], ids=["balanced", "unbalanced"])
def test_a_scale_gives_the_count_that_dividing_would(system):
    """Tags of 10 at eight decks keep a running count, in halves, well within this range."""
    running, tags = np.arange(-40_000, 40_001), tags_of(system)
    for unseen in range(8 * 52 + 2):
        divided = running * 26 // max(unseen, 1) if system.balanced else running // 2
        assert np.array_equal(kernel.count_of(running, unseen, tags), divided)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "others"), [("lab", 0), ("1D 90% RSA LS", 0), ("1D 90% OBO ES10 HSA DA3", 6)]
)
def test_python_and_numba_agree_and_threads_change_nothing(rules, others):
    rng = Random(1)
    scenario = Scenario(LAB, random_chart(rng))
    if rules != "lab":
        rules, plays = casino.Rules.parse(rules), random_plays(rng, 0, 100)
        scenario = Scenario(rules, scenario.chart, HALVES, indices=plays, others=others)
    fast, slow = Simulator(scenario), Simulator(scenario, fast=False)
    assert fast.compiled
    assert np.array_equal(fast.run(8000, 5, 1).halves, slow.run(8000, 5, 1).halves)
    rounds = (1 if others else 5) * CHUNK + 7
    one, three = (fast.run(rounds, 5, threads) for threads in (1, 3))
    assert one.tally.sum() == rounds
    assert np.array_equal(one.halves, three.halves)
    assert one.reach == three.reach
    assert not np.array_equal(fast.run(8000, 5, 1).tally, fast.run(8000, 6, 1).tally)


def test_shoes_go_whole_to_each_half_in_turn():
    simulator = Simulator(Scenario(casino.Rules(decks=1), simple_charts(LAB)["dealer"]), fast=False)
    sizes = [[half.sum() for half in simulator.run(n, 1, 1).halves] for n in range(1, 25)]
    grown = "".join(str(step.argmax()) for step in np.diff([[0, 0], *sizes], axis=0))
    assert re.match("0{5,10}1{5,10}0{4}", grown)


def test_habits():
    moves = {
        name: [
            chart_move(chart, hand, 10, HIT_OR_STAND) for hand in ([5, 6], [10, 2], [1, 6], [10, 7])
        ]
        for name, chart in simple_charts(casino.Rules(hits_soft_17=True)).items()
    }
    assert moves == {
        "always-stand": ["stand"] * 4,
        "never-bust": ["hit", "stand", "hit", "stand"],
        "dealer": ["hit", "hit", "hit", "stand"],
    }

"""The kernel at Free Bet and Spanish 21: round for round with the engine, and on average."""

from itertools import product
from random import Random

import pytest

from blackjack import analysis, casino
from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.runner import Scenario, Simulator
from blackjack.analysis.simulator.tables import CasinoTables
from blackjack.casino import SUIT_CASES, Case, Rules
from blackjack.strategy.chart import ROWS, Chart, with_case
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.players import charted_move
from tests.analysis.simulator.test_kernel import Stepper, deal_values, random_chart

WAYS = list(product(SUIT_CASES, (True, False)))  # Two cards' suits, and if a third keeps to them.


def chart_with_cases(rng, rules):
    chart = random_chart(rng)
    rows = dict(chart.rows)
    for case in rules.variant.cases:
        other = random_chart(rng).rows
        rows = {with_case(row, case): other[row] for row in ROWS} | rows
    return Chart(rows, chart.by_cards)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "others", "way"),
    [
        ("FREEBET H17 RSA", 0, 0),
        ("FREEBET 1D 90% NDAS LS SPL2 6:5", 2, 0),
        ("SPANISH H17 RSA LS", 0, 2),
        ("SPANISH 2D NDAS SPL1", 0, 3),
        ("SPANISH 8D 7:5", 2, 4),
        ("SPANISH 2D SPL2", 0, 5),
        ("SPANISH 1D 90%", 1, 6),
    ],
)
def test_rounds(words, others, way, monkeypatch):
    """The kernel's cards have no suits, so both sides are told how the suits fall."""
    case, keeps_suit = WAYS[way - 1]

    def suits_case(suits):
        return case if len(suits) == 2 or keeps_suit else Case.MIXED

    monkeypatch.setattr(kernel, "draw_suits", lambda *_: way)
    monkeypatch.setattr("blackjack.casino.round.suits_case", suits_case)
    monkeypatch.setattr("blackjack.core.variants.suits_case", suits_case)
    rules = Rules.parse(words)
    chart = chart_with_cases(Random(words), rules)
    stepper = Stepper(Scenario(rules, chart, others=others), seed=1)
    table, upcoming = casino.Table(rules, others + 1, bankroll=10**6), []
    table._shoe.draw = deal_values(table._shoe, iter(lambda: upcoming.pop(0), None))
    for _ in range(1000):
        start = len(table.view.discards)
        _, net = stepper.play()
        upcoming[:] = stepper.shoe[start : stepper.position[kernel.AT]]
        for _ in table.view.seats:
            table.apply(casino.Bet(1))
        while not (view := table.view).over:
            table.apply(charted_move(view, chart))
        assert (float(view.seats[-1].net), upcoming) == (net, [])
        table.next_round()


@pytest.mark.slow
def test_suits_are_drawn_as_a_shoe_has_them():
    tables = CasinoTables(Rules.parse("2D SPANISH"), random_chart(Random(1)))
    table = tables.table
    sevens = table[table[kernel.DEALT + 7] + 7]
    place = table[sevens + kernel.SUITS]
    # Of two decks' eight 7s, one more has the first one's suit, and then none is left.
    shares = [bound / 2**32 for bound in tables.forks[place : place + len(WAYS)]]
    assert shares == pytest.approx([0, 24 / 28, 24 / 28, 27 / 28, 27 / 28, 1])
    assert tables.forks[place + len(WAYS) - 1] == 2**32


@pytest.mark.slow
@pytest.mark.parametrize("words", ["free-bet 0%", "spanish-21 0%"])
def test_a_simulation_agrees_with_the_exact_value_of_its_chart(words):
    found = analysis.simulate(rules=words, rounds="8M", seed=1)
    assert abs(found.ev - found.exact) < 3 * found.se


def test_a_count_is_refused():
    with pytest.raises(analysis.SimulationError, match="no counting at Spanish 21"):
        Simulator(Scenario(Rules.parse("spanish-21"), random_chart(Random(1)), HI_LO), fast=False)

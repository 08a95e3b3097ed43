"""Results against those of a separate simulator, and of the first release."""

import math

import pytest

from blackjack._games import read_rules
from blackjack._strategy.chart import simple_charts
from blackjack._strategy.counting import HI_LO, SYSTEMS, read_spread
from blackjack._strategy.files import read_chart
from blackjack._strategy.indices import IndexPlay
from blackjack.analysis._simulation.results import results_of
from blackjack.analysis._simulation.runner import Plan, Simulator
from blackjack.casino import Rules
from tests.support import DATA, rows


def index_play(hand, up, move, index, side):
    return IndexPlay(hand, "A23456789T".index(up) + 1, move, int(index), side)


@pytest.mark.parametrize("case", rows("counting.csv"), ids=lambda case: case["rules"])
def test_a_counter_earns_the_reference_value(case):
    rules, spread = Rules.parse(case["rules"]), read_spread("1:1,2:4,3:8,4:12")
    chart = read_chart(
        str(DATA / case["strategy"]), splits=True, double_after_split=True, assume=print
    )
    plays = tuple(index_play(**row) for row in rows(case["indices"]))
    plan = Plan(rules, chart, HI_LO, spread, indices=plays, others=int(case["computers"]))
    estimate = results_of(Simulator(plan).run(30_000_000, 1, 1).tally, spread).estimate
    error = math.hypot(estimate.se, float(case["se"]))
    assert estimate.ev == pytest.approx(float(case["ev"]), abs=4 * error)
    assert estimate.sd == pytest.approx(float(case["sd"]), rel=0.003)


@pytest.mark.parametrize("case", rows("simulations-1.0.0.csv"), ids=lambda case: case["rules"])
def test_a_seed_gives_its_released_result(case):
    rules, spread = read_rules(case["rules"]), read_spread(case["spread"] or "0:1")
    chart = simple_charts(rules).get(case["strategy"]) or read_chart(
        str(DATA / case["strategy"]), splits=True, double_after_split=True, assume=print
    )
    insure_from = int(case["insure"]) if case["insure"] else None
    plan = Plan(rules, chart, SYSTEMS.get(case["count"]), spread, insure_from)
    results = results_of(Simulator(plan).run(int(case["rounds"]), 7, 1).tally, spread)
    found = results.estimate.ev, results.estimate.sd, results.played
    released = tuple(float(case[key]) for key in ("ev", "sd", "played"))
    assert found == pytest.approx(released, rel=1e-12, abs=0)  # One round's change would show.

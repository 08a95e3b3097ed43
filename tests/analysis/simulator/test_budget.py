"""`trip`: what to bring, and the betting systems."""

import math
import re

import numpy as np
import pytest

from blackjack.analysis import SimulationError, budget_trip, chart, trip
from blackjack.analysis.options import TripOptions
from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.bettors import Bettors
from blackjack.analysis.simulator.runner import Betting, Scenario, Simulator
from blackjack.casino import Rules
from blackjack.core.progress import Cancelled, unwatched
from blackjack.reports import plots
from blackjack.strategy.betting_systems import BETTING_SYSTEMS
from tests.support import assert_refused, rows, run

SYSTEMS = {system.name: system for system in BETTING_SYSTEMS}
NETS = {"W": 10, "L": -10, "P": 0, "B": 15, "R": -5, "D": -20}  # D is a double that is lost.


@pytest.mark.parametrize(
    ("system", "more", "results", "bets", "won"),
    [
        ("flat", {}, "WLPBR", [10, 10, 10, 10, 10], 10),
        ("martingale", {}, "LRPLWW", [10, 20, 40, 40, 80, 10], 30),
        ("martingale", {"limits": (5, 25)}, "LLLWL", [10, 20, 25, 25, 10], -40),
        ("martingale", {"money": 27.55}, "LWW", [10, 17, 10], 17),
        ("paroli", {}, "WWPWWLW", [10, 20, 40, 40, 10, 20, 10], 70),
        ("1-3-2-6", {}, "WWWWWLL", [10, 30, 20, 60, 10, 30, 10], 90),
        ("dalembert", {}, "WLLPWWW", [10, 10, 20, 30, 30, 20, 10], 40),
        ("dalembert", {"limits": (10, 20)}, "LLLWWWW", [10, 20, 20, 20, 20, 20, 10], 20),
        ("flat", {"money": 15}, "DW", [10, 0], -20),
        ("flat", {"money": 20}, "LRW", [10, 10, 0], -15),
        ("flat", {"stop_win": 20}, "WWL", [10, 10, 0], 20),
        ("flat", {"stop_win": 20.01}, "WWL", [10, 10, 10], 10),
    ],
)
def test_a_system_bets_as_it_says(system, more, results, bets, won):
    options = TripOptions(bet=10, money=1000)._replace(**more)
    bettors, made = Bettors(SYSTEMS[system], options.money, options), []
    for result in results:
        bettors.play(slice(1), np.array([[NETS[result]]]))
        made.append(bettors.wagered[0] - sum(made))
    assert (made, bettors.won[0] / 10) == (bets, won)


@pytest.mark.slow
@pytest.mark.parametrize(("fast", "others"), [(True, 0), (True, 2), (False, 0)])
def test_the_nets_add_up_to_the_trips_of_simulate(fast, others):
    simulator = Simulator(Scenario(Rules(), chart(), others=others), fast)
    trips, rounds = 8, kernel.BATCH // 3
    whole = simulator.deal_trips(trips, range(1, 2 * rounds + 1), Betting(), 5, 1, unwatched)
    shoes = simulator.shoes_for_trips(5, 0, trips)
    nets = np.vstack([simulator.deal_nets(rounds, shoes) for _ in range(2)])
    assert nets.cumsum(axis=0).T.tolist() == whole.won.tolist()


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["6D H17", "6D S17 LS"])
def test_the_systems_have_the_reference_values(rules):
    cases = {case["system"]: case for case in rows("betting-systems.csv") if case["rules"] == rules}
    flat = cases["flat"]
    found = trip(
        rules=rules,
        bet=flat["bet"],
        limits=(flat["bet"], flat["most"]),
        money=flat["money"],
        hours=int(flat["rounds"]) / 100,
        stop_win=flat["stop_win"] or None,
    )
    assert {system.name for system in found.systems} == set(cases)
    assert 0.5 / math.sqrt(found.trips) <= 0.0025
    for system in found.systems:
        case = cases[system.name]
        for name in ("broke", "ahead"):
            share = float(case[name])
            error = math.sqrt(max(share, 1e-4) * (1 - share) * (1 / found.trips + 1 / 400_000))
            assert getattr(system, name) == pytest.approx(share, abs=4 * error)
        error = math.hypot(system.se, float(case["se"]))
        assert system.mean == pytest.approx(float(case["mean"]), abs=4 * error)
        assert system.se == pytest.approx(float(case["se"]) * (400_000 / found.trips) ** 0.5, 0.05)
        assert system.wagered == pytest.approx(float(case["wagered"]), rel=0.02)
    assert found.cost == pytest.approx(-float(flat["mean"]), abs=4 * float(flat["se"]))


@pytest.mark.slow
@pytest.mark.parametrize("goal", [None, 15])
def test_what_to_bring_is_the_least_that_is_enough(goal):
    asked = trip(hours=0.2, stop_win=goal)
    enough, less = (trip(hours=0.2, stop_win=goal, money=asked.bring - cut) for cut in (0, 1))
    assert enough.broke <= 0.05 < less.broke
    assert (asked.systems, asked.bring, asked.money % 15) == ((), less.bring, 0)
    assert asked.broke + sum(each.share for each in asked.endings) == pytest.approx(1, abs=0.002)
    ahead = sum(each.share for each in asked.endings if each.low >= 0)
    assert ahead == pytest.approx(asked.ahead, abs=0.001)
    assert re.search("Broke.*Behind.*Ahead", plots.endings(asked), re.S)


@pytest.mark.slow
@pytest.mark.parametrize("money", [None, 100])
def test_progress_adds_up_and_can_stop_the_work(money):
    options, shares = TripOptions(hours=0.05, money=money), []
    budget_trip(options, shares.append)
    assert (sum(shares), len(shares) > 10) == (pytest.approx(1), True)

    def stop(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        budget_trip(options, stop)


@pytest.mark.slow
def test_the_command_says_what_its_json_has():
    command = "trip --bet 25 --hours 0.2"
    found, alone = run(f"{command} --json").json, run(command)
    assert f"Bring {found['money']}: in 0.2 hours at 25 a hand you lose 2.1" in alone.prose
    assert "Martingale" not in alone.out
    assert run(f"{command} --seed 2 --json").json["ahead"] != found["ahead"]

    compared = run(f"{command} --money 200 --ascii").out
    martingale = trip(bet=25, hours=0.2, money=200).systems[1]
    assert re.search(f"Martingale +{martingale.broke:.0%} +{martingale.ahead:.0%}", compared)
    assert compared.isascii()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bet 15 --money 14.99", "--money: 14.99 is less than your bet, 15"),
        ("--bet 10 --limits 15-500", "--bet: 10 is outside the table's limits, 15 to 500"),
        ("--bet 501 --limits 15-500", "--bet: 501 is outside"),
        ("--bet 0", "--bet: '0' is not a whole number"),
        ("--hours 0", "--hours: '0' is not a number of hours"),
        ("--hours 201", "20,100 rounds, and a trip has from 1 to 20,000"),
        ("--hours 0.01 --speed 10", "that is 0 rounds"),
        ("--stop-win 0", "--stop-win"),
        ("--rules lab", "--rules: the lab game has no bets"),
    ],
)
def test_bad_input(options, cause):
    assert_refused(run(f"trip {options}"), cause)


def test_a_bad_keyword_is_named():
    with pytest.raises(SimulationError, match=r"^money: 5 is less"):
        trip(rules=Rules(), money=5)
    with pytest.raises(TypeError, match="'days'"):
        trip(days=2)

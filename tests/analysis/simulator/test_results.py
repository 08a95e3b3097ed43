"""From a tally to a player's figures: estimates, the best ramp, and risk."""

import math
from dataclasses import astuple
from itertools import combinations_with_replacement

import numpy as np
import pytest

from blackjack.analysis import read_request
from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.ramps import best_ramp
from blackjack.analysis.simulator.reading import read_keywords
from blackjack.analysis.simulator.results import bands_of
from blackjack.analysis.simulator.risk import Walk
from blackjack.analysis.simulator.runner import Betting, DealtTrips, Run, Simulator
from blackjack.analysis.simulator.summary import summarise
from blackjack.analysis.simulator.trips import Trip, dealt_outlook, trips_to_deal
from blackjack.strategy.spreads import BetRange, read_bets, read_spread


def tally_of(*cells):
    """From counts, net results in tenths, and their rounds."""
    tally = np.zeros((2 * kernel.COUNT_LIMIT + 1, kernel.NETS), np.int64)
    for count, net, rounds in cells:
        tally[count + kernel.COUNT_LIMIT, net + kernel.NET_LIMIT] += rounds
    return tally


def coin_flips(edges, rounds):
    """A tally of even-money rounds, with these edges from a count of 0 up."""
    return tally_of(
        *(
            (count, net, round(number * (1 + edge * net / 10) / 2))
            for count, (edge, number) in enumerate(zip(edges, rounds, strict=True))
            for net in (-10, 10)
        )
    )


def request_for(**options):
    keywords = {"rounds": 1, "rules": "6D", "strategy": "dealer"} | options
    return read_request(read_keywords(keywords), pytest.fail)


def summary_of(request, run, dealt=None):
    facts = {"trial_rounds": 0, "rounds_per_second": 0, "exact_best_play": 0}
    return summarise(request, run, request.bets, dealt, **facts)


def test_figures_of_a_known_tally():
    tally = tally_of((-3, -10, 1), (0, -10, 1), (0, 0, 1), (5, 15, 1))
    request = request_for(spread="-1:0,0:1,2:4", unit=10, speed=64)
    found = summary_of(request, Run((tally, 0 * tally), (-100, 100), False))
    sd = np.std([0, -1, 0, 6], ddof=1)
    assert (found.ev, found.played, found.mean_bet, found.win_per_hour) == (1.25, 3, 1.5, 800)
    assert (found.win, found.push, found.lose) == pytest.approx([1 / 3] * 3)
    assert (found.se, found.sd_per_hour) == pytest.approx((sd / 2, 80 * sd))
    assert (found.score, found.n0) == pytest.approx((1e6 * (1.25 / sd) ** 2, (sd / 1.25) ** 2))
    assert found.advantage == pytest.approx(5 / 6)
    assert Walk(1.25, sd).risk_of_ruin(found.bankroll_needed) == pytest.approx(0.05)
    assert (found.intervals["score"][0], found.intervals["n0"][1]) == (0, None)


def test_figures_are_for_all_spots_and_a_walk_lowers_only_the_hourly_ones():
    tally = tally_of((0, -10, 2), (3, 20, 1), (3, 0, 1))
    run = Run((tally, 0 * tally), (-100, 100), False, leaves=0.1)
    options = {"spread": "0:1,2:2x3", "leave": -1, "speed": 60}
    slow, quick = (summary_of(request_for(**options, walk=walk), run) for walk in (10, 0))
    assert (slow.ev, slow.mean_bet, slow.rounds_per_hour, slow.leaves_per_hour) == (1, 3.5, 30, 3)
    assert (slow.win_per_hour, quick.win_per_hour) == (30, 60)
    assert slow.sd_per_hour == pytest.approx(quick.sd_per_hour / math.sqrt(2))
    assert (slow.sd, slow.score, slow.n0) == (quick.sd, quick.score, quick.n0)
    assert [(band.mean_bet, band.ev) for band in slow.by_count] == [(1, -1), (6, 0.5)]


def test_a_stray_count_beyond_the_tally_keeps_its_label():
    tally = tally_of((-100, 0, 1), (0, 0, 1000), (100, 0, 1))
    (band,) = bands_of(tally, read_spread("0:1"), (-104, 104))
    assert (band.low, band.high) == (-100, 100)


@pytest.mark.slow
def test_intervals_hold_the_truth_though_a_count_lasts_for_many_rounds():
    request = request_for(spread="1:1,2:4,3:8,4:12")
    simulator = Simulator(request.scenario)
    runs = [summary_of(request, simulator.run(30_000, seed, 1)) for seed in range(150)]
    for key in ("ev", "sd", "mean_bet", "advantage", "win"):
        truth = np.mean([getattr(each, key) for each in runs])
        ends = np.array([each.intervals[key] for each in runs])
        assert np.mean((ends[:, 0] < truth) & (truth < ends[:, 1])) > 0.9, key
        assert np.diff(ends).mean() / 3.92 < 2 * np.std([getattr(each, key) for each in runs]), key


@pytest.mark.parametrize("bets", [BetRange(1, 6), BetRange(0, 6), BetRange(2, 5)], ids=str)
@pytest.mark.parametrize("fourth", [0.02, 0.002], ids=["rising", "with a dip"])
def test_no_rising_ramp_has_a_higher_score(bets, fourth):
    edges = np.array([-0.005, 0.003, 0.011, fourth, 0.03])
    rounds = np.array([50, 20, 15, 10, 5]) * 10**10

    def score(ramp):
        return np.dot(ramp, edges * rounds) / math.sqrt(np.dot(np.square(ramp), rounds) or 1)

    ramps = list(combinations_with_replacement(range(bets.least, bets.most + 1), 5))
    found = tuple(map(best_ramp(coin_flips(edges, rounds), bets).bet, range(5)))
    assert found in ramps
    assert score(found) == pytest.approx(max(map(score, ramps)), rel=1e-9)


def test_the_luck_of_a_thin_count_does_not_bend_the_ramp():
    edges, rounds = 0.005 * np.arange(-1, 6), [10**7, 10**7, 10**6, 10**6, 10**5, 1000, 100]
    lucky = [*edges[:-2], -0.1, 0.3]
    first, second = (best_ramp(coin_flips(e, rounds), BetRange(1, 8)) for e in (edges, lucky))
    assert first == second
    assert (first.bet(0), first.bet(6)) == (1, 8)


@pytest.mark.parametrize(
    ("edges", "bets", "ramp"),
    [
        ([-0.05, -0.01, 0.001, 0.01], "1-3", "1:1,2:3"),
        ([-0.05, -0.03, -0.01], "4-12", "4:4"),
        ([-0.05, -0.03, -0.01], "0-12", "1:1"),
        ([0.02], "1-12", "1:1"),
        ([-0.02], "200-900", "0:200"),
    ],
)
def test_where_no_ramp_wins_or_there_is_one_count(edges, bets, ramp):
    tally = coin_flips(edges, [10**10] * len(edges))
    assert str(best_ramp(tally, read_bets(bets))) == ramp


def test_risk_of_ruin_is_near_the_gamblers_ruin():
    walk = Walk(0.02, math.sqrt(1 - 0.02**2))
    assert walk.risk_of_ruin(50) == pytest.approx((49 / 51) ** 50, rel=0.01)
    assert walk.trip_risk(50, 1e9) == pytest.approx(walk.risk_of_ruin(50))
    assert Walk(-0.001, 1).risk_of_ruin(10**6) == 1
    assert [Walk(-0.05, 1).trip_risk(10**6, rounds) for rounds in (1e7, 1e8)] == [0, 1]
    assert Walk(-0.05, 1).trip_risk(10**6, 2e7) == pytest.approx(0.5, abs=0.001)


def test_the_outlook_of_known_trips():
    """Trip n is down by n bets at its worst, and ends 10 up."""
    stops = len(Trip(1, 100, None, 1).stops)
    lowest = np.outer(np.arange(1, 101), [0] + [-10] * (stops - 1))
    dealt = DealtTrips(np.where(lowest, 100, 0), lowest, False)
    outlook = dealt_outlook(Trip(1, 100, bankroll=71, unit=5), dealt)
    assert (outlook.trips, outlook.risk, outlook.bankroll_needed) == (100, 0.3, 95.1)
    assert outlook.risk_interval == pytest.approx((0.2189, 0.3958), abs=1e-4)  # Wilson's.
    assert astuple(outlook.points[0]) == (0, *[355] * 5)
    assert astuple(outlook.points[-1]) == (1, 0, 0, 405, 405, 405)  # The ruined stay ruined.
    assert dealt_outlook(Trip(1, 100, 71.05, 5), dealt).risk == 0.29


def test_there_are_trips_enough_for_an_error_under_half_a_point():
    for rounds in (0.01, 200, 2000, 50_000, 200_000):
        assert 0.5 / math.sqrt(trips_to_deal(rounds)) < 0.005
    assert trips_to_deal(200_001) == 0


@pytest.mark.slow
def test_for_a_flat_bet_a_smooth_walk_agrees_with_dealt_trips():
    request = request_for(bankroll=130, hours=20)
    simulator, stops = Simulator(request.scenario), Trip(20, 2000, 130, 1).stops
    run = simulator.run(10_000_000, 1, 1)
    dealt = summary_of(request, run, simulator.deal_trips(8000, stops, Betting(), 1, 1, int))
    smooth = summary_of(request, run)
    assert (dealt.trips, smooth.trips) == (8000, 0)
    assert 0.1 < dealt.trip_risk == pytest.approx(smooth.trip_risk, abs=0.025)
    assert dealt.trip_bankroll_needed == pytest.approx(smooth.trip_bankroll_needed, rel=0.03)
    for ours, theirs in zip(dealt.trip_range, smooth.trip_range, strict=True):
        assert astuple(ours) == pytest.approx(astuple(theirs), abs=5)

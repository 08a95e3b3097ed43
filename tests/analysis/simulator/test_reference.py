"""Results against those of a separate simulator."""

import math

import pytest

from blackjack.analysis import simulate
from blackjack.strategy.spreads import read_spread
from tests.support import DATA, rows


@pytest.mark.slow
@pytest.mark.parametrize("case", rows("counting.csv"), ids=lambda case: case["rules"])
def test_a_counter_earns_the_reference_value(case):
    options = {name: DATA / case[name] for name in ("strategy", "indices")}
    options |= {"rules": case["rules"], "computers": case["computers"], "seed": 1, "threads": 1}
    best = simulate(rounds=30_000_000, spread="1-12", **options)

    # The table by count gives the worth of the reference's own spread, on the same rounds.
    spread = read_spread("1:1,2:4,3:8,4:12")
    bands = [(band.rounds / best.rounds, spread.bet(band.low), band) for band in best.by_count]
    ev = sum(share * bet * band.ev for share, bet, band in bands)
    sd = math.sqrt(sum(share * bet**2 * (band.sd**2 + band.ev**2) for share, bet, band in bands))
    error = math.hypot(sd / math.sqrt(best.rounds), float(case["se"]))
    assert ev == pytest.approx(float(case["ev"]), abs=4 * error)
    assert sd == pytest.approx(float(case["sd"]), rel=0.003)

    error = math.hypot(2 * best.score * best.se / best.ev, float(case["best_score_se"]))
    assert best.score == pytest.approx(float(case["best_score"]), abs=4 * error)
    assert best.score > 1e6 * (ev / sd) ** 2


@pytest.mark.slow
@pytest.mark.parametrize("case", rows("trips.csv"), ids=lambda case: case["ev"])
def test_spots_leaving_and_trips_have_the_reference_values(case):
    options = {name: case[name] or None for name in ("rules", "computers", "spread", "leave")}
    options |= {"strategy": DATA / case["strategy"], "indices": DATA / "indices-hi-lo.csv"}
    trip = {"bankroll": case["bankroll"], "hours": 1, "speed": case["rounds"], "walk": 0}
    found = simulate(rounds=15_000_000, seed=1, threads=1, **options, **trip)
    error = math.hypot(found.se, float(case["se"]))
    assert found.ev == pytest.approx(float(case["ev"]), abs=4 * error)
    assert found.sd == pytest.approx(float(case["sd"]), rel=0.005)
    risk = float(case["trip_risk"])
    error = math.sqrt(risk * (1 - risk) * (1 / found.trips + 1 / 200_000))
    assert found.trip_risk == pytest.approx(risk, abs=4 * error)

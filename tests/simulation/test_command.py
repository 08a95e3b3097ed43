import math
import os
import re
import sys

import numpy as np
import pytest

from blackjack._cli.simulate import read_rounds
from blackjack._strategy.chart import simple_charts
from blackjack._strategy.counting import System, read_spread
from blackjack._text.simulation import digits_for
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.results import results_of, risk_of_ruin
from blackjack.analysis._simulation.runner import Plan, Simulator
from blackjack.casino import Rules
from tests.support import assert_refused, exit_status, rows, run, run_process, spawn

QUICK = "simulate --rounds 20k --seed 1 --strategy dealer"


def changed(setup):
    return [
        sys.executable,
        "-c",
        f"import sys; {setup}; from blackjack._cli import main; sys.exit(main())",
    ]


@pytest.mark.parametrize(
    "rules", ["6D", "1D H17 D10 NDAS 6:5", "2D ENHC LS RSA SPL2", "8D CHARLIE5"]
)
def test_a_fresh_shoe_lands_on_the_exact_edge(rules):
    result = run(f"simulate --rounds 2e7 --seed 1 --rules '{rules} 0%' --json").json
    assert result["ev"] == pytest.approx(result["exact"], abs=4 * result["se"])
    assert 0 <= result["exact_best_play"] - result["exact"] < 0.0005


@pytest.mark.parametrize(
    ("habit", "policy"), [("always-stand", "always hold"), ("dealer", "draw below 17")]
)
def test_the_labs_habits_land_on_their_exact_values(habit, policy):
    exact = next(row for row in rows("lab-edge.csv") if row["policy"] == policy)
    result = run(f"simulate --rounds 10M --seed 1 --strategy {habit} --json").json
    for key in ("ev", "win", "push", "lose"):
        assert result[key] == pytest.approx(float(exact[key]), abs=4 * result["se"])


def test_a_spread_pays_only_where_there_is_something_to_count():
    options = "simulate --rounds 5M --seed 1 --spread -1:0,0:1,2:4,4:8 --insure 3 --json --rules"
    deep, fresh = run(f"{options} 2D").json, run(f"{options} '2D 0%'").json
    assert deep["ev"] > 10 * deep["se"]
    assert deep["played"] < deep["rounds"] == sum(band["rounds"] for band in deep["by_count"])
    assert fresh["mean_bet"] == 1


def test_counts_beyond_the_tally_are_labelled_truly():
    tags = ",".join(["10"] * 10)  # It starts at -3640, and rises by 10 with each card.
    bands = run(f"{QUICK} --rules '8D 90%' --count {tags} --json").json["by_count"]
    assert (bands[0]["low"], bands[0]["rounds"] > 18_000) == (-3640, True)
    assert max(band["high"] for band in bands) == 100

    plan = Plan(Rules(decks=8), simple_charts(Rules())["dealer"], System("Falling", (-10,) * 10))
    played = Simulator(plan).run(1000, 1, 1)
    assert results_of(played.tally, plan.spread, played.reach).bands[-1].high == 3640


def test_a_stray_count_beyond_the_tally_keeps_its_label():
    tally = np.zeros((2 * kernel.COUNT_LIMIT + 1, kernel.NETS), int)
    tally[[0, kernel.COUNT_LIMIT, -1], kernel.NET_LIMIT] = 1, 1000, 1
    (band,) = results_of(tally, read_spread("0:1"), (-104, 104)).bands
    assert (band.low, band.high) == (-100, 100)


def test_results_of_a_known_tally():
    tally = np.zeros((2 * kernel.COUNT_LIMIT + 1, kernel.NETS), int)
    for count, net in ((-3, -10), (0, -10), (0, 0), (5, 15)):
        tally[count + kernel.COUNT_LIMIT, net + kernel.NET_LIMIT] += 1
    results = results_of(tally, read_spread("-1:0,0:1,2:4"))
    assert (results.estimate.ev, results.played, results.mean_bet) == (1.25, 3, 1.5)
    assert results.estimate.se == pytest.approx(np.std([0, -1, 0, 6], ddof=1) / 2)
    assert results.rates == pytest.approx({"win": 1 / 3, "push": 1 / 3, "lose": 1 / 3})


def test_risk_of_ruin_is_near_the_gamblers_ruin():
    assert risk_of_ruin(0.02, math.sqrt(1 - 0.02**2), 50) == pytest.approx(
        (49 / 51) ** 50, rel=0.01
    )
    assert risk_of_ruin(-0.001, 1, 10**6) == 1


def test_the_report_has_no_more_digits_than_the_error_supports():
    assert [digits_for(error) for error in (0.0012, 0.004, 0.5, 7)] == [4, 3, 1, 0]
    out = run(f"{QUICK} --rules casino --count ko --bankroll 100").out
    assert re.search(r"Mean per round +-0\.\d{3} bets\nStandard error +0\.007\n", out)
    for words in ("Rules: 6D", "95% interval", "Risk of ruin", "Running count", "Exact"):
        assert words in out


@pytest.mark.parametrize("options", ["", "--rules 6D --spread 0:0,9:1 --bankroll 5"])
def test_one_round(options):
    result = run(f"simulate --rounds 1 --strategy dealer {options}")
    assert (result.status, "nan" in result.out, "1 round," in result.out) == (0, False, True)


@pytest.mark.parametrize("text", ["1e8", "100M", "100,000,000", "100_000_000", "0.1b", "100000k"])
def test_rounds(text):
    assert read_rounds(text) == 10**8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(
            (f"--rounds {text}", f"'{text}'")
            for text in ("0", "-5", "1.5", "1,00", "1.000", "1e99", "nan", "1.2345k")
        ),
        ("--count hi-lo", "--rules casino"),
        ("--count 1,2,3", "ten tags"),
        ("--spread 1:1,1:2", "two bets"),
        ("--spread 1:-1", "'1:-1'"),
        ("--spread 1:0", "every bet is 0"),
        ("--threads 0", "'0'"),
    ],
)
def test_bad_options(options, cause):
    assert_refused(run(f"{QUICK} {options}"), cause)


@pytest.mark.parametrize(
    "setup",
    [
        "sys.modules['numba'] = None",
        "import os; os.environ['NUMBA_DISABLE_JIT'] = '1'",
        "import ctypes; load = ctypes.CDLL.__init__; ctypes.CDLL.__init__ = "
        "lambda self, name, *rest, **more: load(self, name and name.replace('llvmlite.', 'no.'))",
    ],
    ids=["missing", "switched off", "llvmlite cannot load"],
)
def test_without_numba_the_result_is_the_same_and_it_says_so_once(setup):
    slow = run_process(f"{QUICK} --json", command=changed(setup))
    assert (slow.err.count("\n"), "fast" in slow.err) == (1, True)
    assert slow._replace(err="").json["ev"] == run(f"{QUICK} --json").json["ev"]


def test_a_cache_that_cannot_be_used(tmp_path):
    options = {"env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}}
    expected = run_process(f"{QUICK} --json", **options).json["ev"]
    (index,) = tmp_path.rglob("*.nbi")
    index.unlink()
    index.mkdir()
    assert run_process(f"{QUICK} --json", **options).json["ev"] == expected


def test_ctrl_c_prints_the_result_so_far():
    child = spawn("simulate --rounds 1e12")
    child.expect(r"\d:\d\d:\d\d")  # The time left, which needs some rounds to have been played.
    child.sendintr()
    assert exit_status(child) == 130
    assert "rounds so far" in child.before
    assert "Mean per round" in child.before

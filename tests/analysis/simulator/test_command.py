import re
import sys
from importlib.metadata import requires

import numpy as np
import pytest
from packaging.requirements import Requirement

from blackjack.analysis.options import ROUNDS
from blackjack.analysis.simulator.compiling import compile_loop, load_numba
from blackjack.core.numbers import read_money
from blackjack.reports.estimates import digits_for
from tests.support import assert_refused, exit_status, rows, run, run_process, spawn

SEEDED = "simulate --threads 1 --seed 1"
QUICK = f"{SEEDED} --rounds 20k --strategy dealer"


def changed(setup):
    return [
        sys.executable,
        "-c",
        f"import sys; {setup}; from blackjack.ui.cli import main; sys.exit(main())",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        "6D ES HSA",
        "1D H17 D10 NDAS 6:5 ES10",
        "2D ENHC LS RSA SPL2",
        "8D CHARLIE5 OBO DA3",
    ],
)
def test_a_fresh_shoe_lands_on_the_exact_edge(rules):
    result = run(f"{SEEDED} --rounds 2e7 --rules '{rules} 0%' --json").json
    assert result["ev"] == pytest.approx(result["exact"], abs=4 * result["se"])
    assert 0 <= result["exact_best_play"] - result["exact"] < 0.0005


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "policy"), [("always-stand", "always hold"), ("dealer", "draw below 17")]
)
def test_the_labs_habits_land_on_their_exact_values(habit, policy):
    exact = next(row for row in rows("lab-edge.csv") if row["policy"] == policy)
    result = run(f"{SEEDED} --rules lab --rounds 10M --strategy {habit} --json").json
    for key in ("ev", "win", "push", "lose"):
        assert result[key] == pytest.approx(float(exact[key]), abs=4 * result["se"])


@pytest.mark.slow
def test_a_spread_pays_only_where_there_is_something_to_count():
    options = f"{SEEDED} --rounds 5M --spread -1:0,0:1,2:4,4:8 --insure 3 --json --rules"
    deep, fresh = run(f"{options} 2D").json, run(f"{options} '2D 0%'").json
    assert deep["ev"] > 10 * deep["se"]
    assert deep["played"] < deep["rounds"] == sum(band["rounds"] for band in deep["by_count"])
    assert fresh["mean_bet"] == 1


@pytest.mark.slow
def test_counts_beyond_the_tally_are_labelled_truly():
    options = f"{QUICK} --rules '8D 90% SPL1' --json --count"
    # These start at -3640 and +3640, and move by 10 with each card.
    rising, falling = (run(f"{options} A-T:{tag}").json["by_count"] for tag in (10, -10))
    assert (rising[0]["low"], rising[0]["rounds"] > 18_000) == (-3640, True)
    assert (rising[-1]["high"], falling[-1]["high"]) == (100, 3640)


def test_digits():
    assert [digits_for(error) for error in (0.0012, 0.004, 0.5, 7)] == [4, 3, 1, 0]


@pytest.mark.slow
def test_a_headline_holds_the_true_edge_however_lucky_the_run():
    """With no cut card, that edge is known exactly. A 95% interval misses it now and then."""
    misses = 0
    for seed in range(10):
        result = run(f"simulate --rules '6D 0%' --rounds 1M --seed {seed}")
        exact = -100 * float(re.search(r"Exact, this play (\S+)", result.prose)[1])
        if "too close to tell" not in result.prose:
            ends = re.search(r"house has an advantage of ([\d.]+)% to ([\d.]+)%", result.prose)
            misses += not float(ends[1]) <= exact <= float(ends[2])
    assert misses <= 1


@pytest.mark.slow
def test_a_counters_report():
    options = "--rounds 3M --seed 1 --rules 2D --spread 1-8 --insure 3 --computers 1"
    options = f"simulate {options} --threads 1 --unit 25 --bankroll 100 --hours 4"
    result, found = run(f"{options} --ascii"), run(f"{options} --json").json
    lead = re.match(
        r"With a unit of 25, you can expect to win ([\d.]+) to ([\d.]+) an hour:"
        r" you have an advantage of ([\d.]+)% to ([\d.]+)%\."
        r" The chance of losing all 2,500 within 4 hours is ([\d.]+)% to ([\d.]+)%",
        result.prose,
    )
    scales = {"win_per_hour": 1, "advantage": 100, "trip_risk": 100}
    ends = [scale * end for key, scale in scales.items() for end in found["intervals"][key]]
    assert list(map(float, lead.groups())) == pytest.approx(ends, rel=0.05)
    for words in (
        "with 1 other player",
        "Insurance: from +3",
        "Rank A 2 3 4 5 6 7 8 9 T Tag -1 +1 +1 +1 +1 +1 0 0 0 -1",
        f"--spread {found['spread']} True count Bet Money 0 or less 1 25",
        "or more 8 200",
        "2,500 |#",
    ):
        assert words in result.prose
    for row in ("SCORE", "N0", "Deviation per hour", "Lifetime risk of ruin", "Bankroll for a 5%"):
        assert re.search(rf"^{row}.*  [\d,.%]+  [\d,.%]+ to [\d,.%]+$", result.out, re.M)
    assert result.out.isascii()
    assert max(map(len, result.out.splitlines())) < 80


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "Rules: 6D S17 3:2 .* 75% Strategy"),
        ("--rules H17", "Not given, so assumed: 6 decks"),
        (
            "--rules 6D",
            "You can expect to lose 3.8 to 6.5 bets an hour: the house has an advantage",
        ),
        ("--rules 6D --rounds 100", "too close to tell"),
        ("--rules lab", r"You win [\d.]+% to [\d.]+% of games"),
        ("--rules lab --rounds 1", "too soon to tell"),
        ("--rules 6D --count hi-lo", "That is with a flat bet"),
        ("--rules 6D --top 3", "with 3 index plays, played perfectly.*Count: Hi-Lo"),
        ("--rules 6D --count ko --bankroll 9", "Lifetime risk of ruin 100%.*never enough"),
        ("--rules '6D 0%' --spread 2-12", "No spread from 2 to 12.*loses least.*0%.* any 2 "),
        ("--rules '6D 10%' --spread 0-12", "best to sit out.* any 1 "),
        ("--rules 6D --unit 25 --money $1,000", "Bankroll: 1,000 in money, or 40 bets of 25 "),
        ("--rules 6D --bankroll 40", "Bankroll: 40 bets .*Deviation per hour, in bets"),
        ("--rules 6D --money 40", "Deviation per hour, in money"),
        ("--rules 6D --spread 0:1,2:2x3 --unit 5", r"\+2 or more 2 x 3 2 x 15 .*on all spots"),
        ("--rules 6D --leave -2 --walk 6", r"Leave: at -2 or lower, [\d.]+ times an hour.* 6 min"),
        ("--rules 6D --hours 1e9", "No trips were dealt"),
        ("--rules 6D --hours 2", "Your winnings.*░.*Hour 2 .*end from about -"),
    ],
)
def test_the_report_says_what_was_found(options, words):
    assert re.search(words, run(f"{QUICK} {options}").prose)


@pytest.mark.slow
def test_money_is_the_bankroll_in_other_words():
    options = f"{QUICK} --rules 6D --unit 25 --hours 0.5 --json"
    in_bets, in_money = (run(f"{options} {it}").json for it in ("--bankroll 10", "--money 250"))
    assert in_bets | {"rounds_per_second": 0} == in_money | {"rounds_per_second": 0}
    assert (in_money["bankroll"], in_money["money"]) == (10, 250)


@pytest.mark.parametrize("text", ["10000", "10,000", "$10,000.00", "10 000 €", "10k", "1e4"])
def test_money(text):
    assert read_money(text) == 10_000


@pytest.mark.slow
def test_walks_shorten_a_trip():
    options = f"{QUICK} --rules 2D --leave -1 --bankroll 15 --json"
    slow = run(f"{options} --walk 10 --hours 2").json
    quick = run(f"{options} --walk 0 --hours 1 --speed {2 * slow['rounds_per_hour']}").json
    assert slow["rounds_per_hour"] < 50
    assert 0 < slow["trip_risk"] == quick["trip_risk"]


@pytest.mark.slow
def test_a_flat_bet_that_looks_like_a_range_is_refused():
    assert_refused(run(f"{QUICK} --rules 6D --spread 1:12"), "write 1-12", "write 0:12")
    assert run(f"{QUICK} --rules 6D --spread 0:12 --json").json["mean_bet"] == 12
    for spread in ("0:1", "12:12", "1:1,2:12"):
        assert run(f"{QUICK} --rules 6D --spread {spread} --json").err == ""


def test_tags_with_the_ace_last_are_refused():
    result = run(f"{QUICK} --rules 6D --count 1,1,1,1,1,0,0,0,-1,-1")
    assert_refused(result, "write 2-6:1,T:-1,A:-1")


@pytest.mark.slow
@pytest.mark.parametrize("options", ["", "--rules 6D --spread 0:0,9:1", "--rules 6D --spread 0-9"])
def test_one_round(options):
    result = run(f"simulate --rounds 1 --strategy dealer --bankroll 5 --hours 1 {options}")
    assert (result.status, "nan" in result.out, "1 round," in result.out) == (0, False, True)


@pytest.mark.parametrize("text", ["1e8", "100M", "100,000,000", "100_000_000", "0.1b", "100000k"])
def test_rounds(text):
    assert ROUNDS.read(text) == 10**8


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(
            (f"--rounds {text}", f"'{text}'")
            for text in ("0", "-5", "1.5", "1,00", "1.000", "1e99", "nan", "1.2345k")
        ),
        ("--rules lab --count hi-lo", "the lab"),
        ("--rules lab --computers 1", "the lab"),
        ("--rules lab --indices computed", "the lab"),
        ("--computers 7", "--computers: '7'"),
        ("--spread 12-1", "1-12"),
        ("--spread 0-0", "top bet is 0"),
        ("--spread 1-2000000", "1,000,000"),
        ("--spread 12", "like 1-12"),
        ("--unit 0", "--unit: '0'"),
        ("--speed nan", "--speed: 'nan'"),
        ("--hours -1", "--hours: '-1'"),
        ("--rules 6D --indices no-such.csv", "no-such.csv"),
        ("--count 1,2,3", "ten tags"),
        ("--spread 1:1,1:2", "two bets"),
        ("--spread 1:-1", "'1:-1'"),
        ("--spread 1:0", "every bet is 0"),
        ("--spread 1:4x2", "4 spots; their number comes first"),
        ("--spread 1:1,2:2x0", "to sit out, write 2:0"),
        ("--spread 1:2x", "two spots of 3"),
        ("--rules 6D --spread 1:3x2 --computers 5", "need 8 seats"),
        ("--rules lab --leave -2", "the lab"),
        ("--rules 6D --leave 0", "never play"),
        ("--rules 6D --count ko --leave -5", "a count of -20"),
        ("--rules 6D --spread -3:1,-2:0 --leave -3", "bets nothing above -3"),
        ("--walk -1", "minutes"),
        ("--money 10.000", "like 10,000"),
        ("--money 0", "--money: '0'"),
        ("--money 5 --unit 25", "less than the bet unit"),
        ("--money 100 --bankroll 4", "in money or in bets"),
        ("--threads 0", "'0'"),
    ],
)
def test_bad_options(options, cause):
    assert_refused(run(f"{QUICK} {options}"), cause)


@pytest.mark.slow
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


def test_a_plain_install_brings_the_numba_that_compiles_here():
    """On any system that runs the tests, this finds a marker that leaves it out."""
    needs = map(Requirement, requires("blackjack-lab"))
    (need,) = [each for each in needs if each.name == "numba" and each.marker.evaluate()]
    assert load_numba().__version__ in need.specifier


def add_one(cells):
    cells[0] += 1


def test_a_cache_that_cannot_be_used(tmp_path, monkeypatch):
    """With a small loop, which compiles in a moment."""
    numba, cells = load_numba(), np.zeros(1)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    compile_loop(numba, add_one, lambda loop: loop(cells))
    (index,) = tmp_path.rglob("*.nbi")
    index.unlink()
    index.mkdir()
    assert compile_loop(numba, add_one, lambda loop: loop(cells)).signatures
    assert cells[0] == 2


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_a_truncated_cache_is_compiled_again_once(tmp_path, monkeypatch, kind):
    numba, cells = load_numba(), np.zeros(1)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    def comes_from_the_cache():
        return bool(compile_loop(numba, add_one, lambda loop: loop(cells)).stats.cache_hits)

    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]
    (file,) = tmp_path.rglob(f"*.{kind}")
    file.write_bytes(file.read_bytes()[:40])
    assert [comes_from_the_cache(), comes_from_the_cache()] == [False, True]
    assert cells[0] == 4


@pytest.mark.slow
def test_ctrl_c_prints_the_result_so_far():
    child = spawn("simulate --rounds 1e12 --threads 1")
    child.expect(r"\d:\d\d:\d\d")  # The time left, which needs some rounds to have been played.
    child.sendintr()
    assert exit_status(child) == 130
    assert "rounds so far" in child.before
    assert "Mean per round" in child.before

import math
import re
from dataclasses import replace
from functools import cache
from html import unescape
from itertools import combinations_with_replacement

import numpy as np
import pytest

from blackjack.analysis import plan_bets, simulate
from blackjack.analysis.options import PLAN_OPTIONS, PlanOptions
from blackjack.analysis.planner.choosing import Ramps
from blackjack.analysis.planner.pricing import Prices
from blackjack.reports.card import card_html
from blackjack.reports.plan import bet_rows, clear_best, figure_rows, report_lines, verdict
from blackjack.strategy.counting import System
from blackjack.strategy.spreads import read_spread
from tests.support import DATA, assert_refused, run

TABLE = {"rules": "6D H17 LS", "indices": DATA / "indices-hi-lo.csv", "seed": 1}
QUICK = f"plan --money 10k --limits 15-500 --rounds 100k --seed 1 --indices {TABLE['indices']}"


@cache
def usual():
    shares = []
    options = TABLE | {"money": 10_000, "limits": "15-500", "rounds": "5M", "hours": 1}
    typed = {name: str(value) for name, value in options.items()}
    return plan_bets(PLAN_OPTIONS.read(typed), print, shares.append), shares


@pytest.mark.slow
def test_playing_every_round_is_out_of_reach_and_back_counting_is_not():
    found, shares = usual()
    play_all, leave, back_count = found.plans
    assert [plan.reachable for plan in found.plans] == [False, True, True]
    assert [plan.leave is None for plan in found.plans] == [True, False, True]
    assert 0.08 < play_all.risk_of_ruin < 0.3
    assert back_count.win_per_hour == pytest.approx(32, abs=7)
    assert (play_all.sat_out, leave.sat_out, back_count.sat_out > 0.6) == (0, 0, True)
    for plan in found.plans:
        assert math.log(0.05) * 10_000 == pytest.approx(
            math.log(plan.risk_of_ruin) * plan.money_needed
        )
        wins = [point.win_per_hour for point in plan.win_by_risk]
        assert wins == sorted(wins) != []
        assert (plan.win_by_risk[0].risk <= 0.05) == plan.reachable
        assert plan.trip_range[0].middle == 10_000
    assert sum(shares) == pytest.approx(1, abs=0.02)


@pytest.mark.slow
def test_simulate_repeats_a_plans_figures():
    plan = usual()[0].plans[1]
    bets = {"spread": plan.spread, "unit": plan.unit, "leave": plan.leave}
    again = simulate(**TABLE, **bets, money=10_000, rounds="5M")
    for key in ("win_per_hour", "sd_per_hour", "risk_of_ruin", "score", "n0"):
        assert getattr(again, key) == getattr(plan, key)


@pytest.mark.slow
def test_the_report_is_in_money_and_says_what_bankroll_would_do():
    found, _ = usual()
    report = " ".join(" ".join(report_lines(found, ascii_only=True)).split())
    assert re.search(r"every round is out of reach: .* a bankroll of [\d,]+ to [\d,]+", report)
    assert report.isascii()
    first, *_, last = bet_rows(found.plans)
    assert first.cells == ["15", "leave", "sit out"]
    assert last.cells == [str(5 * read_spread(plan.spread).bet(99)) for plan in found.plans]
    assert figure_rows(found)[0].cells == ["NO", "yes", "yes"]


@pytest.mark.slow
def test_the_card_has_indices_tags_and_bets_and_keeps_text_as_text():
    found, _ = usual()
    card = card_html(replace(found, count=System("<b>mine", found.count.tags)))
    assert "<b>mine" not in card
    words = " ".join(unescape(re.sub("<[^>]+>", " ", card)).split())
    assert "Tag -1 +1 +1 +1 +1 +1 0 0 0 -1" in words
    assert "12 S≥+3 S≥+2 S≥0 S≥-2 S≥-1 H" in words
    assert "insure at +3 or more" in words
    assert "Leave leave" in words


@pytest.mark.slow
def test_the_verdict_claims_no_more_than_the_intervals_do():
    found, _ = usual()

    def winning(*intervals):
        plans = []
        for plan, (low, high) in zip(found.plans[1:], intervals, strict=True):
            changed = plan.intervals | {"win_per_hour": (low, high)}
            plans.append(replace(plan, win_per_hour=(low + high) / 2, intervals=changed))
        return replace(found, plans=tuple(plans))

    clear, close = winning((10, 20), (30, 40)), winning((28, 38), (30, 40))
    assert 'the best plan is "Back-count": 30.0 to 40.0 an hour' in verdict(clear)
    assert '"Leave" may be as good' in verdict(close)
    assert (clear_best(clear).style, clear_best(close)) == ("back-count", None)
    assert "too close to tell" in verdict(winning((-10, 20), (-5, 60)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("top", "words"),
    [("", "the 20 most valuable index plays"), ("--top all", "all {} index plays")],
)
def test_a_plan_says_whom_it_assumed_and_how_to_simulate_them(top, words, tmp_path):
    card = tmp_path / "card.html"
    command = f"plan --money 10k --limits 15-500 --rounds 100k --seed 1 {top}"
    report, found = run(f"{command} --card {card}"), run(f"{command} --json").json
    computed = run(f"indices --json {top or '--top 20'}").json["indices"]
    assumed = f"perfect play: the chart with {words.format(len(computed))}"
    assert (assumed in report.prose, assumed in card.read_text("utf-8")) == (True, True)
    in_cells = len(re.findall("<b>", card.read_text("utf-8")))
    assert in_cells + 1 == found["top"] == len(computed) >= 20  # Insurance has no cell.

    shared, own = re.search(r"blackjack (simulate .*) Play all (.*?) Leave", report.prose).groups()
    in_one_line = shared.replace("\\", "")
    again = run(f"{in_one_line} {own} --json").json
    assert again["win_per_hour"] == found["plans"][0]["win_per_hour"]


@pytest.mark.slow
def test_bets_are_whole_chips_within_the_limits_spots_and_spread():
    options = "--money 50k --limits 12-210 --chip 25 --spots 2 --max-spread 10 --rounds 500k"
    plans = run(f"{QUICK} {options} --json").json["plans"]
    assert [plan["style"] for plan in plans] == ["play-all", "leave", "back-count"]
    for plan in plans:
        steps = [step for step in read_spread(plan["spread"]).steps if step.bet]
        assert plan["unit"] == 25
        assert all(1 <= step.bet <= 8 and step.spots <= 2 for step in steps)
        totals = [step.bet * step.spots for step in steps]
        assert totals == sorted(totals)
        assert totals[-1] <= 10 * totals[0]
    assert "2x" in plans[-1]["spread"]


@pytest.mark.slow
def test_a_losing_plan_needs_no_bankroll_and_a_card_replaces_only_a_card(tmp_path):
    card = tmp_path / "card.html"
    losing = f"{QUICK} --rules '6D 6:5' --limits 15-15 --card {card}"
    plan = run(f"{losing} --json").json["plans"][0]
    assert (plan["reachable"], plan["money_needed"], plan["score"]) == (False, None, None)
    assert "no bets were found that win, whatever the bankroll" in run(losing).prose
    assert "It loses" in card.read_text("utf-8")
    card.write_text("my notes")
    assert_refused(run(losing), "is no card")
    assert card.read_text() == "my notes"


@pytest.mark.parametrize("sits_out", [False, True])
@pytest.mark.parametrize("money", [500, 700, 1000, 3000])
def test_the_search_comes_close_to_the_best_of_all_ramps(money, sits_out):
    goal = PlanOptions(money, limits=(2, 16), chip=1, rounds=10**13)
    shares = np.array([0.5, 0.2, 0.15, 0.1, 0.05])
    mean, square = shares * [-0.004, 0.006, 0.012, 0.02, 0.035], shares * 1.3
    prices = Prices([0, 1, 2, 3, 4], np.ones(5, int), mean, square, np.zeros(5), None, 0)
    choice = Ramps(goal, prices, sits_out).choice()

    bets = [0, *range(2, 17)] if sits_out else range(2, 17)
    ramps = np.array([ramp for ramp in combinations_with_replacement(bets, 5) if any(ramp)])
    means = ramps @ mean
    risks = np.exp(-2 * means * money / (ramps**2 @ square - means**2))
    chosen = (ramps == [choice.spread.bet(count) for count in range(5)]).all(axis=1)
    assert choice.within_risk == (risks.min() <= 0.05)
    if choice.within_risk:
        assert risks[chosen] <= 0.05
        assert means[chosen] >= 0.99 * means[risks <= 0.05].max()
    else:
        assert risks[chosen] <= 1.02 * risks.min()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--limits 11-14", "no number of chips of 5"),
        ("--limits none", "the least and the most bet"),
        ("--limits 500-15", "--limits"),
        ("--risk 0%", "above 0% and below 100%"),
        ("--risk 100", "above 0% and below 100%"),
        ("--risk 0.05", "may mean 5% or 0.05%"),
        ("--money 10", "less than the least bet, 15"),
        ("--money lots", "not an amount of money"),
        ("--rules lab", "--rules: the lab game has no bets and no shoe"),
        ("--rules '6D 0%'", "nothing to count"),
        ("--spots 3 --computers 5", "8 seats"),
        ("--max-spread 0.5", "--max-spread"),
        ("--count A-T:1", "all alike"),
        ("--top most", "from 1 up, or all"),
        ("--rounds 10", "100,000 at least"),
        ("--card nowhere/card.html", "does not exist"),
    ],
)
def test_refusals(options, cause):
    assert_refused(run(f"{QUICK} {options}"), cause)

import pytest

from blackjack.analysis import read_contest, score_systems, simulate
from blackjack.casino import Rules
from blackjack.reports.scores import score_lines
from blackjack.strategy.counting import HI_LO, read_system
from tests.support import assert_refused, run


@pytest.mark.slow
def test_a_systems_score_is_that_of_simulate():
    options = "--rules 1D --count zen --spread 1-6 --rounds 1M --seed 3"
    zen = run(f"counts {options} --json").json["systems"]["zen"]
    same = simulate(rules="1D", count="zen", spread="1-6", indices="computed", rounds="1M", seed=3)
    assert (zen["score"], zen["spread"]) == (same.score, same.spread)
    low, high = same.intervals["score"]
    assert 2 * 1.96 * zen["score_se"] == pytest.approx(high - low, rel=0.15)
    assert zen["betting"] > 0.9


@pytest.mark.slow
def test_only_a_gap_beyond_luck_is_called_clear():
    backwards = read_system("2-6:-1,T:1,A:1")
    doubled = read_system("2-6:2,T:-2,A:-2")
    systems = {"hi-lo": HI_LO, "doubled": doubled, "backwards": backwards}
    options = {"rules": Rules(decks=1, penetration=75), "spread": "1-8", "rounds": "1M", "seed": 1}
    contest = read_contest(options, systems)
    scores = score_systems(contest, lambda share: None)
    assert [score.clearly_behind for score in scores.values()] == [False, False, True]
    _, _, first, second, third, *_ = score_lines(contest, scores)
    assert first[-1].isdigit()
    assert second.endswith("may be luck")
    assert third.endswith("clearly lower")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--spread 1:1,2:4", "not a range"),
        ("--spread ''", "not a range"),
        ("--spread 12-1", "least bet comes first"),
        ("--spread 1-12 --rules '6D 0%'", "nothing to count"),
        ("--spread 1-12 --rules lab", "no shoe"),
        ("--spread 1-12 --count A-T:1", "the same tag"),
        ("--spread 1-12 --rounds 0", "--rounds"),
        ("--seed 1", "add --spread"),
    ],
)
def test_refusals(options, cause):
    assert_refused(run(f"counts {options}"), cause)

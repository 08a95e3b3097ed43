import pytest

from blackjack._games import LAB
from blackjack._strategy.chart import simple_charts
from blackjack._strategy.counting import SYSTEMS, read_spread, read_system, true_count
from blackjack.analysis._simulation import kernel
from blackjack.analysis._simulation.runner import Plan, setup_of


@pytest.mark.parametrize(
    ("running", "unseen", "count"),
    [(4, 104, 2), (-1, 104, -1), (3, 104, 1), (-4, 104, -2), (1, 26, 2)],
)
def test_the_true_count_is_rounded_down(running, unseen, count):
    assert true_count(running, unseen) == count
    assert (
        kernel.count_of(2 * running, unseen, setup_of(Plan(LAB, simple_charts(LAB)["dealer"])))
        == count
    )


def test_systems():
    assert {name: system.start(6) for name, system in SYSTEMS.items()} == {
        "hi-lo": 0,
        "ko": -20,
        "zen": 0,
    }
    assert read_system("HiLo").tags == read_system("-1, +1 1 1 1 1 0 0 0 -1").tags


def test_a_spread():
    spread = read_spread("4:8, 1:1,2:2,3:4")
    assert [spread.bet(count) for count in range(-1, 7)] == [1, 1, 1, 2, 4, 8, 8, 8]

"""Against the figures in tests/data, whose README credits them.

The casino values are the output of Eric Farmer's Blackjack Basic Strategy Calculator 7.6.
"""

import pytest

from blackjack.analysis import chart, chart_value, edge, odds
from blackjack.games import LAB, read_rules
from blackjack.strategy.chart import simple_charts
from tests.support import DATA, rows


def exactly(text):
    return pytest.approx(float(text), abs=1e-9)


@pytest.mark.parametrize("row", rows("casino-hands.csv"))
def test_casino_hands(row):
    actions = odds(row["hand"], row["up"], rules=row["rules"], seen=row["seen"]).actions
    expected = {
        move: exactly(row[move]) for move in ("stand", "hit", "double", "split") if row[move]
    }
    if "LS" in row["rules"] and len(row["hand"].split()) == 2:
        expected["surrender"] = exactly(-0.5)
    assert {move: value.ev for move, value in actions.items()} == expected


@pytest.mark.slow
@pytest.mark.parametrize("row", rows("casino-edge.csv") + rows("casino-edge-more.csv"))
def test_casino_edge(row):
    assert edge(rules=row["rules"], seen=row.get("seen", "")).ev == exactly(row["ev"])


@pytest.mark.parametrize("row", rows("lab-hands.csv"))
def test_lab_hands(row):
    actions = odds(row["hand"], row["up"], rules="lab", seen=row["seen"]).actions
    hold = actions["hold"]
    found = {
        "hold": hold.ev,
        "draw": actions["draw"].ev,
        "hold_win": hold.win,
        "hold_push": hold.push,
    }
    assert found == {column: exactly(row[column]) for column in found}


@pytest.mark.parametrize("row", rows("lab-edge.csv"))
def test_lab_edge(row):
    habit = {"always hold": "always-stand", "draw below 17": "dealer"}.get(row["policy"])
    value = chart_value(LAB, simple_charts(LAB)[habit]) if habit else edge(rules="lab")
    assert vars(value) == {column: exactly(row[column]) for column in vars(value)}


@pytest.mark.slow
@pytest.mark.parametrize("soft_17", ["s17", "h17"])
def test_charts(soft_17):
    expected = (DATA / f"chart-6d-{soft_17}.csv").read_text()
    assert chart(rules=f"6D DAS LS {soft_17}").to_csv() == expected


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["lab", "1D CHARLIE5", "1D ENHC D10 NDAS"])
def test_a_chart_is_a_little_worse_than_play_by_exact_cards(rules):
    by_chart = chart_value(read_rules(rules), chart(rules=rules)).ev
    assert 0 < edge(rules=rules).ev - by_chart < 0.001

"""Charts and changes of rule, under the words that reach furthest."""

import pytest

from blackjack.analysis import changes_of, chart, chart_value, edge
from blackjack.analysis.comparing import single_changes
from blackjack.casino import RULES, Rules
from blackjack.strategy.chart import Chart, chart_move


def test_early_surrender_widens_the_chart():
    rows = chart(rules="6D ES").rows
    against = {
        up: [row for row, cells in rows.items() if cells[column][0] == "R"]
        for column, up in enumerate("9TA", 7)
    }
    assert against == {
        "9": ["H16"],
        "T": ["H14", "H15", "H16", "P7", "P8"],
        "A": [*(f"H{total}" for total in (5, 6, 7, *range(12, 18))), "P3", "P6", "P7", "P8"],
    }


@pytest.mark.slow
def test_under_da3_the_chart_goes_by_the_number_of_cards():
    rules = Rules.parse("1D DA3 LS")
    found = chart(rules=rules)
    legal = "hit", "stand", "double"
    assert chart_move(found, [1, 3], 4, legal) == chart_move(found, [2, 3, 6], 4, legal) == "double"
    assert chart_move(found, [2, 2, 2, 3], 7, legal) == "double"
    assert chart_move(found, [4, 5], 7, legal) == "hit"
    assert ("H11", 3) not in found.by_cards
    by_two_cards = chart_value(rules, Chart(found.rows)).ev
    assert by_two_cards < chart_value(rules, found).ev < edge(rules=rules).ev


@pytest.mark.parametrize("table", ["casino", "european", "2D OBO ES10 LS HSA DA3 CHARLIE5"])
def test_each_change_has_its_own_word_and_table(table):
    rules = Rules.parse(table)
    changes = single_changes(rules)
    assert len({change.word for change in changes}) == 28
    assert len({rules, *(change.rules for change in changes)}) == 29
    if " " not in table:
        assert all(Rules.parse(f"{table} {each.word}") == each.rules for each in changes)


def test_a_change_that_is_worth_nothing_gains_exactly_0(monkeypatch):
    few = {name: RULES[name] for name in ("peek", "penetration")}
    monkeypatch.setattr("blackjack.analysis.comparing.RULES", few)
    gains = {change.word: gain for change, gain in changes_of(Rules.parse("1D OBO"))}
    assert gains == {"PEEK": 0}

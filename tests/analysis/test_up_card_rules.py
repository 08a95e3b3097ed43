"""A new rule whose legal moves depend on the up card needs no change in the analysis."""

from random import Random

import pytest

from blackjack import casino
from blackjack.analysis import chart, chart_value, edge, odds
from blackjack.analysis.calculator import legal as _legal, solving as _solving
from blackjack.analysis.simulator.runner import Scenario
from blackjack.casino import Move, moves as _moves
from blackjack.strategy.chart import ROWS, UP_CARDS, Chart, as_played
from blackjack.strategy.counting import HI_LO
from tests.analysis.simulator.test_kernel import Stepper, play_on_both, random_chart, random_plays
from tests.analysis.test_enumeration import VALUES, Enumeration, bold_chart, gone


def forget_answers():
    _legal._legal_against.cache_clear()
    _solving._solve_best.cache_clear()


@pytest.fixture(autouse=True)
def house_rule(monkeypatch, own_cache):
    usual = _moves.objection

    def objection(rules, move, values, up, hands, can_pay):
        barred = {
            Move.DOUBLE: up == 6 or (up == 5 and hands > 1),
            Move.SURRENDER: up == 9,
            Move.SPLIT: up == 7 or (up == 8 and hands == 3),
            Move.HIT: up == 3 and sum(values) == 11,
        }
        if barred.get(move):
            return "Not against this card"
        return usual(rules, move, values, up, hands, can_pay)

    monkeypatch.setattr(_moves, "objection", objection)
    forget_answers()
    yield
    forget_answers()


@pytest.mark.parametrize(
    ("rules", "shoe", "hand", "up"),
    [
        ("DAS", "A566TTTTTTTT", "65", "6"),
        ("LS", "A699TTTTTTTT", "T6", "9"),
        ("DAS", "7888TTTTTTTT", "88", "7"),
        ("SPL3", "89999TTTTTTTTTTT", "99", "8"),
        ("SPL1", "35588TTTTTTTTTT", "88", "5"),
        ("DA3", "23456TTTTTTTTT", "24", "3"),
    ],
)
def test_the_odds(rules, shoe, hand, up):
    expected = Enumeration(rules, shoe).move_values([VALUES[name] for name in hand], VALUES[up])
    actions = odds(hand, up, rules=f"1D {rules}", seen=gone(shoe)).actions
    assert {Move(move): value.ev for move, value in actions.items()} == pytest.approx(
        expected, abs=1e-11
    )


@pytest.mark.slow
def test_the_value_of_a_round():
    rules, shoe = casino.Rules.parse("1D LS SPL1"), "55677TTTTTTTTT"
    best, charted = (Enumeration("LS SPL1", shoe, way).edge() for way in (None, bold_chart()))
    assert edge(rules=rules, seen=gone(shoe)).ev == pytest.approx(best, abs=1e-11)
    assert chart_value(rules, bold_chart(), gone(shoe)).ev == pytest.approx(charted, abs=1e-11)


def columns_with(letter, found):
    cells = (pair for row in found.rows.values() for pair in zip(UP_CARDS, row, strict=True))
    return {up for up, cell in cells if letter in cell.upper()}


def test_the_chart():
    found = chart(rules="6D LS")
    assert columns_with("D", found) == {2, 3, 4, 5, 7, 8, 9, 10}
    assert columns_with("R", found) == {10, 1}
    assert columns_with("P", found) == set(UP_CARDS) - {7}


def test_a_files_chart_as_it_is_played():
    given = Chart({row: ("Rp" if row[0] == "P" else "Dh",) * 10 for row in ROWS})
    played = as_played(given, casino.Rules.parse("LS"))
    assert played.rows["P8"][4:8] == ("Rp", "Rh", "Rp", "P")
    assert played.rows["H10"][3:6] == ("Dh", "H", "Dh")


@pytest.mark.slow
@pytest.mark.parametrize("others", [0, 2])
def test_the_kernel(others):
    rng = Random(others)
    rules = casino.Rules.parse("2D LS")
    scenario = Scenario(rules, random_chart(rng), HI_LO, indices=random_plays(rng), others=others)
    stepper = Stepper(scenario, others)
    for _ in range(500):
        stepper.position[0] = 104  # At the end of the shoe, so that it is shuffled.
        play_on_both(scenario, stepper, 1)


@pytest.mark.parametrize(("up", "hands"), [(7, 1), (8, 3), (9, 4)])
def test_the_kernel_splits_as_often_as_the_up_card_allows(up, hands):
    splitting = Chart({row: ("P" if row[0] == "P" else "S",) * 10 for row in ROWS})
    stepper = Stepper(Scenario(casino.Rules(), splitting, HI_LO), 1)
    stepper.shoe[:12] = [10, 10, 10, up, *[10] * 8]
    stepper.position[0] = 0
    assert stepper.play() == (0, hands)  # Each hand is a 20, and wins.

"""Hands as people and programs give them."""

import numpy as np
import pytest

from blackjack import CardError, Rank, Suit, read_cards
from blackjack.analysis import OddsError, chart, edge, odds
from blackjack.casino import RulesError
from blackjack.strategy.chart import CELLS, UP_CARDS


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *((total, "A7") for total in ("soft 18", "s18", "S 18", "18s", "18 Soft")),
        *((total, "23") for total in ("5", "hard 5", "h5", 5)),
        *((pair, "8 8") for pair in ("88", "8-8", "8 - 8", 88)),
        ("22", "2 2"),
        ("10-6", "T6"),
        ("106", "T6"),
        ("soft 21", "AT"),
        ([10, 6], "T6"),
        ((1, 11, 6), "AA6"),
        (np.array([10, 6]), "T6"),
        (["10", "6h"], "T6"),
        ([Rank.TEN, Rank.SIX], "T6"),
        (iter(read_cards("K 6")), "T6"),
    ],
    ids=lambda each: each if isinstance(each, str) else type(each).__name__,
)
def test_ways_to_give_a_hand(typed, cards):
    found, expected = odds(typed, 10, rules="1D", seen=[5]), odds(cards, "T", rules="1D", seen="5")
    assert found == expected


@pytest.mark.parametrize(
    "bad", [None, 1.5, True, b"T6", [10, 0], [10, 12], [10.0, 6.0], [[10, 6]], [Suit.CLUBS] * 2]
)
def test_what_is_no_card_is_a_named_error(bad):
    for question in (("T6", bad, ""), (bad, "T", ""), ("T6", "T", bad)):
        with pytest.raises(CardError, match="is not a card"):
            odds(*question[:2], seen=question[2])


def test_what_is_no_rules_or_no_hand_is_a_named_error():
    for ask in (edge, chart, lambda rules: odds("T6", "T", rules=rules)):
        with pytest.raises(RulesError, match="text or Rules"):
            ask(rules=6)
    with pytest.raises(OddsError, match="two cards"):
        odds([], 10)


@pytest.mark.parametrize(
    ("rules", "up", "weights"),
    [
        ("lab", "9", (16 * 4, 3 * 4)),
        ("1D ES", "A", (16 * 4, 4 * 4)),
        ("1D LS", "A", (16 * 4 * (49 - 15), 4 * 4 * (49 - 16))),  # Given no natural.
    ],
)
def test_a_total_is_the_mean_over_its_hands_without_the_pair(rules, up, weights):
    total, *hands = (odds(hand, up, rules=rules) for hand in ("16", "T6", "97"))
    assert total.actions.keys() == hands[0].actions.keys()
    for move, value in total.actions.items():
        values = [hand.actions[move].ev for hand in hands]
        assert value.ev == pytest.approx(np.average(values, weights=weights), abs=1e-12)
    busts = [hand.dealer["bust"] for hand in hands]
    assert total.dealer["bust"] == pytest.approx(np.average(busts, weights=weights), abs=1e-12)


@pytest.mark.parametrize(("total", "pair"), [("4", "22"), ("20", "TT"), ("s12", "AA")])
def test_a_total_with_only_a_pair_is_not_split(total, pair):
    values = {move: value.ev for move, value in odds(pair, "6", rules="1D").actions.items()}
    del values["split"]
    found = {move: value.ev for move, value in odds(total, "6", rules="1D").actions.items()}
    assert found == pytest.approx(values, abs=1e-12)


def test_a_total_has_the_charts_move():
    rows = chart(rules="1D ES").rows
    for row in ("H7", "H12", "H14", "H17", "S18", "H21"):
        for up in (4, 10, 1):
            assert odds(row, up, rules="1D ES").best == CELLS[rows[row][UP_CARDS.index(up)]][0]

from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from blackjack import Card, Rank, Suit
from blackjack.strategy.chart import CELLS, ROWS, Chart, chart_move
from blackjack.strategy.counting import HI_LO, SYSTEMS, System
from blackjack.strategy.indices import INSURANCE, IndexPlay, choose_move, insures
from tests.strategy.writing import read
from tests.support import DATA

EXTRAS = ("surrender", "split", "double")
CHART = read(DATA / "chart-6d-s17.csv")
PLAYS = (
    IndexPlay(INSURANCE, 1, "insure", 3),
    IndexPlay("H16", 10, "stand", 0),
    IndexPlay("H16", 10, "surrender", -3),
    IndexPlay("H15", 10, "surrender", 0),
    IndexPlay("H15", 10, "stand", 4),
    IndexPlay("H10", 10, "double", 4),
    IndexPlay("H13", 2, "stand", -1),
    IndexPlay("S18", 3, "double", -2),
    IndexPlay("PT", 6, "split", 4),
    IndexPlay("P8", 10, "split", 6, "below"),
)


@pytest.mark.parametrize("seed", range(3))
def test_with_no_plays_the_move_is_the_charts(seed):
    rng = Random(seed)
    plain = [cell for cell in CELLS if "split" not in CELLS[cell]]
    rows = {row: tuple(rng.choices(list(CELLS) if row[0] == "P" else plain, k=10)) for row in ROWS}
    chart = Chart(rows, {("H16", 3): tuple(rng.choices("HS", k=10))})
    hands = [hand for n in (2, 3) for hand in combinations_with_replacement(range(1, 11), n)]
    legals = [legal for n in range(4) for legal in combinations(EXTRAS, n)]
    for hand, up, legal in product(hands, range(1, 11), legals):
        moves = ("hit", "stand", *legal)
        assert choose_move(chart, (), hand, up, moves, 5) == chart_move(chart, hand, up, moves)


@pytest.mark.parametrize(
    ("hand", "up", "legal", "moves"),
    [
        ((10, 6), 10, (), {-1: "hit", 0: "stand"}),
        ((4, 4, 8), 10, (), {-1: "hit", 0: "stand"}),
        ((10, 6), 9, (), {9: "hit"}),
        ((10, 5), 10, EXTRAS, {-1: "hit", 0: "surrender", 4: "surrender"}),
        ((10, 5), 10, (), {3: "hit", 4: "stand"}),
        ((10, 3), 2, EXTRAS, {-2: "hit", -1: "stand"}),
        ((1, 7), 3, EXTRAS, {-3: "stand", -2: "double"}),
        ((5, 5), 10, EXTRAS, {3: "hit", 4: "double"}),
        ((5, 5), 10, (), {4: "hit"}),
        ((10, 10), 6, EXTRAS, {3: "stand", 4: "split"}),
        ((10, 10), 6, (), {4: "stand"}),
        ((8, 8), 10, EXTRAS, {5: "split", 6: "surrender"}),
        ((8, 8), 10, ("split",), {5: "split", 6: "stand"}),
        ((8, 8), 10, (), {-1: "hit", 0: "stand"}),
    ],
)
def test_the_four_questions(hand, up, legal, moves):
    legal = ("hit", "stand", *legal)
    assert {count: choose_move(CHART, PLAYS, hand, up, legal, count) for count in moves} == moves


def test_insurance():
    assert [insures(PLAYS, count) for count in (2, 3)] == [False, True]
    assert not insures(PLAYS[1:], 99)


def test_the_count_that_plays_go_by():
    halves = System("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1))
    fives, nines = ([Card(rank, Suit.CLUBS)] * 3 for rank in (Rank.FIVE, Rank.NINE))
    eights = [Card(Rank.EIGHT, Suit.CLUBS)] * 23
    assert (halves.count(fives + eights, 1), halves.count(nines + eights, 1)) == (9, -3)
    assert (HI_LO.count(fives, 2), SYSTEMS["ko"].count(fives, 2)) == (1, -1)
    with pytest.raises(ValueError, match="a half"):
        System("Thirds", (0.3,) * 10)

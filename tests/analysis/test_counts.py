"""Effects of removal and computed indices. The slow sums are cached, so these share rules."""

from itertools import dropwhile, product, takewhile

import pytest

from blackjack import casino, read_cards
from blackjack.analysis import OddsError, edge, index_plays, indices, odds, values_at_count
from blackjack.analysis.counts.tags import ALL_COUNTS, shoe_states
from blackjack.games import legal_moves
from blackjack.strategy.counting import HI_LO, SYSTEMS
from blackjack.strategy.files import read_indices
from blackjack.strategy.indices import choose_move
from tests.support import DATA, assert_refused, rows, run

LS = casino.Rules.parse("6D S17 LS")


def by_question(**options):
    return {(row.hand, row.up, row.move): row for row in indices(**options).indices}


@pytest.mark.slow
def test_the_published_correlations():
    found = run("counts --json").json
    assert found["rules"] == str(casino.Rules())
    without_a_ten = edge(rules="casino", seen="T").ev
    assert found["effects"]["T"] == pytest.approx(without_a_ten - edge(rules="casino").ev)
    for row, key in product(rows("counting-systems.csv"), ("betting", "insurance")):
        assert found["systems"][row["system"]][key] == pytest.approx(float(row[key]), abs=0.02)


@pytest.mark.slow
def test_the_published_indices():
    plain, late = by_question(), by_question(rules=LS)
    misses = []
    for row in rows("indices-hi-lo.csv"):
        found = (late if row["move"] == "surrender" else plain)[row["hand"], row["up"], row["move"]]
        assert found.side == row["side"]
        misses.append(abs(found.index - int(row["index"])))
    assert len(misses) == 22
    assert sorted(misses)[19] <= 1
    assert max(misses) <= 2


@pytest.mark.slow
def test_the_most_valuable_come_first():
    found = indices().indices
    assert [row.hand for row in found[:2]] == ["insurance", "H16"]
    assert [row.gain for row in found] == sorted((row.gain for row in found), reverse=True)
    assert found[-1].gain > 0
    assert (min(row.index for row in found), max(row.index for row in found)) == (-10, 10)
    assert indices().counts == (-10, 10)
    assert indices(top=3).indices == found[:3]


@pytest.mark.slow
def test_a_fallback_has_its_own_row():
    chart, plays = indices(rules=LS).chart, index_plays(LS, HI_LO)

    def move(hand, count):
        return choose_move(chart, plays, hand, 10, legal_moves(LS, hand, 10), count)

    assert [move((10, 6), count) for count in (-6, 2)] == ["hit", "surrender"]
    assert [move((10, 2, 4), count) for count in (-2, 2)] == ["hit", "stand"]
    assert [move((8, 8), count) for count in (-2, 4)] == ["split", "surrender"]


@pytest.mark.slow
def test_each_play_is_right_well_to_either_side_of_its_index():
    chart, plays = indices(rules=LS).chart, index_plays(LS, HI_LO)
    hands = [
        (low, high) for low in range(1, 11) for high in range(low, 11) if (low, high) != (1, 10)
    ]
    for hand, up, count in product(hands, range(1, 11), (-8, -4, 0, 4, 8)):
        values = values_at_count(LS, HI_LO, hand, up, count)
        legal = legal_moves(LS, hand, up)
        played = choose_move(chart, plays, hand, up, legal, count)
        assert max(map(values.get, legal)) - values[played] < 0.015, (hand, up, count)


@pytest.mark.parametrize("gone", ["2 3 4 5 6 " * 6, "T T T T A " * 6])
def test_values_at_a_count_are_near_those_of_its_mean_shoe(gone):
    gone += "7 8 9 " * 3
    for hand, values, up in (("T 6", (10, 6), 10), ("9 9", (9, 9), 1), ("6 5", (6, 5), 6)):
        vs = "A23456789T"[up - 1]
        exact = odds(hand, vs, rules=LS, seen=gone).actions
        count = HI_LO.count(read_cards(f"{hand} {vs} {gone}", 8), 6)
        found = values_at_count(LS, HI_LO, values, up, count)
        assert ("insure" in found) == (up == 1)
        for move, value in exact.items():
            assert found[move] == pytest.approx(value.ev, abs=0.02)
    with pytest.raises(OddsError, match="no move"):
        values_at_count(LS, HI_LO, (10, 10, 5), 6, count)


@pytest.mark.parametrize("name", ["hi-lo", "ko", "halves"])
def test_the_count_is_the_one_that_plays_go_by(name):
    system, seen = SYSTEMS[name], read_cards("9 T 2 9")
    halves = sum(system.halves[card.value - 1] for card in seen)
    found = shoe_states(casino.Rules.parse("1D 0%"), system, len(seen), halves)
    assert set(ALL_COUNTS[found.count_at_move]) == {system.count(seen, 1)}


@pytest.mark.slow
def test_an_unbalanced_count_goes_by_the_running_count():
    # Insurance needs a third of the cards to be tens, and this count says just when they are.
    found = by_question(rules="2D", count="A-9:1,T:-2")
    assert found["insurance", "A", "insure"].index in (4, 5)


def test_the_command(tmp_path):
    shown = run("indices --top 3 --ascii").out
    assert shown.isascii()
    for words in ("Rules: 6D S17", "10,000 rounds", "--spread 1:1,2:2,3:4,4:8", " S>=0 "):
        assert words in shown
    (first,) = run("indices --top 1 --json").json["indices"]
    assert first | {"gain": 0} == {
        "hand": "insurance",
        "up": "A",
        "move": "insure",
        "index": 3,
        "side": "above",
        "gain": 0,
    }
    path = tmp_path / "mine.csv"
    path.write_text(run("indices --csv").out)
    plays = read_indices(str(path), casino.Rules(), pytest.fail).plays
    assert plays == index_plays(casino.Rules(), HI_LO)


@pytest.mark.parametrize(
    ("play", "row", "column", "lines"),
    [
        ("H16,T,stand,0,above", "16", 8, ["R", "S>=0"]),
        ("H15,T,surrender,0,above", "15", 8, ["R>=0"]),
        ("H17,T,surrender,9,above", "17", 8, ["R>=+9", "S"]),
        ("H11,5,stand,9,above", "11", 3, ["D", "S>=+9"]),
        ("P8,T,surrender,1,above", "8,8", 8, ["R>=+1", "P"]),
    ],
)
def test_an_index_hides_none_of_the_charts_other_moves(tmp_path, play, row, column, lines):
    file = tmp_path / "plays.csv"
    file.write_text(f"hand,up,move,index,side\n{play}\n")
    grid = run(f"indices --rules '6D LS' --indices {file} --ascii").out.partition("\nHard")[2]
    first, *later = dropwhile(lambda line: line[:5].strip() != row, grid.splitlines())
    of_row = [first, *takewhile(lambda line: line[:5].isspace(), later)]
    assert [line[5 + 7 * column :][:7].strip() for line in of_row] == lines


def test_a_files_plays_are_shown():
    shown = run(f"indices --indices {DATA / 'indices-hi-lo.csv'}").out
    assert "surrender at +3 or more" in shown
    assert "R\u22650 " in shown
    assert "S\u2265+4 " in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("counts --rules lab", "--rules: the lab game has no bets and no shoe"),
        ("indices --rules lab", "--rules: the lab game has no bets and no shoe"),
        ("counts --count A-T:1", "the same tag"),
        ("indices --count -1,1", "ten tags"),
        ("indices --top 0", "from 1 up"),
        ("indices --csv --json", "not allowed"),
        (f"indices --indices {DATA / 'lab-edge.csv'}", "lab-edge.csv"),
    ],
)
def test_refusals(arguments, cause):
    assert_refused(run(arguments), cause)

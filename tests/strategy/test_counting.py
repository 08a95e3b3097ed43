import re
from itertools import product

import pytest

from blackjack import casino, read_cards
from blackjack.analysis.simulator import kernel
from blackjack.analysis.simulator.runner import tags_of
from blackjack.strategy.counting import (
    RANKS,
    SYSTEMS,
    describe_count,
    read_system,
    read_typed_system,
    true_count,
)
from blackjack.strategy.spreads import Spread, Step, read_bets, read_spread
from tests.support import rows


@pytest.mark.parametrize(
    ("running", "unseen", "count"),
    [(4, 104, 2), (-1, 104, -1), (3, 104, 1), (-4, 104, -2), (1, 26, 2)],
)
def test_the_true_count_is_rounded_down(running, unseen, count):
    assert true_count(running, unseen) == count
    assert kernel.count_of(2 * running, unseen, tags_of(SYSTEMS["hi-lo"])) == count


def test_systems():
    starts = {name: system.start(6) for name, system in SYSTEMS.items()}
    assert starts == dict.fromkeys(SYSTEMS, 0) | {"ko": -20}
    assert read_system("HiLo").tags == read_system("-1, +1 1 1 1 1 0 0 0 -1").tags


def test_a_spread():
    spread = read_spread("4:8, 1:1,2:2,3:4")
    assert [spread.bet(count) for count in range(-1, 7)] == [1, 1, 1, 2, 4, 8, 8, 8]


@pytest.mark.parametrize(
    "text", ["1:1,2:2x3", "2: 2 X 3, 1:1x1", "1:1 2:2\N{MULTIPLICATION SIGN}3"]
)
def test_a_spread_with_spots(text):
    spread = read_spread(text)
    assert (str(spread), spread.spots(1), spread.spots(5), spread.bet(5)) == ("1:1,2:2x3", 1, 2, 3)


def test_the_named_systems_have_the_published_tags():
    published = {
        row["system"]: tuple(float(row[rank]) for rank in RANKS)
        for row in rows("counting-systems.csv")
    }
    assert {name: system.tags for name, system in SYSTEMS.items()} == published


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hi-Opt II", "hi-opt-2"),
        ("hiopt1", "hi-opt-1"),
        ("2-6:1,T:-1,A:-1", "hi-lo"),
        ("2-7 = +1; 8-9: 0; 10-a: \N{MINUS SIGN}1", "ko"),
        ("A:-1 2:.5 3-4:1 5:1.5 6:1 7:1/2 9:-0.5 J-K:-1", "halves"),
        ("-1,½,1,1,1½,1,0.5,0,-.5,-1", "halves"),
    ],
)
def test_a_system_as_people_write_it(text, name):
    assert read_typed_system(text).tags == SYSTEMS[name].tags


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,2,3", "ten tags"),
        ("2-6:0.3", "'0.3' is not a whole number or a half"),
        ("2:11", "from -10 to 10"),
        ("2-6:1,5:2", "5 is given two tags"),
        ("6-2:1", "low to high"),
        ("2-6:1,X:-1", "'X:-1' is not ranks"),
    ],
)
def test_a_system_that_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_system(text)


@pytest.mark.parametrize("system", [*SYSTEMS.values(), read_system("5:1,A:-1")])
def test_tags_with_the_ace_last_are_refused_with_the_way_to_write_each_meaning(system):
    ace, *others = system.tags
    assert read_typed_system(" ".join(map(str, system.tags))).tags == system.tags
    ace_last = " ".join(map(str, [*others, ace]))
    with pytest.raises(ValueError, match="seem to end with it") as refusal:
        read_typed_system(ace_last)
    if_last, if_first = re.findall("write ([^;]+)", str(refusal.value))
    assert read_typed_system(if_last).tags == system.tags
    assert read_typed_system(if_first).tags == (*others, ace)
    assert read_system(ace_last).tags == (*others, ace)  # As a stored game has them.


@pytest.mark.parametrize(("read", "ramp"), [(read_bets, "1-12"), (read_spread, "1:1,4:12")])
@pytest.mark.parametrize("text", ["1:12", " 1 : 12,", "+1:1x12"])
def test_a_lone_step_that_looks_like_a_range_is_refused(read, ramp, text):
    with pytest.raises(ValueError, match=f"{ramp}; for a flat bet of 12, write 0:12"):
        read(text)


def test_every_flat_bet_is_written_in_a_form_that_is_read_back():
    for start, bet, spots in product(range(-3, 6), range(1, 6), (1, 2)):
        written = str(Spread((Step(start, bet, spots),)))
        assert read_spread(written).step(0)[1:] == (bet, spots)


def test_the_count_in_words():
    table = casino.Table("2D", cards=read_cards("5 9 2 7"))
    table.apply(casino.Bet(1))
    assert [describe_count(table.view, SYSTEMS[name]) for name in ("halves", "ko")] == [
        "Halves: running +2.5, true +1, 1.9 decks unseen.",
        "KO: running -1, 1.9 decks unseen.",
    ]

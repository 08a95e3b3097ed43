"""What the felt says: each result with its reason, the sums, and the printed rules."""

import pytest

from blackjack.app.buttons import buttons_for
from blackjack.app.flows.events import Frame
from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.casino import Rules, read_side_bets
from tests.app.test_flows import answer, settle, table as table

CASINO = {"rules": Rules(), "names": ("Ada",), "bet": 10}
PAIRS = read_side_bets("perfect-pairs:10")


def results_of(seat):
    own = [f"{each.verdict}: {each.reason}" for each in (*seat.hands, *seat.wagers)]
    return [*own, seat.total] if seat.total else own


def test_a_lost_hand_is_not_called_a_win_for_its_side_bet(table):
    flow = table(**CASINO, spots=2, side_bets=PAIRS, cards="8H 10C 9C 8D 6S KS")
    events = answer(flow, "p", "s", "s")
    felt = flow.scene().felt
    first, second = felt.seats
    lost = "LOSE -10: the dealer's 19 beats 16"
    assert results_of(first) == [lost, "WIN +120: a coloured pair", "Total +110"]
    assert results_of(second) == [lost, "LOSE -10: no paying hand", "Total -20"]
    assert felt.sums == ["Ada wins 90 this round."]
    assert first.hands[0].tag == "-10" and "WIN" not in " ".join(first.verdict)

    for frame in (event for event in events if isinstance(event, Frame)):
        seat = frame.felt.seats[0]
        assert not (frame.felt.sums or seat.total or seat.hands[0].verdict or seat.wagers[0].reason)


def test_two_friends_of_whom_one_splits(table):
    flow = table(**CASINO | {"names": ("Ada", "Ben")}, cards="8H 10C 9C 8D 9S KS AH 10D")
    answer(flow, "p", "p", "s", "s", "s")
    felt = flow.scene().felt
    assert [results_of(seat) for seat in felt.seats] == [
        ["PUSH: both have 19", "LOSE -10: the dealer's 19 beats 18", "Total -10"],
        ["PUSH: both have 19"],
    ]
    assert felt.sums == ["Ada loses 10 this round.", "Ben breaks even."]


@pytest.mark.parametrize(
    "cards, results",
    [
        ("AS KC KH AD", ["WIN +10: even money"]),
        (
            "TS KC 9H AD",
            [
                "LOSE -10: the dealer has blackjack",
                "WIN +10: the dealer has blackjack",
                "Broke even",
            ],
        ),
    ],
)
def test_insurance_has_its_own_result_unless_it_is_even_money(table, cards, results):
    flow = table(**CASINO, cards=cards)
    answer(flow, "p", "y")
    assert results_of(flow.scene().felt.seats[0]) == results


def test_each_of_four_lab_players_has_a_reason(table):
    flow = table(players=4, seed=1)
    answer(flow, "p", *"hhhh")
    felt = flow.scene().felt
    assert all(seat.hands[0].verdict and seat.hands[0].reason for seat in felt.seats)
    assert len(felt.sums) == 4
    assert felt.printed == ["Dealer draws 0 to 3 cards at random", "Five cards at most"]


def test_the_felt_prints_its_rules_and_leave_says_what_it_means(table):
    flow = table(rules=Rules.parse("vegas-strip"), names=("Ada",), limits=(5, 1000))
    answer(flow, "p")
    assert flow.scene().felt.printed == [
        "Blackjack pays 6 to 5",
        "Dealer hits soft 17",
        "Insurance pays 2 to 1",
        "Bets 5 to 1,000",
    ]
    notes = {button.label: button.note for button in buttons_for(flow.prompt()) if button.note}
    assert notes == {"Leave": "new shoe"}


@pytest.mark.slow
@pytest.mark.parametrize("name, asks", [("exam", True), ("hard", False)])
def test_only_a_test_asks_before_it_is_quit(name, asks):
    flow = training_flow(Activity("drill", name), DrillOptions(Rules(), saves=False), pytest.fail)
    settle(flow, flow.start())
    assert bool(flow.scene().quit_question) == asks
    flow.close()

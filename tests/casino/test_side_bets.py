"""Side bets and spots in the engine, and the side bets' exact values."""

from collections import Counter
from copy import deepcopy
from decimal import Decimal
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings, strategies

from blackjack import IllegalAction, read_cards
from blackjack.analysis.side_bet_odds import side_bet_value
from blackjack.casino import (
    SIDE_BETS,
    Bet,
    Engine,
    Move,
    Outcome,
    Phase,
    Proposition,
    Rules,
    read_side_bets,
)
from blackjack.core.cards import DECK
from tests.support import any_rules, assert_refused, random_action, rows, run, seeds

# No usual bet tells the up card from the seat's own, or asks about both it and a natural.
MATCH_THE_DEALER = Proposition(
    "match",
    "Match",
    (
        Outcome("with a natural", 50, lambda deal: deal.is_suited, needs_dealer_natural=True),
        Outcome(
            "a match",
            4,
            lambda deal: deal.cards[2].rank in (deal.cards[0].rank, deal.cards[1].rank),
        ),
    ),
    with_up_card=True,
)


@pytest.mark.slow
@pytest.mark.parametrize("case", rows("side-bets.csv"), ids=lambda case: case["bet"])
def test_values_agree_with_the_reference(case):
    bet = f"{case['bet']}={case['pays']}"
    (found,) = run(f"side-bets {bet} --rules {case['decks']}D --seen '{case['seen']}' --json").json[
        "bets"
    ]
    assert (found["name"], "/".join(map(str, found["pays"]))) == (case["bet"], case["pays"])
    assert found["ev"] == pytest.approx(float(case["ev"]), abs=1e-11)
    assert found["sd"] == pytest.approx(float(case["sd"]), abs=1e-9)
    paid = sum(each["chance"] * (each["pays"] + 1) for each in found["outcomes"])
    assert paid - 1 == pytest.approx(found["ev"])


@pytest.mark.slow
@pytest.mark.parametrize("bet", [*SIDE_BETS.values(), MATCH_THE_DEALER], ids=lambda bet: bet.name)
@pytest.mark.parametrize("rules", ["2D", "2D ENHC"])
def test_the_value_is_the_mean_of_what_the_table_pays_over_every_deal(bet, rules):
    left = read_cards("QH QH KH AH 7S 7S 6S 8D", 2)
    nets = []
    for cards in permutations(left, 4):
        table = Engine(rules, 1, cards=cards, side_bets=[bet])
        table.apply(Bet(1))
        table.apply(Bet(1))
        while not table.view.over:
            table.apply(Move.DECLINE if Move.DECLINE in table.view.moves else Move.STAND)
        nets.append(table.view.seats[0].side_net)
    seen = (Counter(DECK * 2) - Counter(left)).elements()
    assert side_bet_value(bet, Rules(decks=2), seen).ev == pytest.approx(
        float(sum(nets) / len(nets)), abs=1e-12
    )


@pytest.mark.slow
def test_all_are_valued_unless_some_are_named():
    assert [bet["name"] for bet in run("side-bets --json").json["bets"]] == list(SIDE_BETS)
    named = run("side-bets 'Royal Match' --json 21+3 21+3=9/9/9/9/9,lucky_lucky:5").json["bets"]
    assert [bet["pays"][0] for bet in named] == [25, 100, 9, 200]
    assert "the house's edge is 6.11%" in run("side-bets perfect-pairs").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--seen 'QH K'", "give each card"),
        ("--seen 'QH QH' --rules 1D", "too many of QH"),
        ("--rules lab", "--rules: the lab game has no bets and no shoe"),
        (f"lucky-ladies --rules 1D --seen '{' '.join(map(str, DECK[3:]))}'", "needs 4 cards"),
    ],
)
def test_a_question_with_no_answer_is_refused(options, cause):
    assert_refused(run(f"side-bets {options}"), cause)


@pytest.mark.parametrize("command", ["side-bets ", "--rules 6D --side-bets="])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lucky", "not a side bet; they are perfect-pairs"),
        ("21+3,", "not a side bet"),
        ("21+3,21+3:5", "named twice"),
        ("21+3=9", "has 5 numbers"),
        ("royal-match=25/2.5/1", "has 2 numbers"),
        ("royal-match=25/-1", "'-1' in the pay table"),
        ("royal-match=25/nan", "'nan' in the pay table"),
        ("royal-match=25/1.234", "two decimals"),
        ("royal-match=100001/1", "from 0 to 100,000"),
        ("royal-match=25/2,5", "a comma parts"),
        ("21+3:1,000", "a comma parts"),
        *((f"21+3:{stake}", "not a whole number") for stake in ("0", "-5", "2.5", "", "1000001")),
    ],
)
def test_bad_terms_are_refused(command, text, cause):
    assert_refused(run(f"{command}'{text}'"), cause)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("perfect-pairs=30:1/10:1/5:1", "perfect-pairs=30/10/5"),
        ("perfect-pairs=30:1 / 10:1 / 5:1:$1,21+3:1k", "perfect-pairs=30/10/5:1,21+3:1000"),
        ("perfect-pairs=30/10/5:1", "perfect-pairs=30/10/5:1"),
    ],
)
def test_pays_may_be_written_as_on_a_tables_sign(typed, meant):
    assert ",".join(map(str, read_side_bets(typed))) == meant


def test_terms_are_read_back_as_they_are_written():
    terms = read_side_bets(" Perfect Pairs : 5 , 21+3=9/9/9/9/9, royal-match=25.0/2.25:1")
    assert ",".join(map(str, terms)) == "perfect-pairs:5,21+3=9/9/9/9/9,royal-match=25.0/2.25:1"
    assert terms[2].bet.outcomes[1].rate == Decimal("2.25")


def test_a_person_makes_all_main_bets_and_then_each_spots_side_bets():
    table = Engine("6D", 3, computers=1, side_bets=[SIDE_BETS["21+3"], SIDE_BETS["royal-match"]])
    table.reseat([2, 1])
    asked = []
    while not table.view.dealer:
        offer = table.view.offer
        asked.append(f"{table.view.turn} {offer.proposition.name if offer else 'bet'}")
        table.apply(Bet(1))
    assert asked == [
        *("0 bet", "1 bet", "2 bet", "1 21+3", "1 royal-match", "2 21+3", "2 royal-match"),
        *("3 bet", "3 21+3", "3 royal-match"),
    ]


def test_a_side_bet_is_not_told_before_the_round_ends():
    table = Engine(
        "6D", 1, cards=read_cards("QH KD QH AS", 6), side_bets=[SIDE_BETS["lucky-ladies"]]
    )
    table.apply(Bet(10))
    table.apply(Bet(1))
    (wager,) = table.view.seats[0].side_bets
    assert (table.view.phase, wager.outcome, wager.net) == (Phase.INSURANCE, None, 0)


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules, strategies.lists(strategies.integers(1, 3), min_size=1, max_size=2), seeds)
def test_a_purse_adds_up_at_every_moment(rules, spots, seed):
    rng = Random(seed)
    side_bets = rng.sample(list(SIDE_BETS.values()), rng.randint(0, 3))
    table = Engine(rules, len(spots), bankroll=40, rng=Random(seed), side_bets=side_bets)
    table.reseat(spots)
    owners = [person for person, count in enumerate(spots) for _ in range(count)]
    chips = [Decimal(40)] * len(spots)
    for _ in range(4):
        while not (view := table.view).over:
            staked = Counter()
            for owner, seat in zip(owners, view.seats, strict=True):
                bets = sum(hand.bet for hand in seat.hands) or (seat.bet if seat.has_bet else 0)
                staked[owner] += bets + seat.insurance + sum(each.stake for each in seat.side_bets)
            for owner, seat in zip(owners, view.seats, strict=True):
                assert 0 <= seat.spare == chips[owner] - staked[owner]
            assert sum(table.stakes().values()) == staked.total()
            if view.dealer:
                assert deepcopy(table).view == view
            action = random_action(view, rng)
            if action is Move.REBUY:
                chips[owners[view.turn]] = Decimal(40)
            table.apply(action)
        if not view.dealer:
            break
        for owner, seat in zip(owners, view.seats, strict=True):
            chips[owner] += seat.net
        assert [seat.bankroll for seat in view.seats] == [chips[owner] for owner in owners]
        table.open_round()


def test_seats_and_shoes_change_only_before_the_deal():
    table = Engine("6D", 1, cards=read_cards("5 5 5 5", 6))
    table.apply(Bet(1))
    view = table.view
    for change in (table.watch, table.change_shoe, lambda: table.reseat([2])):
        with pytest.raises(IllegalAction):
            change()
    assert table.view == view

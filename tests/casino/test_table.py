from collections import Counter
from copy import deepcopy
from decimal import Decimal, localcontext
from random import Random

import pytest
from hypothesis import given, strategies

from blackjack import CardError, IllegalAction, Result, hand_total, is_soft, lab, read_cards
from blackjack.casino import Bet, Move, Phase, Table, moves as _moves
from blackjack.casino.moves import PLAYING_MOVES
from blackjack.core.cards import DECK
from tests.support import any_rules, random_action, seeds


def played(rules, cards, moves="", bet=10, bankroll=1000):
    table = Table(rules, bankroll=bankroll, cards=read_cards(cards, 6))
    table.apply(Bet(bet))
    for move in moves.split():
        table.apply(Move(move))
    return table


@pytest.mark.slow
@given(any_rules, strategies.integers(1, 4), seeds)
def test_chips_and_cards_are_conserved(rules, players, seed):
    rng = Random(seed)
    table = Table(rules, players, bankroll=40, rng=rng)
    for _ in range(15):
        while not table.view.over:
            view = table.view
            before = [seat.bankroll for seat in view.seats]
            assert all(seat.spare >= 0 for seat in view.seats)
            hidden = table._round.dealer.cards[:1] if None in view.dealer else ()
            assert Counter([*view.seen, *hidden, *table._shoe.cards]) == Counter(
                rules.deck * rules.decks
            )
            if view.phase is Phase.PLAY:
                seat = table._betting.seats[view.turn]
                hand = seat.hands[view.hand]
                objections = [table._round.objection(move, seat, hand) for move in PLAYING_MOVES]
                assert [move in view.moves for move in PLAYING_MOVES] == [not o for o in objections]
            table.apply(random_action(view, rng))
        if table.view.phase is Phase.CLOSED:
            break
        for seat, bankroll in zip(table.view.seats, before, strict=True):
            assert seat.bankroll == bankroll + seat.net >= 0
        table.next_round()


def test_a_shoe_that_runs_out_goes_on_with_the_discards_only():
    rng = Random(3)
    table = Table("1D 90%", 4, bankroll=10**6, rng=rng)
    run_outs = 0
    for _ in range(300):
        discards, left = table.view.discards, table.view.cards_left
        while not table.view.over:
            view = table.view
            table.apply(random_action(view, rng) if view.moves else Bet(1))
        view = table.view
        if view.ran_out and any(len(seat.hands) > 1 for seat in view.seats):
            run_outs += 1
            dealt = table._shoe.dealt
            assert len(set(dealt)) == len(dealt) > left
            assert set(dealt[:left]) == set(DECK) - set(discards)
            assert set(dealt[left:]) <= set(discards)
        table.next_round()
        assert table.view.shuffled or not view.ran_out
    assert run_outs > 5


def test_with_no_discards_the_round_is_void_and_the_bets_go_back():
    table = Table("1D", cards=read_cards("8 T 8 A 3"))
    table._shoe.cards = read_cards("8 T 8 A 3")
    table._shoe.cards[1] = table._shoe._chosen[-2] = read_cards("5")[0]
    for action in (Bet(10), Move.INSURE, Move.SPLIT, Move.DOUBLE):
        table.apply(action)
    seat = table.view.seats[0]
    assert (seat.bankroll, seat.net) == (1000, 0)
    assert all(hand.result is Result.PUSH and "void" in hand.reason for hand in seat.hands)


@pytest.mark.parametrize(("penetration", "left"), [(0, 52), (7, 52), (8, 48)])
def test_the_shoe_is_shuffled_once_it_is_dealt_far_enough(penetration, left):
    table = played(f"1D {penetration}%", "T 9 K Q", "stand")
    table.next_round()
    assert (table.view.cards_left, table.view.shuffled) == (left, left == 52)


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "net"),
    [
        ("ENHC LS", "T 6 T A", "surrender", -10),
        ("ENHC LS", "T 6 T 5 9", "surrender", -5),
        ("ENHC CHARLIE5", "2 2 T 3 3 4 A", "hit hit hit", -10),
        ("ENHC", "8 8 T 3 9 T A", "split double stand", -30),
        ("ENHC", "T 9 A K", "insure stand", 0),
        ("ENHC", "A T K A", "", 0),
        ("6:5", "A 5 K A", "insure", 7),
        ("1:1", "A 5 K 6", "", 10),
        ("RSA", "A T A 8 A 9", "split stand", 0),
        ("6D", "K T Q 9 A A", "split", 20),
    ],
)
def test_settlements(rules, cards, moves, net):
    view = played(rules, cards, moves).view
    assert (view.phase, view.seats[0].net) == (Phase.OVER, net)


def test_even_money_is_called_so_only_at_3_to_2():
    assert played("3:2", "A 5 K A").view.even_money
    assert not played("6:5", "A 5 K A").view.even_money


def test_insurance_needs_the_chips_and_uses_them():
    assert played("6D", "6 5 5 A", bankroll=14).view.phase is Phase.PLAY
    assert Move.DOUBLE in played("6D", "6 5 5 A", "decline", bankroll=20).view.moves
    assert Move.DOUBLE not in played("6D", "6 5 5 A", "insure", bankroll=20).view.moves


def test_half_a_chip_is_no_bet_so_the_seat_is_offered_a_fresh_start():
    table = played("LS", "T T 6 9", "surrender", bet=1, bankroll=1)
    table.next_round()
    assert (table.view.phase, table.view.seats[0].bankroll) == (Phase.FRESH_START, Decimal("0.5"))
    table.apply(Move.LEAVE)
    assert table.view.phase is Phase.CLOSED
    with pytest.raises(IllegalAction, match="Every seat has left"):
        table.next_round()


@pytest.mark.parametrize("chips", [0, -1, 2.5, 10.0, float("nan"), True, "5", 1001])
def test_a_bad_bet_is_refused(chips):
    with pytest.raises(IllegalAction):
        Table().apply(Bet(chips))


def test_a_round_in_play_cannot_be_skipped():
    with pytest.raises(IllegalAction):
        played("6D", "T 9 6 T").next_round()


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": 5},
        {"players": 2.0},
        {"rules": None},
        {"bankroll": 0},
        {"bankroll": 10**9 + 1},
        {"cards": DECK[:1] * 7},
    ],
)
def test_an_impossible_table_is_refused(wrong):
    with pytest.raises(ValueError):
        Table(**wrong)


@pytest.mark.slow
@given(any_rules, strategies.integers(1, 4), seeds)
def test_a_copy_plays_on_alike_and_alone(rules, players, seed):
    rng = Random(seed)
    table = Table(rules, players, bankroll=40, rng=Random(seed))
    for _ in range(25):
        if table.view.phase is Phase.CLOSED:
            break
        twin, before = deepcopy(table) if rng.random() < 0.2 else None, table.view
        action = None if before.over else random_action(before, rng)
        for each in filter(None, (table, twin)):
            assert each.view == before
            each.apply(action) if action else each.next_round()
        assert not twin or twin.view == table.view


def test_chips_are_exact_whatever_the_callers_decimal_precision():
    with localcontext() as context:
        context.prec = 2
        seat = played("6:5", "A 5 K A", "insure", bet=777, bankroll=1200).view.seats[0]
        figures = seat.bankroll, seat.net, seat.insurance
        assert played("6D", "T 5 K A", "insure", bet=111).view.seats[0].spare == Decimal("833.5")
    assert figures == (Decimal("1743.9"), Decimal("543.9"), Decimal("388.5"))


def test_cards_may_be_text_or_any_iterable():
    for cards in ("AS KH 7D", iter(read_cards("AS KH 7D"))):
        table = Table(cards=cards)
        table.apply(Bet(1))
        assert list(table.view.seats[0].hands[0].cards) == read_cards("AS 7D")
    assert (is_soft(iter(read_cards("KS 7D"))), hand_total("A 7")) == (False, 18)
    for wrong in (lambda: Table(cards=[10, 6]), lambda: lab.Game(cards=5), lambda: is_soft(["AS"])):
        with pytest.raises(CardError, match="not a Card"):
            wrong()


def test_a_rule_may_go_by_the_up_card(monkeypatch):
    usual = _moves.objection

    def objection(rules, move, values, up, hands, can_pay):
        if move is Move.DOUBLE and up == 6:
            return "No double against a six"
        return usual(rules, move, values, up, hands, can_pay)

    monkeypatch.setattr(_moves, "objection", objection)
    table = Table("6D", cards="6 T 5 5 T K  6 T 5 6 T K  6 T 5 5")
    for may_double in (True, False):
        table.apply(Bet(1))
        assert (Move.DOUBLE in table.view.moves) == may_double
        table.apply(Move.HIT)
        table.next_round()
    table.apply(Bet(1))
    assert Move.DOUBLE in table.view.moves

from random import Random

import pytest
from hypothesis import given, settings, strategies

from blackjack import casino, lab, read_cards
from blackjack._coach import advise
from blackjack._coach._advising import advise_view
from blackjack._text.advice import recommendation, verdict
from blackjack.analysis import odds
from tests.support import any_rules, random_action, seeds


def table_at(cards, moves="", rules="6D", players=1, bankroll=1000):
    table = casino.Table(rules, players, bankroll=bankroll, cards=read_cards(cards, 6))
    for _ in range(players):
        table.apply(casino.Bet(10))
    for move in moves.split():
        table.apply(casino.Move(move))
    return table


def test_hidden_cards_and_the_dealers_number_change_no_advice():
    fresh = advise_view.__wrapped__
    games = [
        lab.Game(cards=read_cards(f"TS {hole} 3S 9S"), dealer_draws=roll)
        for hole in ("AH", "2H", "KH")
        for roll in range(4)
    ]
    assert all(fresh(game.view) == fresh(games[0].view) for game in games)
    tables = [table_at(f"8S {hole} 8H TS", rules="1D") for hole in ("2H", "8C", "KH")]
    assert all(fresh(table.view) == fresh(tables[0].view) for table in tables)


def test_other_players_cards_are_counted():
    advice = advise(lab.Game(2, cards=read_cards("T 5 2 3 5 9")).view)
    assert advice.actions == odds("T3", "9", seen="55").actions
    assert advice.caveat


def test_earlier_rounds_and_other_seats_are_counted():
    table = table_at("T 9 K 9 9 Q  T 5 2 6 4 7", "stand stand", "1D", players=2)
    table.next_round()
    table.apply(casino.Bet(1))
    table.apply(casino.Bet(1))
    advice = advise(table.view)
    assert advice.actions == odds("T6", "7", rules="1D", seen="T9K99Q 54").actions
    assert not advice.caveat


def test_the_bankroll_narrows_the_moves_and_a_splits_value():
    assert set(advise(table_at("8 T 8 6", bankroll=19).view).actions) == {"hit", "stand"}
    one_more_bet = advise(table_at("8 T 8 6", bankroll=20).view)
    assert one_more_bet.actions["split"] == odds("88", "6", rules="SPL1 NDAS").actions["split"]
    assert not one_more_bet.caveat
    assert "chips" in advise(table_at("8 T 8 6", bankroll=30).view).caveat
    rich = advise(table_at("8 T 8 6", bankroll=80).view)
    assert (rich.actions, rich.caveat) == (odds("88", "6", rules="6D").actions, "")


def test_after_a_split_the_other_hand_is_counted_and_only_legal_moves_are_valued():
    advice = advise(table_at("8 T 8 6 3", "split", "NDAS LS").view)
    exact = odds("83", "6", rules="6D", seen="8").actions
    assert advice.actions == {move: exact[move] for move in ("hit", "stand")}


def test_insurance_is_worth_the_share_of_tens():
    advice = advise(table_at("5 9 6 A", rules="1D").view)
    assert advice.best == "decline"
    assert advice.actions["insure"].ev == pytest.approx(16 / 49 - 33 / 49 / 2)
    assert advise(table_at("5 2 9 6 3 A", rules="1D", players=2).view).best == "insure"


def test_the_chance_to_bust_allows_for_the_peek():
    # The hole card is no ace, so the next card is an ace more often than 4 in 49.
    ace = 4 / 48
    assert advise(table_at("T 5 K Q", rules="1D").view).facts.bust == pytest.approx(1 - ace)


@settings(max_examples=15)
@given(any_rules, strategies.integers(1, 4), seeds)
def test_there_is_advice_for_every_question_down_to_the_last_card(rules, players, seed):
    rng = Random(seed)
    thin = casino.Rules(**vars(rules) | {"decks": 1, "penetration": 90})
    table = casino.Table(thin, players, bankroll=10**6, rng=rng)
    for _ in range(12 // players):
        while not (view := table.view).over:
            if view.dealer:
                advice = advise(view)
                assert set(advice.actions) == {move.value for move in view.moves}
                assert all(abs(value.ev) <= 8 for value in advice.actions.values())
                assert "nan" not in recommendation(advice).split()
                assert not verdict(advice, advice.best)
            table.apply(random_action(view, rng) if view.moves else casino.Bet(1))
        table.next_round()


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "made", "reason"),
    [
        (
            "ENHC LS",
            "T 4 A",
            "decline",
            "surrender",
            "a surrender loses 0.654 on average, and playing on 0.613",
        ),
        ("CHARLIE5", "2 T 3 T 4 7", "hit hit", "stand", "38% of cards make a Charlie"),
        ("6D", "T 5 6 K", "", "stand", "though 61% of cards bust you, this total wins only 23%"),
    ],
)
def test_reasons_are_true_of_the_hand(rules, cards, moves, made, reason):
    assert reason in verdict(advise(table_at(cards, moves, rules).view), made)

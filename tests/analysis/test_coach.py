import math
import re
from random import Random

import pytest
from hypothesis import given, settings, strategies

from blackjack import casino, lab, read_cards
from blackjack.analysis import odds
from blackjack.analysis.coach import Grade, advise, advise_hand
from blackjack.analysis.coach.advising import advise_view
from blackjack.core.cards import DECK
from blackjack.reports.advice import DOING, correction, recommendation
from blackjack.strategy.chart import ROWS, Chart
from tests.support import any_rules, random_action, run, seeds


def verdict(advice, made):
    """The correction where the chart agrees with the exact cards."""
    return correction(Grade(advice, made, advice.best, Chart(dict.fromkeys(ROWS, ("H",) * 10))))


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
    assert advice.actions == odds("T3", "9", rules="lab", seen="55").actions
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


def test_early_surrender_is_weighed_before_the_peek_and_later_moves_after_it():
    first = odds("T4", "T", rules="ES10").actions
    early = advise(table_at("T 7 4 K", rules="ES10").view)
    assert early.actions == {"surrender": first["surrender"], "decline": first["hit"]}
    assert first["surrender"].ev == -0.5
    assert not early.caveat
    assert "playing on 0.505, with a dealer blackjack 8%" in verdict(early, "decline")
    assert advise_hand(casino.Rules.parse("ES10"), [10, 4], 10).actions == first
    later = advise(table_at("T 7 4 K", "decline", "ES10").view)
    assert later.actions == odds("T4", "T", rules="LS").actions
    assert later.best == "hit"


def test_declining_is_worth_only_the_moves_that_the_chips_allow():
    first = odds("65", "T", rules="ES").actions
    for bankroll, move in ((20, "double"), (19, "hit")):
        advice = advise(table_at("6 7 5 K", rules="ES", bankroll=bankroll).view)
        assert advice.actions["decline"].ev == pytest.approx(first[move].ev, abs=1e-12)


def test_declining_keeps_the_chance_to_insure():
    table = table_at("5 2 9 6 3 A", rules="1D ES", players=2)
    played = odds("56", "A", rules="1D ES", seen="23")
    declined = advise(table.view).actions["decline"].ev
    assert declined == pytest.approx(played.actions[played.best].ev + 16 / 47 - 31 / 47 / 2)
    table.apply(casino.Move.DECLINE)
    assert "earlier seats" in advise(table.view).caveat


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "bankroll", "valued_as", "seen"),
    [
        ("DA3", "2 T 3 6", "", 19, "6D", ""),
        ("DA3", "2 T 3 6", "", 20, "DA3", ""),
        ("DA3", "2 T 2 6 3", "split", 1000, "DA3", "2"),
        ("DA3 NDAS", "2 T 2 6 3", "split", 1000, "6D", "2"),
        ("DA3 HSA", "A T A 6 2", "split", 1000, "6D", "A"),
    ],
)
def test_a_hit_counts_a_later_double_only_where_it_can_be_made(
    rules, cards, moves, bankroll, valued_as, seen
):
    advice = advise(table_at(cards, moves, rules, bankroll=bankroll).view)
    assert advice.actions["hit"] == odds(advice.hand, 6, rules=valued_as, seen=seen).actions["hit"]


def test_under_obo_a_natural_costs_a_later_hand_nothing():
    advice = advise(table_at("8 8 K T 9", "split stand", "OBO").view)
    peeked = odds("89", "T", rules="6D", seen="8T").actions
    clear = 1 - 24 / 307
    assert {move: value.ev for move, value in advice.actions.items()} == pytest.approx(
        {move: value.ev * clear for move, value in peeked.items()}
    )
    stand = advice.actions["stand"]
    assert stand.win - stand.lose == pytest.approx(stand.ev)


def test_insurance_from_an_empty_shoe_has_a_figure_that_is_not_exact():
    arguments = "--rules '1D ENHC 90%' --players 4 --bet 1 --games 5 --seed 69 --coach --no-save"
    played = run(arguments, "n s " * 100)
    assert played.status == 0
    assert re.search(r"insure +[-+]0\.\d{4}\n(.*\n)?Not exact: the shoe is empty", played.out)


def thin_table(rules, players, cards):
    """A one-deck table whose shoe holds only these cards."""
    shoe = read_cards(cards)
    table = casino.Table(f"1D {rules}", players, cards=shoe)
    table._shoe.restore([int(card not in shoe) for card in DECK])
    for _ in range(players):
        table.apply(casino.Bet(10))
    return table


@pytest.mark.parametrize(
    ("rules", "players", "cards", "caveat"),
    [
        ("ENHC", 1, "T 6 A 2 K", "before the dealer's second card"),
        ("ENHC", 1, "T 6 A 2 K Q J", ""),
        ("PEEK", 1, "T 9 6 A", ""),
        ("PEEK", 2, "T 2 9 9 3 7 K Q J K", "before the dealer has played"),
        ("PEEK", 1, "T 9 9 7 K Q J K Q", ""),
        ("ES", 1, "T A 6 K", "discards are counted back in"),
    ],
)
def test_a_shoe_that_could_run_out_is_owned_up_to(rules, players, cards, caveat):
    advice = advise(thin_table(rules, players, cards).view)
    assert caveat in advice.caveat
    assert bool(caveat) == bool(advice.caveat)


@pytest.mark.slow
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
                assert all(map(math.isfinite, advice.facts))
                verdicts = {move: verdict(advice, move) for move in advice.actions}
                assert not re.search(r"\b(nan|inf)\b", f"{recommendation(advice)} {verdicts}")
                most = max(value.ev for value in advice.actions.values())
                for move, value in advice.actions.items():
                    blamed = f". {DOING[move].capitalize()} cost" in verdicts[move]
                    assert blamed == (most - value.ev > 1e-12)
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
        ("6D LS", "T 9 6 T", "", "double", "loses 0.500 on average, and doubling 1.069"),
        ("6D LS", "T 9 6 T", "", "stand", "loses 0.500 on average, and standing 0.541"),
        ("6D LS", "T 9 6 T", "", "hit", "loses 0.500 on average, and playing on 0.535"),
        ("CHARLIE5", "2 T 3 T 4 7", "hit hit", "stand", "38% of cards make a Charlie"),
        ("6D", "T 5 6 K", "", "stand", "though 61% of cards bust you, this total wins only 23%"),
    ],
)
def test_reasons_are_true_of_the_hand(rules, cards, moves, made, reason):
    assert reason in verdict(advise(table_at(cards, moves, rules).view), made)

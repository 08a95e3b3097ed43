import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given, strategies

from blackjack import Result, read_cards
from blackjack.lab import Game, Move
from blackjack.lab.game import Deck
from tests.support import chi_square, rows, seeds

players = strategies.integers(1, 4)


class Scripted(Random):
    def __init__(self, numbers):
        self.numbers = iter(numbers)

    def __new__(cls, numbers):
        return super().__new__(cls)

    def random(self):
        return next(self.numbers)


def test_a_new_deck_is_4_by_13_spaces():
    assert Deck(Random(), ()).cells == [[" "] * 13] * 4


def test_a_taken_cell_is_picked_again():
    deck = Deck(Scripted([0.99, 0.99, 0.99, 0.99, 0.3, 0.0]), ())
    assert [str(deck.deal(0)), str(deck.deal(3))] == ["AS", "2H"]
    assert (deck.cells[3][12], deck.cells[1][0]) == ("0", "3")


@given(players, seeds)
def test_the_array_agrees_with_the_hands_and_no_card_comes_twice(players, seed):
    rng = Random(seed)
    game = Game(players, rng=rng)
    while True:
        hands = [game._dealer, *(hand.cards for hand in game.view.hands)]
        expected = [[" "] * 13 for _ in range(4)]
        for owner, cards in enumerate(hands):
            for card in cards:
                assert expected[card.suit][card.rank] == " "
                expected[card.suit][card.rank] = str(owner)
        assert game._deck.cells == expected
        if game.view.over:
            break
        game.apply(rng.choice(game.view.moves))


@given(players, seeds)
def test_nobody_is_asked_after_a_hold_a_bust_or_a_fifth_card(players, seed):
    rng = Random(seed)
    game = Game(players, rng=rng)
    finished = set()
    while (turn := game.view.turn) is not None:
        assert turn not in finished
        assert len(game.view.hands[turn].cards) == game.view.round + 1
        move = rng.choice([Move.DRAW, Move.DRAW, Move.HOLD])
        game.apply(move)
        hand = game.view.hands[turn]
        if move is Move.HOLD or hand.total > 21 or len(hand.cards) == 5:
            finished.add(turn)
    assert finished == set(range(players))


@pytest.mark.parametrize(
    "wrong", [{"players": 0}, {"players": 5}, {"dealer_draws": 4}, {"cards": read_cards("AS") * 2}]
)
def test_an_impossible_game_is_refused(wrong):
    with pytest.raises(ValueError):
        Game(**wrong)


def test_a_seed_deals_the_same_cards_on_every_python():
    game = Game(rng=Random(7))
    game.apply(Move.HOLD)
    assert (" ".join(map(str, game._deck.dealt[:4])), game.view.dealer_draws) == ("3H 2C 6C 8D", 0)


@pytest.fixture(scope="module")
def held_games():
    rng = Random(1)
    games = [Game(rng=rng) for _ in range(20_000)]
    for game in games:
        game.apply(Move.HOLD)
    return [game.view for game in games]


@pytest.mark.slow
def test_cards_and_the_dealers_number_are_uniform(held_games):
    # The limits are the 99.9% points of chi-square with 51 and 3 degrees of freedom.
    assert chi_square(Counter(view.hands[0].cards[0] for view in held_games), 52) < 87.97
    assert chi_square(Counter(view.dealer[1] for view in held_games), 52) < 87.97
    rolls = Counter(view.dealer_draws for view in held_games)
    assert set(rolls) == {0, 1, 2, 3}
    assert chi_square(rolls, 4) < 16.27


def test_always_holding_wins_at_the_exact_rate(held_games):
    exact = next(row for row in rows("lab-edge.csv") if row["policy"] == "always hold")
    results = Counter(view.hands[0].result for view in held_games)
    for result in Result:
        chance = float(exact[result.value])
        error = math.sqrt(chance * (1 - chance) / len(held_games))
        assert results[result] / len(held_games) == pytest.approx(chance, abs=4 * error)

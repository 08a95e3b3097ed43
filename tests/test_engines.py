"""The contract that both engines meet."""

from random import Random

import pytest
from hypothesis import given, strategies

from blackjack import IllegalAction, casino, lab
from blackjack._cards import DECK
from tests.support import any_rules, random_action, seeds

EVERY_ACTION = [*lab.Move, *casino.Move, casino.Bet(0), casino.Bet(10**12), "hit", None, 1]
games = strategies.just("lab") | any_rules


def start(rules, players, seed, cards=(), dealer_draws=None):
    if rules == "lab":
        return lab.Game(players, rng=Random(seed), cards=cards, dealer_draws=dealer_draws)
    return casino.Table(rules, players, bankroll=20, rng=Random(seed), cards=cards)


@given(games, strategies.integers(1, 4), seeds)
def test_each_offered_move_works_and_each_other_changes_nothing(rules, players, seed):
    rng = Random(seed)
    engine, actions = start(rules, players, seed), []

    def untouched_twin():
        twin = start(rules, players, seed)
        for action in actions:
            twin.apply(action)
        return twin

    while True:
        view = engine.view
        for action in EVERY_ACTION:
            if action in view.moves:
                twin = untouched_twin()
                twin.apply(action)
                assert twin.view != view
            else:
                with pytest.raises(IllegalAction, match=r"\w"):
                    engine.apply(action)
        assert engine.view == untouched_twin().view
        with pytest.raises(AttributeError):
            view.turn = 0
        if view.over:
            break
        actions.append(random_action(view, rng))
        engine.apply(actions[-1])
    assert (view.turn, view.moves) == (None, ())
    assert None not in (*view.dealer, view.dealer_total)


@given(games, strategies.integers(1, 4), seeds)
def test_changing_what_is_hidden_changes_no_view(rules, players, seed):
    rng = Random(seed)
    cards = rng.sample(DECK, 52)
    swapped = list(cards)
    swapped[players], swapped[-1] = cards[-1], cards[players]
    if rules != "lab" and not rules.peek:
        swapped = cards  # There is no hole card, so only the order to come can differ.
    one, other = start(rules, players, 1, cards, 0), start(rules, players, 2, swapped, 3)
    while not (one.view.over or other.view.over):
        assert one.view == other.view
        assert one.view.dealer_total is None
        action = random_action(one.view, rng)
        one.apply(action)
        other.apply(action)

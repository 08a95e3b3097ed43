"""The contract that both engines meet."""

from random import Random

import pytest
from hypothesis import given, strategies

from blackjack import IllegalAction, casino, lab
from blackjack.core.cards import DECK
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


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["lab", "6D PEEK ES", "6D ENHC"])
@given(players=strategies.integers(1, 4), seed=seeds)
def test_changing_what_is_hidden_changes_no_view(rules, players, seed):
    rng = Random(seed)
    cards = rng.sample(DECK, 52)
    engine, actions = start(rules, players, 1, cards, dealer_draws=0), []
    while not (view := engine.view).over:
        shown = {card for seat in view.seats for hand in seat.hands for card in hand.cards}
        shown.update(view.dealer)
        hidden = [card for card in cards if card not in shown]
        others = iter(hidden[1:] + hidden[:1])
        # The hole card and every card to come are now different ones.
        changed = [card if card in shown else next(others) for card in cards]
        twin = start(rules, players, 2, changed, dealer_draws=3)
        for action in actions:
            if not twin.view.over:
                twin.apply(action)
        was_ended_by_the_peek = rules != "lab" and view.peeked and twin.view.dealer_has_natural
        assert twin.view == view or was_ended_by_the_peek
        assert view.dealer_total is None
        actions.append(random_action(view, rng))
        engine.apply(actions[-1])

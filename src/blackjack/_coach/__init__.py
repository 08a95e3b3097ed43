"""The coach: what each move is worth, and why. NumPy loads only when advice is asked for."""

from collections.abc import Sequence

from blackjack._coach._advice import Accuracy, Advice
from blackjack._games import Rules, View

__all__ = ["Accuracy", "Advice", "advise", "advise_hand"]


def advise(view: View) -> Advice:
    """Advice for the seat to move, from the view alone."""
    from blackjack._coach._advising import advise_view

    return advise_view(view)


def advise_hand(rules: Rules, hand: Sequence[int], up: int) -> Advice:
    """Advice for the first decision on a hand dealt from a full shoe, as `odds` values it."""
    from blackjack._coach._advising import advise_cards

    return advise_cards(rules, tuple(hand), up, ())

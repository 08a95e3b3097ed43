"""What is said of a game of either kind, on the felt and in a replay."""

from blackjack import casino, lab
from blackjack._dialogue import player_name
from blackjack._games import View
from blackjack.casino._wording import hand_name, settlements
from blackjack.lab._display import explain_dealer, explain_results


def mover(view: View) -> tuple[str, lab.Hand | casino.Hand]:
    """Whose move it is, and with which hand."""
    assert view.turn is not None
    if isinstance(view, lab.View):
        return player_name(view.turn), view.hands[view.turn]
    return hand_name(view, view.turn, view.hand), view.seats[view.turn].hands[view.hand]


def outcome_lines(view: View) -> list[str]:
    if isinstance(view, lab.View):
        return [explain_dealer(view), *explain_results(view)]
    return settlements(view)

"""The one surface through which both games are read. Where they differ, their rules say so."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack import casino, lab
from blackjack._cards import BEST_TOTAL
from blackjack._rounds import Phase, Transcript

Rules = lab.Rules | casino.Rules
Engine = lab.Engine | casino.Engine
View = lab.View | casino.View
Hand = lab.Hand | casino.Hand
Move = lab.Move | casino.Move
Action = Move | casino.Bet

LAB = lab.Rules()


class Replay(NamedTuple):
    steps: Sequence[tuple[View, Move]]  # Each move, with the view before it.
    engine: Engine  # After them all.


def read_rules(rules: str | Rules) -> Rules:
    if not isinstance(rules, str):
        return rules
    return LAB if rules.strip().lower() == str(LAB) else casino.Rules.parse(rules)


def legal_moves(rules: Rules, values: Sequence[int], up: int, hands: int = 1) -> tuple[str, ...]:
    """The moves for some card values, in a chart's words. `hands` counts the seat's split hands."""
    if isinstance(rules, casino.Rules):
        return tuple(move.value for move in casino.legal_moves(rules, values, up, hands))
    return ("hit", "stand") if len(values) < rules.card_limit and sum(values) <= BEST_TOTAL else ()


def hand_in_play(view: View) -> Hand:
    assert view.turn is not None
    return view.seats[view.turn].hands[view.hand]


def bettor(view: View) -> casino.Seat | None:
    """The seat that is asked for a bet, if one is."""
    if isinstance(view, casino.View) and view.phase is Phase.BET and view.turn is not None:
        return view.seats[view.turn]
    return None


def up_value(view: View) -> int:
    """The value of the dealer's up card, while the players have their turns."""
    assert view.dealer[-1]
    return view.dealer[-1].value


def replay(transcript: Transcript) -> Replay:
    engine = lab.Engine if transcript["rules"] == str(LAB) else casino.Engine
    return Replay(*engine.restore(transcript))

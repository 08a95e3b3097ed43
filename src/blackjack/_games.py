"""Names for what belongs to either game."""

from typing import Final, Literal

from blackjack import casino, lab

LAB: Final = "lab"

GameRules = casino.Rules | Literal["lab"]
Engine = lab.Game | casino.Table
View = lab.View | casino.View
Move = lab.Move | casino.Move
Action = Move | casino.Bet


def read_rules(rules: str | casino.Rules) -> GameRules:
    if isinstance(rules, casino.Rules):
        return rules
    return LAB if rules.strip().lower() == LAB else casino.Rules.parse(rules)


def rules_of(view: View) -> GameRules:
    return view.rules if isinstance(view, casino.View) else LAB


def decks_of(rules: GameRules) -> int:
    return rules.decks if isinstance(rules, casino.Rules) else 1


def hands_by_seat(view: View) -> list[tuple[lab.Hand | casino.Hand, ...]]:
    if isinstance(view, lab.View):
        return [(hand,) for hand in view.hands]
    return [seat.hands for seat in view.seats]

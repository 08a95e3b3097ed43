"""Odds and edges as lines of text."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blackjack._games import GameRules
from blackjack._reports.numbers import bar, percent, signed
from blackjack.casino import Rules

if TYPE_CHECKING:
    from blackjack.analysis import Value


def move_lines(actions: Mapping[str, "Value"]) -> list[str]:
    lines = []
    for rank, (move, value) in enumerate(actions.items()):
        line = f"{' ' if rank else '>'} {move:<10}{signed(value.ev, 4):>7}"
        if value.win is not None:
            line += f"  {chances(value)}"
        lines.append(line)
    return lines


def chances(value: "Value") -> str:
    shares = {"win": value.win, "push": value.push, "lose": value.lose}
    return "  ".join(f"{name} {percent(share or 0):>5}" for name, share in shares.items())


def dealer_lines(finals: Mapping[str, float], letters: bool) -> list[str]:
    most = max(finals.values())
    return [
        f"  {final:>9} {percent(chance):>6} {bar(chance / most, 30, letters)}".rstrip()
        for final, chance in finals.items()
        if chance
    ]


def edge_in_words(rules: GameRules, ev: float) -> str:
    per_hundred = f"{abs(ev) * 100:.2f}"
    if not float(per_hundred):
        return "The game is even, to within 0.01 of every 100 bet."
    if not isinstance(rules, Rules):
        ahead, behind = ("wins", "losses") if ev > 0 else ("losses", "wins")
        return f"In every 100 games, {ahead} outnumber {behind} by {per_hundred}."
    return f"{'The player gains' if ev > 0 else 'The house keeps'} {per_hundred} of every 100 bet."


def json_of(value: "Value") -> dict[str, object]:
    return {name: number for name, number in vars(value).items() if number is not None}

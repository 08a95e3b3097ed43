"""Side bets in words: what they pay, and what they are worth."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from blackjack.casino import Outcome, Proposition
from blackjack.reports.columns import in_columns

if TYPE_CHECKING:
    from blackjack.analysis.side_bet_odds import SideBetValue


def pays_words(outcome: Outcome) -> str:
    return f"{outcome.rate.normalize():,f} to 1"


def pay_table_words(bet: Proposition) -> str:
    cards = "your first two cards"
    if bet.with_up_card:
        cards += " and the dealer's up card"
    pays = "; ".join(f"{outcome.name}, {pays_words(outcome)}" for outcome in bet.outcomes)
    return f"{bet.title} is decided by {cards}: {pays}."


def worth(ev: float) -> str:
    """A stake's value, as a share of it."""
    return f"{ev:+.1%}"


def value_lines(value: "SideBetValue") -> Iterator[str]:
    bet = value.bet
    whose = "your" if value.ev > 0 else "the house's"
    yield f"{bet.title} ({bet})"
    yield f"A stake of 1 is worth {value.ev:+.6f}: {whose} edge is {abs(value.ev):.2%}."
    yield f"It wins {sum(value.chances):.2%} of the time. Standard deviation: {value.sd:,.2f}."
    rows = []
    for outcome, chance in zip(bet.outcomes, value.chances, strict=True):
        how_often = f"1 in {1 / chance:,.1f}" if chance else "never"
        rows.append([f"  {outcome.name}", pays_words(outcome), how_often])
    yield from in_columns(rows, "<><")

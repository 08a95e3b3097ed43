"""Tables side by side, and what changes of rule are worth, in words."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import TYPE_CHECKING

from blackjack.casino import choices_of
from blackjack.reports.figures import signed
from blackjack.reports.game import assumptions, describe

if TYPE_CHECKING:
    from blackjack.analysis import Change, Rating

_UNDER_RULES = " " * 32


def per_hundred(ev: float) -> str:
    return signed(100 * ev)


def house_edge(value: float, digits: int = 2) -> str:
    """For the value of a round to the player. It is below 0 where the player has the edge."""
    return f"{round(-100 * value, digits) or 0:.{digits}f}%"


def table_lines(ratings: Sequence["Rating"]) -> Iterator[str]:
    if len(ratings) > 1:
        yield "The best table is first.\n"
    yield f"{'House edge':>10}{'Chart':>9}{'Best play':>11}  Rules"
    for rating in ratings:
        from_full_shoe = f"{per_hundred(rating.chart_ev):>9}{per_hundred(rating.ev):>11}"
        yield f"{house_edge(rating.cut_card_ev):>10}{from_full_shoe}  {rating.rules}"
        if name := describe(rating.rules).name:
            yield f"{_UNDER_RULES}({name})"
        yield from wrap(
            assumptions(rating.rules),
            79,
            initial_indent=_UNDER_RULES,
            subsequent_indent=_UNDER_RULES,
        )
    error = 100 * max(rating.se for rating in ratings)
    yield "\nThe house edge is the share of each bet that basic strategy loses, down to the"
    yield f"cut card. Its standard error is {error:.3f} points at most. Chart and Best play are"
    yield "your exact gain for every 100 bet in the first round of a shoe."


def change_lines(gains: Sequence[tuple["Change", float]]) -> Iterator[str]:
    yield "What one change of rule adds to best play, for every 100 bet\n"
    # Rounding lets equal gains keep their order.
    best_first = sorted(gains, key=lambda change_and_gain: -round(change_and_gain[1], 12))
    for change, gain in best_first:
        sentence = choices_of(change.rules)[change.rule].sentence
        yield f"{per_hundred(gain):>9}  {change.word:<12}{sentence}"


def json_of_table(rating: "Rating") -> dict[str, object]:
    return rating._asdict() | {"rules": str(rating.rules)}

"""Tables side by side, and what changes of rule are worth, in words."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import TYPE_CHECKING

from blackjack.casino import choices_of
from blackjack.reports.columns import in_columns
from blackjack.reports.figures import signed
from blackjack.reports.game import assumptions, describe

if TYPE_CHECKING:
    from blackjack.analysis import Change, Rating

_RULES_WIDTH = 48  # What the figures leave of a line.


def per_hundred(ev: float) -> str:
    return signed(100 * ev)


def house_edge(value: float, digits: int = 2) -> str:
    """For the value of a round to the player. It is below 0 where the player has the edge."""
    return f"{round(-100 * value, digits) or 0:.{digits}f}%"


def table_lines(ratings: Sequence["Rating"]) -> Iterator[str]:
    if len(ratings) > 1:
        yield "The best table is first.\n"
    rows = [["House edge", "Chart", "Best play", "Rules"]]
    for rating in ratings:
        about = [str(rating.rules)]
        if name := describe(rating.rules).name:
            about.append(f"({name})")
        about += wrap(assumptions(rating.rules), _RULES_WIDTH)
        from_full_shoe = per_hundred(rating.chart_ev), per_hundred(rating.ev)
        rows.append([house_edge(rating.cut_card_ev), *from_full_shoe, "\n".join(about)])
    yield from in_columns(rows, ">>><")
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

"""Index plays: the counts at which a counter leaves the chart."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from blackjack.core.variants import Case
from blackjack.strategy.chart import (
    VALUE_NAMES,
    Answers,
    Chart,
    cell_moves,
    row_of,
    total_row,
    with_case,
)

INSURANCE = "insurance"  # The hand of the play that insures.
COMPUTED_INDICES = "computed"  # In place of a file, the plays that are computed for the table.

Question = Literal["surrender", "split", "double", "stand", "insure"]
Side = Literal["above", "below"]


@dataclass(frozen=True)
class IndexPlay:
    """A move that is made at or above a count, or only below it, and not otherwise."""

    hand: str  # A chart's row, such as H16, S18 or PT, or INSURANCE.
    up: int  # An ace is 1.
    move: Question
    index: int
    side: Side = "above"

    def holds(self, count: int) -> bool:
        if self.side == "above":
            return count >= self.index
        return count < self.index


class IndexList(NamedTuple):
    """A file's plays in its order, and its lines, which may say what count they are for."""

    plays: tuple[IndexPlay, ...]
    lines: tuple[str, ...]


def plays_to_csv(plays: Iterable[IndexPlay]) -> str:
    lines = ["hand,up,move,index,side\n"]
    for play in plays:
        lines.append(f"{play.hand},{VALUE_NAMES[play.up]},{play.move},{play.index},{play.side}\n")
    return "".join(lines)


def insures(plays: Iterable[IndexPlay], count: int) -> bool:
    return any(play.holds(count) for play in plays if play.move == "insure")


def choose_move(
    chart: Chart,
    plays: Iterable[IndexPlay],
    values: Sequence[int],
    up: int,
    legal: Collection[str],
    count: int,
    case: Case = Case.PLAIN,
) -> str:
    """The move for a hand, by four questions in turn: surrender, split, double, stand.

    An index play for the hand answers its question. The chart answers the others.
    """
    if isinstance(chart, Answers):
        return chart.answer(values, up, legal, case)
    own, total = row_of(values), total_row(values)
    named = [play for play in plays if play.up == up and play.hand in (own, total)]
    charted = cell_moves(chart, with_case(own, case), len(values), up)
    rows = [own]  # Whose index plays count. A pair's own come before those of its total.

    def makes(move: str) -> bool:
        for row in rows:
            indexed = [play for play in named if play.hand == row and play.move == move]
            if indexed:
                return any(play.holds(count) for play in indexed)
        return move in charted

    splits = "split" in legal and makes("split")
    if not splits:
        rows.append(total)
        if charted[-1] == "split":  # The pair's cell has no other move, so its total's is used.
            charted += cell_moves(chart, with_case(total, case), len(values), up)
    if "surrender" in legal and makes("surrender"):
        return "surrender"
    if splits:
        return "split"
    if "double" in legal and makes("double"):
        return "double"
    if makes("stand") or "hit" not in legal:
        return "stand"
    return "hit"

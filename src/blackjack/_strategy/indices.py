"""Index plays: the counts at which a counter leaves the chart."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from blackjack._strategy.chart import VALUE_NAMES, Chart, cell_moves, row_of, total_row

INSURANCE = "insurance"  # The hand of the play that insures.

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
        return (count >= self.index) == (self.side == "above")


def plays_to_csv(plays: Iterable[IndexPlay]) -> str:
    rows = (f"{p.hand},{VALUE_NAMES[p.up]},{p.move},{p.index},{p.side}\n" for p in plays)
    return "hand,up,move,index,side\n" + "".join(rows)


def insures(plays: Iterable[IndexPlay], count: int) -> bool:
    return any(play.holds(count) for play in plays if play.move == "insure")


def choose_move(
    chart: Chart,
    plays: Iterable[IndexPlay],
    values: Sequence[int],
    up: int,
    legal: Collection[str],
    count: int,
) -> str:
    """The move for a hand, by four questions in turn: surrender, split, double, stand.

    Surrender early if this surrenders with the hand's moves of its turn.
    """
    own, total = row_of(values), total_row(values)
    named = [play for play in plays if play.up == up and play.hand in (own, total)]
    charted = cell_moves(chart, own, len(values), up)
    rows = [own]

    def makes(move: str) -> bool:
        for row in rows:
            if answers := [p.holds(count) for p in named if (p.hand, p.move) == (row, move)]:
                return any(answers)
        return move in charted

    splits = "split" in legal and makes("split")
    if not splits:
        rows.append(total)
        if charted[-1] == "split":  # Any other cell of a pair says itself how its total plays.
            charted += cell_moves(chart, total, len(values), up)
    if "surrender" in legal and makes("surrender"):
        return "surrender"
    if splits:
        return "split"
    if "double" in legal and makes("double"):
        return "double"
    return "stand" if makes("stand") or "hit" not in legal else "hit"

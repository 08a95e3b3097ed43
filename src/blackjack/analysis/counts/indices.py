"""Index plays for any rules and any count, and the value of each move at a count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from blackjack import casino
from blackjack.analysis.cache import cached_with_progress
from blackjack.analysis.exact import chart
from blackjack.analysis.hand_query import counted_rules, system_of
from blackjack.analysis.values import OddsError
from blackjack.core.progress import Progress, unwatched
from blackjack.core.tabular import Record, Tabular, record_of
from blackjack.games import Rules, legal_moves
from blackjack.strategy.chart import VALUE_NAMES, Chart
from blackjack.strategy.counting import RANKS, System
from blackjack.strategy.indices import IndexPlay, Question, Side, plays_to_csv


@dataclass(frozen=True)
class Index:
    """An index play as users get it: with the up card by name, and with what it gains."""

    hand: str
    up: str
    move: Question
    index: int
    side: Side
    gain: float  # In bets of 1 a round, under the spread.

    @property
    def play(self) -> IndexPlay:
        return IndexPlay(self.hand, RANKS.index(self.up) + 1, self.move, self.index, self.side)


@dataclass(frozen=True)
class Indices(Tabular):
    rules: str
    count: str
    spread: str
    counts: tuple[int, int]  # The lowest and the highest index that was looked for.
    indices: tuple[Index, ...]  # The most valuable first.
    chart: Chart  # What they are played on top of.

    def to_csv(self) -> str:
        return plays_to_csv(index.play for index in self.indices)

    def to_records(self) -> list[Record]:
        return [record_of(index) for index in self.indices]


def indices(
    *,
    rules: str | Rules = "casino",
    count: str | System = "hi-lo",
    top: int | None = None,
    progress: Progress = unwatched,
) -> Indices:
    """The counts at which the computed chart's move changes, the most valuable first."""
    game, system = counted_rules(rules), system_of(count)
    if top is not None and top < 1:
        raise ValueError(f"top is a whole number from 1 up, not {top}")
    its_chart = chart(rules=game)

    def solve(progress: Progress) -> object:
        from blackjack.analysis.counts.counter import counter_at
        from blackjack.analysis.counts.ranking import ranked_plays

        counter = counter_at(game, system)
        rows = [
            (play.hand, VALUE_NAMES[play.up], play.move, play.index, play.side, gain)
            for gain, play in ranked_plays(game, system, its_chart, progress)
        ]
        return str(counter.spread), counter.usual_counts.start, counter.usual_counts.stop - 1, rows

    question = ["indices", str(game), system.halves]
    spread, lowest, highest, rows = cached_with_progress(question, solve, progress)
    found = tuple(Index(*row) for row in rows[:top])
    return Indices(str(game), system.name, spread, (lowest, highest), found, its_chart)


def index_plays(
    rules: Rules, system: System, progress: Progress = unwatched
) -> tuple[IndexPlay, ...]:
    """All the plays, for `choose_move` with the computed chart. The most valuable is first."""
    return tuple(row.play for row in indices(rules=rules, count=system, progress=progress).indices)


def read_index_list(
    path: str, rules: Rules, chosen: System | None, warn: Callable[[str], None]
) -> tuple[IndexPlay, ...]:
    """A file's plays. Unless a count was chosen, they must seem to be Hi-Lo's."""
    from blackjack.analysis.counts.well_known_plays import doubt_about_list
    from blackjack.strategy.files import read_indices

    found = read_indices(path, rules, warn)
    doubt = doubt_about_list(found, chosen, rules.decks)
    if doubt and chosen:  # The count was named, so this may well be meant.
        warn(f"{doubt}. Check --count, or use --indices computed")
    elif doubt:
        raise ValueError(
            f"{doubt}. Name the count of {path!r}, such as --count ko;"
            " to play it by Hi-Lo all the same, give --count hi-lo"
        )
    return found.plays


def values_at_count(
    rules: Rules, system: System, hand: Sequence[int], up: int, count: int
) -> dict[str, float]:
    """About what `odds` gives each legal move, on average at this count. The best is first.

    Against an ace, "insure" comes last, with what insurance gains. The count includes these cards.
    """
    from blackjack.analysis.calculator.hands import copies_of, full_shoe
    from blackjack.analysis.counts.counter import hand_values

    game = counted_rules(rules)
    legal = legal_moves(game, hand, up) if len(hand) > 1 else ()
    if not legal or (copies_of([*hand, up]) > full_shoe(game.decks)).any():
        raise OddsError("the hand has no move, or the shoe does not hold its cards")
    values = hand_values(game, system_of(system), hand, up, count)
    # Where a natural takes only the first bet, the calculator counts it as 0.
    natural = values["natural"] if game.peek or game.original_bet_only else 0.0
    asked_early = len(hand) == 2 and casino.surrenders_early(game, up)
    moves = {}
    for move in sorted(legal, key=lambda move: -values[move]):
        if game.peek and not asked_early:
            moves[move] = values[move] / (1 - natural)  # The peek has ruled a natural out.
        else:
            moves[move] = values[move] - natural
    if up == 1 and len(hand) == 2:
        moves["insure"] = values["insure"]
    return moves

"""Index plays for any rules and any count, and the value of each move at a count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from blackjack import casino
from blackjack._games import Rules, legal_moves
from blackjack._strategy.chart import VALUE_NAMES, Chart
from blackjack._strategy.counting import RANKS, System
from blackjack._strategy.indices import IndexPlay, Question, Side, plays_to_csv
from blackjack.analysis._counter import CardCounter
from blackjack.analysis._curves import MOVES
from blackjack.analysis._hands import copies_of, full_shoe, hand_of
from blackjack.analysis._ranking import Ranked, ranked_plays
from blackjack.analysis._tags import casino_rules, system_of
from blackjack.analysis._values import OddsError

Progress = Callable[[float], None]  # Is told each further share of the work that is done.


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
class Indices:
    rules: str
    count: str
    spread: str
    counts: tuple[int, int]  # The lowest and the highest index that was looked for.
    indices: tuple[Index, ...]  # The most valuable first.
    chart: Chart  # What they are played on top of.

    def to_csv(self) -> str:
        return plays_to_csv(index.play for index in self.indices)


def indices(
    *,
    rules: str | Rules = "casino",
    count: str | System = "hi-lo",
    top: int | None = None,
    progress: Progress = lambda share: None,
) -> Indices:
    """The counts at which the computed chart's move changes, the most valuable first."""
    game, system = casino_rules(rules), system_of(count)
    if top is not None and top < 1:
        raise ValueError(f"top is a whole number from 1 up, not {top}")
    counter, ranked = _solve(_Task(game, system, progress))
    rows = (
        Index(play.hand, VALUE_NAMES[play.up], play.move, play.index, play.side, gain)
        for gain, play in ranked[:top]
    )
    ends = counter.usual_counts.start, counter.usual_counts.stop - 1
    return Indices(str(game), system.name, str(counter.spread), ends, tuple(rows), counter.chart)


def index_plays(
    rules: Rules, system: System, progress: Progress = lambda share: None
) -> tuple[IndexPlay, ...]:
    """All the plays, for `choose_move` with the computed chart. The most valuable is first."""
    return tuple(row.play for row in indices(rules=rules, count=system, progress=progress).indices)


def values_at_count(
    rules: Rules, system: System, hand: Sequence[int], up: int, count: int
) -> dict[str, float]:
    """About what `odds` gives each legal move, on average at this count. The best is first.

    Against an ace, "insure" comes last, with what insurance gains. The count includes these cards.
    """
    game = casino_rules(rules)
    legal = legal_moves(game, hand, up) if len(hand) > 1 else ()
    if not legal or (copies_of([*hand, up]) > full_shoe(game.decks)).any():
        raise OddsError("the hand has no move, or the shoe does not hold its cards")
    counter, _ = _solve(_Task(game, system_of(system)))
    values = dict(zip(MOVES, counter.values(up, hand_of(hand), count).tolist(), strict=True))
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


@dataclass(frozen=True)
class _Task:
    """What is to be solved. Tasks that differ only in who follows them are one to the cache."""

    rules: casino.Rules
    system: System
    progress: Progress = field(default=lambda share: None, compare=False)


@lru_cache(maxsize=4)
def _solve(task: _Task) -> tuple[CardCounter, list[Ranked]]:
    counter = CardCounter(task.rules, task.system, task.progress)
    return counter, ranked_plays(counter)

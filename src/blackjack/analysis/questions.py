"""`side_bets`, `compare` and `plan` for a program. They answer as the commands do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack.analysis.comparing import Rating, changes_of, rate_tables
from blackjack.analysis.hand_query import game_of
from blackjack.analysis.keywords import keywords_at_fault, read_keyword, read_options, warn_caller
from blackjack.analysis.options import PLAN_OPTIONS, ROUNDS
from blackjack.analysis.side_bet_odds import SideBetValue, read_suited_cards, side_bet_value
from blackjack.core.cards import Card, as_cards
from blackjack.core.numbers import as_number
from blackjack.core.progress import Progress, part_of, unwatched
from blackjack.core.tabular import Record, Tabular, record_of
from blackjack.games import Rules, casino_only
from blackjack.strategy.options import SEED

if TYPE_CHECKING:
    from blackjack.analysis.planner.plans import Plans


@dataclass(frozen=True)
class SideBetOutcome:
    name: str
    pays: float
    chance: float


@dataclass(frozen=True)
class SideBet:
    """For a stake of 1."""

    name: str
    pays: tuple[float, ...]
    ev: float
    sd: float
    outcomes: tuple[SideBetOutcome, ...]

    @classmethod
    def of(cls, value: SideBetValue) -> "SideBet":
        outcomes = tuple(
            SideBetOutcome(outcome.name, as_number(outcome.rate), chance)
            for outcome, chance in zip(value.bet.outcomes, value.chances, strict=True)
        )
        pays = tuple(outcome.pays for outcome in outcomes)
        return cls(value.bet.name, pays, value.ev, value.sd, outcomes)


@dataclass(frozen=True)
class SideBets(Tabular):
    rules: str
    bets: tuple[SideBet, ...]

    def to_records(self) -> list[Record]:
        return [record_of(bet) | {"pays": "/".join(map(str, bet.pays))} for bet in self.bets]


def side_bets(
    *bets: str | Iterable[str], rules: str | Rules = "casino", seen: str | Iterable[Card] = ""
) -> SideBets:
    """The exact value of each side bet, given as NAME or NAME=PAYS, or else of all the usual ones.

    `seen` are the cards that are gone from the shoe, with their suits.
    """
    table = casino_only(game_of(rules))
    named = [terms.bet for text in _each_of(bets) for terms in casino.read_side_bets(str(text))]
    if not isinstance(seen, str):
        seen = " ".join(map(str, as_cards(seen)))
    gone = read_suited_cards(seen, table)
    values = [side_bet_value(bet, table, gone) for bet in named or casino.SIDE_BETS.values()]
    return SideBets(str(table), tuple(map(SideBet.of, values)))


@dataclass(frozen=True)
class Comparison(Tabular):
    tables: tuple[Rating, ...]  # The lowest house edge first.
    changes: dict[str, float]  # For a single table: by each other rule's word, its gain in `ev`.

    def to_records(self) -> list[Record]:
        return [rating.as_json() for rating in self.tables]


def compare(
    *tables: str | Rules | Iterable[str | Rules],
    rounds: int | float | str | None = None,
    seed: int | None = None,
    progress: Progress = unwatched,
) -> Comparison:
    """Tables by their house edge. At least so many `rounds` measure each cut card's effect."""
    games = [casino_only(game_of(table)) for table in _each_of(tables)]
    if not games:
        raise ValueError("give a table or more, as in compare('6D H17', '2D')")
    with keywords_at_fault(ValueError):
        least_rounds = 0 if rounds is None else read_keyword(ROUNDS, rounds)
        seed = 0 if seed is None else read_keyword(SEED, seed)
    if len(games) > 1:
        return Comparison(tuple(rate_tables(games, progress, least_rounds, seed)), {})
    half = part_of(progress, 1 / 2)
    ratings = rate_tables(games, half, least_rounds, seed)
    changes = {change.word: gain for change, gain in changes_of(games[0], half)}
    return Comparison(tuple(ratings), changes)


def plan(
    *,
    money: float | str,
    limits: tuple[int, int] | str,
    progress: Progress = unwatched,
    **options: object,
) -> "Plans":
    """The best bets for a counter's bankroll. The keywords are the command's options."""
    from blackjack.analysis.planner.planner import plan_bets
    from blackjack.analysis.simulator.reading import SimulationError

    notes: list[str] = []
    with keywords_at_fault(SimulationError):
        keywords = {"money": money, "limits": limits, **options}
        plans = plan_bets(read_options(PLAN_OPTIONS, keywords, "plan"), notes.append, progress)
    warn_caller(notes)
    return plans


def _each_of(arguments: Iterable[object]) -> list[object]:
    """The items may be given one by one, or in lists."""
    items: list[object] = []
    for argument in arguments:
        if isinstance(argument, Iterable) and not isinstance(argument, str):
            items += argument
        else:
            items.append(argument)
    return items

"""Past games: their statistics and their list."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from math import ceil
from typing import NamedTuple

from blackjack.core.numbers import whole
from blackjack.core.progress import Progress
from blackjack.games import SeatedGame
from blackjack.history import (
    Listing,
    Reader,
    Selection as Selection,
    StoreError,
    Summary as Summary,
    judge_games,
    summarise,
    value_shoes,
)
from blackjack.play.options import Options

Warn = Callable[[str], None]

JUDGING = "Checking the moves"  # What the progress of these queries follows.
LISTED_GAMES = 200
read_game_id = whole(1, 10**18)


class Statistics(NamedTuple):
    people: Sequence[str]  # All who are known, whoever was asked for.
    summaries: Mapping[str, Summary]  # For "lab" and "casino", where there are games.


class PastGames(NamedTuple):
    people: Sequence[str]
    games: Sequence[Listing]  # The latest first.
    page: int = 1
    pages: int = 1


def check_history_is_open(options: Options) -> None:
    if not options.saves:
        raise ValueError("these are practice games, which leave the history alone")


def statistics(selection: Selection, progress: Progress, warn: Warn) -> Statistics:
    with closing(Reader(selection, warn)) as reader:
        with _warning_of_store(warn):
            judge_games(reader, progress)
            value_shoes(reader)
        return Statistics(reader.people(), summarise(reader))


def past_games(
    selection: Selection, progress: Progress, warn: Warn, page: int = 1, size: int = LISTED_GAMES
) -> PastGames:
    """One page of them. A page past the end gives the last one."""
    with closing(Reader(selection, warn)) as reader:
        judge_latest(reader, page * size, progress, warn)
        pages = max(ceil(reader.count() / size), 1)
        page = min(page, pages)
        games = list(reader.listings(size, skip=(page - 1) * size))
        return PastGames(reader.people(), games[::-1], page, pages)


def judge_latest(reader: Reader, games: int, progress: Progress, warn: Warn) -> None:
    """To judge all could take minutes, so that is done only to find the games with mistakes."""
    first = 0 if reader.selection.with_mistakes else reader.first_of_last(games)
    judge_new_games(reader, progress, warn, first)


def judge_new_games(reader: Reader, progress: Progress, warn: Warn, first: int = 0) -> None:
    """To cancel it loses nothing: each game is saved as it is judged."""
    with _warning_of_store(warn):
        judge_games(reader, progress, first)


@contextmanager
def _warning_of_store(warn: Warn) -> Iterator[None]:
    """A store that cannot be written to can still be shown."""
    try:
        yield
    except StoreError as error:
        warn(f"{error}. New games are left unjudged.")


def stored_game(number: int, warn: Warn) -> SeatedGame | None:
    with closing(Reader(Selection(), warn)) as reader:
        return reader.load(number)

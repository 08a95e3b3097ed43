"""Past games: their statistics, their list, and a replay."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from blackjack.analysis.coach import grade
from blackjack.app.flows.felts import FeltBuilder, Moment
from blackjack.app.flows.scenes import Felt
from blackjack.core.errors import Failure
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
from blackjack.reports.game import mover
from blackjack.reports.history import judge_step

Warn = Callable[[str], None]

JUDGING = "Judging new games"  # What the progress of these queries follows.
LISTED_GAMES = 200
_LEFT_UNJUDGED = "New games are left unjudged."


class Statistics(NamedTuple):
    people: Sequence[str]  # All who are known, whoever was asked for.
    summaries: Mapping[str, Summary]  # For "lab" and "casino", where there are games.


class PastGames(NamedTuple):
    people: Sequence[str]
    games: Sequence[Listing]  # The latest first.


class ReplayStep(NamedTuple):
    felt: Felt  # Its note is the coach's verdict.
    words: str
    is_mistake: bool = False


def check_history_is_open(options: Options) -> None:
    if not options.saves:
        raise ValueError("Practice and --no-save leave the history alone")


def statistics(selection: Selection, progress: Progress, warn: Warn) -> Statistics:
    with closing(Reader(selection, warn)) as reader:
        try:
            judge_games(reader, progress)
            value_shoes(reader)
        except StoreError as error:
            warn(f"{error}. {_LEFT_UNJUDGED}")
        return Statistics(reader.people(), summarise(reader))


def past_games(selection: Selection, progress: Progress, warn: Warn) -> PastGames:
    with closing(Reader(selection, warn)) as reader:
        # To find the games with mistakes, all must be judged.
        first = 0 if selection.with_mistakes else reader.first_of_last(LISTED_GAMES)
        judge_new_games(reader, progress, warn, first)
        games = list(reader.listings(LISTED_GAMES))
        return PastGames(reader.people(), games[::-1])


def judge_new_games(reader: Reader, progress: Progress, warn: Warn, first: int = 0) -> None:
    """To cancel it loses nothing: each game is saved as it is judged."""
    try:
        judge_games(reader, progress, first)
    except StoreError as error:
        warn(f"{error}. {_LEFT_UNJUDGED}")


def replay(number: int, warn: Warn) -> list[ReplayStep]:
    with closing(Reader(Selection(), warn)) as reader:
        game = reader.load(number)
    if not game:
        raise Failure(f"game {number} is no longer stored")
    moves = [_replay_step(game, step) for step in range(len(game.steps))]
    end = FeltBuilder(game).felt(Moment(game.engine.view))
    return [*moves, ReplayStep(end, "The end of the game.")]


def _replay_step(game: SeatedGame, step: int) -> ReplayStep:
    view, move = game.steps[step]
    felt = FeltBuilder(game).felt(Moment(view))._replace(notes=[judge_step(game, step)])
    is_own_move = view.turn in game.people and game.is_own(step)
    is_mistake = is_own_move and grade(view, move.value, game).cost > 0
    return ReplayStep(felt, f"{mover(view, game.names)} chose to {move.value}.", is_mistake)

"""A past game, move by move."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.analysis.coach import grade
from blackjack.app.flows.felts import FeltBuilder, Moment
from blackjack.app.flows.scenes import Felt
from blackjack.app.queries.records import Warn, stored_game
from blackjack.app.requests import Forbidden
from blackjack.core.errors import Failure
from blackjack.core.rounds import person_key
from blackjack.games import SeatedGame
from blackjack.reports.game import mover
from blackjack.reports.history import judge_step


class ReplayStep(NamedTuple):
    felt: Felt  # Its note is the coach's verdict.
    words: str
    is_mistake: bool = False


def replay_steps(
    number: int, person: str | None, warn: Warn, is_private: bool = False
) -> list[ReplayStep]:
    """Only this person's mistakes are marked or, without a person, everyone's.

    A private replay is only of a game of theirs, and has no verdict on the moves of others.
    """
    game = stored_game(number, warn)
    if not game:
        raise Failure(f"game {number} is no longer stored")
    seats = _seats_of(person, game)
    if is_private and not seats:
        raise Forbidden(f"game {number} is not one of yours")
    moves = [_replay_step(game, step, seats, is_private) for step in range(len(game.steps))]
    end = FeltBuilder(game).felt(Moment(game.engine.view))
    return [*moves, ReplayStep(end, "The end of the game.")]


def _seats_of(person: str | None, game: SeatedGame) -> list[int]:
    if not person:
        return list(game.people)
    return [seat for seat, name in game.people.items() if person_key(name) == person_key(person)]


def _replay_step(
    game: SeatedGame, step: int, marked_seats: Sequence[int], is_private: bool
) -> ReplayStep:
    view, move = game.steps[step]
    verdict = "" if is_private and view.turn not in marked_seats else judge_step(game, step)
    felt = FeltBuilder(game).felt(Moment(view))._replace(notes=[verdict])
    is_own_move = view.turn in marked_seats and game.is_own(step)
    is_mistake = is_own_move and grade(view, move.value, game).cost > 0
    return ReplayStep(felt, f"{mover(view, game.names)} chose to {move.value}.", is_mistake)

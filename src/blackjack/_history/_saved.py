"""A game as it is saved: its engine's transcript, and who sat where."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from blackjack._games import SeatedGame, replay
from blackjack._rounds import seat_names
from blackjack._strategy.counting import read_system

_SEATING = ("names", "computers", "carries_chips", "count", "own_moves")


class DamagedRow(Exception):
    """A row that cannot be read. It costs that row only."""


@contextmanager
def reading_row() -> Iterator[None]:
    """Around the decoding of one row, and nothing else, so that no bug passes for damage."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise DamagedRow from error


def stakes_of(game: SeatedGame) -> dict[str, int]:
    """The saved chips that each person has on the table, in hundredths."""
    staked = game.engine.stakes() if game.carries_chips else {}
    return {name: int(100 * staked[seat]) for seat, name in game.people.items() if seat in staked}


def to_json(game: SeatedGame) -> str:
    seating = {name: value for name in _SEATING if (value := getattr(game, name)) is not None}
    return json.dumps(game.engine.transcript() | seating, separators=(",", ":"))


def restore(text: str, key: str = "") -> SeatedGame:
    with reading_row():
        transcript = json.loads(text)
        steps, engine = replay(transcript)
        seats = len(engine.view.seats)
        seating = {name: transcript[name] for name in _SEATING if name in transcript}
        game = SeatedGame(engine, seating.pop("names", seat_names(seats)), **seating)
        game.key, game.steps = key, steps
        game.carries_chips &= engine.view.rules.has_bets
        if game.count is not None:
            read_system(game.count)
        # An engine that is short of cards would make some up.
        dealt = engine.transcript()["cards"]
        if (dealt, len(game.names)) != (transcript["cards"], seats) or not game.people:
            raise ValueError("the transcript does not agree with itself")
    return game

"""A game as it is saved: its engine's transcript, and who sat where."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from blackjack.core.rounds import seat_names
from blackjack.games import SeatedGame, replay
from blackjack.strategy.counting import read_system
from blackjack.strategy.repertoire import Repertoire

_SEATING = (
    "names",
    "computers",
    "carries_chips",
    "count",
    "own_moves",
    "repertoire",
    "helped_moves",
)


class DamagedRow(Exception):
    """A row that cannot be read. The other rows are still used."""


@contextmanager
def reading_row() -> Iterator[None]:
    """Around the decoding of one row, and nothing else, so that no bug passes for damage."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise DamagedRow from error


def stakes_of(game: SeatedGame) -> dict[str, int]:
    """The saved chips that each person has on the table, in hundredths."""
    stakes: dict[str, int] = {}
    if game.carries_chips:
        people = game.people
        for seat, chips in game.casino_engine.stakes().items():
            if seat in people:
                stakes[people[seat]] = stakes.get(people[seat], 0) + int(100 * chips)
    return stakes


def to_json(game: SeatedGame) -> str:
    saved = game.engine.transcript()
    for name in _SEATING:
        if getattr(game, name) is not None:
            saved[name] = getattr(game, name)
    return json.dumps(saved, separators=(",", ":"))


def restore(text: str, key: str = "") -> SeatedGame:
    with reading_row():
        transcript = json.loads(text)
        steps, engine = replay(transcript)
        seats = len(engine.view.seats)
        seating = {name: transcript[name] for name in _SEATING if name in transcript}
        seating.setdefault("names", seat_names(seats))  # Format 1 has none.
        game = SeatedGame(engine, **seating)
        game.key = key
        game.steps = steps
        if not engine.view.rules.has_bets:
            game.carries_chips = False
        if game.count is not None:
            read_system(game.count)
        Repertoire.from_saved(game.repertoire)
        # An engine that is short of cards would make some up.
        has_its_cards = engine.transcript()["cards"] == transcript["cards"]
        if not (has_its_cards and len(game.names) == seats and game.people):
            raise ValueError("the transcript does not agree with itself")
    return game

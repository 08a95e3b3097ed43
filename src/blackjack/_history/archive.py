"""Reading finished games back, and clearing them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from blackjack._games import GameRules, Move, View, read_rules
from blackjack._history.store import Store
from blackjack._history.transcript import Transcript

# The condition for an optional filter, whose parameter comes from `only`.
OF_RULES = "(:rules IS NULL OR rules = :rules)"


def only(rules: GameRules | None) -> dict[str, Any]:
    return {"rules": None if rules is None else str(rules)}


@dataclass(frozen=True)
class Listing:
    """A game at a glance."""

    id: int
    played_at: datetime
    rules: GameRules
    dealer: int
    seats: list[list[tuple[int, str]]]  # Each hand's total and result.
    net: float


@dataclass(frozen=True)
class Replay:
    id: int
    steps: list[tuple[View, Move]]  # Each move, with the view before it.
    own_moves: int  # Later moves were made for a player who did not resume.
    end: View


def count_games(store: Store) -> int:
    with store.reading() as db:
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def recent_games(store: Store, rules: GameRules | None, limit: int) -> list[Listing]:
    """The latest games, newest first."""
    query = (
        f"SELECT id, played_at, rules, net, record FROM games WHERE {OF_RULES}"
        " ORDER BY id DESC LIMIT :limit"
    )
    games = []
    with store.reading() as db:
        for number, when, name, net, text in db.execute(query, only(rules) | {"limit": limit}):
            record = json.loads(text)
            seats = [[(h["total"], h["result"]) for h in seat["hands"]] for seat in record["seats"]]
            local = datetime.fromisoformat(when.replace("Z", "+00:00")).astimezone()
            games.append(
                Listing(
                    number, local, read_rules(name), record["dealer"]["total"], seats, net / 100
                )
            )
    return games


def record_lines(store: Store, rules: GameRules | None) -> Iterator[str]:
    """Every game's record with its id and time, oldest first."""
    # SQLite checks each record, several times as fast as Python would.
    checked = "CASE json_type(record) WHEN 'object' THEN record END"
    query = f"SELECT id, played_at, {checked} FROM games WHERE {OF_RULES} ORDER BY id"
    with store.reading() as db:
        for number, when, record in db.execute(query, only(rules)):
            yield f'{{"id": {number}, "played_at": "{when}", {record[1:]}'


def replay_of(number: int, transcript: Transcript) -> Replay:
    steps: list[tuple[View, Move]] = []
    end = transcript.play(lambda view, move: steps.append((view, move))).view
    own_moves = len(steps) if transcript.own_moves is None else transcript.own_moves
    return Replay(number, steps, own_moves, end)


def load_replay(store: Store, number: int) -> Replay | None:
    with store.reading() as db:
        row = db.execute("SELECT transcript FROM games WHERE id = ?", (number,)).fetchone()
        return replay_of(number, Transcript.from_json(row[0])) if row else None


def clear(store: Store) -> None:
    """Delete the finished games. Bankrolls, drills and a game that was cut off stay."""
    with store.writing() as db:
        db.execute("DELETE FROM games")
        db.execute("DELETE FROM mistakes")

"""Reading finished games back, and clearing them."""

import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TextIO

from blackjack._games import Move, Rules, View, read_rules, replay
from blackjack._history._store import Store
from blackjack._rounds import seat_names

# The condition for an optional filter, whose parameter comes from `only`.
OF_RULES = "(:rules IS NULL OR rules = :rules)"


def only(rules: Rules | None) -> dict[str, Any]:
    return {"rules": None if rules is None else str(rules)}


@dataclass(frozen=True)
class Listing:
    """A game at a glance."""

    id: int
    played_at: datetime
    rules: Rules
    dealer: int
    seats: list[list[tuple[int, str]]]  # Each hand's total and result.
    net: float


@dataclass(frozen=True)
class PastGame:
    id: int
    names: list[str]
    steps: Sequence[tuple[View, Move]]  # Each move, with the view before it.
    own_moves: int  # Later moves were made for a player who did not resume.
    end: View


def count_games(store: Store) -> int:
    with store.reading() as db:
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def recent_games(store: Store, rules: Rules | None, limit: int) -> list[Listing]:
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


def record_lines(store: Store, rules: Rules | None) -> Iterator[str]:
    """Every game's record with its id and time, oldest first."""
    # SQLite checks each record, several times as fast as Python would.
    checked = "CASE json_type(record) WHEN 'object' THEN record END"
    query = f"SELECT id, played_at, {checked} FROM games WHERE {OF_RULES} ORDER BY id"
    with store.reading() as db:
        for number, when, record in db.execute(query, only(rules)):
            yield f'{{"id": {number}, "played_at": "{when}", {record[1:]}'


def past_game(number: int, text: str) -> PastGame:
    transcript = json.loads(text)
    steps, engine = replay(transcript)
    names = seat_names(transcript["players"])
    return PastGame(number, names, steps, transcript.get("own_moves", len(steps)), engine.view)


def load_game(store: Store, number: int) -> PastGame | None:
    with store.reading() as db:
        row = db.execute("SELECT transcript FROM games WHERE id = ?", (number,)).fetchone()
        return past_game(number, row[0]) if row else None


def clear(store: Store) -> None:
    """Delete the finished games. Bankrolls, drills and a game that was cut off stay."""
    with store.writing() as db:
        db.execute("DELETE FROM games")
        db.execute("DELETE FROM mistakes")


COLUMNS = (
    *("id", "played_at", "rules", "seat", "hand", "cards", "total", "result"),
    *("bet", "net", "insurance_net", "dealer_cards", "dealer_total"),
)


def as_text(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def _rows(store: Store, rules: Rules | None) -> Iterator[list[object]]:
    with store.guarded():
        for game in map(json.loads, record_lines(store, rules)):
            for seat in game["seats"]:
                hands = seat["hands"]
                insured = seat.get("insurance")
                insurance = (
                    round(seat["net"] - sum(h["net"] for h in hands), 2) if insured else None
                )
                for number, hand in enumerate(hands, 1):
                    yield [
                        *(game["id"], game["played_at"], game["rules"], seat["name"], number),
                        *(" ".join(hand["cards"]), hand["total"], hand["result"]),
                        *(hand.get("bet"), hand.get("net"), insurance if number == 1 else None),
                        *(" ".join(game["dealer"]["cards"]), game["dealer"]["total"]),
                    ]


def write_csv(store: Store, rules: Rules | None, file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(map(as_text, row) for row in _rows(store, rules))

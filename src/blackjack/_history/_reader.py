"""Reading finished games back."""

import csv
import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from typing import Any, NamedTuple, TextIO

from blackjack._errors import Failure
from blackjack._games import Rules, SeatedGame, read_rules
from blackjack._history._changes import Answer
from blackjack._history._saved import DamagedRow, reading_row, restore
from blackjack._history._store import Store, StoreError, store_path
from blackjack._history._upkeep import save_waiting_games
from blackjack._rounds import Result, person_key

COLUMNS = (
    *("id", "played_at", "rules", "seat", "hand", "cards", "total", "result"),
    *("bet", "net", "insurance_net", "dealer_cards", "dealer_total"),
)
# SQLite checks a row several times as fast as Python would.
_IS_SOUND = (
    """json_valid(record) AND record GLOB '{"format": *'"""
    " AND played_at GLOB '????-??-??T??:??:??Z' AND julianday(played_at)"
)


class Selection(NamedTuple):
    """Which games are meant."""

    rules: Rules | None = None
    player: str | None = None
    with_mistakes: bool = False

    def source(self, *conditions: str) -> str:
        """The rows, as `chosen`: a person's seats, or whole games, which have the same columns."""
        return f"{'seats' if self.player else 'games'} AS chosen WHERE {self.where(*conditions)}"

    def where(self, *conditions: str) -> str:
        stated = {
            "chosen.rules = :rules": self.rules,
            "chosen.person = :person": self.player,
            "coalesce(chosen.off_chart, chosen.mistakes) > 0": self.with_mistakes,
        }
        return " AND ".join([*(test for test, on in stated.items() if on), *conditions, "1"])

    def values(self, **more: object) -> dict[str, object]:
        return {"rules": str(self.rules), "person": person_key(self.player or ""), **more}


class Listing(NamedTuple):
    """A game at a glance."""

    id: int
    played_at: datetime
    rules: Rules
    dealer: int
    seats: dict[str, list[tuple[int, str]]]  # For each person, each hand's total and result.
    net: float
    mistakes: int


class Reader:
    """A damaged game is passed over. One warning, on closing, names all that were."""

    def __init__(self, selection: Selection, warn: Callable[[str], None]) -> None:
        save_waiting_games()
        self.store, self.selection, self._warn = Store(), selection, warn
        self._damaged: set[int] = set()

    def close(self) -> None:
        self.store.close()
        if self._damaged:
            first = ", ".join(map(str, sorted(self._damaged)[:10]))
            more = f" and {len(self._damaged) - 10:,} more" * (len(self._damaged) > 10)
            self._warn(f"damaged games in {str(self.store.path)!r} were passed over: {first}{more}")

    @contextmanager
    def passing_over(self, number: int) -> Iterator[None]:
        """Around the work on one game, which is left undone if its row is damaged."""
        try:
            yield
        except DamagedRow:
            self._damaged.add(number)

    def rows(self, query: str, **values: object) -> Iterator[Any]:
        with self.store.reading(snapshot=False) as db:
            for row in db.execute(query, self.selection.values(**values)):  # noqa: UP028
                yield row  # `yield from` would close the cursor, perhaps after the store.

    def people(self) -> list[str]:
        return [name for (name,) in self.rows("SELECT name FROM people ORDER BY person")]

    def answers(self, last: int) -> list[Answer]:
        """The person's latest answers under the rules, newest first."""
        query = (
            "SELECT topic, chart_row, up, correct != 0, bets + 0, seconds + 0 FROM answers"
            f" AS chosen WHERE {self.selection.where()} ORDER BY rowid DESC LIMIT :last"
        )
        return [Answer(*row) for row in self.rows(query, last=last)]

    def last_exam(self) -> str:
        query = (
            "SELECT substr(taken_at, 1, 10) || ': ' || verdict FROM exams AS chosen"
            f" WHERE {self.selection.where()} ORDER BY rowid DESC LIMIT 1"
        )
        return str(next(self.rows(query), [""])[0])

    def count(self) -> int:
        return int(next(self.rows(f"SELECT count(*) FROM {self.selection.source()}"))[0])

    def first_of_last(self, games: int) -> int:
        """The id with which the latest so many games start."""
        query = f"SELECT id FROM {self.selection.source()} ORDER BY id DESC LIMIT 1 OFFSET :skip"
        return int(next(self.rows(query, skip=games - 1), [0])[0])

    def listings(self, last: int) -> Iterator[Listing]:
        """The latest games, oldest first."""
        figures = (
            "chosen.net / 100.0",
            "CAST(coalesce(chosen.off_chart, chosen.mistakes, 0) AS INTEGER)",
        )
        for number, when, text, net, mistakes in self._games(self.first_of_last(last), *figures):
            with self.passing_over(number):
                with reading_row():
                    record = json.loads(text)
                    seats = {
                        str(seat["name"]): [
                            (int(h["total"]), Result(h["result"]).value) for h in seat["hands"]
                        ]
                        for seat in self._people_in(record)
                    }
                    local = datetime.fromisoformat(when.replace("Z", "+00:00")).astimezone()
                    rules, dealer = (
                        read_rules(record["rules"].strip()),
                        int(record["dealer"]["total"]),
                    )
                yield Listing(number, local, rules, dealer, seats, net, mistakes)

    def record_lines(self) -> Iterator[str]:
        """Every game's record with its id and time, oldest first."""
        for number, when, record in self._games():
            yield f'{{"id": {number}, "played_at": "{when}", {record[1:]}\n'

    def write_csv(self, file: TextIO) -> None:
        """A row for each hand of a person."""
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(COLUMNS)
        for number, when, text in self._games():
            with self.passing_over(number):
                with reading_row():
                    record = json.loads(text)
                    hands = [
                        row for seat in self._people_in(record) for row in _hands(record, seat)
                    ]
                writer.writerows(map(as_text, (number, when, *row)) for row in hands)

    def load(self, number: int) -> SeatedGame | None:
        row = next(self.rows("SELECT transcript FROM games WHERE id = :id", id=number), None)
        try:
            return row and finished_game(row[0])
        except DamagedRow:
            raise Failure(f"game {number} in {str(self.store.path)!r} is damaged") from None

    def _games(self, first: int = 0, *figures: str) -> Iterator[Any]:
        tables = (
            "seats AS chosen CROSS JOIN games USING (id)"
            if self.selection.player
            else "games AS chosen"
        )
        columns = "chosen.id", "played_at", f"CASE WHEN {_IS_SOUND} THEN record END", *figures
        query = (
            f"SELECT {', '.join(columns)} FROM {tables}"
            f" WHERE {self.selection.where('chosen.id >= :first')} ORDER BY chosen.id"
        )
        with self.store.reading(snapshot=False) as db:
            for row in db.execute(query, self.selection.values(first=first)):
                if row[2]:
                    yield row
                else:
                    self._damaged.add(row[0])

    def _people_in(self, record: dict[str, Any]) -> list[dict[str, Any]]:
        people = [seat for seat in record["seats"] if not seat.get("computer")]
        player = self.selection.player
        return [
            seat for seat in people if not player or person_key(seat["name"]) == person_key(player)
        ]


def recall() -> dict[str, Any]:
    """What the full screen remembers. A fault is left for the first game to report."""
    settings = {}
    if os.path.exists(store_path()):
        with suppress(StoreError), closing(Store(checked=False)) as store, store.reading() as db:
            for name, text in db.execute("SELECT * FROM settings").fetchall():
                with suppress(ValueError):
                    settings[name] = json.loads(text)
    return settings


def finished_game(transcript: str) -> SeatedGame:
    game = restore(transcript)
    if not game.engine.view.over:
        raise DamagedRow
    return game


def as_text(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def _hands(record: dict[str, Any], seat: dict[str, Any]) -> Iterator[list[object]]:
    hands, dealer = seat["hands"], record["dealer"]
    insured = seat.get("insurance")
    insurance = round(seat["net"] - sum(hand["net"] for hand in hands), 2) if insured else None
    for number, hand in enumerate(hands, 1):
        yield [
            *(record["rules"], seat["name"], number),
            *(" ".join(hand["cards"]), hand["total"], hand["result"]),
            *(hand.get("bet"), hand.get("net"), insurance if number == 1 else None),
            *(" ".join(dealer["cards"]), dealer["total"]),
        ]

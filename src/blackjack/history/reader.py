"""Reading finished games back."""

import json
import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from typing import Any, NamedTuple

from blackjack.core.cards import CARD_NAMED, Card
from blackjack.core.errors import Failure
from blackjack.core.rounds import Result, person_key
from blackjack.games import Rules, SeatedGame, read_rules
from blackjack.history.changes import Answer, LessonState
from blackjack.history.records import Record
from blackjack.history.saved import DamagedRow, reading_row, restore
from blackjack.history.store import Store, StoreError, store_path
from blackjack.history.upkeep import save_waiting_games

_DAMAGED_NAMED = 10
_READ_AT_ONCE = 500  # Games. Between two reads the store is free, however slowly they are used.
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
        table = "seats" if self.player else "games"
        return f"{table} AS chosen WHERE {self.where(*conditions)}"

    def source_with_records(self, *conditions: str) -> str:
        """The same rows, each with its game's time, record and transcript."""
        if self.player:
            return f"seats AS chosen CROSS JOIN games USING (id) WHERE {self.where(*conditions)}"
        return self.source(*conditions)

    def where(self, *conditions: str) -> str:
        tests = []
        if self.rules:
            tests.append("chosen.rules = :rules")
        if self.player:
            tests.append("chosen.person = :person")
        if self.with_mistakes:
            tests.append("chosen.off_chart > 0")
        return " AND ".join([*tests, *conditions]) or "1"

    def people_in(self, record: Record) -> list[Record]:
        """The seats of a game's record that are meant."""
        seats = [seat for seat in record["seats"] if not seat.get("computer")]
        if self.player:
            return [seat for seat in seats if person_key(seat["name"]) == person_key(self.player)]
        return seats

    def values(self, **more: object) -> dict[str, object]:
        return {"rules": str(self.rules), "person": person_key(self.player or ""), **more}


class ListedHand(NamedTuple):
    cards: Sequence[Card]
    total: int
    result: str = ""  # The dealer's hand has none.


class Listing(NamedTuple):
    """What the list of games shows of one."""

    id: int
    played_at: datetime
    rules: Rules
    dealer: ListedHand
    seats: dict[str, list[ListedHand]]  # By each person's name.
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
        if not self._damaged:
            return
        numbers = ", ".join(map(str, sorted(self._damaged)[:_DAMAGED_NAMED]))
        if len(self._damaged) > _DAMAGED_NAMED:
            numbers += f" and {len(self._damaged) - _DAMAGED_NAMED:,} more"
        self._warn(f"damaged games in {str(self.store.path)!r} were passed over: {numbers}")

    @contextmanager
    def skipping_damage(self, number: int) -> Iterator[None]:
        """Around the work on one game, which is left undone if its row is damaged."""
        try:
            yield
        except DamagedRow:
            self.note_damaged(number)

    def note_damaged(self, number: int) -> None:
        self._damaged.add(number)

    def rows(self, query: str, **values: object) -> Iterator[Any]:
        with self.store.reading(snapshot=False) as db:
            return iter(db.execute(query, self.selection.values(**values)).fetchall())

    def people(self) -> list[str]:
        return [name for (name,) in self.rows("SELECT name FROM people ORDER BY person")]

    def answers(self, last: int) -> list[tuple[str, Answer]]:
        """The person's latest answers at all tables, newest first, each after its rules."""
        query = (
            "SELECT rules, topic, chart_row, up, correct != 0, bets + 0, seconds + 0,"
            " strftime('%Y-%m-%dT%H:%M:%SZ', answered_at) AS sound_time FROM answers"
            " WHERE person = :person ORDER BY sound_time DESC, rowid DESC LIMIT :last"
        )
        return [(str(rules), Answer(*row)) for rules, *row in self.rows(query, last=last)]

    def best_time(self, topic: str) -> float | None:
        """The seconds of the person's quickest right answer on this topic, at any table."""
        query = (
            "SELECT min(seconds + 0) FROM answers"
            " WHERE person = :person AND topic = :topic AND correct AND seconds + 0 > 0"
        )
        seconds = self._value(query, topic=topic)
        return float(seconds) if seconds else None

    def exams(self) -> list[tuple[str, str]]:
        """The person's exams at all tables, newest first: the rules, and the day and verdict."""
        query = (
            "SELECT rules, substr(taken_at, 1, 10) || ': ' || verdict FROM exams"
            " WHERE person = :person ORDER BY rowid DESC"
        )
        return [(str(rules), str(verdict)) for rules, verdict in self.rows(query)]

    def lessons(self) -> dict[str, LessonState]:
        """Those that the person has started."""
        rows = self.rows("SELECT lesson, stage, passed FROM lessons WHERE person = :person")
        return {lesson: LessonState(str(stage), bool(passed)) for lesson, stage, passed in rows}

    def count(self) -> int:
        return int(self._value(f"SELECT count(*) FROM {self.selection.source()}"))

    def first_of_last(self, games: int) -> int:
        """The id with which the latest so many games start, or 0 if there are fewer."""
        query = f"SELECT id FROM {self.selection.source()} ORDER BY id DESC LIMIT 1 OFFSET :skip"
        return int(self._value(query, skip=games - 1) or 0)

    def listings(self, last: int, skip: int = 0) -> Iterator[Listing]:
        """The latest games, oldest first, after so many of the very latest are skipped."""
        first = self.first_of_last(last + skip)
        first_skipped = self.first_of_last(skip) if skip else math.inf
        figures = "chosen.net / 100.0", "CAST(coalesce(chosen.off_chart, 0) AS INTEGER)"
        for number, when, text, net, mistakes in self.games(first, *figures):
            if number >= first_skipped:
                return
            with self.skipping_damage(number):
                with reading_row():
                    record = json.loads(text)
                    local_time = datetime.fromisoformat(when.replace("Z", "+00:00")).astimezone()
                    rules = read_rules(record["rules"].strip())
                    dealer = _listed_hand(record["dealer"])
                    hands = _hands_by_name(self.selection.people_in(record))
                yield Listing(number, local_time, rules, dealer, hands, net, mistakes)

    def transcript(self, number: int) -> str | None:
        text: str | None = self._value("SELECT transcript FROM games WHERE id = :id", id=number)
        return text

    def load(self, number: int) -> SeatedGame | None:
        transcript = self.transcript(number)
        if transcript is None:
            return None
        try:
            return finished_game(transcript)
        except DamagedRow:
            raise Failure(f"game {number} in {str(self.store.path)!r} is damaged") from None

    def games(self, first: int = 0, *figures: str) -> Iterator[Any]:
        """From this id on: each game's id, time, record as text, and these further columns."""
        columns = "chosen.id", "played_at", f"CASE WHEN {_IS_SOUND} THEN record END", *figures
        source = self.selection.source_with_records("chosen.id >= :first")
        query = f"SELECT {', '.join(columns)} FROM {source} ORDER BY chosen.id LIMIT :most"
        while rows := list(self.rows(query, first=first, most=_READ_AT_ONCE)):
            first = rows[-1][0] + 1
            for row in rows:
                number, record = row[0], row[2]
                if record:
                    yield row
                else:
                    self._damaged.add(number)

    def _value(self, query: str, **values: object) -> Any:
        """The one value that the query finds, or None."""
        for (value,) in self.rows(query, **values):
            return value
        return None


def _hands_by_name(seats: list[Record]) -> dict[str, list[ListedHand]]:
    hands: dict[str, list[ListedHand]] = {}
    for seat in seats:
        theirs = hands.setdefault(str(seat["name"]), [])
        for hand in seat["hands"]:
            theirs.append(_listed_hand(hand, Result(hand["result"]).value))
    return hands


def _listed_hand(hand: Record, result: str = "") -> ListedHand:
    return ListedHand([CARD_NAMED[name] for name in hand["cards"]], int(hand["total"]), result)


def recall() -> dict[str, Any]:
    """The options that are remembered. A fault is left for the first game to report."""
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

"""Saves games, bankrolls and drills as they go. It must never stop a game."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

from blackjack._games import Engine, Rules, View, replay
from blackjack._history._records import record_of
from blackjack._history._store import Store, StoreError, first_free_lock, is_running, store_path
from blackjack._rounds import Transcript

Outcome = TypeVar("Outcome")
Spot = tuple[str, int]  # A hand, such as "A7", and an up card.


class Writer:
    """After the first fault it warns, once, and leaves the store alone."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._folder = store_path().parent
        self._store: Store | None = None
        self._lock: sqlite3.Connection | None = None
        self._unfinished: int | None = None  # The row of the game in hand.
        try:
            self._store = Store(create=True)
        except StoreError as error:
            self._give_up(error)
        self._attempt(self._sign_in)

    def close(self) -> None:
        for resource in (self._store, self._lock):
            if resource:
                resource.close()
        self._store = None

    def bankrolls(self) -> dict[int, Decimal]:
        return {
            seat: Decimal(amount) / 100 for seat, amount in self._ask("SELECT * FROM bankrolls")
        }

    def set_bankroll(self, seat: int, chips: Decimal) -> None:
        self._ask("REPLACE INTO bankrolls VALUES (?, ?)", seat, int(chips * 100))

    def claim(self) -> tuple[Engine, bool] | None:
        """The oldest game that was cut off, and whether its stakes are saved chips."""
        return self._attempt(self._claim)

    def save(self, engine: Engine, own_moves: int | None, carries_chips: bool) -> None:
        """`own_moves`, for a game that was ended for the player, counts the moves before that."""
        transcript = engine.transcript() | {"carries_chips": carries_chips}
        if own_moves is not None:
            transcript["own_moves"] = own_moves
        if engine.view.over:
            self._attempt(lambda db: self._finish(db, transcript, engine.view), durable=True)
        else:
            self._attempt(lambda db: self._hold(db, transcript))

    def missed_spots(self, rules: Rules) -> dict[Spot, int]:
        """The hands missed in drills, each with the right answers since."""
        rows = self._ask("SELECT hand, up, streak FROM drills WHERE rules = ?", str(rules))
        return {(hand, up): streak for hand, up, streak in rows}

    def note_spot(self, rules: Rules, spot: Spot, streak: int | None) -> None:
        """A streak of None forgets the hand, as learnt."""
        if streak is None:
            self._ask("DELETE FROM drills WHERE (rules, hand, up) = (?, ?, ?)", str(rules), *spot)
        else:
            self._ask("REPLACE INTO drills VALUES (?, ?, ?, ?)", str(rules), *spot, streak)

    def mistaken_spots(self, rules: Rules) -> list[Spot]:
        """The hands of the latest mistakes in play, once for each mistake."""
        query = "SELECT hand, up FROM mistakes WHERE rules = ? AND chart_row != ''"
        return self._ask(f"{query} ORDER BY game DESC LIMIT 500", str(rules))

    def _ask(self, statement: str, *values: object) -> list[Any]:
        return self._attempt(lambda db: db.execute(statement, values).fetchall()) or []

    def _attempt(
        self, work: Callable[[sqlite3.Connection], Outcome], durable: bool = False
    ) -> Outcome | None:
        """Do the work in one transaction, or give None if the store is out of use."""
        if self._store:
            try:
                with self._store.writing(durable) as db:
                    return work(db)
            except StoreError as error:
                self._give_up(error)
        return None

    def _give_up(self, error: StoreError) -> None:
        self.close()
        self._warn(f"{error}. Playing on without saving.")

    def _sign_in(self, db: sqlite3.Connection) -> None:
        self._run, self._lock = first_free_lock(self._folder)
        # Whatever bears this number was left by a run that has ended.
        db.execute("UPDATE unfinished SET owner = NULL WHERE owner = ?", (self._run,))

    def _claim(self, db: sqlite3.Connection) -> tuple[Engine, bool] | None:
        for row, owner, text in db.execute("SELECT * FROM unfinished ORDER BY id").fetchall():
            if owner in (None, self._run) or not is_running(self._folder, owner):
                transcript = json.loads(text)
                engine = replay(transcript).engine  # A damaged game fails here.
                db.execute("UPDATE unfinished SET owner = ? WHERE id = ?", (self._run, row))
                self._unfinished = row
                return engine, transcript["carries_chips"]
        return None

    def _hold(self, db: sqlite3.Connection, transcript: Transcript) -> None:
        row = self._unfinished, self._run, json.dumps(transcript, separators=(",", ":"))
        self._unfinished = db.execute("REPLACE INTO unfinished VALUES (?, ?, ?)", row).lastrowid

    def _finish(self, db: sqlite3.Connection, transcript: Transcript, view: View) -> None:
        record = record_of(view)
        results = Counter(hand["result"] for seat in record["seats"] for hand in seat["hands"])
        nets = [int(seat.net * 100) for seat in view.seats]
        bankrolls = [
            round(seat["bankroll"] * 100) for seat in record["seats"] if "bankroll" in seat
        ]
        bankroll = bankrolls[0] if bankrolls else None
        if bankrolls and transcript["carries_chips"]:
            # Adding the change, not setting the sum, keeps the winnings of two tables.
            db.executemany(
                "INSERT INTO bankrolls VALUES (?, ?)"
                " ON CONFLICT (seat) DO UPDATE SET amount = max(amount + ?, 0)",
                zip(range(len(nets)), bankrolls, nets, strict=True),
            )
            (bankroll,) = db.execute("SELECT amount FROM bankrolls WHERE seat = 0").fetchone()
        db.execute(
            "INSERT INTO games (played_at, rules, wins, pushes, losses, staked, net, bankroll,"
            " record, transcript) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
                transcript["rules"],
                *(results[result] for result in ("win", "push", "lose")),
                100 * sum(seat.bet for seat in view.seats),
                sum(nets),
                bankroll,
                json.dumps(record),
                json.dumps(transcript, separators=(",", ":")),
            ),
        )
        db.execute("DELETE FROM unfinished WHERE id = ?", (self._unfinished,))
        self._unfinished = None

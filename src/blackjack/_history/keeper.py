"""Saves games as they are played, with the bankrolls."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal

from blackjack import lab
from blackjack._games import Engine, View
from blackjack._history.runs import first_free_lock, is_running
from blackjack._history.saver import Saver
from blackjack._history.store import store_path
from blackjack._history.transcript import Transcript
from blackjack._record import record_of


class Keeper:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._folder = store_path().parent
        self._lock: sqlite3.Connection | None = None
        self._unfinished: int | None = None  # The row of the game in hand.
        self._saver = Saver(warn)
        self._saver.attempt(self._sign_in)

    def close(self) -> None:
        self._saver.close()
        if self._lock:
            self._lock.close()

    def bankrolls(self) -> dict[int, Decimal]:
        rows = self._saver.attempt(
            lambda db: {
                seat: Decimal(amount) / 100
                for seat, amount in db.execute("SELECT * FROM bankrolls")
            }
        )
        return rows or {}

    def set_bankroll(self, seat: int, chips: Decimal) -> None:
        row = seat, int(chips * 100)
        self._saver.attempt(lambda db: db.execute("REPLACE INTO bankrolls VALUES (?, ?)", row))

    def claim(self) -> Transcript | None:
        """The oldest game that was cut off, which becomes the game in hand."""
        return self._saver.attempt(self._claim)

    def keep(
        self, engine: Engine, moves: Sequence[str], own_moves: int | None, carries_chips: bool
    ) -> None:
        transcript = Transcript.of(engine, moves, own_moves, carries_chips)
        if engine.view.over:
            self._saver.attempt(lambda db: self._finish(db, transcript, engine.view), durable=True)
        else:
            self._saver.attempt(lambda db: self._hold(db, transcript))

    def _sign_in(self, db: sqlite3.Connection) -> None:
        self._run, self._lock = first_free_lock(self._folder)
        # Whatever bears this number was left by a run that has ended.
        db.execute("UPDATE unfinished SET owner = NULL WHERE owner = ?", (self._run,))

    def _claim(self, db: sqlite3.Connection) -> Transcript | None:
        for row, owner, text in db.execute("SELECT * FROM unfinished ORDER BY id").fetchall():
            if owner in (None, self._run) or not is_running(self._folder, owner):
                transcript = Transcript.from_json(text)
                transcript.play()  # A damaged game fails here, as a fault of the store.
                db.execute("UPDATE unfinished SET owner = ? WHERE id = ?", (self._run, row))
                self._unfinished = row
                return transcript
        return None

    def _hold(self, db: sqlite3.Connection, transcript: Transcript) -> None:
        row = self._unfinished, self._run, transcript.to_json()
        self._unfinished = db.execute("REPLACE INTO unfinished VALUES (?, ?, ?)", row).lastrowid

    def _finish(self, db: sqlite3.Connection, transcript: Transcript, view: View) -> None:
        record = record_of(view)
        results = Counter(hand["result"] for seat in record["seats"] for hand in seat["hands"])
        if isinstance(view, lab.View):
            amounts = [100 * len(view.hands), 100 * (results["win"] - results["lose"]), None]
        else:
            nets = [int(seat.net * 100) for seat in view.seats]
            bankrolls = [int(seat.bankroll * 100) for seat in view.seats]
            if transcript.carries_chips:
                # Adding the change, not setting the sum, keeps the winnings of two tables.
                db.executemany(
                    "INSERT INTO bankrolls VALUES (?, ?)"
                    " ON CONFLICT (seat) DO UPDATE SET amount = max(amount + ?, 0)",
                    zip(range(len(nets)), bankrolls, nets, strict=True),
                )
                (bankrolls[0],) = db.execute(
                    "SELECT amount FROM bankrolls WHERE seat = 0"
                ).fetchone()
            amounts = [100 * sum(transcript.bets), sum(nets), bankrolls[0]]
        db.execute(
            "INSERT INTO games (played_at, rules, wins, pushes, losses, staked, net, bankroll,"
            " record, transcript) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
                transcript.rules,
                *(results[result] for result in ("win", "push", "lose")),
                *amounts,
                json.dumps(record),
                transcript.to_json(),
            ),
        )
        db.execute("DELETE FROM unfinished WHERE id = ?", (self._unfinished,))
        self._unfinished = None

"""Saves games, chips and drills as they go. A fault of the store never stops them."""

import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from blackjack._errors import IllegalAction
from blackjack._games import Rules, SeatedGame
from blackjack._history._changes import Answer, Change, hold_stakes, make, release
from blackjack._history._records import record_of
from blackjack._history._runs import Run
from blackjack._history._saved import DamagedRow, restore, stakes_of, to_json
from blackjack._history._store import PATIENCE, Store, StoreError, opening, store_path
from blackjack._rounds import person_key
from blackjack.casino import FIRST_BANKROLL

Spot = tuple[str, int]  # A hand, such as "A7", and an up card.
RETRY_TIME = 0.5  # Seconds between tries, while changes wait.


class Chips(NamedTuple):
    free: Decimal  # What the person has for the game in hand.
    elsewhere: Decimal  # What they have staked in other open hands.


class Writer:
    """During a fault that may pass, such as a lock, changes wait. After any other, none is kept."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._store: Store | None = None
        self._run: Run | None = None
        self._fault: StoreError | None = None
        self._signed_in = False
        self._key = ""  # The game in hand.
        self._mutex = threading.RLock()
        self._retry: threading.Timer | None = None
        self._closed = False

    def save(
        self, game: SeatedGame, act: Callable[[Mapping[int, Chips]], Mapping[int, Decimal]]
    ) -> None:
        """Act on a game and save it, in one transaction.

        `act` is given each person's chips, by seat, and gives the chips of any fresh start.
        """

        def work(db: sqlite3.Connection | None) -> list[Change]:
            try:
                amounts = act(_chips(db, game) if db and game.carries_chips else {})
            except IllegalAction as refusal:
                refusals.append(refusal)
                return []  # What was waiting is saved all the same.
            fresh = {game.names[seat]: int(100 * amount) for seat, amount in amounts.items()}
            granted = [("start_afresh", *each) for each in fresh.items() if game.carries_chips]
            return [*granted, self._change_of(game)]

        refusals: list[IllegalAction] = []
        is_new, self._key = game.key != self._key, game.key
        self._attempt(work, tidy=is_new)
        if refusals:
            raise refusals[0]
        if game.engine.view.over:
            self._flush()

    def claim(self) -> SeatedGame | None:
        """The oldest game that was cut off, which becomes the game in hand."""
        claimed: list[SeatedGame] = []
        damaged: list[int] = []

        def work(db: sqlite3.Connection | None) -> list[Change]:
            if not (db and self._run and db.in_transaction):
                return []
            query = (
                "SELECT id, game, owner, transcript FROM unfinished WHERE NOT damaged ORDER BY id"
            )
            for number, key, owner, text in db.execute(query).fetchall():
                if text and (owner == self._run.number or self._run.has_ended(owner)):
                    try:
                        game = restore(text, key)
                    except DamagedRow:
                        db.execute("UPDATE unfinished SET damaged = 1 WHERE id = ?", (number,))
                        hold_stakes(db, key, {})
                        damaged.append(number)
                    else:
                        claimed.append(game)
                        return [self._change_of(game)]
            return []

        self._attempt(work, tidy=True)
        for _ in damaged:
            self._warn("a game that was cut off is damaged, and is passed over; its stakes go back")
        return claimed[0] if claimed else None

    def missed_spots(self, name: str, rules: Rules) -> dict[Spot, int]:
        """The hands missed in drills, each with the right answers since."""
        query = "SELECT hand, up, streak FROM missed WHERE (person, rules) = (?, ?)"
        return {(hand, up): n for hand, up, n in self._ask(query, person_key(name), str(rules))}

    def note_spot(self, name: str, rules: Rules, spot: Spot, streak: int | None) -> None:
        """A streak of None forgets the hand, as learnt."""
        self._attempt(lambda db: [("miss", name, str(rules), *spot, streak)])

    def mistaken_spots(self, name: str, rules: Rules) -> list[Spot]:
        """The hands of the latest mistakes in play, once for each mistake."""
        query = "SELECT hand, up FROM mistakes WHERE (person, rules) = (?, ?) AND chart_row != ''"
        return self._ask(f"{query} ORDER BY game DESC LIMIT 500", person_key(name), str(rules))

    def note_answer(self, name: str, rules: Rules, answer: Answer) -> None:
        self._attempt(lambda db: [("answer", name, str(rules), None, *answer)])

    def note_exam(self, name: str, rules: Rules, verdict: str) -> None:
        self._attempt(lambda db: [("examine", name, str(rules), _now(), verdict)])
        self._flush()

    def remember(self, settings: Mapping[str, object]) -> None:
        self._attempt(lambda db: [("remember", dict(settings))])

    def catch_up(self) -> None:
        """Save what this run, or one that has ended, left waiting."""
        self._attempt(lambda db: [], tidy=True)

    def close(self) -> None:
        with self._mutex:
            if self._closed:
                return
            self._closed, self._key = True, ""
            if self._retry:
                self._retry.cancel()
            if self._run:
                self.catch_up()
            if self._run and self._fault and self._fault.may_pass:
                lost = sum(name == "finish" for name, *_ in self._run.unfiled)
                if lost:
                    self._warn(f"{self._fault}. Games that could not be saved: {lost}.")
            for resource in (self._store, self._run):
                if resource:
                    resource.close()

    def _change_of(self, game: SeatedGame) -> Change:
        view = game.engine.view
        if view.over and view.dealer:
            return "finish", game.key, _now(), record_of(game), to_json(game)
        owner = self._run and self._run.number
        return "hold", game.key, owner, to_json(game) if view.dealer else "", stakes_of(game)

    def _ask(self, query: str, *values: object) -> list[Any]:
        rows: list[Any] = []

        def work(db: sqlite3.Connection | None) -> list[Change]:
            rows[:] = db.execute(query, values) if db else ()
            return []

        self._attempt(work)
        return rows

    def _attempt(
        self, work: Callable[[sqlite3.Connection | None], list[Change]], tidy: bool = False
    ) -> None:
        """Have the work give its changes, once, whatever the store does, and save them if it can.

        The work may read the store first. It gets None if the store cannot tell it the truth.
        """
        with self._mutex:
            changes = None
            if not self._fault or self._fault.may_pass:
                try:
                    store, run = self._open()
                    with store.writing(self._patience) as db:
                        adopted = self._catch_up(db, run, tidy)
                        changes = work(db)
                        make(db, changes)
                except StoreError as error:
                    self._note(error)
                else:
                    self._fault, self._signed_in = None, True
                    run.forget_waiting()
                    for file in adopted:
                        with suppress(OSError):
                            file.unlink()
                    return
            if changes is None:
                changes = self._work_read_only(work)
            if self._run and self._fault and self._fault.may_pass:
                self._run.wait(changes)
                self._retry_later()

    @property
    def _patience(self) -> float:
        """A fault holds up one move, and then the end of the run."""
        return 0 if self._fault and not self._closed else PATIENCE

    def _open(self) -> tuple[Store, Run]:
        folder = store_path().parent
        with opening():
            folder.mkdir(parents=True, exist_ok=True)
            self._run = self._run or Run(folder)
        self._store = self._store or Store(create=True, patience=self._patience)
        return self._store, self._run

    def _catch_up(self, db: sqlite3.Connection, run: Run, tidy: bool) -> list[Path]:
        """Save what waits. To tidy, also see to ended runs, and to bets that got no cards."""
        tidy = tidy or not self._signed_in
        adopted = run.adopt(db) if tidy else []
        if not self._signed_in:  # Whatever bears this number was left by a run that has ended.
            db.execute("UPDATE unfinished SET owner = NULL WHERE owner = ?", (run.number,))
        run.save_waiting(db)
        undealt = "SELECT game, owner FROM unfinished WHERE transcript = '' AND game != ?"
        for key, owner in db.execute(undealt, (self._key,)).fetchall() if tidy else ():
            if owner == run.number or run.has_ended(owner):
                release(db, key)
        return adopted

    def _work_read_only(
        self, work: Callable[[sqlite3.Connection | None], list[Change]]
    ) -> list[Change]:
        """A store that cannot be written may still be read, until it lags behind the table."""
        is_current = self._fault and self._fault.may_pass and self._run and not self._run.waiting
        if self._store and is_current:
            with suppress(StoreError), self._store.reading(snapshot=False) as db:
                return work(db)
        return work(None)

    def _note(self, error: StoreError) -> None:
        if not self._fault or not error.may_pass:
            then = (
                "Games wait, to be saved once that passes"
                if error.may_pass
                else "Playing on without saving"
            )
            self._warn(f"{error}. {then}.")
        self._fault = error

    def _retry_later(self) -> None:
        def retry() -> None:
            with self._mutex:
                self._retry = None
                if self._fault and not self._closed:
                    self.catch_up()

        if not (self._retry or self._closed):
            self._retry = threading.Timer(RETRY_TIME, retry)
            self._retry.daemon = True
            self._retry.start()

    def _flush(self) -> None:
        with self._mutex, suppress(StoreError):
            if self._store and not self._fault:
                self._store.flush()


def _now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def _chips(db: sqlite3.Connection, game: SeatedGame) -> dict[int, Chips]:
    query = (
        "SELECT (SELECT CAST(chips AS INTEGER) FROM people WHERE person = :person),"
        " CAST(total(amount) AS INTEGER) FROM stakes WHERE person = :person AND game != :game"
    )
    found = {}
    for seat, name in game.people.items():
        owned, staked = db.execute(query, {"person": person_key(name), "game": game.key}).fetchone()
        owned = 100 * FIRST_BANKROLL if owned is None else owned
        found[seat] = Chips(Decimal(owned - staked) / 100, Decimal(staked) / 100)
    return found

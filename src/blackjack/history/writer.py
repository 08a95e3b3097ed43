"""Saves the changes of a run of games or drills. A fault of the store never stops the run."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from blackjack.core.folders import make_private_folder
from blackjack.history.changes import Change, make, release
from blackjack.history.runs import Run
from blackjack.history.store import LOCK_TIMEOUT, Store, StoreError, guarded, opening, store_path
from blackjack.history.waiting import Waiting

Found = TypeVar("Found")


class Writer:
    """During a fault, changes wait.

    After one that may pass, such as a lock, it tries again with each change, and on closing.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.warn = warn
        self.current_game = ""  # Its key. Tidying leaves the bets of this game on the table.
        self._store: Store | None = None
        self._run: Run | None = None
        self._waiting: Waiting | None = None  # None where changes have nowhere to wait.
        self._db: sqlite3.Connection | None = None  # While a transaction is open in the store.
        self._fault: StoreError | None = None
        self._has_saved = False
        self._closed = False

    @property
    def run_number(self) -> int | None:
        return self._run.number if self._run else None

    @property
    def holds_lock(self) -> bool:
        """Whether the store is this run's alone, until the transaction ends."""
        return self._db is not None

    def is_played_elsewhere(self, owner: int | None) -> bool:
        """Whether a game with this owner belongs to another run that is still alive."""
        assert self._run
        return owner != self._run.number and not self._run.has_ended(owner)

    @contextmanager
    def transaction(self, tidy: bool = False) -> Iterator[list[Change]]:
        """Gives a list. The changes that are put in it are saved together, or wait together.

        `tidy` also saves what ended runs left waiting, and gives back bets that got no cards.
        """
        changes: list[Change] = []
        self._begin(tidy)
        try:
            yield changes
        finally:
            self._end(changes)

    def read(self, query: Callable[[sqlite3.Connection], Found]) -> Found | None:
        """In a transaction: what the query finds, or None if the store is not up to date."""
        if self._db:
            with self._catching_faults():
                return query(self._db)
        # A store that cannot be written may still be read, as long as no change is waiting.
        if self._store and self._waiting and self._fault_may_pass and not self._waiting.changes:
            with suppress(StoreError), self._store.reading(snapshot=False) as db:
                return query(db)
        return None

    def save(self, change: Change) -> None:
        with self.transaction() as changes:
            changes.append(change)

    def catch_up(self) -> None:
        """Save what this run, or one that has ended, left waiting."""
        with self.transaction(tidy=True):
            pass

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.current_game = ""
        if not self._run:
            return
        self.catch_up()
        if self._waiting and self._waiting.games_at_risk:
            lost = self._waiting.games_at_risk
            self.warn(f"{self._fault}. Games that could not be saved: {lost}.")
        if self._store:
            self._store.close()
        self._run.close()

    @property
    def _fault_may_pass(self) -> bool:
        return self._fault is not None and self._fault.may_pass

    @property
    def _patience(self) -> float:
        """A lock is waited for when it is first met, and once more at the end of the run."""
        if self._fault and not self._closed:
            return 0
        return LOCK_TIMEOUT

    def _begin(self, tidy: bool) -> None:
        if self._fault and not self._fault.may_pass:
            return
        tidy = tidy or not self._has_saved
        with self._catching_faults():
            store, run, waiting = self._open()
            self._db = db = store.begin(self._patience)
            waiting.save(db, with_left_behind=tidy)
            if not self._has_saved:  # Whatever bears this number was left by a run that has ended.
                db.execute(
                    "UPDATE unfinished SET owner = NULL WHERE owner = ? AND game != ?",
                    (run.number, self.current_game),
                )
            if tidy:
                self._give_back_undealt_bets(db)

    def _end(self, changes: list[Change]) -> None:
        if self._db:
            with self._catching_faults():
                make(self._db, changes)
                self._db.commit()
                self._note_saved()
        if self._waiting and self._fault:
            self._waiting.add(changes)

    def _open(self) -> tuple[Store, Run, Waiting]:
        if not (self._run and self._waiting):
            folder = store_path().parent
            with opening():
                make_private_folder(folder)
                self._run = Run(folder)
            self._waiting = Waiting(folder, self._run)
        if not self._store:
            self._store = Store(create=True, timeout=self._patience)
        return self._store, self._run, self._waiting

    def _give_back_undealt_bets(self, db: sqlite3.Connection) -> None:
        undealt = "SELECT game, owner FROM unfinished WHERE transcript = '' AND game != ?"
        for key, owner in db.execute(undealt, (self.current_game,)).fetchall():
            if not self.is_played_elsewhere(owner):
                release(db, key)

    @contextmanager
    def _catching_faults(self) -> Iterator[None]:
        """Any error undoes the transaction. A fault of the store is noted, and goes no further."""
        try:
            with guarded():
                yield
        except StoreError as fault:
            self._roll_back()
            self._note_fault(fault)
        except BaseException:
            self._roll_back()
            raise

    def _roll_back(self) -> None:
        self._db = None
        if self._store:
            self._store.roll_back()

    def _note_saved(self) -> None:
        assert self._waiting
        self._db = None
        self._fault = None
        self._has_saved = True
        self._waiting.forget()

    def _note_fault(self, fault: StoreError) -> None:
        if fault.may_pass:
            if not self._fault:
                self.warn(f"{fault}. Games wait, to be saved once that passes.")
        elif self._waiting and os.access(store_path().parent, os.W_OK):
            self.warn(f"{fault}. Games wait in a file beside it, for a run that can save them.")
        else:
            self._waiting = None
            self.warn(f"{fault}. Playing on without saving.")
        self._fault = fault

"""Use of the store that must never stop a game or a drill."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from blackjack._history.store import Store, StoreError

Outcome = TypeVar("Outcome")


class Saver:
    """After the first fault it warns, once, and leaves the store alone."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self.store: Store | None = None
        try:
            self.store = Store(create=True)
        except StoreError as error:
            self._give_up(error)

    def attempt(
        self, work: Callable[[sqlite3.Connection], Outcome], durable: bool = False
    ) -> Outcome | None:
        """Do the work in one transaction, or give None if the store is out of use."""
        if self.store:
            try:
                with self.store.writing(durable) as db:
                    return work(db)
            except StoreError as error:
                self._give_up(error)
        return None

    def close(self) -> None:
        if self.store:
            self.store.close()
            self.store = None

    def _give_up(self, error: StoreError) -> None:
        self.close()
        self._warn(f"{error}. Playing on without saving.")

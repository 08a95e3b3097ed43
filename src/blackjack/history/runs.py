"""Which runs are alive. Each has a number, and holds a lock file of that number by the store."""

import os
import sqlite3
from itertools import count
from pathlib import Path

from blackjack.core.folders import make_private


class Run:
    """This process's number among those that share a store."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        for number in count():
            lock = self._take_lock(number)
            if lock:
                self.number, self._lock = number, lock
                break

    def close(self) -> None:
        self._lock.close()

    def has_ended(self, number: int | None) -> bool:
        if number is None or not os.path.isfile(self._lock_file(number)):
            return True
        try:
            _lock(self._lock_file(number)).close()
        except sqlite3.Error as error:
            return "locked" not in str(error)
        return True

    def is_alone(self) -> bool:
        numbers = [path.stem.removeprefix("run-") for path in self._folder.glob("run-*.lock")]
        others = {int(number) for number in numbers if number.isdecimal()} - {self.number}
        return all(map(self.has_ended, others))

    def _take_lock(self, number: int) -> sqlite3.Connection | None:
        """None if a live run holds it, or if junk is in its place. The next number will do."""
        path = self._lock_file(number)
        if path.is_symlink():
            return None
        try:
            lock = _lock(path)
        except sqlite3.Error:
            if not os.path.lexists(path):  # The folder is at fault, so no number would do.
                raise
            return None
        make_private(path)
        return lock

    def _lock_file(self, number: int) -> Path:
        return self._folder / f"run-{number}.lock"


def _lock(path: Path) -> sqlite3.Connection:
    """The system frees it however the run ends, and SQLite knows how to lock on every platform."""
    lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock

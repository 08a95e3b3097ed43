"""Tells a game that is being played from one that was cut off.

Each run holds the lock of one numbered file, which the system frees however the run ends.
SQLite takes the lock, since it knows how on every platform.
"""

import sqlite3
from itertools import count
from pathlib import Path


def try_lock(folder: Path, number: int) -> sqlite3.Connection | None:
    """The lock, to be closed when done, or None if a live run holds it."""
    lock = sqlite3.connect(folder / f"run-{number}.lock", timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if "locked" not in str(error):
            raise
        return None
    return lock


def first_free_lock(folder: Path) -> tuple[int, sqlite3.Connection]:
    return next((number, lock) for number in count() if (lock := try_lock(folder, number)))


def is_running(folder: Path, number: int) -> bool:
    lock = try_lock(folder, number)
    if lock:
        lock.close()
    return lock is None

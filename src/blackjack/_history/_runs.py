"""The files beside the store: a lock for each live run, and changes that wait to be saved."""

import json
import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from blackjack._history._changes import Change, make


def _try_lock(folder: Path, number: int) -> sqlite3.Connection | None:
    """The lock, to be closed when done, or None if a live run holds it.

    The system frees it however the run ends, and SQLite knows how to lock on every platform.
    """
    path = folder / f"run-{number}.lock"
    lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if "locked" not in str(error):
            raise
        return None
    return lock


def _take_first_free_lock(folder: Path) -> tuple[int, sqlite3.Connection]:
    number = 0
    while True:
        lock = _try_lock(folder, number)
        if lock:
            return number, lock
        number += 1


def waiting_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("waiting-*-*.jsonl"))


class Run:
    """This process's number among those that share a store, and its unsaved changes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.number, self._lock = _take_first_free_lock(folder)
        self.waiting: list[Change] = []
        self._filed = 0  # How many of them are in the file too, which outlives the run.
        self._file = self._new_file()

    def close(self) -> None:
        self._lock.close()

    def has_ended(self, number: int | None) -> bool:
        if number is None:
            return True
        lock = _try_lock(self._folder, number)
        if lock:
            lock.close()
        return lock is not None

    @property
    def unfiled(self) -> list[Change]:
        return self.waiting[self._filed :]

    @property
    def games_at_risk(self) -> int:
        """How many finished games wait in memory alone, and so would end with the run."""
        names = [name for name, *_ in self.unfiled]
        return names.count("finish")

    def wait(self, changes: list[Change]) -> None:
        self.waiting += changes
        if not self.unfiled:
            return
        # A line for each change. A line that a kill or a full disk cut short is not read back.
        with suppress(OSError), open(self._file, "ab", buffering=0) as file:
            for change in self.unfiled:
                line = b"\n" + json.dumps(change).encode()
                if file.write(line) < len(line):
                    break
                self._filed += 1

    def save_waiting(self, db: sqlite3.Connection) -> None:
        """Once the transaction is committed, call `forget_waiting`."""
        if self.waiting and _claim(db, self._file):
            make(db, self.waiting)

    def forget_waiting(self) -> None:
        if self.waiting:
            with suppress(OSError):
                self._file.unlink()
            self.waiting = []
            self._filed = 0
            self._file = self._new_file()

    def adopt(self, db: sqlite3.Connection) -> list[Path]:
        """Save what ended runs left waiting. Gives their files, to remove after the commit."""
        left = []
        for file in waiting_files(self._folder):
            number = file.name.split("-")[1]
            if file == self._file or not number.isdecimal():
                continue
            if int(number) == self.number or self.has_ended(int(number)):
                with suppress(OSError):  # Another run may have removed it just now.
                    changes = _read_changes(file)
                    if _claim(db, file):
                        make(db, changes)
                    left.append(file)
        return left

    def _new_file(self) -> Path:
        return self._folder / f"waiting-{self.number}-{os.urandom(8).hex()}.jsonl"


def _claim(db: sqlite3.Connection, file: Path) -> bool:
    """Note that the file's changes are being saved. False if they have been before."""
    return bool(db.execute("INSERT OR IGNORE INTO batches VALUES (?)", (file.name,)).rowcount)


def _read_changes(file: Path) -> list[Change]:
    changes = []
    for line in file.read_bytes().splitlines():
        with suppress(ValueError):
            changes.append(json.loads(line))
    return changes

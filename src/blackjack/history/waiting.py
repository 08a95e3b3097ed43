"""Changes that wait through a fault of the store, in a file that outlives their run."""

import json
import os
import re
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blackjack.core.folders import open_privately
from blackjack.history.changes import Change, claim, is_claimed, make
from blackjack.history.checking import is_change
from blackjack.history.runs import Run
from blackjack.history.saved import DamagedRow, reading_row

_FILE_NAME = re.compile(r"waiting-([0-9]+)-[0-9a-z]+\.jsonl")  # With the number of its run.
_ERRORS_OF_A_BAD_VALUE = sqlite3.IntegrityError, sqlite3.InterfaceError, sqlite3.ProgrammingError


def waiting_files(folder: Path) -> dict[Path, int]:
    """Each with the number of the run that wrote it."""
    files = {}
    for path in sorted(folder.glob("waiting-*")):
        name = _FILE_NAME.fullmatch(path.name)
        if name and os.path.isfile(path):
            files[path] = int(name[1])
    return files


class _LeftBehind(NamedTuple):
    file: Path
    is_sound: bool


class Waiting:
    """A run's unsaved changes. It also saves those that ended runs left behind."""

    def __init__(self, folder: Path, run: Run) -> None:
        self._folder, self._run = folder, run
        self.changes: list[Change] = []
        self._filed = 0  # How many of them are in the file too.
        self._file = self._new_file()
        self._left_behind: list[_LeftBehind] = []  # In the transaction that is open.

    @property
    def games_at_risk(self) -> int:
        """How many finished games wait in memory alone, and so would end with the run."""
        names = [name for name, *_ in self.changes[self._filed :]]
        return names.count("finish")

    def add(self, changes: Sequence[Change]) -> None:
        self.changes += changes
        if not os.path.exists(self._file):  # If it was removed, it is written again in full.
            self._filed = 0
        unfiled = self.changes[self._filed :]
        if not unfiled:
            return
        # A line for each change. A line that a kill or a full disk cut short is not read back.
        with suppress(OSError), open(self._file, "ab", buffering=0, opener=open_privately) as file:
            for change in unfiled:
                line = b"\n" + json.dumps(change).encode()
                if file.write(line) < len(line):
                    break
                self._filed += 1
            os.fsync(file.fileno())

    def save(self, db: sqlite3.Connection, with_left_behind: bool) -> None:
        """Once the transaction is committed, call `forget`."""
        self._left_behind = []
        if with_left_behind:
            for file, number in waiting_files(self._folder).items():
                is_left = number == self._run.number or self._run.has_ended(number)
                if is_left and file != self._file:
                    with suppress(OSError):  # Another run may have removed it just now.
                        self._left_behind.append(_LeftBehind(file, _save_file(db, file)))
        for place, change in enumerate(self.changes):
            _save_once(db, self._file, place, change)

    def forget(self) -> None:
        for file, is_sound in self._left_behind:
            with suppress(OSError):
                if is_sound:
                    file.unlink()
                else:  # Someone may yet make sense of its other lines.
                    file.replace(file.with_name(file.name.replace("waiting", "damaged", 1)))
        self._left_behind = []
        if self.changes:
            with suppress(OSError):
                self._file.unlink()
            self.changes = []
            self._filed = 0
            self._file = self._new_file()

    def _new_file(self) -> Path:
        return self._folder / f"waiting-{self._run.number}-{os.urandom(8).hex()}.jsonl"


def _save_once(db: sqlite3.Connection, file: Path, place: int, change: Change) -> None:
    """A file can outlast its saving. It can even grow, if its run was wrongly taken for ended."""
    if claim(db, f"{file.name} {place}"):
        make(db, [change])


def _save_file(db: sqlite3.Connection, file: Path) -> bool:
    """Save each of its lines that is a change. Gives whether all were."""
    if is_claimed(db, file.name):  # Earlier releases noted a whole file as saved.
        return True
    lines = [line for line in file.read_bytes().splitlines() if line.strip()]
    changes = [change for change in map(_read_change, lines) if change]
    saved = 0
    for place, change in enumerate(changes):
        db.execute("SAVEPOINT line")
        try:
            with reading_row():
                _save_once(db, file, place, change)
            saved += 1
        except (DamagedRow, RecursionError, *_ERRORS_OF_A_BAD_VALUE):
            db.execute("ROLLBACK TO line")
        db.execute("RELEASE line")
    return saved == len(lines)


def _read_change(line: bytes) -> Change | None:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if is_change(value) else None

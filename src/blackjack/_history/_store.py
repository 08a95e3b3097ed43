"""The SQLite file: where it is, its schema, and what can go wrong with it."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from blackjack._errors import Failure

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"BJ21", "big")
PATIENCE = 3.0  # Seconds to wait for a lock.
CHECK_TIME = 0.05  # Seconds to look for damage on opening. A large store is checked in part.

# Amounts are in hundredths: of a chip in the casino, and of a game won in the lab.
_SCHEMA = f"""
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    played_at TEXT NOT NULL,
    rules TEXT NOT NULL,
    wins INTEGER NOT NULL,
    pushes INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    net INTEGER NOT NULL,
    bankroll INTEGER,
    decisions INTEGER,
    mistakes INTEGER,
    cost REAL,
    expected REAL,
    record TEXT NOT NULL,
    transcript TEXT NOT NULL
);
CREATE INDEX unjudged ON games (id) WHERE decisions IS NULL;
CREATE TABLE mistakes (
    game INTEGER NOT NULL,
    rules TEXT NOT NULL,
    hand TEXT NOT NULL,
    chart_row TEXT NOT NULL,
    up INTEGER NOT NULL,
    made TEXT NOT NULL,
    best TEXT NOT NULL,
    bets REAL NOT NULL
);
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER,
    transcript TEXT NOT NULL
);
CREATE TABLE bankrolls (seat INTEGER PRIMARY KEY, amount INTEGER NOT NULL);
CREATE TABLE drills (
    rules TEXT NOT NULL,
    hand TEXT NOT NULL,
    up INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (rules, hand, up)
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT}
"""

_CAUSES = {
    "locked": "is locked by another program",
    "readonly": "is read-only",
    "full": "cannot grow, because the disk is full",
    "disk I/O": "cannot be written or read; the disk may be full",
    "unable to open": "cannot be opened; it or its folder may be read-only",
}


class StoreError(Failure):
    """The history cannot be used. The message names the file and the cause."""


def store_path() -> Path:
    home = os.environ.get("BLACKJACK_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("blackjack-lab", appauthor=False)
    return Path(os.path.expanduser(home), "history.sqlite3").absolute()


class Store:
    """Without `create`, a store that does not exist reads as empty and is not made."""

    def __init__(self, create: bool = False) -> None:
        self.path = store_path()
        with self.guarded():
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = self._connect(create)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turn whatever a faulty file, or a faulty row in it, can raise into a StoreError."""
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise self._error(f"cannot be opened ({error.strerror})") from None
        except (sqlite3.Error, ValueError, LookupError, TypeError, ArithmeticError) as error:
            causes = [cause for sign, cause in _CAUSES.items() if sign in str(error)]
            cause = causes[0] if causes and isinstance(error, sqlite3.Error) else "is damaged"
            raise self._error(f"{cause} ({str(error)[:80]!r})") from None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent reading. It holds up no game that is being saved."""
        with self.guarded(), self._db:
            self._db.execute("BEGIN")
            yield self._db

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """One transaction. Any survives a kill; a durable one survives a power cut too."""
        with self.guarded(), self._db:
            self._db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    def _error(self, cause: str) -> StoreError:
        return StoreError(f"the history {str(self.path)!r} {cause}")

    def _connect(self, create: bool) -> sqlite3.Connection:
        target = self.path.as_uri()
        if not self.path.exists():
            target = target if create else ":memory:"
        elif not (os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)):
            # SQLite reads a write-ahead store through side files, which it could not make or
            # remove here. Without a log beside it, the file alone is the whole store.
            has_log = Path(f"{self.path}-wal").exists()
            target += "?mode=ro" if has_log else "?immutable=1"
        return sqlite3.connect(target, timeout=PATIENCE, isolation_level=None, uri=True)

    def _identity(self) -> tuple[int, int, int]:
        application, version, tables = self._db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        return application, version, tables

    def _prepare(self) -> None:
        if not any(self._identity()):
            self._create()
        application, version, _ = self._identity()
        if version > FORMAT and application == APPLICATION_ID:
            raise self._error(f"is from a newer version (format {version}), and is left alone")
        if (application, version) != (APPLICATION_ID, FORMAT):
            raise self._error("is damaged, or belongs to another program")
        self._look_for_damage()

    def _create(self) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self._db.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # SQLite does not wait here for another game that is making the store too.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        with self.writing() as db:
            if not any(self._identity()):
                for statement in _SCHEMA.split(";"):
                    db.execute(statement)

    def _look_for_damage(self) -> None:
        timer = threading.Timer(CHECK_TIME, self._db.interrupt)
        timer.start()
        try:
            (finding,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.OperationalError as error:
            if "interrupted" not in str(error):
                raise
            finding = "ok"
        finally:
            timer.cancel()
            timer.join()
        if finding != "ok":
            raise sqlite3.DatabaseError(" ".join(finding.split()))


def try_lock(folder: Path, number: int) -> sqlite3.Connection | None:
    """The lock, to be closed when done, or None if a live run holds it.

    Each run holds the lock of one numbered file, which the system frees however the run ends.
    That tells a game in play from one cut off. SQLite knows how to lock on every platform.
    """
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

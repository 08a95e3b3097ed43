"""A connection to SQLite that keeps trying while the file is locked."""

import sqlite3
import time
from operator import methodcaller
from typing import Any

_BETWEEN_TRIES = 0.001  # Seconds.


class RetryingConnection(sqlite3.Connection):
    """It tries a lock again at short steps.

    SQLite's own steps grow to a tenth of a second. Beside a script that saves move after move,
    those can miss every moment at which the file is free.
    """

    timeout = 0.0  # Seconds to go on trying.

    def execute(self, statement: str, values: Any = (), /) -> sqlite3.Cursor:
        deadline = time.monotonic() + self.timeout
        while True:
            try:
                return super().execute(statement, values)
            except sqlite3.OperationalError as error:
                if "database is locked" not in str(error) or time.monotonic() >= deadline:
                    raise
            time.sleep(_BETWEEN_TRIES)


def connect(target: str) -> RetryingConnection:
    db = RetryingConnection(
        target, timeout=0, isolation_level=None, uri=True, check_same_thread=False
    )
    db.text_factory = methodcaller("decode", "utf-8", "replace")  # A bad byte is one row's.
    return db

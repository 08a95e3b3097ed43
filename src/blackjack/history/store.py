"""The SQLite file: where it is, how it is opened, and what can go wrong with it."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from errno import ENOSPC
from pathlib import Path

from blackjack.core.errors import Failure
from blackjack.core.folders import FOLDER_NAME, make_all_private, make_private
from blackjack.history.connection import connect
from blackjack.history.schema import APPLICATION_ID, FORMAT, migrate

LOCK_TIMEOUT = 3.0  # Seconds to wait for a lock.
MOST_PAGES_CHECKED = 2500  # That is 10 MB. To check a larger store would hold up every start.
_OWN_FILES = "history.sqlite3*", "run-*.lock", "waiting-*.jsonl", "damaged-*.jsonl", "replaced-*"

# For the words in SQLite's message: the cause, and whether it may pass by itself.
_CAUSES = {
    "locked": ("is locked by another program", True),
    "full": ("cannot grow, because the disk is full", True),
    "disk I/O": ("cannot be written or read; the disk may be full", True),
    "readonly": ("is read-only", False),
    "unable to open": ("cannot be opened; it or its folder may be read-only", False),
    "malformed": ("is damaged", False),
    "not a database": ("is damaged", False),
}


class StoreError(Failure):
    """The history cannot be used. The message names the file and the cause."""

    def __init__(self, cause: str, may_pass: bool = False) -> None:
        super().__init__(f"the history {str(store_path())!r} {cause}")
        self.may_pass = may_pass


def store_path() -> Path:
    home = os.environ.get("BLACKJACK_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir(FOLDER_NAME, appauthor=False)
    return Path(os.path.expanduser(home), "history.sqlite3").absolute()


@contextmanager
def guarded() -> Iterator[None]:
    """Turn a fault of the file into a StoreError. Any other error is not the file's, and passes."""
    try:
        yield
    except sqlite3.Error as error:
        cause, may_pass = _cause_of(str(error))
        raise StoreError(f"{cause} ({str(error)[:80]!r})", may_pass) from None


def _cause_of(message: str) -> tuple[str, bool]:
    for words, cause in _CAUSES.items():
        if words in message:
            return cause
    return "cannot be used", False


@contextmanager
def opening() -> Iterator[None]:
    """As `guarded`, where the folder is touched too."""
    try:
        with guarded():
            yield
    except OSError as error:
        is_full = error.errno == ENOSPC
        raise StoreError(f"cannot be opened ({error.strerror})", is_full) from None


class Store:
    """Without `create`, a store that does not exist reads as empty and is not made."""

    def __init__(
        self, create: bool = False, timeout: float = LOCK_TIMEOUT, checked: bool = True
    ) -> None:
        self.path = store_path()
        self._patience = timeout
        self.unchangeable: StoreError | None = None  # Why a copy is read, if one is.
        with opening():
            self._db = connect(self._target(create))
            # SQLite has made the file but written nothing. It gives its journal the same rights.
            make_private(self.path)
            make_all_private(self.path.parent, _OWN_FILES)
            try:
                self._prepare(create, checked)
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def reading(self, snapshot: bool = True) -> Iterator[sqlite3.Connection]:
        """One query alone needs no `snapshot`.

        No game can be saved during a snapshot, or while a query has rows left to give. So fetch
        the rows before doing anything slow with them, such as printing.
        """
        with guarded():
            if not snapshot:
                self._refuse_newer_format()
                yield self._db
                return
            with self._db:
                self._db.execute("BEGIN")
                self._refuse_newer_format()
                yield self._db

    @contextmanager
    def writing(self, timeout: float = LOCK_TIMEOUT) -> Iterator[sqlite3.Connection]:
        """One transaction. Once committed, it survives a kill and a power cut."""
        with guarded(), self._db:
            yield self.begin(timeout)

    def begin(self, timeout: float) -> sqlite3.Connection:
        """Lock the store for writing. The caller commits, or calls `roll_back`."""
        self._db.timeout = timeout
        self._db.execute("BEGIN EXCLUSIVE")  # So that no reader can hold up the commit.
        self._refuse_newer_format()
        return self._db

    def roll_back(self) -> None:
        with suppress(sqlite3.Error):  # The fault that called for this is the one to report.
            self._db.rollback()
        self._db.timeout = 0  # A lock that was just waited for is not waited for again.

    def _target(self, create: bool) -> str:
        # SQLite takes a server's name only as a part of the path.
        target = re.sub("^file://(?!/)", "file:////", self.path.as_uri())
        if not self.path.exists():
            return target if create else ":memory:"
        if os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK):
            return target
        # An earlier release's store is read through side files, which SQLite could not make or
        # remove here. Without a log or a journal beside it, the file alone is the whole store.
        if any(Path(f"{self.path}-{ending}").exists() for ending in ("wal", "journal")):
            return f"{target}?mode=ro"
        return f"{target}?immutable=1"

    def _refuse_newer_format(self) -> None:
        """A newer version may migrate the store at any time while this one has it open."""
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise StoreError(
                f"has just been converted by a newer version (format {version}):"
                " close this window, and use that version"
            )

    def _format(self) -> int:
        """0 for an empty file."""
        application, version, tables = self._db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        is_empty = not (application or version or tables)
        is_ours = application == APPLICATION_ID and version > 0
        if not (is_empty or is_ours):
            raise StoreError("is damaged, or belongs to another program")
        if version > FORMAT:
            raise StoreError(f"is from a newer version (format {version}), and is left alone")
        return int(version)

    def _prepare(self, create: bool, checked: bool) -> None:
        self._db.timeout = self._patience
        found = self._format()
        self._db.execute("PRAGMA fullfsync = ON")  # Without it, macOS does not really flush.
        self._db.execute("PRAGMA synchronous = EXTRA")  # A commit waits until it is on the disk.
        self._db.execute("PRAGMA secure_delete = ON")  # Or deleted games could still be read.
        if checked or found < FORMAT:
            self._look_for_damage()
            self._use_rollback_journal()
        if found == FORMAT:
            return
        try:
            self._migrate()
        except StoreError as error:
            if create:
                raise
            self.unchangeable = error
            # An older store that cannot be changed is read through a migrated copy.
            with closing(self._db) as original:
                self._db = connect("")
                original.backup(self._db)
            self._migrate()

    def _migrate(self) -> None:
        with self.writing(self._patience) as db:
            migrate(db, self._format())  # Read again, since another run may have migrated it.

    def _use_rollback_journal(self) -> None:
        """Earlier releases kept a write-ahead log, which is unsafe in a home on a network.

        SQLite merges the log into the file first. It cannot while the store is read-only or open
        in another window, and then the log serves until a later run.
        """
        self._db.timeout = 0  # That window may stay open for hours.
        with suppress(sqlite3.OperationalError):
            self._db.execute("PRAGMA journal_mode = DELETE")
        self._db.timeout = self._patience

    def _look_for_damage(self) -> None:
        (pages,) = self._db.execute("PRAGMA page_count").fetchone()
        if pages > MOST_PAGES_CHECKED:
            return
        (finding,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise StoreError(f"is damaged ({' '.join(finding.split())[:80]!r})")

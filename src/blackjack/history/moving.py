"""Moves a whole store from one place to another, as a file."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack.core.errors import Failure, file_failure, quote
from blackjack.core.folders import make_private, make_private_folder, open_privately
from blackjack.history.connection import connect
from blackjack.history.runs import Run
from blackjack.history.schema import APPLICATION_ID, FORMAT, STEPS, migrate
from blackjack.history.store import Store, StoreError, guarded, opening, store_path
from blackjack.history.upkeep import save_waiting_games

_SQLITE_MARK = b"SQLite format 3\0"
_SIDE_FILES = "-wal", "-journal"  # A store is only whole with these, where it has them.
_NO_STORE = "is no backup of this program's games"
_COLUMNS = """
SELECT entry.type, entry.name, field.name
FROM sqlite_master AS entry LEFT JOIN pragma_table_info(entry.name) AS field
WHERE entry.name NOT LIKE 'sqlite_%' ORDER BY 1, 2, 3
"""


def export_store(target: Path) -> None:
    """A file that is there is not overwritten. A game may be saved meanwhile."""
    save_waiting_games()
    with closing(Store()) as store, TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        with closing(connect(copy.as_uri())) as db, store.reading(snapshot=False) as source:
            source.backup(db)
        try:
            with open(target, "xb", opener=open_privately) as file, copy.open("rb") as content:
                shutil.copyfileobj(content, file)
        except FileExistsError as error:
            raise file_failure("write", target, error) from None
        except OSError as error:
            with suppress(OSError):  # Half a backup would pass for a whole one.
                target.unlink()
            raise file_failure("write", target, error) from None


@contextmanager
def checked_copy(source: Path, name: str) -> Iterator[Path]:
    """A sound copy in today's format, beside the store. A ValueError says why there is none."""
    folder = store_path().parent
    with opening():
        make_private_folder(folder)
    with TemporaryDirectory(dir=folder) as scratch:
        copy = Path(scratch, "copy")
        try:
            _copy_with_side_files(source, copy)
        except OSError as error:
            raise file_failure("read", source, error) from None
        if fault := _check_and_migrate(copy):
            raise ValueError(f"{quote(name)} {fault}, so nothing was changed")
        yield copy


def replace_store(copy: Path) -> Path | None:
    """With a `checked_copy`. Gives the file in which the store that was there is kept."""
    save_waiting_games()
    store, kept = store_path(), None
    with opening(), closing(Run(store.parent)) as run:
        if not run.is_alone():
            raise Failure("the history is in use in another window: close that first")
        if store.exists():
            with suppress(StoreError):  # One that is damaged or newer is kept as it is.
                Store().close()
            kept = _unused_name(store.parent)
            _copy_with_side_files(store, kept)
        for ending in (*_SIDE_FILES, "-shm"):
            Path(f"{store}{ending}").unlink(missing_ok=True)
        os.replace(copy, store)
    return kept


def replaced_stores() -> list[Path]:
    """The oldest is first."""
    return sorted(store_path().parent.glob("replaced-*.sqlite3"))


def _unused_name(folder: Path) -> Path:
    stem, number = time.strftime("replaced-%Y-%m-%d"), 1
    while (path := folder / f"{stem}-{number}.sqlite3").exists():
        number += 1
    return path


def _copy_with_side_files(source: Path, target: Path) -> None:
    for ending in ("", *_SIDE_FILES):
        if not ending or Path(f"{source}{ending}").exists():
            with (
                open(f"{source}{ending}", "rb") as content,
                open(f"{target}{ending}", "wb") as file,
            ):
                make_private(Path(file.name))
                shutil.copyfileobj(content, file)
                file.flush()
                os.fsync(file.fileno())


def _check_and_migrate(path: Path) -> str:
    """Gives what is wrong with the file, if anything is."""
    with path.open("rb") as file:
        if file.read(len(_SQLITE_MARK)) != _SQLITE_MARK:
            return _NO_STORE
    try:
        with closing(connect(path.as_uri())) as db:
            # This must come first, or the site's SQLite could not open an older store's log.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if application != APPLICATION_ID or version < 1:
                return _NO_STORE
            if version > FORMAT:
                return f"is from a newer version of this program (format {version})"
            is_sound = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            if not is_sound or db.execute(_COLUMNS).fetchall() != _columns_of_format(version):
                return "is damaged"
            db.execute("PRAGMA journal_mode = DELETE")
            with db:
                db.execute("BEGIN")
                migrate(db, version)
    except sqlite3.Error as error:
        return f"is damaged ({str(error)[:80]})"
    return ""


def _columns_of_format(version: int) -> list[tuple[str, str, str]]:
    with guarded(), closing(connect(":memory:")) as db:
        for step in STEPS[:version]:
            step(db)
        return db.execute(_COLUMNS).fetchall()

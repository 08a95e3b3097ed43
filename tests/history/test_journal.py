"""The store's journal, which must be safe in a home on a network."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack.history import Reader, Selection
from tests.history.test_formats import copy_store
from tests.history.test_history import stored
from tests.history.test_ledger import ask
from tests.support import DATA, records, run

A_GAME = "--players 1 --games 1"
# It commits a change as an earlier release did, and dies before the log is merged.
KILLED_WITH_A_LOG = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute("PRAGMA journal_mode = WAL")
db.execute("UPDATE games SET played_at = '2001-02-03T04:05:06Z'")
os.kill(os.getpid(), 9)
"""
# With so small a cache, the file is changed before the commit that never comes.
KILLED_IN_A_TRANSACTION = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE games SET record = zeroblob(50000)")
os.kill(os.getpid(), 9)
"""


def run_and_die(script, store):
    assert subprocess.run([sys.executable, "-c", script, store]).returncode == -9


def test_a_new_store_has_no_write_ahead_log(home):
    run(A_GAME, "h")
    assert ask(home, "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize("format_number", [1, 2, 3])
@pytest.mark.parametrize("keeps_shared_memory", [False, True])
def test_a_log_that_a_kill_left_is_merged(home, format_number, keeps_shared_memory):
    run_and_die(KILLED_WITH_A_LOG, copy_store(home, format_number))
    assert (home / "history.sqlite3-wal").stat().st_size
    if not keeps_shared_memory:
        (home / "history.sqlite3-shm").unlink()
    games = records(DATA / f"history-format-{format_number}.jsonl")
    assert stored() == [game | {"played_at": "2001-02-03T04:05:06Z"} for game in games]
    assert [path.name for path in home.iterdir()] == ["history.sqlite3"]
    assert ask(home, "PRAGMA journal_mode") == [("delete",)]


def test_a_log_stays_for_as_long_as_an_earlier_release_has_it_open(home):
    with closing(sqlite3.connect(copy_store(home, format_number=3))) as earlier:
        earlier.execute("PRAGMA journal_mode = WAL")
        (games,) = earlier.execute("SELECT count(*) FROM games").fetchone()
        assert run(A_GAME, "h").err == ""
        assert ask(home, "PRAGMA journal_mode") == [("wal",)]
    assert len(stored()) == games + 1
    assert ask(home, "PRAGMA journal_mode") == [("delete",)]


def test_a_transaction_that_a_kill_cut_short_is_undone(home):
    run("--players 1 --games 5", "h " * 5)
    games = stored()
    run_and_die(KILLED_IN_A_TRANSACTION, home / "history.sqlite3")
    assert (home / "history.sqlite3-journal").stat().st_size
    assert stored() == games


def test_an_export_that_waits_for_its_reader_holds_up_no_game(monkeypatch):
    monkeypatch.setattr("blackjack.history.reader._READ_AT_ONCE", 2)
    run("--players 1 --games 5", "h " * 5)
    with closing(Reader(Selection(), pytest.fail)) as reader:
        games = reader.games()
        first = next(games)
        assert run(A_GAME, "h").err == ""
        assert [number for number, *_ in [first, *games]] == [1, 2, 3, 4, 5, 6]

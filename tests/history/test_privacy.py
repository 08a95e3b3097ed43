"""The store and the cache are for their user alone."""

import os
import stat
import sys
from contextlib import closing

import pytest

from tests.history.test_formats import copy_store
from tests.history.test_ledger import locked
from tests.support import run

A_GAME = "--names Ada --games 1"


@pytest.fixture(autouse=True)
def open_umask():
    usual = os.umask(0)
    yield
    os.umask(usual)


def modes(folder):
    paths = [folder, *folder.rglob("*")]
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in paths}


def open_to_others(folder):
    return [name for name, mode in modes(folder).items() if mode & 0o077]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_all_that_is_made_is_private(tmp_path, monkeypatch):
    top = tmp_path / "new"
    for ours, usual in {"BLACKJACK_HOME": "DATA", "BLACKJACK_CACHE": "CACHE"}.items():
        monkeypatch.delenv(ours)
        monkeypatch.setenv(f"XDG_{usual}_HOME", str(top / usual))
    monkeypatch.setattr("blackjack.history.writer.LOCK_TIMEOUT", 0)
    run(A_GAME, "h")
    run("edge --rules lab")
    with closing(locked(top / "DATA" / "blackjack-lab")) as db:
        db.execute("DELETE FROM games")
        run(A_GAME, "h")
        for pattern in ("*.sqlite3", "*-journal", "*.lock", "waiting-*", "*.solved"):
            assert list(top.rglob(pattern))
        assert open_to_others(top) == []


@pytest.mark.parametrize("command", [A_GAME, "history --json"])
def test_an_earlier_releases_files_are_made_private(home, command):
    copy_store(home, format_number=3)
    (home / "run-3.lock").touch()
    assert len(open_to_others(home)) == 3
    assert run(command, "h").err == ""
    assert open_to_others(home) == []


def test_an_earlier_releases_cache_is_made_private(own_cache):
    own_cache.mkdir()
    (own_cache / "old.solved").touch()
    run("edge --rules lab")
    assert open_to_others(own_cache) == []


def test_a_folder_that_serves_other_things_keeps_its_rights(home):
    home.mkdir()
    (home / "notes.txt").touch()
    run(A_GAME, "h")
    wanted = {"home": 0o777, "notes.txt": 0o666, "history.sqlite3": 0o600, "run-0.lock": 0o600}
    assert modes(home) == wanted


def test_cleared_games_leave_no_trace_in_the_folder(home):
    run("--names Ada --games 20", "h " * 20)
    run("history --clear", "y")
    assert [path for path in home.iterdir() if b'"cards"' in path.read_bytes()] == []

"""A whole store is exported and imported."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from blackjack.history.runs import Run
from blackjack.history.store import store_path
from tests.history.test_history import stored
from tests.support import DATA, assert_refused, run


def play():
    assert run("--names Ada --games 2", "h h").status == 0
    return stored()


def test_an_import_gives_what_was_exported_and_keeps_what_it_replaces(tmp_path):
    first = play()
    assert run(f"history --export {tmp_path}/backup").status == 0
    assert_refused(run(f"history --export {tmp_path}/backup"), "exists", status=1)
    second = play()
    for _ in range(2):
        assert "kept as" in run(f"history --import {tmp_path}/backup").out
        assert stored() == first
    earlier, _ = sorted(store_path().parent.glob("replaced-*"))
    run(f"history --import {earlier}")
    assert stored() == second


@pytest.mark.parametrize(
    "old", sorted(DATA.glob("history-format-*.sqlite3")), ids=lambda path: path.stem
)
def test_every_format_is_imported_whole_and_its_file_is_left_alone(old):
    content = old.read_bytes()
    assert run(f"history --import {old}").status == 0
    imported = stored()
    shutil.copy(old, store_path())
    assert imported == stored() != []
    assert old.read_bytes() == content


def changed(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    return change


def zero_second_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(bytes(4096))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is no backup"),
        (lambda path: path.write_text("id,played_at\n" * 99), "is no backup"),
        (changed("PRAGMA application_id = 7"), "is no backup"),
        (changed("PRAGMA user_version = 99"), "from a newer version"),
        (changed("DROP TABLE lessons"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        (zero_second_page, "is damaged"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(spoil, cause, tmp_path):
    play()
    run(f"history --export {tmp_path}/backup")
    spoil(tmp_path / "backup")
    before = store_path().read_bytes(), sorted(store_path().parent.iterdir())
    assert_refused(run(f"history --import {tmp_path}/backup"), cause, "nothing was changed")
    assert (store_path().read_bytes(), sorted(store_path().parent.iterdir())) == before


def test_an_import_waits_for_other_windows_but_mends_a_damaged_store(tmp_path):
    games = play()
    run(f"history --export {tmp_path}/backup")
    with closing(Run(store_path().parent)):
        assert_refused(run(f"history --import {tmp_path}/backup"), "another window", status=1)
    store_path().write_bytes(b"junk")
    assert run(f"history --import {tmp_path}/backup").status == 0
    assert stored() == games
    assert [path.read_bytes() for path in store_path().parent.glob("replaced-*")] == [b"junk"]

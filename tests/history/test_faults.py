"""Faults of the store, with real processes and real files."""

import json
import os
import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.history.test_history import assert_every_game_replays, stored
from tests.support import COMMAND, assert_refused, obey_permissions, run, run_process

GAMES = "--players 1 --games 3"


@pytest.fixture
def store(home):
    run("--players 1 --games 30", "h " * 30)
    return home / "history.sqlite3"


def start(arguments, answers, tmp_path):
    (tmp_path / "answers").write_text(answers)
    with open(tmp_path / "answers") as typed:
        command = [*COMMAND, *arguments.split()]
        return subprocess.Popen(
            command, stdin=typed, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )


def assert_plays_on_unsaved(store, cause, **options):
    before = store.read_bytes()
    result = run_process(GAMES, "h h h", **options)
    assert (result.status, result.out.count("Score"), result.err.count("\n")) == (0, 3, 1)
    assert str(store) in result.err
    assert cause in result.err
    assert store.read_bytes() == before


def test_games_running_at_once_keep_every_round_and_chip(tmp_path):
    arguments = "--rules casino --players 1 --bet 1 --games 100"
    games = [start(arguments, "s\nn\n" * 200, tmp_path) for _ in range(3)]
    assert [game.communicate()[1] for game in games] == [""] * 3
    assert len(stored()) == 300
    chips = 1000 + sum(game["seats"][0]["net"] for game in stored())
    shown = f"{chips:,}".removesuffix(".0")
    assert f"you have {shown} chips" in run("--rules casino --players 1", "p").out
    assert_every_game_replays()


def test_a_kill_loses_no_finished_game(tmp_path):
    shown = 0
    for wanted in (1, 7, 40, 150):
        with start("--players 1 --games 100000", "h\n" * 100_000, tmp_path) as game:
            for line in game.stdout:
                shown += line == "Score\n"
                if shown >= wanted:
                    game.kill()
        games = len(stored())
        assert games >= shown >= wanted
        shown = games
    assert_every_game_replays()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
    ],
    ids=["foreign", "cut short", "last page"],
)
def test_a_damaged_store(store, damage):
    store.write_bytes(damage(store.read_bytes()))
    assert_plays_on_unsaved(store, "damaged")
    for command in ("history", "stats", "replay 1", "history --clear"):
        assert_refused(run(command, "y"), str(store), "damaged", status=1)


def test_a_damaged_row(store):
    with closing(sqlite3.connect(store)) as db, db:
        db.execute("UPDATE games SET transcript = '{', record = '[1]' WHERE id = 30")
        db.execute(
            "INSERT INTO unfinished (transcript) VALUES (?)", (json.dumps({"rules": "lab"}),)
        )
    assert_refused(run("replay 30"), "damaged", status=1)
    for command in ("history", "history --csv", "history --json"):
        assert "damaged" in run(command).err
    assert "unjudged" in run("stats").err


@pytest.mark.parametrize(
    ("change", "cause"),
    [("user_version = 2", "newer version"), ("application_id = 7", "another program")],
)
def test_a_store_that_is_not_ours_to_write(store, change, cause):
    with closing(sqlite3.connect(store)) as db:
        db.execute(f"PRAGMA {change}")
    assert_plays_on_unsaved(store, cause)
    assert_refused(run("history --clear", "y"), cause, status=1)


def test_a_locked_store(store):
    with closing(sqlite3.connect(store, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert_plays_on_unsaved(store, "locked")


@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_read_only_store_can_still_be_read(store, whole_folder):
    store.chmod(0o444)
    store.parent.chmod(0o555 if whole_folder else 0o755)
    assert_plays_on_unsaved(store, "read-only", preexec_fn=obey_permissions)
    result = run_process("stats --json", preexec_fn=obey_permissions)
    assert json.loads(result.out)["games"] == 30
    store.parent.chmod(0o755)


def test_a_full_store(store):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    assert_plays_on_unsaved(
        store, "full", preexec_fn=no_room, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert len(stored()) == 30


def test_a_home_that_is_a_file(home):
    home.write_text("mine")
    result = run(GAMES, "h h h")
    assert (result.status, result.err.count("\n"), home.read_text()) == (0, 1, "mine")

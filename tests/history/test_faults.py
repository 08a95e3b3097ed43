"""Faults of the store, with real processes and real files."""

import json
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack.casino import Move, Rules
from blackjack.history import Answer, LessonState, Log, Reader, Selection, open_answer_store, recall
from blackjack.history.changes import CHANGES
from blackjack.play.ledger import open_ledger
from blackjack.play.options import Options
from blackjack.play.session import Session
from tests.history.test_history import assert_every_game_replays, stored
from tests.history.test_ledger import ask
from tests.support import (
    COMMAND,
    assert_refused,
    obey_permissions,
    open_session,
    records,
    run,
    run_process,
)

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


def bytes_of(store):
    """By another process, since to close a file is to drop all of this one's locks on it."""
    return subprocess.check_output(["cat", store])


def assert_plays_on_unsaved(store, cause, **options):
    before = bytes_of(store)
    result = run_process(GAMES, "h h h", **options)
    assert (result.status, result.out.count("Score"), result.err.count("\n")) == (0, 3, 1)
    assert str(store) in result.err
    assert cause in result.err
    assert bytes_of(store) == before


@pytest.mark.slow
def test_games_running_at_once_keep_every_round_and_chip(tmp_path):
    arguments = "--rules casino --players 1 --bet 1 --games 100"
    games = [start(arguments, "s\nn\n" * 200, tmp_path) for _ in range(3)]
    assert [game.communicate()[1] for game in games] == [""] * 3
    assert len(stored()) == 300
    chips = 1000 + sum(game["seats"][0]["net"] for game in stored())
    shown = f"{chips:,}".removesuffix(".0")
    assert f"you have {shown} chips" in run("--rules casino --players 1", "p").out
    assert_every_game_replays()


@pytest.mark.slow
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


@pytest.mark.slow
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
    store.rename(store.with_name("moved away"))
    assert len(stored()) == 3


def change(store, statement):
    with closing(sqlite3.connect(store)) as db, db:
        db.execute(statement)


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "transcript = replace(transcript, 'hold', 'hoId')",
        "transcript = replace(transcript, 'cards', 'carts')",
        "transcript = replace(transcript, '[\"hold\"]', '[]')",
        "transcript = replace(transcript, '\"players\":1', '\"players\":2')",
        "transcript = CAST(x'7bff7d' AS TEXT)",
    ],
    ids=range(5),
)
def test_a_damaged_transcript_costs_only_its_game(store, damage):
    change(store, f"UPDATE games SET {damage} WHERE id = 1")
    result = run("stats --json")
    assert json.loads(result.out)["lab"]["unjudged"] == 1
    assert (result.status, result.err.endswith("passed over: 1\n")) == (0, True)
    assert_refused(run("replay 1"), "game 1", "damaged", status=1)
    assert len(stored()) == 30


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "record = replace(record, '}]', '}}')",
        "record = '[1]'",
        "played_at = played_at || '\"'",
        "played_at = '2026-13-01T10:00:00Z'",
        "played_at = 'now'",
    ],
    ids=range(5),
)
def test_a_damaged_record_costs_only_its_game(store, damage):
    change(store, f"UPDATE games SET {damage} WHERE id = 20")
    for command, lines in (("history", 21), ("history --csv", 30), ("history --json", 29)):
        result = run(command)
        assert (result.status, result.out.count("\n")) == (0, lines)
        assert result.err.endswith("passed over: 20\n")
    assert len(stored()) == 29


def test_a_damaged_game_that_was_cut_off_is_reported_once_and_kept(store):
    for _ in range(2):
        run("--players 1 --games 1", "q")
    change(store, "UPDATE unfinished SET transcript = 'x' || transcript WHERE id = 31")
    warnings = []
    for is_offered in (True, False):
        with closing(open_session(Options(), warnings.append)) as session:
            assert session.resume() == is_offered
            if is_offered:
                session.stand_all()
    assert (len(warnings), "damaged" in warnings[0], len(stored())) == (1, True, 31)
    with closing(sqlite3.connect(store)) as db:
        assert db.execute("SELECT count(*) FROM unfinished").fetchone() == (1,)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "command"),
    [("ledger.record_of", GAMES), ("judging.advise", "stats"), ("stats.Habit", "stats")],
)
def test_a_bug_is_not_called_damage(store, monkeypatch, place, command):
    run("--players 1 --games 9", "d " * 27)
    monkeypatch.setattr(f"blackjack.history.{place}", lambda *_: {}["key"])
    result = run(command, "h h h")
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert ("a bug" in result.err, "damaged" in result.err) == (True, False)


@pytest.mark.slow
def test_ctrl_c_as_an_export_scrolls_by(store):
    code = (
        "import sys; from blackjack.ui.cli import main; from unittest.mock import Mock\n"
        "def interrupt(lines): next(lines); raise KeyboardInterrupt\n"
        "sys.stdout = Mock(writelines=interrupt); status = main()\n"
        "sys.stdout = sys.__stdout__; sys.exit(status)"
    )
    result = run_process("history --json", command=[sys.executable, "-c", code])
    assert (result.status, result.err) == (130, "\nblackjack: interrupted\n")


def test_ctrl_c_leaves_the_same_games_in_the_log_and_the_history(tmp_path, monkeypatch):
    append = Log.append

    def interrupt_then_append(log, game):
        signal.raise_signal(signal.SIGINT)
        append(log, game)

    monkeypatch.setattr(Log, "append", interrupt_then_append)
    assert run(f"{GAMES} --log {tmp_path}/log", "h h h").status == 130
    assert (len(stored()), len(records(tmp_path / "log"))) == (1, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pragma", "cause"),
    [("user_version = 99", "newer version"), ("application_id = 7", "another program")],
)
def test_a_store_that_is_not_ours_to_write(store, pragma, cause):
    with closing(sqlite3.connect(store)) as db:
        db.execute(f"PRAGMA {pragma}")
    assert_plays_on_unsaved(store, cause)
    assert_refused(run("history --clear", "y"), cause, status=1)


@pytest.mark.slow
def test_a_locked_store(store):
    with closing(sqlite3.connect(store, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert_plays_on_unsaved(store, "locked")
    assert len(stored()) == 33
    assert not list(store.parent.glob("waiting*"))


@pytest.mark.slow
@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_read_only_store_can_still_be_read(store, whole_folder):
    store.chmod(0o444)
    store.parent.chmod(0o555 if whole_folder else 0o755)
    assert_plays_on_unsaved(store, "read-only", preexec_fn=obey_permissions)
    result = run_process("stats --json", preexec_fn=obey_permissions)
    assert json.loads(result.out)["games"] == 30
    store.parent.chmod(0o755)
    store.chmod(0o644)
    assert len(stored()) == (30 if whole_folder else 33)


def test_a_full_store(store):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    assert_plays_on_unsaved(
        store, "full", preexec_fn=no_room, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert len(stored()) == 33


def test_a_home_that_is_a_file(home):
    home.write_text("mine")
    result = run(GAMES, "h h h")
    assert (result.status, result.err.count("\n"), home.read_text()) == (0, 1, "mine")


def test_a_commit_waits_for_the_disk_even_on_macos(store):
    with closing(Reader(Selection(), pytest.fail)) as reader:
        assert list(reader.rows("PRAGMA fullfsync")) == [(1,)]
        assert list(reader.rows("PRAGMA synchronous")) == [(3,)]


JUNK_FILES = {
    "text": lambda path: path.write_text("junk" * 100),
    "a store cut short": lambda path: path.write_bytes(b"SQLite format 3\0" + b"\xff" * 200),
    "a folder": lambda path: path.mkdir(),
    "a pipe": os.mkfifo,
    "a broken link": lambda path: path.symlink_to("no/such/file"),
}


@pytest.mark.parametrize("name", ["run-0.lock", "run-1.lock", "waiting-1-ab.jsonl"])
@pytest.mark.parametrize("junk", JUNK_FILES)
def test_junk_beside_the_store_harms_nothing(home, name, junk):
    run("--players 1 --games 1", "q")
    change(home / "history.sqlite3", "UPDATE unfinished SET owner = 1")
    (home / name).unlink(missing_ok=True)
    JUNK_FILES[junk](home / name)
    result = run(GAMES, "h h h")
    assert (result.status, result.err, len(stored())) == (0, "", 3)
    with closing(open_session(Options(), pytest.fail)) as session:
        assert session.resume()


JUNK_LINES = [
    *b'5 null "hold" [] {} [5] [[]] ["finish"] ["drop",1] \xff\0'.split(),
    b"[" * 100_000,
    b'["start_afresh", "Ada", "much"]',
    b'["start_afresh", "Ada", null]',
    b'["start_afresh", "Ada", 1e400]',
    b'["start_afresh", "Ada", 99999999999999999999999]',
    b'["start_afresh", "\\ud800", 5]',
    b'["hold", "key", 0, "", {"Ada": "all"}]',
    b'["finish", "key", "now", {"seats": [{"name": "Ada"}]}, "{}"]',
    b'["answer", "Ada", "6D", null, "count", null, null, "yes"]',
    b'["answer", "Ada", "6D", null, "count", null, null, true, NaN]',
    b'["remember", 5]',
]


def contents(store):
    """Without the notes of what has been saved."""
    with closing(sqlite3.connect(store)) as db:
        return [line for line in db.iterdump() if "batches" not in line]


def test_junk_in_a_waiting_file_changes_nothing_and_is_kept(store):
    junk = b"\n".join(JUNK_LINES)
    before = contents(store)
    store.with_name("waiting-0-ab.jsonl").write_bytes(junk)
    assert (len(stored()), contents(store)) == (30, before)
    assert store.with_name("damaged-0-ab.jsonl").read_bytes() == junk
    assert not list(store.parent.glob("waiting*"))


def test_every_kind_of_change_is_saved_from_among_junk(home):
    def play_and_learn():
        options = Options(Rules(), bet=1000, cards="T T 6 9 5 5 5 5")
        with closing(Session(options, open_ledger(True, print), remembers=True)) as session:
            session.deal(1)
            session.apply(Move.STAND)
            session.deal()
            session.apply(Move.REBUY)
        with closing(open_answer_store(True, "Ada", Rules(), print)) as answer_store:
            answer_store.note_streak(("A7", 9), 0)
            answer_store.note_answer(Answer("two cards", "S18", 9, False, 0.08, 1.5))
            answer_store.note_answer(Answer("count", None, None, True))
            answer_store.note_lesson("card-values", LessonState("", True))
            answer_store.note_exam("passed")

    home.mkdir()
    store = home / "history.sqlite3"
    store.write_text("not a database" * 100)
    play_and_learn()
    kinds = set()
    for file in home.glob("waiting*"):
        lines = file.read_bytes().split(b"\n")[1:]
        kinds |= {json.loads(line)[0] for line in lines}
        file.write_bytes(b"\n5\n".join(lines))
    assert kinds == set(CHANGES)

    store.unlink()
    assert len(stored()) == 1
    assert ask(home, "SELECT chips, fresh_starts FROM people WHERE name != 'Ada'") == [
        (100_000, 100_000)
    ]
    for table, rows in {"stakes": 1, "missed": 1, "answers": 2, "lessons": 1, "exams": 1}.items():
        assert ask(home, f"SELECT count(*) FROM {table}") == [(rows,)]
    assert "rules" in recall()


def test_a_waiting_file_that_an_earlier_release_saved_is_not_saved_again(store):
    store.with_name("waiting-0-ab.jsonl").write_text('["start_afresh", "Ada", 500]')
    change(store, "INSERT INTO batches VALUES ('waiting-0-ab.jsonl')")
    before = contents(store)
    assert (len(stored()), contents(store)) == (30, before)

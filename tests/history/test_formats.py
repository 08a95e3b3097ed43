"""Stores that releases wrote must open whole."""

import json
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from blackjack.app.queries.replay import replay_steps
from blackjack.casino import Rules
from blackjack.history import Reader, Selection, StoreError, recall
from blackjack.history.changes import seat_rows
from blackjack.play.memory import with_memory
from blackjack.play.options import Options
from tests.history.test_history import assert_every_game_replays, stored
from tests.history.test_ledger import ask, free_chips
from tests.support import DATA, obey_permissions, open_session, records, run, run_process


def copy_store(home: Path, format_number: int) -> Path:
    home.mkdir()
    store = home / "history.sqlite3"
    shutil.copy(DATA / f"history-format-{format_number}.sqlite3", store)
    return store


@pytest.fixture
def old(home):
    return copy_store(home, format_number=1)


@pytest.mark.slow
def test_a_format_1_store_opens_whole(old, home):
    games = records(DATA / "history-format-1.jsonl")
    assert stored() == games
    assert_every_game_replays()
    stats = run("stats --json").json
    assert (stats["games"], stats["lab"]["unjudged"], stats["casino"]["unjudged"]) == (15, 0, 0)
    assert free_chips(home) == {
        "Player 1": 976,
        "Player 2": 1007.5,
        "Player 3": 1005,
        "Player 4": 977.5,
    }
    with closing(open_session(Options(), pytest.fail)) as session:
        assert session.resume()
        assert len(session.view.hands) == 2
    assert "You have a pair of 6s" in run("drill pairs --rules lab --questions 1", "h").out


def test_migrated_seats_are_those_that_play_would_store(old, home):
    run("history --json")
    wanted = [
        (number, *seat)
        for number, record, transcript in ask(home, "SELECT id, record, transcript FROM games")
        for seat in seat_rows(json.loads(record), json.loads(transcript).get("bets"))
    ]
    columns = "id, person, rules, wins, pushes, losses, staked, net, bankroll"
    assert len(wanted) == 45
    assert ask(home, f"SELECT {columns} FROM seats ORDER BY id, person") == wanted


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "record = substr(record, 2)",
        'record = replace(record, \'"seats": [\', \'"seats": ["x"], "y": [\')',
        "record = replace(record, '\"net\"', '\"nit\"')",
        "transcript = substr(transcript, 2)",
        "transcript = replace(transcript, 'bets', 'bats')",
    ],
)
def test_a_damaged_game_in_format_1_costs_that_game_only(old, home, damage):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute(f"UPDATE games SET {damage} WHERE id = 14")
    assert run("history").status == 0
    seated = [number for (number,) in ask(home, "SELECT DISTINCT id FROM seats ORDER BY id")]
    assert seated == [*range(1, 14), 15]


def test_open_stakes_that_exceed_the_chips_are_not_forgiven(old, home):
    hand = {
        "rules": "6D",
        "players": 1,
        "cards": "TS TH 6S 9H",
        "moves": [],
        "bets": [800],
        "bankrolls": ["976"],
        "discards": "0" * 52,
        "carries_chips": True,
    }
    with closing(sqlite3.connect(old)) as db, db:
        db.executemany("INSERT INTO unfinished (transcript) VALUES (?)", [[json.dumps(hand)]] * 2)
        db.execute("INSERT INTO unfinished (transcript) VALUES ('{')")
    assert "1,600 more in an open hand" in run("--rules casino --players 1", "p q").prose
    with closing(open_session(Options(), print)) as session:
        while session.resume():
            session.stand_all()
    assert [game["seats"][0]["bankroll"] for game in stored()[-2:]] == [-624, -624]
    assert "you have 1,000 chips" in run("--rules casino --players 1", "p y").out


def test_a_kill_in_the_migration_loses_nothing(old, home):
    code = (
        "import os; from blackjack.ui.cli import main; from blackjack.history import schema;"
        "schema.hold_stakes = lambda *_: os.kill(os.getpid(), 9); main()"
    )
    assert run_process("history", command=[sys.executable, "-c", code]).status == -9
    assert ask(home, "SELECT user_version, count(*) FROM pragma_user_version, bankrolls") == [
        (1, 4)
    ]
    assert stored() == records(DATA / "history-format-1.jsonl")


@pytest.mark.slow
@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_read_only_format_1_store_opens_for_reading(old, home, whole_folder):
    old.chmod(0o444)
    home.chmod(0o555 if whole_folder else 0o755)
    games, stats, cleared = (
        run_process(command, "y", preexec_fn=obey_permissions)
        for command in ("history --json", "stats --json", "history --clear")
    )
    home.chmod(0o755)
    assert games == (0, (DATA / "history-format-1.jsonl").read_text(), "")
    assert stats.json["games"] == 15
    assert (cleared.status, "read-only" in cleared.err) == (1, True)
    assert old.read_bytes() == (DATA / "history-format-1.sqlite3").read_bytes()


@pytest.mark.slow
def test_a_format_2_store_opens_whole(home):
    copy_store(home, format_number=2)
    assert stored() == records(DATA / "history-format-2.jsonl")
    assert_every_game_replays()
    assert run("stats --json").json["games"] == 24
    assert free_chips(home) == {
        "Player 1": 976,
        "Player 2": 1007.5,
        "Player 3": 1005,
        "Player 4": 977.5,
        "Ada": 880,
        "Ben": 1026,
        "李小龍": 1000,
    }
    progress = run("progress --rules LS --player ada").prose
    assert "Practise next: " in progress
    assert "42.94 an hour" in progress
    options = with_memory(Options(), recall())
    assert (options.names, options.train, options.pace) == (("Ada",), True, 0)
    assert (options.rules, options.last_bets) == (Rules.parse("6D ES"), {"ada": 100})
    resumed = []
    for names in ((), ("Ada",)):
        with closing(open_session(Options(names=names), pytest.fail)) as session:
            while session.resume():
                resumed.append((session.names[0], session.view.seats[0].bet))
                session.stand_all()
    assert resumed == [("Player 1", 1), ("Ada", 40)]


@pytest.mark.slow
def test_a_format_3_store_opens_whole(home):
    copy_store(home, format_number=3)
    assert stored() == records(DATA / "history-format-3.jsonl")
    assert_every_game_replays()
    assert (free_chips(home)["Cat"], free_chips(home)["Dan"]) == (1016, 950)
    assert "Perfect Pairs: 6 staked, 2 of 6 won" in run("stats --player Cat").out
    lessons = run("learn --list --json --player Cat").json["lessons"]
    taken = {each["name"]: each["state"] for each in lessons if each["state"] != "new"}
    assert taken == {"card-values": "passed", "stiff-hands": "started"}
    with closing(open_session(Options(names=("Dan",)), pytest.fail)) as session:
        assert session.resume()
        stakes = [(seat.bet, seat.side_bets[0].stake) for seat in session.view.seats]
    assert stakes == [(20, 5), (20, 5)]


@pytest.mark.slow
def test_a_format_4_store_opens_whole(home):
    copy_store(home, format_number=4)
    assert stored() == records(DATA / "history-format-4.jsonl")
    assert_every_game_replays()
    stats = run("stats --json --player Eve").json["casino"]
    assert (stats["games"], stats["fresh_starts"]) == (13, [1])
    assert free_chips(home)["Eve"] == 2000 + stats["net"]


@pytest.mark.slow
@pytest.mark.parametrize("format_number", [1, 2, 3])
def test_old_games_are_judged_anew_by_the_chart(home, format_number):
    copy_store(home, format_number)
    stats = run("stats --json").json
    replayed = Counter()
    for game in stored():
        kind = "lab" if game["rules"] == "lab" else "casino"
        replayed[kind] += sum(
            step.is_mistake for step in replay_steps(game["id"], None, pytest.fail)
        )
    for kind in ("lab", "casino"):
        assert sum(period["mistakes"] for period in stats[kind]["accuracy"]) == replayed[kind] > 0


def test_a_window_that_is_open_while_a_newer_version_migrates_names_the_cause(home):
    warnings = []
    with closing(open_session(Options(), warnings.append)) as session:
        session.deal(1)
        with closing(Reader(Selection(), pytest.fail)) as reader:
            with closing(sqlite3.connect(home / "history.sqlite3")) as db:
                db.executescript("ALTER TABLE games RENAME TO rounds; PRAGMA user_version = 99")
            with pytest.raises(StoreError, match="converted by a newer version"):
                reader.count()
        session.stand_all()
    (warning,) = warnings
    assert "converted by a newer version (format 99)" in warning
    assert ask(home, "PRAGMA user_version") == [(99,)]

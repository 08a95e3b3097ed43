import csv
import io
import json
import re
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings, strategies

from blackjack import casino
from blackjack.games import LAB, replay
from blackjack.history import Reader, Selection
from blackjack.history.records import record_of
from blackjack.history.spreadsheet import as_text
from blackjack.play.options import Options
from blackjack.reports.history import _area_chart
from tests.support import (
    COMMAND,
    any_rules,
    assert_refused,
    casino_value,
    exit_status,
    open_session,
    random_action,
    records,
    run,
    seeds,
    spawn,
)

STANDS = "s n " * 100
CASINO = "--rules casino --players 1 --bet 10"


def stored(options=""):
    return [json.loads(line) for line in run(f"history --json {options}").out.splitlines()]


def bare(record):
    return {key: value for key, value in record.items() if key not in ("id", "played_at")}


def assert_every_game_replays():
    with closing(Reader(Selection(), pytest.fail)) as reader:
        for game in stored():
            assert record_of(reader.load(game["id"])) == bare(game)


def unordered(view):
    """A transcript keeps which cards are gone, but not the order in which they went."""
    if isinstance(view, casino.View):
        return view._replace(discards=Counter(view.discards))
    return view


def store_game(rules, cards, moves):
    """Store a chosen game, which the command would treat as practice."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Options, "saves", True)
        fixed = "--dealer-draws 0" if rules == "lab" else "--bet 10"
        assert (
            run(f"--rules {rules} {fixed} --players 1 --games 1 --cards '{cards}'", moves).status
            == 0
        )


def test_games_of_both_kinds_are_stored_as_they_are_logged(tmp_path):
    run(f"--players 2 --games 3 --log {tmp_path}/log", "h " * 6)
    run(f"{CASINO} --games 4 --log {tmp_path}/log", STANDS)
    assert [bare(game) for game in stored()] == records(tmp_path / "log")
    assert [game["id"] for game in stored("--rules 6D")] == [4, 5, 6, 7]
    assert [line.split()[0] for line in run("history --last 2").out.splitlines()[2:]] == ["6", "7"]


@pytest.mark.parametrize("option", ["--seed 0", "--cards A", "--dealer-draws 0", "--no-save"])
def test_practice_and_reading_make_no_store(option, home):
    assert run(f"--players 1 --games 1 {option}", "h").status == 0
    assert run("stats --json").json == dict.fromkeys(
        ["games", "hands", "wins", "pushes", "losses"], 0
    )
    assert "No games" in run("history").out
    assert not home.exists()


def test_bankrolls_carry_over_except_with_the_option_or_in_practice(home):
    store_game("6D", "A 5 K 6", "")
    for options, chips in (("", "1,015"), ("--bankroll 50", "50"), ("--seed 1", "1,000")):
        assert f"you have {chips} chips" in run(f"--rules 2D --players 1 {options}", "p").out
    run(f"{CASINO} --bankroll 50 --games 3", STANDS)
    assert "you have 1,015 chips" in run("--rules casino --players 1", "p").out


@pytest.mark.parametrize("whose", ["", "--player 'Player 1'"])
def test_games_with_a_separate_bankroll_are_marked_and_stay_out_of_the_curve(whose):
    def curve():
        stats = run(f"stats --json {whose}").json["casino"]
        return stats["curve_of"], stats["curve"]

    store_game("6D --bankroll 5000", "A 5 K 6", "")
    assert curve() == (None, [15])
    store_game("6D", "T T 6 9", "s")
    store_game("6D --bankroll 5000", "A 5 K 6", "")
    store_game("6D", "T T 6 9", "s")
    assert curve() == ("Player 1", [990, 980])
    assert [game.get("separate_bankroll") for game in stored()] == [True, None, True, None]


def test_a_fresh_start_carries_over(home):
    run(f"{CASINO} --games 1", STANDS)
    with closing(sqlite3.connect(home / "history.sqlite3")) as db, db:
        db.execute("UPDATE people SET chips = 50")
    assert "Start afresh?" in run("--rules casino --players 1", "p y").out
    assert "you have 1,000 chips" in run("--rules casino --players 1", "p").out


@pytest.mark.slow
@settings(max_examples=40)
@given(strategies.just(LAB) | any_rules, strategies.integers(1, 4), seeds)
def test_a_transcript_gives_back_the_game_at_every_move(rules, players, seed):
    rng = Random(seed)
    if rules != LAB and seed % 2:
        rules = casino.Rules(**vars(rules) | {"decks": 1, "penetration": 90})
    session = open_session(Options(rules, seed=seed, bankroll=30), pytest.fail)
    for _ in range(8):
        session.deal(players)
        while True:
            if session.view.dealer:
                text = json.dumps(session.game.engine.transcript())
                assert unordered(replay(json.loads(text))[1].view) == unordered(session.view)
            if session.view.over:
                break
            session.apply(random_action(session.view, rng))
        if not session.view.dealer:  # Every seat has left.
            break


def test_stats_of_known_games(home):
    for cards, moves in (
        ("T 9 K Q", "s"),
        ("A 5 K 6", ""),
        ("T T 6 6 K", "h"),
        ("T T 6 6 K", "h"),
        ("T 7 6 6 4", "s"),
    ):
        store_game("6D", cards, moves)
    store_game("lab", "T 9 9 T", "h")
    stats = run("stats --json").json
    assert [stats[key] for key in ("games", "hands", "wins", "pushes", "losses")] == [6, 6, 2, 1, 3]
    table = stats["casino"]
    odds = run("odds T6 --vs 6 --rules 6D --json").json["actions"]
    assert table["mistakes"] == pytest.approx(2 * 10 * (odds["hit"]["ev"] - odds["stand"]["ev"]))
    assert table["edge"] == pytest.approx(50 * casino_value())
    assert table["edge"] + table["mistakes"] + table["luck"] == pytest.approx(-5)
    assert table["curve"] == [1010, 1025, 1015, 1005, 995]
    assert [
        table[f"{kind}_streak"] for kind in ("longest_winning", "longest_losing", "current")
    ] == [2, 3, -3]
    out = run("stats --rules casino").out
    assert "Hitting with hard 16 vs 6 (the chart: stand): 2 times" in out
    assert "LAB" not in out
    edge, mistakes, luck, net = map(float, re.findall(r"^  [A-Z].* ([-+][0-9.]+)$", out, re.M))
    assert edge + mistakes + luck == pytest.approx(net)
    assert "Hitting cost 0.2" in run("replay 3").prose
    assert "Best move" in run("replay 6").out
    assert_refused(run("replay 7"), "no game 7")


def test_games_are_judged_once(monkeypatch):
    run("--players 1 --games 2", "h h")
    first = run("stats --json").json
    monkeypatch.setattr("blackjack.history.judging._judge", pytest.fail)
    assert run("stats --json").json == first


def test_csv_has_a_row_for_each_hand_and_no_formula(home):
    store_game("6D", "8 7 8 A T 3 9", "y p s d")
    with closing(sqlite3.connect(home / "history.sqlite3")) as db, db:
        db.execute("UPDATE games SET record = replace(record, 'Player 1', '=1+1')")
    hands = list(csv.DictReader(io.StringIO(run("history --csv").out)))
    found = [[hand[key] for key in ("seat", "result", "net", "insurance_net")] for hand in hands]
    assert found == [["'=1+1", "push", "0", "-5"], ["'=1+1", "win", "20", ""]]
    assert [hand["side_bets"] for hand in hands] == ["", ""]
    assert [as_text(cell) for cell in ("@x", "+1", "\t-1", -1, "AS")] == [
        "'@x",
        "'+1",
        "'\t-1",
        -1,
        "AS",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "output", "option", "file"),
    [
        ("Łukasz", "cp1252", "--csv", "utf-8-sig"),
        ("José", "cp1252", "--csv", "cp1252"),
        ("Łukasz", "utf-8", "--csv", "utf-8"),
        ("José", "utf-8", "--excel", "utf-8-sig"),
    ],
)
def test_csv_keeps_every_name(name, output, option, file, monkeypatch):
    run(f"--names {name} --games 1", "h")
    text = run("history --csv").out
    assert name in text
    monkeypatch.setenv("PYTHONIOENCODING", output)
    assert subprocess.check_output([*COMMAND, "history", option]) == text.encode(file)


@pytest.mark.parametrize(("answers", "left"), [("", 1), ("maybe n", 1), ("q", 1), ("y", 0)])
def test_clear_asks_first(answers, left):
    run("--players 1 --games 1", "h")
    assert run("history --clear", answers).status == 0
    assert len(stored()) == left


@pytest.mark.slow
@pytest.mark.parametrize("cut_off", ["quit", "interrupt", "kill"])
def test_a_game_that_was_cut_off_comes_back_with_its_hidden_cards(cut_off, home):
    child = spawn("--plain --players 2")
    for question, key in (("[e]xit:", "p"), ("[h]old:", "h")):
        child.expect_exact(question)
        child.sendline(key)
    child.expect_exact("Player 2, you have")
    {
        "quit": lambda: child.sendline("q"),
        "interrupt": child.sendintr,
        "kill": lambda: child.kill(9),
    }[cut_off]()
    exit_status(child)
    with closing(sqlite3.connect(home / "history.sqlite3")) as db:
        left = json.loads(db.execute("SELECT transcript FROM unfinished").fetchone()[0])

    assert "cut off" not in run("--players 1", "p h e").out
    child = spawn("--plain --players 1 --games 1")
    assert child.expect_exact(["cut off", "[h]old:"]) == 1
    child.sendline("h")
    exit_status(child)

    child = spawn("--plain")
    for question, key in (
        ("[e]xit:", "p"),
        ("Resume it?", "y"),
        ("Player 2, you have", "h"),
        ("[e]xit:", "p"),
        ("How many", "q"),
    ):
        child.expect_exact(question)
        child.sendline(key)
    assert exit_status(child) == 0
    game = stored()[-1]
    assert (game["dealer"]["cards"][0], game["dealer_draws"]) == (
        left["cards"].split()[2],
        left["dealer_draws"],
    )


@pytest.mark.slow
def test_declining_to_resume_does_not_dodge_the_bet(home):
    store_game("6D", "T T 6 9", "q")
    child = spawn("--plain --rules casino --players 1")
    for question, key in (
        ("[e]xit:", "p"),
        ("Resume it?", "n"),
        ("[e]xit:", "p"),
        ("you have 990 chips", "q"),
    ):
        child.expect_exact(question)
        child.sendline(key)
    assert exit_status(child) == 0
    assert run("stats --json").json["casino"]["habits"] == []


def test_the_chart_follows_the_real_bankroll_when_a_game_is_resumed_late():
    store_game("6D", "T T 6 9", "q")
    store_game("6D", "A 5 K 6", "")
    with closing(open_session(Options(), pytest.fail)) as session:
        assert session.resume()
        session.stand_all()
    assert run("stats --json").json["casino"]["curve"] == [1005, 1005]
    assert "No stored game has these rules" in run("stats --rules 2D").out


def test_a_game_in_play_elsewhere_is_not_offered():
    with closing(open_session(Options(), pytest.fail)) as second:
        with closing(open_session(Options(), pytest.fail)) as first:
            first.deal(3)
            assert not second.resume()
        assert second.resume()
        assert second.view == first.view


def test_the_graph_has_a_line_at_breaking_even():
    def graph(points):
        return [line.strip() for line in _area_chart(points, ascii_only=True)]

    assert graph([20, 0, -40]) == [
        "20 |#",
        "|#",
        "0 |---",
        "|  #",
        "|  #",
        "|  #",
        "-40 |  #",
    ]
    assert graph([0, 0]) == ["0 |--"]
    store_game("6D", "T T 6 T", "s")
    assert run("stats --json").json["casino"]["curve_start"] == 1000

"""A mistake, the house edge and the net mean the same wherever they are shown."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from blackjack import casino
from blackjack.analysis.coach import playbook
from blackjack.app.flows.events import Farewell
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.table import TableFlow
from blackjack.app.jobs import Job
from blackjack.games import hand_in_play
from blackjack.play.options import Options
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.players import by_chart
from tests.history.test_history import store_game, stored
from tests.support import open_session, run

pytestmark = pytest.mark.slow

DOWNTOWN = casino.Rules.parse("downtown")
ROUNDS = 120


def by_the_chart(view):
    return by_chart(lambda: playbook(DOWNTOWN).chart)(view)


def stands_on_16(view):
    is_16 = view.phase is casino.Phase.PLAY and hand_in_play(view).total == 16
    return casino.Move.STAND if is_16 else by_the_chart(view)


def flat(view):
    return 10


def by_the_count(view):
    return 5 * min(max(2 * HI_LO.count(view.seen, DOWNTOWN.decks), 1), 8)


def play(monkeypatch, move, bet):
    """Under the trainer's eye. Gives its last words, and the moves that left the chart."""
    monkeypatch.setattr("blackjack.play.tables.Random", lambda seed: Random(3))
    options = Options(DOWNTOWN, names=("Ada",), games=ROUNDS, train=True, pace=0)
    strays = 0
    with closing(open_session(options, pytest.fail)) as session:
        flow = TableFlow(session, is_attended=False)
        events = flow.start()
        while flow.prompt().kind is not Kind.OVER:
            for job in [event for event in events if isinstance(event, Job)]:
                flow.finish(job.run())
            view, typed = session.view, ""
            if flow.prompt().kind is Kind.BET:
                typed = str(bet(view))
            elif view.phase is casino.Phase.INSURANCE:
                typed = "n"
            elif flow.prompt().kind is Kind.MOVE:
                typed = move(view).value
                strays += move(view) is not by_the_chart(view)
            events = flow.answer(typed)
        (farewell,) = [event.text for event in flow.close() if isinstance(event, Farewell)]
    return farewell, strays


def statistics():
    stats = run("stats --json").json["casino"]
    net = sum(game["seats"][0]["net"] for game in stored())
    assert stats["net"] == stats["net_curve"][-1] == pytest.approx(net)
    parts = [stats[part] for part in ("edge", "betting", "mistakes", "luck")]
    assert sum(parts) == pytest.approx(net)
    return stats


def mistakes_listed():
    return sum(map(int, re.findall(r"! (\d+) mistake", run(f"history --last {ROUNDS}").out)))


def test_a_player_of_the_chart_makes_no_mistake_and_pays_the_house_edge(monkeypatch):
    farewell, _ = play(monkeypatch, by_the_chart, flat)
    stats = statistics()
    assert (stats["chart_accuracy"], stats["mistakes"], stats["habits"]) == (1, 0, [])
    assert (stats["betting"], mistakes_listed()) == (0, 0)
    assert f"{stats['graded']} of {stats['graded']}" in farewell
    _, table = run("compare downtown casino --json").json["tables"]
    assert stats["edge"] == pytest.approx(10 * ROUNDS * table["cut_card_ev"])


def test_one_bad_habit_is_counted_alike_everywhere(monkeypatch):
    farewell, strays = play(monkeypatch, stands_on_16, flat)
    stats = statistics()
    mistakes = sum(period["mistakes"] for period in stats["accuracy"])
    assert 0 < mistakes <= strays  # A stray move that the exact cards favour is none.
    assert mistakes == mistakes_listed()
    assert f"{stats['graded'] - mistakes} of {stats['graded']}" in farewell
    assert stats["chart_accuracy"] == pytest.approx(1 - mistakes / stats["graded"])
    assert {habit["made"] for habit in stats["habits"]} == {"stand"}
    assert stats["mistakes"] < 0


def test_a_counters_bets_are_a_part_of_their_own(monkeypatch):
    play(monkeypatch, by_the_chart, by_the_count)
    stats = statistics()
    assert (stats["mistakes"], stats["habits"]) == (0, [])
    assert stats["betting"] > 0
    assert "Betting" in run("stats").out


def go_broke_twice():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Options, "saves", True)
        cards = "T T 6 T T T 6 T T T 6 T"
        answers = "1000 s y 1000 s y 100 s"
        assert run(f"--rules 6D --players 1 --games 3 --cards '{cards}'", answers).status == 0


def test_the_plot_is_the_net_with_its_fresh_starts_marked():
    go_broke_twice()
    store_game("6D", "T 9 K Q", "s")
    stats = statistics()
    assert stats["net_curve"] == [-1000, -2000, -2100, -2090]
    assert stats["fresh_starts"] == [1, 2]
    assert "^ is a fresh start" in run("stats").out


def test_the_plot_has_every_game_that_the_page_counts():
    run("--rules 6D --names Ada,Ben --bet 10 --games 2", "n s " * 20)
    run("--rules 6D --names Ada --bet 10 --games 3 --bankroll 500", "n s " * 20)
    stats = run("stats --json").json["casino"]
    assert (stats["net_curve_games"][-1], stats["net_curve"][-1]) == (5, stats["net"])


def test_the_fresh_starts_of_an_older_store_are_found(home):
    go_broke_twice()
    with closing(sqlite3.connect(home / "history.sqlite3")) as db:
        db.executescript(
            "DROP TABLE fresh_starts; DROP INDEX unvalued_seats; PRAGMA user_version = 3;"
            " ALTER TABLE seats DROP shoe_value; ALTER TABLE seats DROP counted"
        )
    assert statistics()["fresh_starts"] == [1, 2]

"""An evening: equal chips, standings, a winner, and going on after a restart."""

import json
import sqlite3
from contextlib import closing

import pytest

from blackjack.casino import Rules
from blackjack.core.errors import Failure
from blackjack.play.options import Options
from tests.app.party import Party, chips, is_asked
from tests.history.test_ledger import ask
from tests.support import assert_refused, run

pytestmark = pytest.mark.slow

CASINO = {"rules": Rules(), "names": ("Ada", "Ben"), "bet": 10, "pace": 0}
# Ada has 20 and Ben 12, against 19. A 9 comes next.
CARDS = "TS TH 9C TD 2H TC 9D"


def status(page):
    return page.shown["table"]["status"].replace("\N{NO-BREAK SPACE}", " ")


def test_it_ends_with_the_winner_the_best_and_the_luckiest(open_app):
    table = Party(
        open_app, "Ada Ben", evening=1, bankroll=200, cards="TS TH 9C 8D TD TC AD", **CASINO
    )
    ada, ben = table.guests
    assert status(ben) == "Round 1 of 1. Chips · Ada: 200 · Ben: 200"
    table.deal()
    ada.answer("table", "s")  # 18, rightly.
    ben.answer("table", "d")  # On 20, and he draws an ace.
    sheet = ada.shown["table"]["sheet"]
    for words in ("Ben wins the evening", "220 chips (+20)", "190 chips (-10)"):
        assert words in sheet
    assert "Ada played best, with no mistake in 1 move." in sheet
    assert "Ben was luckiest" in sheet
    table.host.answer("table", "a")
    assert status(ben) == "Round 1 of 1. Chips · Ada: 200 · Ben: 200"


def test_in_the_lab_the_standings_are_games_won(open_app):
    table = Party(open_app, "Ada Ben", names=("Ada", "Ben"), cards=CARDS, dealer_draws=0)
    table.host.post("begin-evening", rules="lab", evening="5", bankroll="1000")
    table.play(1)
    assert status(table.host) == "After round 1 of 5. Games won · Ada: 1 · Ben: 0"
    with pytest.raises(Failure, match="evening is under way"):
        table.host.post("sit", rules="casino")
    table.host.post("end-evening")
    assert "won 1 of 1" in table.guests[1].shown["table"]["sheet"]
    table.host.post("sit", rules="casino")
    assert table.host.shown["table"]["title"] == "Casino" and "round" not in status(table.host)


def test_there_is_no_fresh_start_and_it_ends_when_all_are_out(open_app):
    cards = f"{CARDS.removesuffix(' 9D')} TS 9C 2S TC TS 9C 2S TC"
    table = Party(open_app, "Ada Ben", evening=9, bankroll=10, cards=cards, **CASINO)
    ada, ben = table.guests
    table.play(1)
    ben.post("go-home")
    ben.post("join", name="Ben")
    table.deal()
    assert list(chips(ada)) == ["Ada"] and "out of chips" in ben.prompt("table")["words"]
    table.stand_all()
    table.play(1)
    assert "Ada and Ben share the evening" in ada.shown["table"]["sheet"]


def test_it_goes_on_after_a_restart_and_leaves_saved_chips_alone(open_app, home, monkeypatch):
    monkeypatch.setattr(Options, "saves", True)
    table = Party(
        open_app, "Ada Ben", evening=3, cards=f"{CARDS} TS TH 8C 9D TD 6H TC", seed=1, **CASINO
    )
    table.play(1)
    table.guests.append(table.join("Cat"))
    table.deal()
    assert is_asked(table.guests[0])
    before = status(table.host), chips(table.host)
    table.app._table_flow._session.close()

    table = Party(open_app, "Ada Ben Cat")
    assert (status(table.host), chips(table.host)) == before
    assert not is_asked(table.guests[0])  # The host says whether to resume.
    table.host.answer("table", "y")
    table.stand_all()
    table.play(1)
    sheet = table.host.shown["table"]["sheet"]
    for name, net in ask(home, "SELECT person, sum(net) FROM seats GROUP BY person"):
        assert f"{name.title()}</span><b>{1000 + net // 100:,} chips" in sheet
    assert ask(home, "SELECT count(*) FROM games") == [(3,)]
    assert ask(home, "SELECT DISTINCT chips FROM people") == [(100_000,)]
    assert open_app()._table_flow.evening is None


def test_an_evening_that_is_damaged_or_not_asked_for_is_passed_over(open_app, home):
    table = Party(open_app, "Ada Ben", evening=3, **CASINO)
    table.play(1)
    assert open_app(evening=3, **CASINO)._table_flow.evening.played == 1
    assert open_app(names=("Zoe",))._table_flow.evening is None
    ((saved,),) = ask(home, "SELECT value FROM settings WHERE name = 'evening'")
    saved = json.loads(saved)
    faults = {
        "names": [],
        "terms": {},
        "played": "x",
        "standings": {"a": {"name": "A", "wins": ""}},
    }
    for damaged in (7, *(saved | {name: fault} for name, fault in faults.items())):
        with closing(sqlite3.connect(home / "history.sqlite3")) as db, db:
            db.execute("REPLACE INTO settings VALUES ('evening', ?)", [json.dumps(damaged)])
        assert open_app()._table_flow.evening is None


def test_the_command_refuses_an_evening_that_cannot_be():
    assert_refused(run("web --evening 0"), "--evening")
    assert_refused(run("web --evening 3 --games 2"), "--games")
    assert_refused(run("web --evening 3 --rules casino --limits 2000-5000"), "least bet")

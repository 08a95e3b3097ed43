"""Spots and side bets in the store, and in all that is read from it."""

import csv
import io
import re
import sqlite3
from contextlib import closing

import pytest

from blackjack.casino import Bet, Move, Phase, Rules, read_side_bets
from blackjack.play.options import Options
from tests.history.test_history import assert_every_game_replays, stored
from tests.history.test_ledger import ask, assert_ledger_holds, free_chips
from tests.support import casino_value, open_session, run


@pytest.fixture(autouse=True)
def chosen_cards_are_no_practice(monkeypatch):
    monkeypatch.setattr(Options, "saves", True)


@pytest.fixture
def played():
    """Ada's first spot has a perfect pair and is insured. She hits a hard 17 on her second."""
    cards = "--cards '8H TC 9C 7D 8H 7S KD AS TS'"
    options = (
        f"--rules 6D --names Ada,Ben --bet 10 --side-bets perfect-pairs,21+3=9/9/9/9/9:2 {cards}"
    )
    assert run(f"{options} --games 1", ["spots 2", "5", "4", "3", *"ynnshs"]).status == 0


def test_the_record_has_a_seat_for_each_spot(played, home):
    (game,) = stored()
    assert [(seat["name"], seat["net"], seat["bankroll"]) for seat in game["seats"]] == [
        ("Ada", 108, 1092),
        ("Ada", -16, 1092),
        ("Ben", 5, 1005),
    ]
    assert game["seats"][0]["side_bets"] == [
        {
            "name": "perfect-pairs",
            "pays": [25, 12, 6],
            "stake": 5,
            "outcome": "a perfect pair",
            "net": 125,
        },
        {"name": "21+3", "pays": [9, 9, 9, 9, 9], "stake": 2, "outcome": None, "net": -2},
    ]
    assert free_chips(home) == {"Ada": 1092, "Ben": 1005}
    assert_every_game_replays()


def test_the_list_and_the_replay_tell_the_spots_apart(played):
    assert "Ada 16 lose + 27 lose | Ben 19 win" in run("history").out
    out = run("replay 1 --ascii").out
    assert "Ada (spot 2): 10C 7S (17) against AS: hit" in out
    assert "Ada (spot 1) wins 125 on Perfect Pairs: a perfect pair." in out


def test_the_columns_of_the_csv_add_up_to_the_net(played):
    hands = list(csv.DictReader(io.StringIO(run("history --csv").out)))
    columns = "seat", "hand", "net", "insurance_net", "side_stake", "side_net"
    assert [[hand[column] for column in columns] for hand in hands] == [
        ["Ada", "1", "-10", "-5", "7", "123"],
        ["Ada", "2", "-10", "", "6", "-6"],
        ["Ben", "1", "10", "", "5", "-5"],
    ]


@pytest.mark.parametrize(
    ("whose", "spots", "on_pairs", "side_net", "net"),
    [("", 3, 12, 112, 97), ("--player ada", 2, 9, 117, 92), ("--player Ben", 1, 3, -5, 5)],
)
def test_stats_count_side_bets_apart(played, whose, spots, on_pairs, side_net, net):
    stats = run(f"stats --json {whose}").json["casino"]
    pairs, poker = stats["side_bets"]
    assert (pairs["name"], pairs["bets"], pairs["staked"]) == ("perfect-pairs", spots, on_pairs)
    assert pairs["expected"] == pytest.approx(on_pairs * -0.061093247588)
    assert poker["expected"] == pytest.approx(2 * spots * -0.032385724430)
    assert (pairs["net"] + poker["net"], stats["net"]) == (side_net, net)
    assert stats["edge"] == pytest.approx(10 * spots * casino_value())
    assert stats["edge"] + stats["mistakes"] + stats["luck"] == pytest.approx(net - side_net)
    *parts, total = map(
        float, re.findall(r"^  [A-Z].* ([-+]?[0-9.]+)$", run(f"stats {whose}").out, re.M)
    )
    assert (len(parts), sum(parts)) == (4, pytest.approx(total))


@pytest.mark.parametrize(
    "damage",
    ["substr(record, 2)", "replace(record, '21+3', '22')", "replace(record, '[25, 12, 6]', '7')"],
)
def test_a_damaged_side_bet_stops_no_command(played, home, damage):
    with closing(sqlite3.connect(home / "history.sqlite3")) as db, db:
        db.execute(f"UPDATE games SET record = {damage}")
    assert run("stats --json").json["casino"]["net"] == 97
    assert run("history --csv").status == 0


def test_a_cut_off_hand_comes_back_with_its_spots_side_stakes_and_watcher(home):
    options = Options(
        Rules(),
        names=("Ada", "Ben"),
        spots=2,
        side_bets=read_side_bets("perfect-pairs:5"),
        cards="8H TC TD 8H TS 9D",
    )
    with closing(open_session(options, pytest.fail)) as session:
        session.deal()
        session.watch()
        for action in (Bet(10), Bet(20), Move.STAND):
            session.apply(action)
        view = session.view
    assert free_chips(home) == {"Ben": 960}
    with closing(open_session(Options(names=("Ada", "Ben")), pytest.fail)) as session:
        assert session.resume()
        assert session.view == view
        session.stand_all()
        session.deal()
        assert (session.view.phase, session.view.turn) == (Phase.BET, 0)
    assert free_chips(home) == {"Ada": 1000, "Ben": 1000 - 10 + 125 + 20 + 60}
    assert_ledger_holds(home)


def test_a_round_that_everyone_watched_is_not_stored(home):
    assert run("--rules 6D --players 1 --games 2", "watch watch").status == 0
    assert (stored(), ask(home, "SELECT * FROM unfinished")) == ([], [])

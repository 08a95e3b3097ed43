"""People with names, computers and limits."""

import re
import shlex
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings, strategies

from blackjack import read_cards
from blackjack.analysis import chart
from blackjack.casino import Move, Phase, Rules
from blackjack.core.cards import values_of
from blackjack.games import LAB, hand_in_play, legal_moves
from blackjack.play.options import Options
from blackjack.strategy.chart import chart_move
from blackjack.strategy.counting import HI_LO, running_count, signed_count
from tests.history.test_history import assert_every_game_replays, stored
from tests.support import (
    any_rules,
    assert_refused,
    casino_value,
    open_session,
    random_action,
    records,
    run,
    seeds,
)

CASINO = "--rules casino"
STANDS = "s n " * 100


@pytest.mark.slow
@settings(max_examples=5)
@given(any_rules, strategies.integers(1, 6), seeds)
def test_computers_sit_first_bet_the_least_play_the_chart_and_never_insure(rules, computers, seed):
    options = Options(
        rules, computers=computers, limits=(5, 10**6), bankroll=10**6, bet=7, seed=seed
    )
    session, rng, best, moves = (
        open_session(options, pytest.fail),
        Random(seed),
        chart(rules=rules),
        0,
    )
    for _ in range(30):
        session.deal(1)
        while not session.view.over:
            assert session.view.turn == computers
            session.apply(random_action(session.view, rng))
        assert [seat.bet for seat in session.view.seats] == [5] * computers + [7]
        for before, action, _ in session.take_steps():
            if before and before.dealer and before.turn < computers:
                hand, up = values_of(hand_in_play(before).cards), before.dealer[-1].value
                hands = len(before.seats[before.turn].hands)
                legal = legal_moves(rules, hand, up, hands)
                if hand_in_play(before).doubled:
                    legal = "stand", "surrender"
                charted = Move(chart_move(best, hand, up, legal, before.case))
                gives_up = before.phase is Phase.EARLY_SURRENDER and charted is Move.SURRENDER
                assert action is (
                    charted if before.phase is Phase.PLAY or gives_up else Move.DECLINE
                )
                moves += 1
    assert moves > 20


def test_computers_are_seen_to_play_and_their_cards_are_counted():
    cards = "5S 6S TS 9C 4S TH 7S 7D 3C 2H 4C 2D"
    out = run(
        f"{CASINO} --players 1 --computers 2 --bet 1 --games 1 --cards '{cards}'", "count q"
    ).out
    assert "Computer 1 draws 3♣ and has 12.\nComputer 1 draws 2♥ and has 14." in out
    shown = read_cards(" ".join(set(re.findall(r"\w+[♠♥♦♣]", out))))
    assert f"running {signed_count(running_count(HI_LO, shown, 1))}," in out
    assert len(shown) > 9


def test_the_computers_moves_are_saved_before_a_person_is_asked():
    options = Options(Rules(), computers=2, bet=10, names=("Ada",))
    moved = 0
    while moved < 5:
        with closing(open_session(options, pytest.fail)) as session:
            session.deal()
            left = session.view
        if not left.over:
            with closing(open_session(options, pytest.fail)) as session:
                assert session.resume()
                assert (session.view.turn, session.view.seats) == (2, left.seats)
                session.stand_all()
            moved += left.phase is Phase.PLAY


def test_nothing_of_a_computers_reaches_a_persons_chips_or_statistics():
    run(f"{CASINO} --names Ada --computers 3 --bet 10 --games 12", STANDS)
    games = stored()
    assert [seat.get("computer") for seat in games[0]["seats"]] == [True, True, True, None]
    net = sum(game["seats"][3]["net"] for game in games)
    for whose in ("", "--player ada"):
        stats = run(f"stats --json {whose}").json
        assert (stats["hands"], stats["casino"]["net"], stats["casino"]["curve"][-1]) == (
            12,
            net,
            1000 + net,
        )
        assert stats["casino"]["edge"] == pytest.approx(120 * casino_value())
    assert run("stats --json --player 'Computer 1'").json["games"] == 0
    assert "Computer" not in run("history --csv").out
    assert_every_game_replays()


def test_two_people_who_swap_seats_keep_their_own_chips_and_statistics():
    run(f"{CASINO} --names Ada,Ben --games 1", ["p", "100", "7", "n", "n", "s", "s"][1:])
    run(f"{CASINO} --names 'BEN, ada' --bet 3 --games 5", STANDS)
    run("--names Cy --games 1", "h")
    for name in ("ada", "ben"):
        seats = [
            seat for game in stored() for seat in game["seats"] if seat["name"].lower() == name
        ]
        chips = 1000 + sum(seat["net"] for seat in seats)
        assert (
            seats[-1]["bankroll"]
            == run(f"stats --json --player {name}").json["casino"]["curve"][-1]
            == chips
        )
        assert len(stored(f"--player {name}")) == 6
    assert "a player named 'Dee'" in run("history --player Dee").out


@pytest.mark.parametrize(
    "name", ["李小龍", "=cmd|x", "[b]O'Neil{0}", "Robert');--", "علی\u200cپور", "x" * 30]
)
def test_a_name_is_text_everywhere(name):
    quoted = shlex.quote(name)
    for rules in ("", f"{CASINO} --bet 1"):
        assert name in run(f"{rules} --names={quoted} --games 1", STANDS).out
    assert [game["seats"][0]["name"] for game in stored(f"--player={quoted}")] == [name] * 2
    assert all(name in run(command).out for command in ("history", "replay 1"))
    assert name in run(f"stats --player={quoted}").out
    assert (",'=cmd" in run("history --csv").out) == name.startswith("=")


@pytest.mark.parametrize(
    "pasted",
    ["Ada\u00a0King", "\u200eAda King\u200f", "\u202aAda\u202f King\u202c", "\ufeffA\u00adda King"],
)
def test_a_pasted_name_is_the_name_that_is_seen(pasted):
    run(f"--names '{pasted}' --games 1", "h")
    assert [game["seats"][0]["name"] for game in stored(f"--player '{pasted}'")] == ["Ada King"]


def test_wide_names_keep_the_table_in_columns():
    out = run("--names 李小龍李小龍,Al --games 1 --cards '2 3 4 5 6 7' --ascii", "q").out
    assert "\n李小龍李小龍     2D" in out
    assert "\nAl               3D" in out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--names Ada,ADA", "named twice"),
        ("--names Ada,,Ben", "empty"),
        ("--names Ada,\u200e", "empty"),
        ("--names Ada,dealer", "the table uses"),
        ("--rules casino --names 'COMPUTER\u00a01' --computers 1", "the table uses"),
        ("--names a,b,c,d,e", "4 can play"),
        (f"--names {'x' * 31}", "30 characters"),
        ("--names 'A\x1b[2J'", "cannot be shown"),
        ("--names Ada --players 2", "names"),
        ("--computers 0", "--rules casino"),
        ("--limits 5-10", "--rules casino"),
        (f"{CASINO} --computers 7", "'7'"),
        (f"{CASINO} --computers 6 --players 2", "7 seats"),
        (f"{CASINO} --limits 500-10", "the least and the most"),
        (f"{CASINO} --limits 10-500 --bet 5", "outside the limits"),
        (f"{CASINO} --limits 10-500 --bankroll 5", "cannot pay"),
    ],
)
def test_a_table_that_cannot_be(options, cause):
    assert_refused(run(options), cause)


def test_computers_leave_room_for_fewer_people():
    assert "[1] to [2]" in run(f"{CASINO} --computers 5 --seed 1", "p 3 q").out


def test_limits_hold_and_a_seat_below_them_starts_afresh_or_sits_out():
    options = f"{CASINO} --players 1 --limits '$10 to $20' --bankroll 25 --games 2 --computers 1"
    out = run(f"{options} --cards 'T T T T 6 9'", "9 21 20 s n").out
    assert out.count("takes bets from 10 to 20") == 2
    assert "cannot pay the least bet of 10. A fresh start gives 25 chips. Start afresh?" in out
    assert out.endswith("table closes.\n")
    assert run(f"{CASINO} --players 1 --limits 2,000-5,000", "p").out.endswith("table closes.\n")


def test_again_deals_the_next_round_at_the_last_bets(tmp_path):
    cards = "T T T 9 9 9 " * 3
    out = run(
        f"{CASINO} --cards '{cards}' --log {tmp_path}/log",
        ["a", "p", "2", "7", "30", "s", "s", "", "A", "s", "s", "e"],
    ).out
    assert [
        [seat["hands"][0]["bet"] for seat in game["seats"]] for game in records(tmp_path / "log")
    ] == [[7, 30]] * 2
    assert (out.count("Your bet"), "no last bet" in out, "Nothing was typed" in out) == (
        2,
        True,
        True,
    )


def test_even_money_and_a_dealers_blackjack_are_called_so():
    options = f"{CASINO} --players 1 --games 1"
    out = run(f"{options} --bet 20 --cards 'AS 5C KH AD'", "y").out
    assert ("Even money, +20" in out, "insurance" in out) == (True, False)
    out = run(f"{options} --bet 10 --cards 'TS KC 9H AD'", "y").out
    assert ("A♦  (blackjack)" in out, "(broke even)" in out) == (True, True)


def test_who_chose_the_lab_gets_it_after_a_resumed_casino_hand():
    with closing(open_session(Options(Rules(), players=1, bet=5), pytest.fail)) as first:
        while not (hasattr(first, "game") and first.view.moves):
            first.deal()
    with closing(open_session(Options(Rules()), pytest.fail)) as session:  # As if remembered.
        session.choose(LAB)
        assert session.resume()
        session.stand_all()
        session.deal(1)
        assert session.view.rules == LAB


def test_after_a_resumed_hand_play_goes_on_at_that_table():
    rules = Rules.parse("2D H17")
    with closing(
        open_session(Options(rules, names=("Ada",), limits=(5, 50), bet=5), pytest.fail)
    ) as first:
        while not (hasattr(first, "game") and first.view.moves):
            first.deal()
    with closing(open_session(Options(names=("Ada",)), pytest.fail)) as session:  # Remembered.
        assert session.resume()
        session.stand_all()
        session.deal()
        assert (session.view.rules, session.names, session.view.limits) == (rules, ["Ada"], (5, 50))

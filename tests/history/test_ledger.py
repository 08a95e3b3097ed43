"""A person's chips are their start, plus fresh starts, plus their games' net, less open stakes."""

import json
import sqlite3
import subprocess
from collections import Counter
from contextlib import ExitStack, closing, suppress
from decimal import Decimal
from random import Random

import pytest

from blackjack import IllegalAction, read_cards
from blackjack.app.flows.table import TableFlow
from blackjack.casino import Bet, Move, Phase, Rules, read_side_bets
from blackjack.core.errors import GameTakenOver
from blackjack.core.rounds import person_key
from blackjack.history.saved import restore
from blackjack.play.options import Options
from blackjack.play.plans import Plan
from tests.history.test_history import assert_every_game_replays, stored
from tests.support import COMMAND, open_session, random_action, run, seen

CASINO = "--rules casino --players 1"


@pytest.fixture(autouse=True)
def no_timeout(monkeypatch):
    monkeypatch.setattr("blackjack.history.writer.LOCK_TIMEOUT", 0)


@pytest.fixture
def sit():
    """Opens a table whose next cards can be chosen, and yet is no practice."""
    with ExitStack() as tables:

        def open_table(cards="", warn=pytest.fail, rules="6D", players=1):
            session = tables.enter_context(closing(open_session(Options(Rules.parse(rules)), warn)))
            session.table._chosen_cards = read_cards(cards, 6)
            session.deal(players)
            return session

        yield open_table


def ask(home, query):
    with closing(sqlite3.connect(home / "history.sqlite3")) as db:
        return db.execute(query).fetchall()


def locked(home, how="IMMEDIATE"):
    """An immediate lock leaves the store to be read, and an exclusive one does not."""
    db = sqlite3.connect(home / "history.sqlite3", isolation_level=None)
    db.execute(f"BEGIN {how}")
    return db


def chips_of(session):
    return session.view.seats[0].bankroll


def assert_ledger_holds(home):
    """From the records and from replays of the open hands, apart from the store's own sums."""
    won, staked = Counter(), Counter()
    for (record,) in ask(home, "SELECT record FROM games"):
        for seat in json.loads(record, parse_float=Decimal)["seats"]:
            won[person_key(seat["name"])] += 100 * seat["net"]
    for (text,) in ask(home, "SELECT transcript FROM unfinished WHERE transcript != ''"):
        game = restore(text)
        for name, seat in zip(game.names, game.engine.view.seats, strict=True):
            on_hands = sum(hand.bet for hand in seat.hands)
            on_side_bets = sum(wager.stake for wager in seat.side_bets)
            staked[person_key(name)] += 100 * (on_hands + seat.insurance + on_side_bets)
    dealt = "game IN (SELECT game FROM unfinished WHERE transcript != '')"
    held = ask(home, f"SELECT person, sum(amount) FROM stakes WHERE {dealt} GROUP BY person")
    assert dict(held) == +staked
    people = ask(home, "SELECT person, chips - fresh_starts FROM people")
    assert dict(people) == {person: 100_000 + won[person] for person, _ in people}
    assert set(won) <= set(dict(people))


def free_chips(home, besides=""):
    stakes = (
        f"SELECT total(amount) FROM stakes WHERE person = people.person AND game != '{besides}'"
    )
    return dict(ask(home, f"SELECT name, (chips - ({stakes})) / 100 FROM people"))


def test_chips_in_a_hand_that_was_cut_off_cannot_be_staked_again(sit):
    first = sit("T 9 6 T")
    first.apply(Bet(800))
    first.close()
    out = run(f"{CASINO} --games 1", "800 q").prose
    assert "800 more in an open hand" in out
    assert "you have 200 chips" in out
    assert "more than you have" in out


def test_two_tables_cannot_stake_the_same_chips(sit):
    one, other = sit("T T 6 9"), sit("T T 6 9")
    one.apply(Bet(600))
    with pytest.raises(IllegalAction, match="up to 400"):
        other.apply(Bet(600))
    one.apply(Move.STAND)
    assert chips_of(one) == stored()[0]["seats"][0]["bankroll"] == 400


@pytest.mark.parametrize(
    ("cards", "move"), [("5 9 6 7", Move.DOUBLE), ("8 9 8 7", Move.SPLIT), ("8 9 8 A", Move.INSURE)]
)
def test_chips_that_go_elsewhere_in_a_hand_cannot_pay_for_a_move(sit, cards, move):
    one, other = sit(cards), sit("T T 6 9")
    one.apply(Bet(400))
    other.apply(Bet(500))
    with pytest.raises(IllegalAction, match="lack the chips"):
        one.apply(move)
    one.stand_all()
    assert_every_game_replays()


def test_a_fresh_start_that_is_no_longer_needed_is_not_made(sit):
    loser = sit("T T 6 9")
    for action in (Bet(1000), Move.STAND):
        loser.apply(action)
    one, other = sit(), sit("T T T 9")
    for action in (Move.REBUY, Bet(1000), Move.STAND):
        other.apply(action)
    one.apply(Move.REBUY)
    assert (one.view.phase, chips_of(one)) == (Phase.BET, 2000)


def test_a_bet_for_a_spot_that_can_no_longer_be_paid_goes_to_nobody_else(sit):
    table = sit(players=2)
    table.take_spots(2)
    table.apply(Bet(400))
    sit("T T 6 9").apply(Bet(600))
    table.apply(Bet(300))
    assert (table.names[table.view.turn], table.view.phase) == ("Player 2", Phase.BET)
    assert table.game.engine.stakes() == {0: 400}


def test_a_bet_that_got_no_cards_goes_back(sit):
    table = sit(players=2)
    table.apply(Bet(700))
    assert chips_of(sit()) == 300
    table._ledger._stored._writer._run.close()  # As a kill would.
    assert chips_of(sit()) == 1000


def test_a_hand_that_ends_in_a_lock_is_saved_with_the_next_change(sit, home):
    warnings = []
    table = sit("T T 6 9", warnings.append)
    table.apply(Bet(10))
    with closing(locked(home)):
        table.apply(Move.STAND)
    table.deal(1)
    assert ask(home, "SELECT net FROM games") == [(-1000,)]
    assert (free_chips(home), len(warnings)) == ({"Player 1": 990}, 1)
    assert not sit().resume()


def test_what_waits_is_saved_once_even_if_its_file_outlives_the_saving(sit, home):
    table = sit("T T 6 9", print)
    table.apply(Bet(10))
    with closing(locked(home)):
        table.apply(Move.STAND)
        table.close()
    (file,) = home.glob("waiting*")
    waiting = file.read_bytes()
    for _ in range(2):
        file.write_bytes(waiting + b'\n["finish", "cut sh')
        assert (len(stored()), file.exists()) == (1, False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "wagers", [{}, {"spots": 2, "side_bets": read_side_bets("royal-match=25/2.25,21+3:150")}]
)
def test_the_ledger_holds_after_every_step_of_several_sessions(seed, wagers, home, monkeypatch):
    rng = Random(seed)
    monkeypatch.setattr("blackjack.play.tables.Random", lambda _: Random(rng.random()))
    sessions, lock, was_locked, finished, done = [], None, False, 0, Counter()

    def step(session):
        if not hasattr(session, "game") or session.view.over:
            if rng.random() < 0.7 and session.resume():
                return "resume"
            session.choose(session.rules)
            session.deal(rng.randint(1, 2))
            return "deal"
        if wagers and session.view.phase is Phase.BET and rng.random() < 0.3:
            change = rng.choice(
                [session.watch, session.change_shoe, lambda: session.take_spots(rng.randint(1, 3))]
            )
            change()
            return "change"
        action = random_action(session.view, rng)
        if isinstance(action, Bet) and rng.random() < 0.3:
            action = Bet(int(session.view.seats[session.view.turn].spare))
        with suppress(IllegalAction):  # The chips may have gone since the view was made.
            session.apply(action)
        return action if isinstance(action, Move) else "bet"

    for _ in range(500):
        luck = rng.random()
        if luck < 0.04 and done and seed % 2:
            lock, was_locked = lock.close() if lock else locked(home), True
        elif luck < 0.12 and sessions:
            sessions.pop(rng.randrange(len(sessions))).close()
        elif len(sessions) < 3:
            sessions.append(
                open_session(Options(Rules.parse("1D ES DA3"), **wagers), lambda text: None)
            )
        else:
            session = rng.choice(sessions)
            before = getattr(session, "game", None) and session.view
            done[step(session)] += 1
            view = session.view
            if view.over and view.dealer and view != before and not session.game.is_watched:
                finished += 1
            assert_ledger_holds(home)
            if not lock:
                free = free_chips(home, besides=session.game.key)
                for index, name in session.game.people.items():
                    assert float(view.seats[index].bankroll) == free.get(name, 1000)
                assert was_locked or min(free_chips(home).values(), default=0) >= 0
    for resource in (lock, *sessions):
        if resource:
            resource.close()
    assert len(stored()) == finished > 10
    assert done["resume"] and done[Move.REBUY]
    assert_ledger_holds(home)
    assert_every_game_replays()


@pytest.mark.slow
@pytest.mark.parametrize("wagers", [[], ["--spots", "2", "--side-bets", "21+3:5,royal-match"]])
def test_the_ledger_holds_through_kills_of_real_processes(wagers, home, tmp_path):
    rng = Random(1)
    (tmp_path / "answers").write_text(
        "\n".join(rng.choices([*"hsdpynal", "y", "200", "7", "7", "spots 3", "spots 1"], k=50_000))
    )
    for _ in range(3):
        with ExitStack() as running:
            tables = [
                running.enter_context(
                    subprocess.Popen(
                        [
                            *COMMAND,
                            "--rules",
                            "1D ES",
                            "--players",
                            "2",
                            "--games",
                            "99999",
                            *wagers,
                        ],
                        stdin=running.enter_context(open(tmp_path / "answers")),
                        stdout=subprocess.PIPE,
                    )
                )
                for _ in range(3)
            ]
            for table in tables:
                table.stdout.read(rng.randint(3000, 20_000))
                table.kill()
        assert_ledger_holds(home)
        assert min(free_chips(home).values()) >= 0
    assert_every_game_replays()


def resume_elsewhere(home):
    """In a second window, which takes the first for ended since its lock file is gone."""
    (home / "run-0.lock").unlink()
    second = open_session(Options(Rules()), lambda text: None)
    assert second.resume()
    return closing(second)


@pytest.mark.parametrize("first_window_wins", [False, True])
def test_a_hand_that_two_windows_hold_is_settled_once(sit, home, first_window_wins):
    first = sit("T T T 9")
    first.apply(Bet(100))
    with resume_elsewhere(home) as second:
        early, late = (first, second) if first_window_wins else (second, first)
        early.apply(Move.STAND)
        with pytest.raises(GameTakenOver):
            late.apply(Move.HIT)
        assert (len(stored()), free_chips(home)) == (1, {"Player 1": 1100})
        late.deal(1)
        assert chips_of(late) == 1100
    assert_ledger_holds(home)


def test_a_hand_that_went_on_elsewhere_cannot_be_taken_back(sit, home):
    first = sit("2 T 3 9 4")
    first.apply(Bet(100))
    with resume_elsewhere(home) as second:
        second.apply(Move.HIT)
        with pytest.raises(GameTakenOver):
            first.apply(Move.STAND)
        second.apply(Move.STAND)
    (game,) = stored()
    assert len(game["seats"][0]["hands"][0]["cards"]) == 3


def test_a_hand_that_waited_is_not_settled_again_or_opened_again(sit, home, monkeypatch):
    first = sit("2 T 3 9 4", print)
    first.apply(Bet(100))
    with resume_elsewhere(home) as second:
        second.apply(Move.STAND)
    with closing(locked(home, "EXCLUSIVE")):
        first.apply(Move.HIT)
        first.apply(Move.STAND)
    first.close()
    assert (len(stored()), free_chips(home)) == (1, {"Player 1": 900})
    assert not sit().resume()


def test_a_hand_that_was_finished_under_a_plan_is_not_offered_again(sit, home):
    table = sit("T T T 9")
    table.apply(Bet(100))
    table.follow(Plan("Practice", {"bankroll": 50_000}))
    assert table.resume()
    table.apply(Move.STAND)
    table.deal(1)
    assert chips_of(table) == 50_000
    table.follow(None)
    assert not table.resume()
    assert (len(stored()), free_chips(home)) == (1, {"Player 1": 1100})


def test_the_window_that_lost_its_hand_says_so_and_plays_on(sit, home):
    session = sit("T T T 9")
    session.apply(Bet(100))
    flow = TableFlow(session, deals_on_request=True)
    flow.start()
    flow.answer("y")
    with resume_elsewhere(home) as second:
        second.apply(Move.STAND)
    flow.answer("h")
    assert "played on at another table" in seen(flow.scene()).headline
    flow.answer("p")
    assert flow.prompt().words == "Player 1, your bet (1 to 1,100):"


@pytest.mark.parametrize("removed", ["run-0.lock", "waiting-*"])
def test_no_game_that_waits_is_lost_or_doubled_when_a_file_goes(sit, home, monkeypatch, removed):
    table = sit("T T T 9 " * 2, print)
    for round_number in range(2):
        with closing(locked(home)):
            table.apply(Bet(10))
            table.apply(Move.STAND)
            table.deal()
            if round_number == 1:
                table.close()
        if round_number == 0:
            next(home.glob(removed)).unlink()
        stored()  # This takes in the files of the runs that seem to have ended.
    assert (len(stored()), free_chips(home)) == (2, {"Player 1": 1020})


@pytest.mark.parametrize("side_bets", ["", "--side-bets 21+3"])
def test_after_a_fresh_start_the_bet_is_asked_for(side_bets):
    out = run(f"{CASINO} {side_bets} --cards 'T T 6 9'", "p 1000 s a y q").prose
    assert "A fresh start gives 1,000 chips. Start afresh?" in out
    assert "you have 1,000 chips. Your bet" in out.partition("Start afresh?")[2]

"""Spots, side bets, watching and leaving, as a player meets them."""

import json

import pytest

from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.table import TableFlow
from blackjack.app.jobs import Job
from blackjack.casino import Rules, read_side_bets
from blackjack.play.ledger import MemoryLedger
from blackjack.play.memory import with_memory
from blackjack.play.options import Options
from blackjack.play.session import Session
from blackjack.strategy.counting import HI_LO, SYSTEMS
from blackjack.strategy.repertoire import Repertoire
from blackjack.strategy.spreads import read_spread
from tests.support import assert_refused, outcome, records, rows, run, seen

TENS = "--cards '" + "T J Q K " * 12 + "'"  # Every hand is 20, and pushes.


@pytest.fixture
def play(tmp_path):
    """Gives the output and the records. Answers are parted by commas."""

    def play(options, answers):
        result = run(f"--rules 6D {options} --log {tmp_path}/log", answers.split(", "))
        assert (result.status, result.err) == (0, "")
        return result.prose, records(tmp_path / "log")

    return play


def stakes(record):
    """For each seat, its bet and then its side stakes."""
    return [
        [hand["bet"] for hand in seat["hands"]]
        + [bet["stake"] for bet in seat.get("side_bets", [])]
        for seat in record["seats"]
    ]


@pytest.mark.parametrize("case", rows("wagers.csv"), ids=lambda case: case["case"])
def test_a_whole_game(case, tmp_path):
    options = " ".join(
        f"--{name} '{case[name]}'"
        for name in ("rules", "players", "spots", "bankroll", "bet", "cards")
    )
    if case["side_bets"]:
        options += f" --side-bets '{case['side_bets']}'"
    assert run(f"{options} --games 1 --log {tmp_path}/log", case["answers"]).status == 0
    (record,) = records(tmp_path / "log")
    seats = record["seats"]
    assert (outcome(record), record["dealer"]["total"]) == (case["hands"], int(case["dealer"]))
    assert " | ".join(str(seat["net"]) for seat in seats) == case["net"]
    if case["side_bets"]:
        side_nets = [sum(bet["net"] for bet in seat["side_bets"]) for seat in seats]
        assert " | ".join(map(str, side_nets)) == case["side_net"]
        for bet in (bet for seat in seats for bet in seat["side_bets"]):
            assert (bet["outcome"] is None) == (bet["net"] < 0)
    for seat in seats:
        net = sum(other["net"] for other in seats if other["name"] == seat["name"])
        assert seat["bankroll"] == int(case["bankroll"]) + net


def test_spots_change_between_rounds_and_at_a_bet(play):
    answers = "spots 2, p, 5, 6, s, s, SPOTS 3, a, s, s, s, p, 7, spots 1, s, p, spots2, 8, 0, s, e"
    _, games = play(f"--names Ada {TENS}", answers)
    assert list(map(stakes, games)) == [[[5], [6]], [[5], [6], [6]], [[7]], [[8]]]
    assert {seat["name"] for game in games for seat in game["seats"]} == {"Ada"}


def test_at_a_bet_only_that_persons_spots_change(play):
    _, (game,) = play(f"--names Ada,Ben --games 1 {TENS}", "5, spots 2, 6, 7, s, s, s")
    assert [seat["name"] for seat in game["seats"]] == ["Ada", "Ben", "Ben"]
    assert stakes(game) == [[5], [6], [7]]


def test_spots_that_do_not_fit_are_refused_and_nothing_changes(play):
    answers = "spots 3, spots 4, spots, p, spots 0, spots 3, 5, 5, 5, spots 2, 5, s, s, s, s, e"
    out, (game,) = play(f"--names Ada,Ben --computers 3 --pace 0 {TENS}", answers)
    for cause in ("That makes 9 spots", "That makes 8 spots", "1 to 3 spots", "like spots 2"):
        assert cause in out
    assert [seat["name"] for seat in game["seats"][3:]] == ["Ada", "Ada", "Ada", "Ben"]


def test_a_person_plays_as_many_spots_as_they_can_pay_before_any_side_bet(play):
    options = (
        "--players 1 --games 1 --spots 3 --bet 10 --bankroll 27 --side-bets 21+3:5,royal-match:2"
    )
    _, (game,) = play(f"{options} {TENS}", "s, s")
    assert stakes(game) == [[10, 5, 2], [10]]


def test_side_bets_are_asked_for_declined_and_repeated(play):
    options = f"--players 1 --spots 2 --side-bets 21+3,perfect-pairs:1,royal-match {TENS}"
    first = "p, 10, 20, 9999, -1, watch, 2, 0, n, 3, s, s"
    out, games = play(options, f"{first}, a, s, s, p, again, s, s, p, 5, 5, 7, a, s, s, e")
    usual = [[10, 2, 1], [20, 1, 3]]
    assert list(map(stakes, games)) == [usual, usual, usual, [[5, 7, 1], [5, 1, 3]]]
    assert "bet up to 970" in out
    assert "The main bet is placed" in out


def test_side_bets_leave_the_cards_as_they_were(play):
    options = "--players 2 --games 20 --seed 5 --bet 1"
    play(options, "s, n, " * 60)
    _, games = play(f"{options} --side-bets lucky-lucky:1", "s, n, " * 60)
    assert list(map(outcome, games[:20])) == list(map(outcome, games[20:]))


def test_a_hundredth_of_a_chip_is_shown(play):
    options = (
        "--players 1 --games 1 --bet 10 --side-bets royal-match=25/2.25:1 --cards '2H TD 9H 8S'"
    )
    out, _ = play(options, "s")
    assert "wins 2.25 on Royal Match: two suited cards. Player 1 has 992.25 chips (-7.75)" in out


def test_the_coach_values_a_side_bet_for_the_cards_seen(play):
    options = (
        "--rules 1D --players 1 --games 2 --bet 1 --side-bets royal-match --cards 'TS JS 9S 8S'"
    )
    out, _ = play(f"{options} --coach", "0, s, q")
    after = run("side-bets royal-match --rules 1D --seen 'TS JS 9S 8S' --json").json["bets"][0][
        "ev"
    ]
    assert out.index("Royal Match -10.9%") < out.index("your stake") < out.index(f"{after:+.1%}")
    assert "%." not in play(options, "0, s, q")[0]


def test_a_scene_has_each_spots_wagers_as_plain_data():
    options = Options(
        Rules(),
        names=("Ada",),
        spots=2,
        side_bets=read_side_bets("perfect-pairs"),
        coach=True,
        cards="8H 9C TD 8H 7C 9S",
    )
    flow = TableFlow(Session(options, MemoryLedger()))
    flow.start()

    def answer(*answers):
        for typed in answers:
            for job in (event for event in flow.answer(typed) if isinstance(event, Job)):
                flow.finish(job.run())
        return json.loads(json.dumps(json_form(flow.scene().felt)))["seats"]

    first, second = answer("p", "10", "20", "5")
    assert (flow.prompt().side_bet, flow.prompt().bet) == ("perfect-pairs", (0, 965, 0))
    assert [(seat["person"], seat["spot"], seat["chips"]) for seat in (first, second)] == [
        ("Ada", 1, 965),
        ("Ada", 2, 965),
    ]
    assert [(wager["stake"], wager["active"]) for wager in first["wagers"] + second["wagers"]] == [
        (5, False),
        (0, True),
    ]
    assert first["wagers"][0]["value"] == pytest.approx(-0.061093247588)
    first, second = answer("0", "s", "s")
    assert (first["wagers"][0]["reason"], first["wagers"][0]["net"], second["chips"]) == (
        "a perfect pair",
        125,
        1095,
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--spots 2", "--spots needs --rules casino"),
        ("--side-bets 21+3", "--side-bets needs --rules casino"),
        ("--rules 6D --spots 4", "from 1 to 3"),
        ("--rules 6D --spots 2 --players 4", "make 8, and a table has 7"),
        ("--rules 6D --spots 3 --computers 5", "make 8, counting the computers'"),
        ("--rules 6D --unit 25", "--unit needs --count"),
        ("--rules 6D --leave -1", "--leave needs --count"),
        ("--rules 6D --count hi-lo --leave 0", "before its first round"),
        ("--rules 6D --count ko --leave -1", "a fresh one counts -20"),
    ],
)
def test_options_that_cannot_be_are_refused(options, cause):
    assert_refused(run(options), cause)


def test_only_as_many_players_are_offered_as_their_spots_allow(play):
    assert "[1] to [2]" in play("--spots 3", "p, q")[0]


def test_a_lone_watcher_sees_a_computer_play_one_round(play):
    out, (watched, played) = play(f"--names Ada --spots 2 --games 2 {TENS}", "5, watch, 5, 5, s, s")
    assert "Ada watches this round" in out
    assert [(seat["name"], len(seat["hands"])) for seat in watched["seats"]] == [
        ("Computer 1", 1),
        ("Ada", 0),
    ]
    assert [(seat["name"], seat["bankroll"]) for seat in played["seats"]] == [("Ada", 1000)] * 2


def test_others_play_on_while_one_watches(play):
    _, games = play(f"--names Ada,Ben --games 3 {TENS}", "w, 5, s, 6, w, s, 7, 8, s, s")
    assert list(map(stakes, games)) == [[[], [5]], [[6], []], [[7], [8]]]


def test_to_leave_is_to_take_all_bets_to_a_fresh_shoe(play):
    answers = "5, 5, s, s, 900, leave, count, 6, 7, n, n, s, s"
    out, (_, game) = play(f"--names Ada,Ben --games 2 --seed 1 {TENS}", answers)
    assert "running 0, true 0, 6.0 decks" in out.partition("freshly shuffled shoe")[2]
    assert (stakes(game), outcome(game) == "20 push | 20 push") == ([[6], [7]], False)


COUNTER = "--players 1 --count hi-lo --games 2 --rules 1D"
POOR, RICH = "--cards 'T T T T 5 5 5 5'", "--cards '2 6 3 5 6 T T T T J J'"  # Counts of -4 and +5.


@pytest.mark.parametrize(
    ("options", "answers", "remark", "summary"),
    [
        (f"{RICH} --spread 1:1,2:4 --unit 25", "25, s, 100, s", "", "Bets right: 2 of 2"),
        (f"{RICH} --spread 1:1,2:4 --unit 25", "25, s, 40, s", "bets 100, not 40", "1 of 2"),
        (f"{RICH} --spread 1:1,2:4", "10, s, watch", "bets 40, and you watched", "1 of 2"),
        (f"{RICH} --spread 1:1,2:2x3", "10, s, spots 2, 30, 30, s, s", "", "Bets right: 2 of 2"),
        (f"{RICH} --spread 1:1,2:2x3", "10, s, 60, s", "bets 2 spots of 30, not 60", "1 of 2"),
        (
            f"{RICH} --spread 1:1,2:2x3 --spots 2",
            "10, 0, s, 30, 40, s, s",
            "not 30 and 40",
            "1 of 2",
        ),
        (f"{RICH} --spread 1:1,2:2x3 --bankroll 60", "10, s, 30, s", "", "Bets right: 2 of 2"),
        (f"{POOR} --spread -1:0,0:1", "10, s, watch", "", "Bets right: 2 of 2"),
        (f"{POOR} --spread -1:0,0:1", "10, s, 10, s", "bets nothing: watch", "1 of 2"),
        (f"{POOR} --spread 0:1 --leave -2", "10, s, leave, q", "", "Leaving right: 1 of 1"),
        (f"{POOR} --spread 0:1 --leave -2", "10, s, 10, s", "is to leave", "Leaving right: 0 of 1"),
        (
            f"{RICH} --spread 0:1 --leave -2",
            "10, s, leave, q",
            "stays until -2",
            "Leaving right: 0 of 1",
        ),
        (f"{RICH} --spread 0:1", "10, s, leave, q", "", "Bets right: 1 of 1 (100%)."),
    ],
)
def test_the_trainer_grades_bets_watching_and_leaving(play, options, answers, remark, summary):
    out, _ = play(f"{COUNTER} {options}", answers)
    assert remark in out
    assert ("Coach:" in out) == bool(remark)
    assert summary in out


def test_a_plan_that_is_chosen_later_is_graded_and_remembered_whole():
    class Ledger(MemoryLedger):
        def remember(self, settings):
            memory.update(json.loads(json.dumps(settings)))

    def remarks_on(bet):
        flow.start()
        flow.answer("p")
        for job in (event for event in flow.answer(bet) if isinstance(event, Job)):
            flow.finish(job.run())
        remarks = seen(flow.scene()).remarks
        flow.answer("s")
        flow.get_up()
        return remarks

    memory = {}
    options = Options(
        Rules(), players=1, cards="7 8 9 8 " * 2, count=HI_LO, spread=read_spread("0:1")
    )
    flow = TableFlow(Session(options, Ledger(), remembers=True))
    assert remarks_on("10") == []
    flow.change_options(unit=25, leave=-2, repertoire=Repertoire(top=3))
    assert remarks_on("10") == ["At a count of 0 your spread bets 25, not 10."]
    recalled = with_memory(Options(), memory)
    assert (recalled.unit, recalled.leave, "repertoire" in memory) == (25, -2, False)
    with pytest.raises(ValueError, match="a fresh one counts -20"):
        flow.change_options(count=SYSTEMS["ko"])

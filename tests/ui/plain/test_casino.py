import pytest

from tests.support import outcome, records, rows, run

CASINO = "--rules casino --players 1"


@pytest.mark.parametrize(
    "case", rows("casino-games.csv") + rows("casino-games-more.csv"), ids=lambda case: case["case"]
)
def test_whole_games(case, tmp_path):
    options = (
        "--rules '{rules}' --players {players} --bankroll {bankroll} --bet {bet} --cards '{cards}'"
    )
    result = run(f"{options.format(**case)} --games 1 --log {tmp_path}/log", case["answers"])
    (record,) = records(tmp_path / "log")
    assert (record["dealer"]["total"], outcome(record)) == (int(case["dealer"]), case["hands"])
    assert " | ".join(str(seat["net"]) for seat in record["seats"]) == case["net"]
    assert (result.status, result.out.count(": \n")) == (0, len(case["answers"].split()))


@pytest.mark.parametrize(
    "bet", ["0", "-1", "2.5", "nan", "1,00", "1001", "", "1_0", "٣", "a", "9" * 5000], ids=range(11)
)
def test_a_bad_bet_is_asked_again(bet):
    out = run(f"{CASINO} --games 1 --cards 'T 9 K Q'", [bet, "7", "s"]).out
    assert out.count("Your bet") == 2
    assert "Player 1 wins 7: 20 beats the dealer's 19." in out


def test_a_bet_may_be_typed_as_it_is_shown():
    out = run(f"{CASINO} --games 1 --cards 'T 9 K Q'", "1,0 0,500 1,000 s").out
    assert (out.count("Your bet"), "wins 1,000" in out) == (3, True)


def test_the_last_bet_is_offered_again_and_the_shoe_lasts():
    out = run("--rules casino --cards 'T 9 K Q T 9 K Q'", "p 1 25 s p a s e").out
    assert "[a]gain for 25" in out
    assert "has 1,050 chips" in out
    assert (out.count("shuffled"), out.count("How many")) == (1, 1)


def test_a_question_names_the_hand_the_stake_and_the_legal_moves():
    out = run(f"{CASINO} --games 1 --bet 10 --cards '8S T 8H 7C 3S 2S'", "p r h").out
    assert (
        "Player 1, hand 1 of 2: 8♠ 3♠ (11) against 7♣, bet 10.\n[h]it, [s]tand or [d]ouble:" in out
    )
    assert "This table has no surrender." in out
    assert "(13) against 7♣, bet 10.\n[h]it or [s]tand:" in out


def test_split_aces_are_shown_though_they_are_not_asked():
    out = run(f"{CASINO} --games 1 --bet 10 --cards 'AS T AH 9 KS 5S'", "p").out
    assert "hand 1 of 2: A♠ K♠ (soft 21) stands." in out
    assert "hand 2 of 2: A♥ 5♠ (soft 16) stands." in out


def test_a_seat_without_chips_leaves_and_the_others_play_on(tmp_path):
    options = "--rules casino --players 2 --bankroll 10 --bet 10 --games 3"
    result = run(
        f"{options} --cards 'T T T 6 K 9 T T T 9 T T T 9' --log {tmp_path}/log", "s s n s s"
    )
    assert [outcome(game) for game in records(tmp_path / "log")] == [
        "16 lose | 20 win",
        " | 20 win",
        " | 20 win",
    ]
    assert (result.out.count("Start afresh?"), result.out.count("sits out")) == (1, 1)


@pytest.mark.parametrize(
    ("answers", "ending"), [("s y s", "has 20 chips (+10).\n"), ("s n", "table closes.\n")]
)
def test_a_fresh_start(answers, ending):
    result = run(f"{CASINO} --bankroll 10 --bet 10 --games 2 --cards 'T T 6 9 T T T 9'", answers)
    assert result.status == 0
    assert result.out.endswith(ending)


def test_a_seat_with_fewer_chips_than_the_fixed_bet_is_asked():
    out = run(f"{CASINO} --bankroll 5 --bet 10 --games 1 --cards 'T 9 K Q'", "4 s").out
    assert "cannot pay the bet of 10" in out
    assert "wins 4:" in out


def test_hint_and_count_answer_without_moving():
    out = run(f"{CASINO} --bet 1 --games 1 --cards '5 9 6 A'", "hint count n hint s").prose
    assert "Declining is best" in out
    assert "running +1, true 0" in out
    assert "Hitting is best" in out


@pytest.mark.parametrize(
    ("answers", "status"), [("p", 0), ("p 10", 1), ("p 10 s", 0), ("p 10 q", 0)]
)
def test_the_end_of_input_is_a_failure_only_once_cards_are_dealt(answers, status):
    assert run(f"{CASINO} --cards 'T 9 K Q'", answers).status == status

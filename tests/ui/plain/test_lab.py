from random import Random

import pytest
from hypothesis import given, strategies

from blackjack.core.cards import DECK
from tests.support import outcome, records, rows, run, seeds

ONE_GAME = "--players 1 --games 1 --dealer-draws 0 --cards 'TS 9C 6H 8D 2C'"


@pytest.mark.parametrize("case", rows("lab-games.csv"), ids=lambda case: case["case"])
def test_whole_games(case, tmp_path):
    options = "--players {players} --dealer-draws {dealer_draws} --cards '{cards}'".format(**case)
    result = run(f"{options} --games 1 --log {tmp_path}/log", case["answers"])
    (record,) = records(tmp_path / "log")
    assert (record["dealer"]["total"], outcome(record)) == (int(case["dealer"]), case["hands"])
    assert (result.status, result.out.count("[d]raw")) == (0, len(case["answers"].split()))


def test_play_or_exit_comes_first_then_players_and_then_again():
    out = run("--seed 1", "p 1 h PLAY 2 h h exit").out
    asked = [line.split("?")[0] for line in out.splitlines() if "? [" in line]
    play, players = "Play a game of Blackjack", "How many players"
    assert asked == [play, players, play, players, play]


def test_the_table_is_shown_after_the_deal_and_each_round():
    out = run(ONE_GAME, "d h").out
    assert [line for line in out.splitlines() if line.startswith(("Dealer", "Player 1  "))] == [
        "Dealer       ??     8♦",
        "Player 1    10♠     6♥                          16",
        "Dealer       ??     8♦",
        "Player 1    10♠     6♥     2♣                   18",
        "Dealer       9♣     8♦                          17",
        "Player 1    10♠     6♥     2♣                   18    win",
    ]
    assert "rolled 0" in out
    assert "Player 1 wins: 18 beats the dealer's 17." in out


def test_the_last_table_keeps_to_its_columns_and_the_dealers_cards_are_announced():
    out = run("--players 1 --games 1 --dealer-draws 3 --cards 'TS 9C 6H 4D KC 2C QH'", "d").out
    assert out[out.index("The dealer turns") : out.index("Score")].splitlines() == [
        "The dealer turns over 9♣ and has 13.",
        "The dealer rolled 3 (a random 0 to 3), and draws that many",
        "cards unless bust: the roll decides, not the total.",
        "The dealer draws 2♣ and has 15.",
        "The dealer draws Q♥ and has 25: bust.",
        "",
        "         Card 1 Card 2 Card 3 Card 4 Card 5  Total Result",
        "Dealer       9♣     4♦     2♣     Q♥            25   bust",
        "Player 1    10♠     6♥     K♣                   26   lose",
        "",
        "Player 1 loses: bust with 26.",
        "",
    ]


def test_a_hold_is_no_result():
    out = run("--players 3 --games 1 --cards 'TS 9C 2D 5C 9H 7D 3D 6C KS 4D'", "h d d h").out
    after_round_one = out.split("Result\n")[2].partition("\n\n")[0].splitlines()
    assert [row.split()[-1] for row in after_round_one] == ["6♣", "19", "bust", "9"]


def test_deck_is_offered_after_a_game_and_shows_the_last_array():
    before, _, after = run("--seed 1", "deck p 1 h p 2 h h deck e").out.partition("Score")
    assert ("'deck' is not an answer" in before, "Type deck" in before) == (True, False)
    assert after.count("Type deck") == 2
    arrays = run("--seed 1 --show-deck", "p 1 h p 2 h h e").out.split("The deck")
    assert after.split("The deck")[1].split("\n\n")[0] == arrays[2].split("\n\n")[0]


def test_a_casino_table_has_no_array_to_offer():
    out = run("--rules casino --players 1 --bet 1 --cards 'T 9 T 9'", "p s deck e").out
    assert ("'deck' is not an answer" in out, "Type deck" in out) == (True, False)


@pytest.mark.parametrize("answer", ["e", "exit"])
@pytest.mark.parametrize("options", ["", "--games 2", "--rules casino"])
def test_exit_in_place_of_a_number_of_players(options, answer):
    result = run(options, f"p {answer} 1")
    assert result.status == 0
    assert result.out.endswith("How many players? [1] to [4]: \nThanks for playing.\n")


def test_exit_leaves_a_game_but_a_slip_from_d_to_e_does_not():
    result = run(ONE_GAME, "e exit h")
    assert (result.status, result.out.count("[d]raw"), "Score" in result.out) == (0, 2, False)


def test_the_score_runs_on_and_cards_are_for_the_first_game(tmp_path):
    out = run(
        f"--players 1 --games 30 --seed 2 --cards 'AS KS AH KH' --log {tmp_path}/log", "h " * 30
    ).out
    games = records(tmp_path / "log")
    results = [outcome(game).split()[1] for game in games]
    score = "{} won, {} lost, {} pushed".format(*map(results.count, ("win", "lose", "push")))
    assert out.endswith(f"Player 1: {score}\n")
    assert [game["dealer"]["cards"][:2] for game in games].count(["KS", "KH"]) == 1


def test_the_record(tmp_path):
    (tmp_path / "log").write_text("{}")
    run(f"{ONE_GAME} --log {tmp_path}/log", "h")
    hand = {"cards": ["TS", "6H"], "total": 16, "result": "lose"}
    assert records(tmp_path / "log") == [
        {},
        {
            "format": 1,
            "rules": "lab",
            "dealer": {"cards": ["9C", "8D"], "total": 17},
            "dealer_draws": 0,
            "seats": [{"name": "Player 1", "hands": [hand]}],
        },
    ]


@pytest.mark.slow
@given(strategies.integers(1, 4), seeds)
def test_nothing_hidden_reaches_the_output_and_it_fits_60_columns(players, seed):
    rng = Random(seed)
    *cards, spare = map(str, rng.sample(DECK, 30))
    answers = ["?", *rng.choices("ddh", k=12)]
    outputs = []
    for hole, roll in ((cards[players], 0), (spare, 3)):
        cards[players] = hole
        options = f"--games 1 --players {players} --dealer-draws {roll} --cards {''.join(cards)}"
        outputs.append(run(options, answers).out)
    assert len({out[: out.index("The dealer turns over")] for out in outputs}) == 1
    assert max(len(line) for out in outputs for line in out.splitlines()) <= 60


@pytest.mark.parametrize(
    "junk",
    [
        "",
        "x",
        "dh",
        "drawn",
        "1",
        "p",
        "double",
        "\x1b[2J",
        "d" * 10**6,
        "h" + " " * 2000 + "x",
        " " * 2000 + "x",
    ],
    ids=range(11),
)
def test_junk_gets_one_line_and_the_same_question(junk):
    clean = run(ONE_GAME, ["h"]).out.splitlines()
    lines = run(ONE_GAME, [junk, "  HoLd "]).out.splitlines()
    asked = next(index for index, line in enumerate(clean) if "[d]raw" in line)
    assert lines[: asked + 1] + lines[asked + 3 :] == clean
    assert lines[asked + 2] == clean[asked]
    assert lines[asked + 1].isprintable()
    assert len(lines[asked + 1]) < 100


def test_the_coach_prices_a_mistake_and_sums_up():
    out = run(f"{ONE_GAME} --coach", "d h").prose
    assert out.count("> hold") == 2
    assert "Drawing cost 0.7" in out
    assert "Right moves: 1 of 2, accuracy 50%" in out


def test_a_hint_is_given_once():
    out = run(ONE_GAME, "hint d h").prose
    assert (out.count("Coach"), out.count("Holding is best")) == (1, 1)

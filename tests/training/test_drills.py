import re
from random import Random

import pytest

from blackjack import read_cards
from blackjack._strategy.counting import HI_LO
from blackjack._training._hands import HandDrill, Schedule, spots_of
from blackjack.casino import Rules
from tests.history.test_history import store_game
from tests.support import assert_refused, run


def spots_asked(out):
    """Each question's card values, with the up card last."""
    lines = re.findall(r"^(.*) against (\S+)$", out, re.M)
    return [
        [card.value for card in read_cards(" ".join(line), 8)]
        for line in lines
        if "cost" not in line[0]
    ]


@pytest.mark.parametrize("rules", ["lab", "casino"])
@pytest.mark.parametrize(
    ("kind", "words"), [("hard", "hard"), ("soft", "soft"), ("pairs", "a pair")]
)
def test_each_kind_asks_its_own_hands(rules, kind, words):
    result = run(f"drill {kind} --rules {rules} --questions 5 --seed 1", "s " * 5)
    assert result.out.count(f"You have {words}") == 5
    assert f"{result.out.count('Right.')} of 5 right" in result.out


def test_a_wrong_answer_shows_the_move_and_its_cost():
    drill = HandDrill(Rules(), [("56", 6)], Random(), None)
    drill.ask()
    for refused in ("p", "", "x"):
        with pytest.raises(ValueError):
            drill.answer(refused)
    assert drill.answer("s").startswith("Wrong. The best move is double. Standing cost 0.833")
    drill.ask()
    assert (drill.answer("D"), drill.score) == ("Right.", "1 of 2 right (50%)")


def test_the_charts_move_is_right_where_the_exact_cards_differ():
    drill = HandDrill(Rules(), [("2T", 4)], Random(), None)
    drill.ask()
    assert drill.answer("s") == "Right. For these exact cards, hit is a little better."


def test_a_missed_hand_returns_at_widening_gaps():
    schedule = Schedule("lab", spots_of("hard"), Random(1), None)
    asked = []
    for number in range(44):
        asked.append(schedule.next())
        schedule.note(asked[-1], right=number > 0)
    assert [number for number, spot in enumerate(asked) if spot == asked[0]] == [0, 3, 13, 43]


def test_a_missed_hand_comes_first_in_the_next_run():
    # To surrender a soft hand is never right.
    missed = spots_asked(run("drill soft --rules LS --questions 1", "r").out)
    assert spots_asked(run("drill soft --rules LS", "q").out) == missed != []


def test_my_mistakes_come_from_the_history():
    assert "No mistakes" in run("drill mistakes --rules casino").out
    store_game("6D", "T T 6 6 K", "h")
    out = run("drill --rules casino --questions 2", "4 s s").out
    assert spots_asked(out) == [[6, 10, 6]] * 2
    assert "2 of 2 right" in out


def test_the_running_count_goes_on_until_the_shuffle():
    options = "drill count --seed 3 --questions 7"
    lines = re.findall(r"^(?:\S+[♠♥♦♣] ?){8}$", run(options, "0 " * 7).out, re.M)
    changes = [HI_LO.running(read_cards(line)) for line in lines]
    counts = [sum(changes[: n + 1]) for n in range(5)] + [changes[5], changes[5] + changes[6]]
    out = run(options, ["1.5", *map(str, counts)]).out
    assert "7 of 7 right" in out
    assert out.count("A new shoe") == 2


def test_true_counts():
    options = "drill true-count --rules 6D --seed 1 --questions 20"
    asked = re.findall(r"count ([-+0-9]+), decks left ([0-9.]+)\. ", run(options, "0 " * 20).out)
    answers = [str(int(int(running) // float(decks))) for running, decks in asked]
    assert "20 of 20 right" in run(options, answers).out


def test_a_bad_pace():
    assert_refused(run("drill count --pace nan"), "'nan'")

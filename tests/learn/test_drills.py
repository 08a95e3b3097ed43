import re
from random import Random

import pytest

from blackjack import read_cards
from blackjack.analysis.coach import advise_hand, playbook
from blackjack.casino import Rules
from blackjack.learn import DRILLS, DrillOptions
from blackjack.learn.drills.hand_drills import HandDrill, Schedule
from blackjack.strategy.counting import HI_LO, SYSTEMS, running_count
from blackjack.strategy.indices import choose_move
from tests.history.test_history import store_game
from tests.learn.making import make_drill, setting_for
from tests.support import assert_refused, run


def hands_asked(out):
    """Each question's card values, with the up card last."""
    card = "[0-9AJQKT]+[♠♥♦♣SHDC]"  # A wrapped line of a correction may end in the same words.
    lines = re.findall(f"^((?:{card} )+)against ({card})$", out, re.M)
    return [[card.value for card in read_cards("".join(line), 8)] for line in lines]


@pytest.mark.parametrize("rules", ["lab", "casino"])
@pytest.mark.parametrize(
    ("kind", "words"), [("hard", "hard"), ("soft", "soft"), ("pairs", "a pair")]
)
def test_each_kind_asks_its_own_hands(rules, kind, words):
    result = run(f"drill {kind} --rules {rules} --questions 5 --seed 1", "s " * 5)
    assert result.out.count(f"You have {words}") == 5
    assert f"{result.out.count('Right.')} of 5 right" in result.out


def drill_of(*situations):
    return HandDrill(setting_for(DrillOptions(Rules())), situations)


def test_a_wrong_answer_shows_the_move_and_its_cost():
    drill = drill_of(("56", 6))
    drill.ask()
    for refused in ("p", "", "x"):
        with pytest.raises(ValueError):
            drill.answer(refused)
    assert str(drill.answer("s")).startswith(
        "Wrong. The chart says double. Double hard 11 against 2 to 10, and otherwise hit."
        " Standing cost 0.833"
    )
    drill.ask()
    assert (str(drill.answer("D")), drill.score) == ("Right.", "1 of 2 right (50%)")


@pytest.mark.parametrize("move", "sh")
def test_where_the_exact_cards_leave_the_chart_both_moves_are_right(move):
    drill = drill_of(("2T", 4))
    drill.ask()
    remark = "Right. The chart says stand; these exact cards favour hitting."
    assert str(drill.answer(move)) == remark


def asked_by_schedule(is_right, questions):
    schedule, asked = Schedule(iter(range(1000)).__next__, {}), []
    for number in range(questions):
        asked.append(schedule.next())
        schedule.note(asked[-1], is_right(number))
    return asked


def test_a_missed_hand_returns_at_widening_gaps():
    asked = asked_by_schedule(lambda number: number > 0, 44)
    assert [number for number, each in enumerate(asked) if each == asked[0]] == [0, 3, 13, 43]


def test_others_come_between_missed_hands():
    asked = asked_by_schedule(lambda number: False, 23)
    assert len(set(asked[3:]) - set(asked[:3])) >= 10


def test_a_missed_hand_comes_first_in_the_next_run():
    # To surrender a soft hand is never right.
    missed = hands_asked(run("drill soft --rules LS --questions 1", "r").out)
    assert hands_asked(run("drill soft --rules LS", "q").out) == missed != []


def test_my_mistakes_come_from_the_history():
    assert "No mistakes" in run("drill mistakes --rules casino").out
    store_game("6D", "T T 6 6 K", "h")
    out = run("drill --rules casino --questions 2", "5 s s").out
    assert hands_asked(out) == [[6, 10, 6]] * 2
    assert "2 of 2 right" in out


def test_the_running_count_goes_on_until_the_shuffle():
    options = "drill count --rules lab --seed 3 --questions 7"
    lines = re.findall(r"^(?:\S+[♠♥♦♣] ?){8}$", run(options, "0 " * 7).out, re.M)
    changes = [running_count(HI_LO, read_cards(line), 1) for line in lines]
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


@pytest.mark.parametrize("kind", ["hard", "decks", "true-count"])
def test_without_rules_a_drill_is_for_a_casino(kind):
    out = run(f"drill {kind}", "q").out
    assert out.startswith("Rules: 6D")
    assert "lab" not in out


def test_the_lab_has_no_drill_of_bets():
    assert_refused(run("drill bets --rules lab"), "--rules: the lab game has no bets and no shoe")


@pytest.mark.slow
@pytest.mark.parametrize("kind", [kind for kind in DRILLS if not DRILLS[kind].reads_past])
def test_a_seed_rests_on_random_alone(kind, monkeypatch):
    monkeypatch.setattr(Random, "getrandbits", pytest.fail)
    monkeypatch.setattr(Random, "_randbelow", pytest.fail)
    twins = [make_drill(kind, DrillOptions(Rules(), seed=4)) for _ in range(2)]
    first, second = (twin.ask() for twin in twins)
    assert first._replace(table=None) == second._replace(table=None)
    assert not first.table or first.table.view == second.table.view


def test_the_mixed_drill_favours_close_decisions_and_has_larger_hands():
    drill = make_drill("mixed", DrillOptions(Rules(), seed=1))
    gaps, sizes = [], set()
    for _ in range(25):
        question = drill.ask()
        advice = advise_hand(Rules(), [card.value for card in question.hand], question.up.value)
        sizes.add(len(question.hand))
        gaps.append(advice.cost(list(advice.actions)[1]))
    assert (sorted(gaps)[12] < 0.06, max(sizes) > 2) == (True, True)


@pytest.mark.slow
def test_index_questions_go_by_the_count():
    book = playbook(Rules(), HI_LO)
    drill = make_drill("indices", DrillOptions(Rules(), seed=1))
    left_the_chart = 0
    for _ in range(40):
        question = drill.ask()
        count = int(re.search(r"true count is ([-+0-9]+)", question.prompt)[1])
        hand, legal = [card.value for card in question.hand], list(question.choices.values())
        if question.is_insurance:
            right = "yes" if count >= 3 else "no"
        else:
            right = choose_move(book.chart, book.plays, hand, question.up.value, legal, count)
            left_the_chart += right != choose_move(
                book.chart, (), hand, question.up.value, legal, 0
            )
        wrong = next(word for word in legal if word != right)
        assert ("here, " in drill.answer(wrong).comment, drill.answer(right).right) == (True, True)
    assert left_the_chart > 5


@pytest.mark.parametrize("ascii_only", [False, True])
def test_the_decks_left_can_be_read_from_the_tray(ascii_only):
    options = f"drill decks --rules 8D --seed 2 --questions 20{' --ascii' * ascii_only}"
    levels = " _-=" if ascii_only else " ▁▂▃▄▅▆▇█"
    answers = []
    for picture in run(options, "0 " * 20).out.split("The tray is")[1:]:
        height = sum(map(levels.index, re.findall(r"^[│|](.)...[│|]$", picture, re.M)))
        answers.append(str(round(2 * (8 - height / (len(levels) - 1))) / 2).replace(".5", ",5"))
    assert "20 of 20 right" in run(options, answers).out


@pytest.mark.parametrize("system", ["zen", "ko"])
def test_bets_go_by_the_spread(system):
    options = f"drill bets --rules 2D --count {system} --spread 0:1,2:3,5:7 --seed 1 --questions 20"
    asked = re.findall(r"count ([-+0-9]+), decks left ([0-9.]+)\. ", run(options, "0 " * 20).out)
    counts = [int(n) // float(decks) if system == "zen" else int(n) for n, decks in asked]
    answers = ["7" if count >= 5 else "3" if count >= 2 else "1" for count in counts]
    assert ("20 of 20 right" in run(options, answers).out, len(set(answers))) == (True, 3)


def test_the_running_count_of_another_system_starts_where_that_does_and_may_be_a_half():
    for name, start in (("ko", -20), ("halves", 0)):
        options = f"drill count --rules 6D --count {name} --seed 1 --questions 1"
        (line,) = re.findall(r"^(?:\S+[♠♥♦♣] ?){8}$", run(options, "99").out, re.M)
        count = start + sum(SYSTEMS[name].tags[card.value - 1] for card in read_cards(line, 6))
        assert "1 of 1 right" in run(options, f"{count:g}").out
    assert "no true count" in run("drill true-count --count ko").out


def test_the_chart_is_one_key_away_but_not_in_the_exam():
    assert "Soft" in run("drill pairs --rules casino --seed 1", "t q").out
    assert "'t' is not a move" in run("drill exam --rules casino --seed 1", "t q").out


@pytest.mark.parametrize(
    ("exam", "answers", "how_far"),
    [("exam", "h q", r"1 of \d+ done"), ("table-exam", "q", "Round 1 of 53")],
)
def test_an_exam_that_is_left_says_how_far_it_came(exam, answers, how_far):
    out = run(f"drill {exam} --rules casino --seed 1", answers).prose
    assert re.search(f"The exam was left early, so it has no verdict. {how_far}", out)

"""What a lesson says and shows is true of the learner's table, and in a player's words."""

import re

import pytest

from blackjack.casino import Rules
from blackjack.core.cards import hand_total, is_soft
from blackjack.learn import Check, DrillOptions, Picker
from blackjack.learn.course import LessonSetup, course_options, find_lesson, lessons_for
from blackjack.strategy.counting import read_system
from tests.learn.making import setting_for
from tests.support import assert_refused, exit_status, run, spawn

# An option, a command, a word of the rules' shorthand, a spread, or a count's tags.
CODES = r"--\w|`|\b(\dD|[SH]17|N?DAS|ENHC|DOA)\b|[\dTA]:-?\d|\d,-?\d,"
SLOW_TO_PREPARE = "evening", "betting-systems", "why-count", "bets", "index-plays", "counting-exam"


def material(name, rules="casino", **more):
    options = course_options(DrillOptions(Rules.parse(rules), **more))
    return find_lesson(name, options).prepare(LessonSetup(options, Picker(1)))


def words_of(name, rules="casino", **more):
    return " ".join(line for page in material(name, rules, **more).pages for line in page.lines)


@pytest.mark.parametrize("rules", ["S17", "H17"])
@pytest.mark.parametrize("name", ["card-values", "dealer", "moves"])
def test_no_dealer_has_drawn_against_the_rule(name, rules):
    found = material(name, rules)
    rows = [row for page in found.pages for row in page.rows]
    rows += [row for make in found.practice * 25 for row in make().question.rows]
    for cards in (row.cards for row in rows if row.label == "Dealer"):
        for held in (cards[:size] for size in range(2, len(cards))):
            assert hand_total(held) < (18 if is_soft(held) and rules == "H17" else 17), cards


@pytest.mark.parametrize(
    ("name", "rules", "true", "untrue"),
    [
        ("hard-and-soft", "6D", "pairs have rules of their own", "Every rule"),
        ("decks-left", "6D", "nearest half deck", "near enough"),
        ("decks-left", "1D", "quarters", "near enough"),
        ("true-count", "1D", "three quarters", "2 decks left"),
        ("card-values", "CHARLIE5", "5 cards without a bust win", "No number"),
        ("dealer", "ENHC", "all that you have bet", "face down"),
        ("dealer", "OBO", "only your first bet", "face down"),
        ("insurance", "ENHC", "next card", "hidden card"),
        ("moves", "DA3", "any number of cards", "any two cards"),
        ("moves", "ES10", "unless the dealer shows an ace", "may not"),
    ],
)
def test_a_lesson_follows_the_table(name, rules, true, untrue):
    words = words_of(name, rules)
    assert true in words and untrue not in words


@pytest.mark.slow
def test_no_lesson_names_a_code():
    own_count = read_system("2-5:1,T:-1")
    for lesson in lessons_for(DrillOptions(Rules())):
        if lesson.name not in SLOW_TO_PREPARE:
            assert not re.search(CODES, words_of(lesson.name))
    assert not re.search(CODES, words_of("tags", counts_by=own_count))


@pytest.mark.slow
def test_the_lessons_on_money_have_the_figures_of_trip():
    options = {"rules": "6D H17", "unit": 25, "speed": 10}
    evening, systems = (words_of(name, **options) for name in ("evening", "betting-systems"))
    command = "trip --rules '6D H17' --bet 25 --speed 10 --json"
    money = run(command).json["money"]
    found = run(f"{command} --money {money}").json
    assert f"bring {money // 25} bets: {money} chips" in evening
    assert f"loses {found['cost']:.1f} chips" in evening
    broke = [f"{system['broke']:.0%}" for system in found["systems"]]
    assert re.findall(r"Broke on (\d+%)", systems) == broke
    assert "start at 25 with 375 chips. 4 losses in a row cost 375" in systems
    assert not re.search(CODES, evening + systems)


def test_a_check_counts_alike_after_a_slip_and_asks_its_point_again():
    def take(wrong_at):
        asked, statuses = [], []
        problem = material("tags").check[0]()
        makers = [lambda point=point: asked.append(point) or problem for point in range(3)]
        check = Check(setting_for(DrillOptions(Rules())), makers)
        right = next(text for text in ("-1", "0", "1") if problem.mark(text).answer.correct)
        while not check.is_over:
            check.ask()
            check.answer("99" if len(asked) == wrong_at else right)
            statuses.append((check.status, check.share_done))
        return asked, statuses

    assert take(wrong_at=2) == ([0, 1, 2, 1], take(wrong_at=None)[1])


def test_plain_mode_says_where_it_is():
    out = run("learn card-values --no-save", "99 q").prose
    assert re.search("Page 1 of 3.*Page 3 of 3.*Practice.*Question 1 of 8.*Question 2 of 9", out)


@pytest.mark.slow
def test_at_a_terminal_a_page_is_turned_back_and_a_deck_is_turned_by_hand():
    lesson = spawn("learn card-values --plain")
    for shown, typed in (("Page 1 of 3", ""), ("Page 2 of 3", "p"), ("Page 1 of 3", "q")):
        lesson.expect_exact(shown)
        lesson.sendline(typed)
    assert exit_status(lesson) == 0

    race = spawn("drill countdown --at-a-time table --plain --questions 1")
    for shown in ("(Enter goes on)", *["Dealer"] * 7):
        race.expect_exact(shown)
        race.sendline("")
    race.expect_exact("What is the running count?")
    race.sendline("99")
    race.expect_exact("You have no best time yet")
    assert exit_status(race) == 0


def test_the_counting_drills_options():
    out = run("drill count --at-a-time table --seed 1 --questions 1", "99").out
    assert re.search(r"^(\S+[♠♥♦♣] ?){14}$", out, re.M)
    assert_refused(run("drill count --at-a-time 5"), "one, two or table")
    assert "needs a person at the keyboard" in run("drill countdown").out

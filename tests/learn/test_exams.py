"""The exams, sat by people with one habit each, and by people who only slip."""

import math
from collections import Counter

import pytest

from blackjack.app.flows.training import drill_options
from blackjack.casino import Rules
from blackjack.games import LAB
from blackjack.learn import DrillOptions
from blackjack.play.options import Options
from blackjack.reports.sentences import sentences_of
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.repertoire import Repertoire
from tests.learn.examinees import Examinee, WithHabit, habits_at
from tests.support import assert_refused, run

pytestmark = pytest.mark.slow

EXAMS = ["exam", "table-exam"]
PLAYER = DrillOptions(Rules(), seed=1)
COUNTER = PLAYER._replace(counts_by=HI_LO, repertoire=Repertoire(top=6))
ODD_TABLE = Rules.parse("2D H17 ES10 OBO D10 6:5")


def habits_that_could_hide(options, exam):
    """Those that would miss nothing of what a perfect player is asked."""
    perfect = Examinee(options)
    assert perfect.sit(exam).startswith("Passed")
    grades = [marked.grade for marked in perfect.exam.marked if marked.grade]
    hidden = []
    for sentence, right, wrong in habits_at(options.rules):
        person = WithHabit(options, sentence.rows, right, wrong)
        if not any(person.would_miss(grade) for grade in grades):
            hidden.append((sentence.text, right, wrong))
    return hidden


@pytest.mark.parametrize(
    ("exam", "options"),
    [
        *((exam, PLAYER._replace(rules=rules)) for exam in EXAMS for rules in (Rules(), ODD_TABLE)),
        ("exam", PLAYER._replace(rules=LAB)),
    ],
)
def test_a_perfect_player_passes_and_is_asked_what_any_habit_would_miss(exam, options):
    assert habits_that_could_hide(options, exam) == []


def test_the_table_exam_asks_each_sentence_twice_in_under_60_rounds():
    perfect = Examinee(PLAYER)
    perfect.sit("table-exam")
    asked = Counter(marked.case.rule for marked in perfect.exam.marked)
    assert min(asked[sentence.text] for sentence in sentences_of(perfect.chart)) >= 2
    assert perfect.statuses[-1] == "Round 53 of 53"


@pytest.mark.parametrize(
    ("exam", "options", "habit"),
    [
        ("exam", PLAYER, (["P9"], "split", "stand")),
        ("table-exam", PLAYER, (["H11"], "hit", "double")),
        ("table-exam", PLAYER, (["P9"], "split", "stand")),
        ("table-exam", PLAYER, (["PA"], "split", "hit")),
        ("table-exam", COUNTER, (["P9"], "split", "stand")),
    ],
)
def test_a_habit_fails(exam, options, habit):
    verdict = WithHabit(options, *habit).sit(exam)
    assert (verdict.startswith("Not passed"), verdict.count("is a habit")) == (True, 1)
    assert "The lesson to study" in verdict


class HitsWhereItCannotDouble(Examinee):
    def move(self, values, up, legal, count):
        would_double = super().move(values, up, [*legal, "double"], count) == "double"
        if would_double and "double" not in legal:
            return "hit"
        return super().move(values, up, legal, count)


class TakesEvenMoney(Examinee):
    def move(self, values, up, legal, count):
        return "insure" if sorted(values) == [1, 10] else super().move(values, up, legal, count)


class NeverStandsOnFifteen(Examinee):
    def __init__(self, options):
        super().__init__(options)
        self.plays = [play for play in self.plays if (play.hand, play.up) != ("H15", 10)]


class RoundsTowardZero(Examinee):
    def count(self, running, decks_left):
        return math.trunc(running / decks_left)


class NeverBetsTheTop(Examinee):
    def bet(self, count):
        return min(super().bet(count), 4)


@pytest.mark.parametrize(
    ("exam", "options", "person", "rule"),
    [
        ("exam", PLAYER, HitsWhereItCannotDouble, "(stand if you cannot)"),
        ("table-exam", PLAYER, HitsWhereItCannotDouble, "(stand if you cannot)"),
        ("table-exam", PLAYER, TakesEvenMoney, "Never take insurance"),
        ("exam", COUNTER, NeverStandsOnFifteen, "this rule: Stand on hard 15"),
        ("table-exam", COUNTER, NeverStandsOnFifteen, "this rule: Stand on hard 15"),
        ("exam", COUNTER, RoundsTowardZero, "this rule: Divide"),
        ("exam", COUNTER, NeverBetsTheTop, "this rule: Bet 1"),
        ("table-exam", COUNTER, NeverBetsTheTop, "this rule: Bet 1"),
    ],
)
def test_a_narrow_habit_fails_and_is_named(exam, options, person, rule):
    verdict = person(options).sit(exam)
    assert (verdict.startswith("Not passed"), " a habit" in verdict) == (True, True)
    assert rule in verdict


class Slips(Examinee):
    """At every 40th question."""

    def answer_to(self, values, up, legal, count):
        right = super().answer_to(values, up, legal, count)
        if len(self.exam.marked) % 40 == 5:
            return next(move for move in legal if move != right)
        return right


@pytest.mark.parametrize("exam", EXAMS)
def test_slips_pass_and_the_counter_does_not_give_them_away(exam):
    person = Slips(PLAYER)
    verdict = person.sit(exam)
    assert (verdict.startswith("Passed"), verdict.count("Missed: ")) == (True, 3)
    assert " a habit" not in verdict
    assert len({status.partition(" of ")[2] for status in person.statuses}) == 1


def test_an_exam_ends_for_who_knows_nothing():
    class Stands(Examinee):
        def answer_to(self, values, up, legal, count):
            return "decline" if "decline" in legal else "stand"

    person = Stands(PLAYER)
    assert person.sit("exam").startswith("Not passed")
    assert len(person.exam.marked) < 140


class LacksTheRarePlays(Examinee):
    def __init__(self, options):
        super().__init__(options)
        self.plays = self.plays[:10]


def test_the_table_exam_holds_against_a_counter_only_the_plays_that_it_tests():
    verdict = LacksTheRarePlays(PLAYER._replace(counts_by=HI_LO)).sit("table-exam")
    assert (verdict.startswith("Passed"), "Missed" in verdict) == (True, False)
    assert "this exam tests the first 10" in verdict


@pytest.mark.parametrize(
    ("chosen", "unit"),
    [({"unit": 25, "limits": (15, 500)}, 25), ({"limits": (15, 500)}, 15), ({}, 10)],
)
def test_errors_are_priced_at_the_bet_unit_of_the_options(chosen, unit):
    options = drill_options(Rules(), Options(no_save=True, **chosen))._replace(questions=1)
    assert f"At {unit} chips a hand" in Examinee(options).sit("exam")


def test_no_exam_passes_a_count_that_is_of_no_use():
    assert_refused(run("drill exam --count A-T:0"), "all alike")
    assert "without a count" in run("drill table-exam --rules '6D 0%' --count hi-lo").prose

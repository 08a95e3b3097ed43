"""The lessons, drills and exams at Free Bet and Spanish 21."""

import re

import pytest

from blackjack.analysis.coach import playbook
from blackjack.app.flows.training import Activity, DrillOptions
from blackjack.casino import Case, Rules
from blackjack.core.cards import values_of
from blackjack.learn import Picker
from blackjack.learn.course import LessonSetup, find_lesson
from blackjack.strategy.chart import chart_move
from blackjack.strategy.players import charted_move
from tests.learn.learners import Learner, numbers_in
from tests.learn.making import make_drill
from tests.support import run

pytestmark = pytest.mark.slow

GAMES = ["free-bet", "spanish-21"]
# What each of the lessons' rounds comes to, in bets.
GAINS = {"hard 11": 2, "on 20": 0, "hard 10": -1, "split 9s": 1}
GAINS |= {"three cards": 1.5, "rescue": -1, "one card": 3, "four cards": 2}


def move_for(rules, prompt, hand, up, legal):
    """From what a person sees: the words of the question, and the cards."""
    case = rules.variant.case_of(values_of(hand), [card.suit for card in hand])
    for told in (Case.FREE, Case.DOUBLED):
        if told.value in prompt:
            case = told
    assert {*hand, up} <= set(rules.deck)
    return chart_move(playbook(rules).chart, values_of(hand), up.value, legal, case)


class VariantLearner(Learner):
    def move(self, scene, prompt):
        hand, up = scene.felt.seats[0].hands[0].cards, scene.felt.dealer.cards[-1]
        return move_for(self.rules, prompt.words, hand, up, [each.word for each in prompt.choices])

    def quiz(self, scene):
        (bets,) = (gain for story, gain in GAINS.items() if story in scene.news)
        return bets * numbers_in(scene.news)[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_perfect_learner_passes_the_lesson(game):
    told = VariantLearner(DrillOptions(Rules.parse(game), seed=1)).take(Activity("lesson"))
    assert "Lesson 1 of 6: What differs at" in told
    assert "== Passed" in told
    assert not re.search("Wrong|Missed", told)


@pytest.mark.parametrize(
    ("game", "former", "is_new_game"),
    [("free-bet", "high-limit", True), ("spanish-21", "spanish-21 NS", False)],
)
def test_a_lesson_drills_only_what_differs_from_the_last_table(game, former, is_new_game):
    options, former = DrillOptions(Rules.parse(game)), Rules.parse(former)
    found = find_lesson(game, options).prepare(LessonSetup(options, Picker(1), former))
    assert ("What is new" in found.pages[0].heading) == is_new_game
    asked = [problem for make in found.practice * 3 if (problem := make()).question.hand]
    assert asked
    for problem in asked:
        question = problem.question
        values, legal = values_of(question.hand), question.choices.values()
        by_habit = chart_move(playbook(former).chart, values, question.up.value, legal)
        grade = problem.mark(by_habit).grade
        # A hand that the last table surrendered has a new first choice, though this one lacks it.
        was_surrendered = (
            chart_move(playbook(former).chart, values, question.up.value, ["surrender", *legal])
            == "surrender"
        )
        assert grade.charted != by_habit or was_surrendered, question


@pytest.mark.parametrize(("game", "kind"), [("free-bet", "free"), ("spanish-21", "doubled")])
@pytest.mark.parametrize("name", ["exam", "table-exam"])
def test_a_perfect_player_passes_the_exams(game, kind, name):
    rules = Rules.parse(game)
    exam, prompts = make_drill(name, DrillOptions(rules, seed=1)), []
    while not exam.is_over:
        question = exam.ask()
        if question.table and question.prompt:
            move = charted_move(question.table.view, playbook(rules).chart).value
            exam.answer("n" if move == "decline" else move)
            prompts.append(question.table.view.case.value)
        elif question.prompt:
            legal = question.choices.values()
            exam.answer(move_for(rules, question.prompt, question.hand, question.up, legal))
            prompts.append(question.prompt)
    verdict = " ".join(exam.verdict().lines)
    assert verdict.startswith("Passed")
    assert "no chance to ask" not in verdict
    assert any(kind in prompt for prompt in prompts)


def test_a_missed_rescue_comes_back_as_a_mistake(monkeypatch):
    monkeypatch.setattr("blackjack.play.options.Options.saves", True)
    game = "--rules spanish-21 --players 1 --bet 10 --games 1 --cards '6H KC 5D 9S 2H'"
    assert run(game, "double stand").status == 0
    assert "a doubled hard 13" in run("stats").prose
    drilled = run("drill mistakes --rules spanish-21 --questions 1", "stand").prose
    assert "You have a doubled hard 13" in drilled
    assert "Surrender a doubled hard 6 to 16 against 8 to 10 or an ace" in drilled


def test_the_chart_shows_cards_bonuses_rescues_and_free_hands():
    spanish = run("chart --rules spanish-21").prose
    for part in ("With 6 or more cards", "6-16 S S S S S S Rs Rs Rs Rs", "in spades"):
        assert part in spanish
    assert "On a free hand" in run("chart --rules free-bet").prose
    sentences = run("chart --rules spanish-21 --sentences").prose
    assert "Hard 16: from 6 cards on, hit against 2 to 4." in sentences
    assert "Always hit 6-8 of spades." in sentences

"""The third part: the two exams, and what else is needed on the way to a real table."""

from functools import partial
from typing import Any, NamedTuple

from blackjack import casino
from blackjack.analysis import edge
from blackjack.learn.course.lesson import LessonPage, LessonSetup, Material, mixed
from blackjack.learn.course.quiz import Quiz
from blackjack.learn.course.simulating import EVENING_HOURS, an_evening
from blackjack.learn.drills.problems import Maker, Problem
from blackjack.learn.exams.table_exam import table_rounds
from blackjack.learn.exams.verdict import PASS_SHARE
from blackjack.learn.pricing import value_of_play
from blackjack.reports.budget import chips

_NO_HABIT = "A hand that you miss comes back. To miss it three times is a habit, which fails."


def chart_exam(setup: LessonSetup) -> Material:
    lines = [
        "So far each lesson told you what kind of hand was coming. Now they come mixed: over a"
        " hundred, most of them where the move changes. Allow ten minutes.",
        f"There is no help, and no mark until the end. A pass needs {PASS_SHARE:.0%} right."
        f" {_NO_HABIT} The verdict gives each miss with its rule and its price.",
        "For each hand, ask in this order: surrender, if the table has it? Split? Double? Stand?"
        " If every answer is no, hit.",
    ]
    return Material([LessonPage("The whole chart at once", lines)])


def table_exam(setup: LessonSetup) -> Material:
    rounds = table_rounds(setup.options._replace(counts_by=None))
    lines = [
        "At a real table nobody adds up your cards, other players' cards lie about, and a hand"
        f" goes on after its first move. This exam is like that, for {rounds} rounds.",
        "The shoe is stacked to bring hard decisions, so you will lose more hands than usual."
        f" Winning does not count. A pass needs {PASS_SHARE:.0%} of your moves right. {_NO_HABIT}",
    ]
    return Material([LessonPage("A seat at the table", lines)])


class _SignRule(NamedTuple):
    """Two things that a table's sign may say of one rule."""

    rule: str
    better: Any
    worse: Any
    drawback: str  # The worse one, in words.


_SIGNS = (
    _SignRule("natural_pays", 1.5, 1.2, "A blackjack that pays 6 to 5, and not 3 to 2,"),
    _SignRule("hits_soft_17", False, True, "A dealer who hits soft 17"),
    _SignRule("double_after_split", True, False, "Not being allowed to double after a split"),
    _SignRule("decks", 2, 8, "A shoe of eight decks, and not two,"),
)


def _price(setup: LessonSetup, sign: _SignRule) -> float:
    """Of the worse rule at a table that is otherwise the learner's, in each 100 chips bet."""
    better, worse = (
        100 * edge(rules=casino.with_choice(setup.rules, sign.rule, value)).ev
        for value in (sign.better, sign.worse)
    )
    return better - worse


def evening(setup: LessonSetup) -> Material:
    options = setup.options
    prices = {sign: _price(setup, sign) for sign in _SIGNS}
    value, found = value_of_play(setup.rules), an_evening(options)
    bets = round(found.money / options.unit)
    if value < 0:
        yours = f"At your table, the house keeps {-value:.2f} of each 100 chips that you bet."
    else:
        yours = f"At your table, you gain {value:.2f} on each 100 chips that you bet. That is rare."
    result = "loses" if value < 0 else "wins"
    pages = [
        LessonPage(
            "Read the sign before you sit",
            [
                f"Tables look alike, but their prices differ. {yours} That is with every move"
                " right. Four rules change that figure most often.",
                *(f"{sign.drawback} costs {price:.2f}." for sign, price in prices.items()),
                "So look first at what a blackjack pays, and walk past a table that pays 6 to 5.",
            ],
        ),
        LessonPage(
            "A worked evening",
            [
                f"{EVENING_HOURS} hours at {options.unit:,} chips a hand are {found.rounds:,}"
                f" hands. On average that {result} {chips(found.cost)} chips. But luck is far"
                f" larger than the average: you end ahead on {found.ahead:.0%} of evenings.",
                f"To last 19 such evenings in 20, bring {bets} bets: {bets * options.unit:,} chips."
                " If that is more than you can happily lose, find a table with a lower minimum.",
                "A run of losses does not make a win due. When the money that you brought is gone,"
                " go home.",
            ],
        ),
    ]
    problems: list[Maker] = [partial(_better_table, setup, *each) for each in prices.items()]
    problems += [partial(_money_to_bring, setup, bets), partial(_is_a_win_due, setup)]
    return Material(pages, problems, mixed(problems))


def _better_table(setup: LessonSetup, sign: _SignRule, price: float) -> Problem:
    values = setup.picker.shuffled([sign.better, sign.worse])
    first, second = (casino.with_choice(setup.rules, sign.rule, value) for value in values)
    first_says, second_says = (
        casino.choices_of(each)[sign.rule].sentence for each in (first, second)
    )
    quiz = Quiz(
        "Which table is better for you?",
        f"{sign.drawback} costs {price:.2f} of each 100 chips bet.",
        "You want more pay, more choices and fewer decks, and a dealer who stops sooner.",
        news=f"First: {first_says}\nSecond: {second_says}",
    )
    return quiz.with_first_or_second(values[0] == sign.better)


def _money_to_bring(setup: LessonSetup, bets: int) -> Problem:
    least = setup.picker.pick([5, 10, 20, 25])
    explanation = f"An evening takes {bets} bets, and {bets} x {least} is {bets * least:,}."
    news = f"The least bet is {least}, and you want to last 19 evenings in 20."
    quiz = Quiz("How many chips do you bring?", explanation, f"Bring {bets} bets.", news=news)
    return quiz.with_number(bets * least)


def _is_a_win_due(setup: LessonSetup) -> Problem:
    losses = setup.picker.pick(range(4, 9))
    quiz = Quiz(
        "Is a win now due, so that a larger bet pays?",
        "No. A run of losses says next to nothing about the next hand.",
        "The cards do not know how your evening has gone.",
        news=f"You have lost {losses} hands in a row.",
    )
    return quiz.with_yes_or_no(False)

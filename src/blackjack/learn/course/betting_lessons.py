"""A short lesson on betting systems, from evenings that are dealt at the learner's table."""

from functools import partial

from blackjack.learn.course.lesson import LessonPage, LessonSetup, Material, mixed, remixed
from blackjack.learn.course.quiz import Quiz
from blackjack.learn.course.simulating import EVENING_HOURS, an_evening
from blackjack.learn.drills.problems import Maker, Problem
from blackjack.reports.budget import system_rows, systems_verdict
from blackjack.reports.figures import money
from blackjack.strategy.betting_systems import FLAT, MARTINGALE


def betting_systems(setup: LessonSetup) -> Material:
    bet, found = setup.options.unit, an_evening(setup.options)
    rows = {row.title: row for row in system_rows(found)}
    losses = lost = 0
    while lost + bet * MARTINGALE.units(losses) <= found.money:
        lost += bet * MARTINGALE.units(losses)
        losses += 1
    pages = [
        LessonPage(
            "Doubling after a loss",
            [
                "A betting system sizes each bet by the wins and losses before it. The best known"
                f" is the Martingale. {MARTINGALE.rule} One win then pays for a whole run of"
                " losses, so it seems that it cannot fail.",
                f"But start at {bet:,} with {money(found.money)} chips. {losses} losses in a row"
                f" cost {lost:,}, and you cannot make the next bet, which is"
                f" {bet * MARTINGALE.units(losses):,}. With more money, the table's limit stops you"
                " a few losses later.",
            ],
        ),
        LessonPage(
            "The same evenings, with each system",
            [
                f"Here are {EVENING_HOURS} hours at your table, with those chips.",
                *(
                    f"{row.title}: {row.rule} Broke on {row.broke} of evenings."
                    for row in rows.values()
                ),
            ],
        ),
        LessonPage(
            "The price stays the same",
            [
                f"The cards do not know what you bet. {systems_verdict(found)}",
                "To stop when you are ahead does not change it either. More evenings end in a small"
                " win, and the others pay for them. So bet the same every hand.",
            ],
        ),
    ]
    problems: list[Maker] = [
        partial(_next_bet, setup),
        partial(_goes_broke_more, setup, rows[FLAT.title].broke, rows[MARTINGALE.title].broke),
        _changes_the_edge,
        _stopping_ahead,
    ]
    return Material(pages, mixed(problems), remixed(problems))


def _next_bet(setup: LessonSetup) -> Problem:
    first, losses = setup.picker.pick([5, 10, 25]), setup.picker.pick(range(3, 7))
    bets = [first * MARTINGALE.units(step) for step in range(losses + 1)]
    quiz = Quiz(
        "What is the Martingale's next bet?",
        f"The bets are {', '.join(map(str, bets))}, and all to win {first}.",
        "Double it once for each loss.",
        news=f"You began at {first}, and have lost {losses} hands in a row.",
    )
    return quiz.with_number(bets[-1])


def _goes_broke_more(setup: LessonSetup, flat: str, martingale: str) -> Problem:
    doubler = "doubles after each loss"
    first, second = setup.picker.shuffled([doubler, "bets the same every hand"])
    quiz = Quiz(
        "Who goes broke more often?",
        f"A Martingale goes broke on {martingale} of evenings, and a flat bettor on {flat}.",
        "Whose bets grow as their money shrinks?",
        news=f"Two players bring the same money.\nThe first {first}.\nThe second {second}.",
    )
    return quiz.with_first_or_second(first == doubler)


def _changes_the_edge() -> Problem:
    quiz = Quiz(
        "Can a betting system change the edge on each chip that you bet?",
        "No. Every bet meets the same edge, whatever was won or lost before it.",
        "Do the cards know the size of your bet?",
    )
    return quiz.with_yes_or_no(False)


def _stopping_ahead() -> Problem:
    quiz = Quiz(
        "Does going home as soon as you are ahead change the edge?",
        "No. You win a little more often, but on some evenings you are never ahead.",
        "What becomes of the evenings that start badly?",
    )
    return quiz.with_yes_or_no(False)

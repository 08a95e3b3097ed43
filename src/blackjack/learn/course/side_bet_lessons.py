"""A short lesson on what side bets cost, at their usual pays."""

from functools import partial

from blackjack.analysis.side_bet_odds import SideBetValue, side_bet_value
from blackjack.casino import SIDE_BETS
from blackjack.learn.course.lesson import LessonPage, LessonSetup, Material, mixed, remixed, shown
from blackjack.learn.course.quiz import Quiz
from blackjack.learn.drills.problems import Maker, Problem
from blackjack.learn.pricing import value_of_play
from blackjack.reports.sentences import listed
from blackjack.reports.side_bets import pays_words

_MAIN_BET, _SIDE_BET = 25, 5


def _in_a_hundred(chips: float) -> str:
    return f"{'wins' if chips > 0 else 'loses'} {abs(chips):.1f}"


def side_bets(setup: LessonSetup) -> Material:
    main = value_of_play(setup.rules)
    values = {name: side_bet_value(bet, setup.rules) for name, bet in SIDE_BETS.items()}
    costliest_first = sorted(values.values(), key=lambda value: value.ev)
    pairs = values["perfect-pairs"]
    prices = [f"{each.bet.title} {_in_a_hundred(100 * each.ev)}" for each in costliest_first]
    pages = [
        LessonPage(
            "The small circles",
            [
                "A side bet is on your first cards, whatever becomes of the hand. It pays a lot,"
                " seldom, and no skill in the play can help it. With this shoe and the usual pays,"
                " for each 100 chips staked:",
                f"{listed(prices)}.",
                f"Your main bet, played by the chart, {_in_a_hundred(main)}.",
            ],
        ),
        LessonPage(
            "A worked bet",
            [
                f"Perfect Pairs wins when your two cards are of one rank, once in"
                f" {1 / sum(pairs.chances):.0f} hands. The pair above pays"
                f" {pays_words(pairs.bet.outcomes[-1])}.",
                f"Bet {_MAIN_BET} a hand for 100 hands, and on average that"
                f" {_in_a_hundred(main * _MAIN_BET)} chips. Add {_SIDE_BET} on Perfect Pairs, and"
                f" that small chip {_in_a_hundred(100 * pairs.ev * _SIDE_BET)} by itself.",
            ],
            [shown("You", "8S 8H", pairs.bet.outcomes[-1].name)],
        ),
    ]
    problems: list[Maker] = [
        partial(_which_costs_more, setup, main, each) for each in costliest_first[:3]
    ]
    problems += [_skill, _big_prize]
    return Material(pages, mixed(problems), remixed(problems))


def _which_costs_more(setup: LessonSetup, main: float, side: SideBetValue) -> Problem:
    worth = {
        f"{_MAIN_BET} on the main bet": main * _MAIN_BET,
        f"{_SIDE_BET} on {side.bet.title}": 100 * side.ev * _SIDE_BET,
    }
    first, second = setup.picker.shuffled(worth)
    quiz = Quiz(
        "Which costs you more, over time?",
        f"In 100 hands, {first} {_in_a_hundred(worth[first])}, and {second}"
        f" {_in_a_hundred(worth[second])}.",
        "Multiply each stake by what it loses in a hundred.",
        news=(
            f"In each 100 chips, the main bet {_in_a_hundred(main)} and {side.bet.title}"
            f" {_in_a_hundred(100 * side.ev)}.\nFirst: {first}.\nSecond: {second}."
        ),
    )
    return quiz.with_first_or_second(worth[first] < worth[second])


def _skill() -> Problem:
    quiz = Quiz(
        "Does playing by the chart make a side bet cheaper?",
        "No. A side bet is decided by cards that are dealt before your first move.",
        "Which cards decide it?",
    )
    return quiz.with_yes_or_no(False)


def _big_prize() -> Problem:
    quiz = Quiz(
        "Does a larger top prize mean a better bet?",
        "No. A bet's worth is each prize times its chance, and the largest hardly ever comes.",
        "A prize is only half of the sum. What is the other half?",
    )
    return quiz.with_yes_or_no(False)

"""A lesson for each variant. It teaches what differs from the learner's last table, and no more."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from blackjack import casino
from blackjack.analysis.coach import playbook
from blackjack.core.cards import read_cards
from blackjack.games import casino_only
from blackjack.learn.course.chart_lessons import rule_pages
from blackjack.learn.course.game_lessons import any_bet
from blackjack.learn.course.lesson import (
    LessonPage,
    LessonSetup,
    Material,
    in_even_parts,
    mixed,
    remixed,
)
from blackjack.learn.course.quiz import Quiz
from blackjack.learn.drills.hands import cell_problem
from blackjack.learn.drills.problems import CardRow, Maker, Problem
from blackjack.learn.mastery import cells_that_differ
from blackjack.learn.pricing import cost_of_chart, rates_of
from blackjack.learn.special_hands import SpecialHand, special_hands
from blackjack.reports.game import chips, table_in_words
from blackjack.reports.sentences import case_sentences, sentences_of, size_sentences
from blackjack.strategy.chart import ROWS

_HANDS_CHECKED = 12  # The commonest. The check forgives only one slip, so it must not be long.
_SIZES_A_PAGE = 4


class _Round(NamedTuple):
    """One that shows a rule. The table plays it, so the lesson cannot get its pay wrong."""

    story: str
    cards: str
    moves: str


class Teaching(NamedTuple):
    idea: str  # Why the chart differs.
    rounds: Sequence[_Round]  # The first is worked through, and all are asked.


_TEACHINGS = {
    "FREEBET": Teaching(
        "The dealer's 22 pays for the free stakes: it turns many of your wins into pushes. So take"
        " the free doubles and splits, and risk your own chips less often. A hand with no chips on"
        " it gains nothing by a push, so it plays to win.",
        [
            _Round("You doubled hard 11 for free.", "6H KC 5D 7S 9H", "double"),
            _Round("You stood on 20.", "KH QC JD 6S 6H", "stand"),
            _Round("You doubled hard 10 for free.", "6H KC 4D QS 2H", "double"),
            _Round("You split 9s for free.", "9H KC 9D 8S JH 8D", "split stand stand"),
        ],
    ),
    "SPANISH": Teaching(
        "The missing 10s pay for the bonuses. With fewer tens the dealer busts less, and so do you."
        " So hit more and double less, and all the more when you hold many cards, or are one card"
        " from a bonus.",
        [
            _Round("You took three cards.", "2H KC 3D 9S 4H 5C 7D", "hit hit hit"),
            _Round("You doubled, and then took the rescue.", "6H KC 5D 9S 2H", "double surrender"),
            _Round("You took one card.", "7S KC 8S 9D 6S", "hit"),
            _Round("You doubled on four cards.", "2H QC 3D 6S 2C 4H KD", "hit hit double"),
        ],
    ),
}


def differences(setup: LessonSetup) -> Material:
    rules = setup.rules
    former = casino_only(setup.former_table or casino.with_choice(rules, "variant_word", ""))
    groups = _hands_that_differ(rules, former)
    pages = [_price_page(rules, former), *_chart_pages(setup, groups)]
    pay_problems: list[Maker] = []
    if former.variant is not rules.variant:
        pages = [*_pages_on_the_rules(rules), *pages]
        rounds = _TEACHINGS[rules.variant_word].rounds
        pay_problems = [partial(_gain, setup, each) for each in rounds]

    commonest_first = sorted(groups, key=partial(_how_often, rules), reverse=True)
    hands: list[Maker] = [partial(_any_hand, setup, group) for group in commonest_first]
    check = [*pay_problems, *hands[:_HANDS_CHECKED]]
    return Material(pages, [*pay_problems, *mixed(hands)], remixed(check))


def _hands_that_differ(rules: casino.Rules, former: casino.Rules) -> list[list[SpecialHand]]:
    """A group for each row or sentence in which some move is new."""
    differing = cells_that_differ(rules, former)
    groups = [[SpecialHand(cell) for cell in differing if cell[0] == row] for row in ROWS]
    here, there = playbook(rules).chart, playbook(former).chart
    for group in special_hands(rules):
        groups.append([hand for hand in group if hand.moves_by(here) != hand.moves_by(there)])
    return [group for group in groups if group]


def _how_often(rules: casino.Rules, group: Sequence[SpecialHand]) -> float:
    """Roughly: after the third, each further card is taken to make a hand five times as rare."""
    often = 0.0
    for cell, cards in group:
        with_two, with_more = rates_of(rules).get(cell, (0, 0))
        if cards == 2:
            often += with_two + with_more
        else:
            often += with_more / 5 ** (cards - 3)
    return often


def _any_hand(setup: LessonSetup, group: Sequence[SpecialHand]) -> Problem:
    return cell_problem(setup.rules, setup.picker, *setup.picker.pick(group))


def _pages_on_the_rules(rules: casino.Rules) -> list[LessonPage]:
    variant, (idea, (example, *_)) = rules.variant, _TEACHINGS[rules.variant_word]
    lines = list(variant.sentences)
    if variant.doubles_any_cards or variant.plays_split_aces:
        choices = casino.choices_of(rules)
        lines.append(f"{choices['double_from'].sentence} {choices['hit_split_aces'].sentence}")
    rows, gain, reasons = _played(rules, example, bet=10)
    worked = f"You bet 10. {example.story} {reasons} You gain {chips(gain)}."
    return [
        LessonPage(f"What is new at {variant.name}", lines),
        LessonPage("A worked hand", [worked, idea], rows),
    ]


def _price_page(rules: casino.Rules, former: casino.Rules) -> LessonPage:
    cost = cost_of_chart(rules, playbook(former).chart)
    table = table_in_words(former).replace("your table", "a table")
    lines = [
        f"This lesson assumes that you know the chart of {table}. Played here, that chart would"
        f" cost you {cost:.2f} more of each 100 chips that you bet.",
        "The next pages have only the rules that differ. All else that you know carries over.",
    ]
    return LessonPage("Your old chart, at this table", lines)


def _chart_pages(setup: LessonSetup, groups: Sequence[Sequence[SpecialHand]]) -> list[LessonPage]:
    chart = setup.chart
    rows = {hand.cell[0] for group in groups for hand in group if hand.cards == 2}
    longer_rows = {hand.cell[0] for group in groups for hand in group if hand.cards > 2}
    pages = []
    for heading, sentences in (
        ("Rules that differ", sentences_of(chart)),
        ("Hands of a new kind", case_sentences(chart)),
    ):
        new = [sentence for sentence in sentences if rows & set(sentence.rows)]
        pages += [page._replace(heading=heading) for page in rule_pages(setup, new)]
    by_size = [text for row, text in size_sentences(chart).items() if row in longer_rows]
    for some in in_even_parts(by_size, _SIZES_A_PAGE):
        pages.append(LessonPage("With more cards", some))
    return pages


def _played(rules: casino.Rules, shown: _Round, bet: int) -> tuple[list[CardRow], float, str]:
    """The round's cards as they end, its gain, and the reasons for that."""
    table = casino.Table(rules, cards=read_cards(shown.cards))
    table.apply(casino.Bet(bet))
    for move in shown.moves.split():
        table.apply(casino.Move(move))
    (seat,) = table.view.seats
    rows = [CardRow("Dealer", table.view.dealer)]
    rows += [
        CardRow("and" if place else "You", hand.cards) for place, hand in enumerate(seat.hands)
    ]
    reasons = " ".join(f"{hand.reason[0].upper()}{hand.reason[1:]}." for hand in seat.hands)
    return rows, float(seat.net), reasons


def _gain(setup: LessonSetup, shown: _Round) -> Problem:
    bet = any_bet(setup)
    rows, gain, reasons = _played(setup.rules, shown, bet)
    explanation = f"{reasons} On a bet of {bet}, that comes to {chips(gain)}."
    hint = " ".join(setup.rules.variant.sentences)
    news = f"You bet {bet}. {shown.story}"
    quiz = Quiz("What does it come to? A loss is below 0.", explanation, hint, rows, news)
    return quiz.with_number(gain)

"""The coach: what each move is worth, and how one is graded. NumPy loads only when it is asked."""

from collections.abc import Sequence

from blackjack import casino
from blackjack._coach._advice import Advice
from blackjack._coach._grading import Accuracy, Grade, Playbook, chart_row, playbook
from blackjack._games import Rules, View
from blackjack._strategy.chart import row_of, total_row
from blackjack._strategy.indices import INSURANCE
from blackjack._strategy.players import charted_word

__all__ = [
    "Accuracy",
    "Advice",
    "Grade",
    "Playbook",
    "advise",
    "advise_hand",
    "chart_row",
    "grade",
    "playbook",
]


def advise(view: View) -> Advice:
    """Advice for the seat to move, from the view alone."""
    from blackjack._coach._advising import advise_view

    return advise_view(view)


def advise_hand(rules: Rules, hand: Sequence[int], up: int) -> Advice:
    """Advice for the first decision on a hand dealt from a full shoe, as `odds` values it."""
    from blackjack._coach._advising import advise_cards

    return advise_cards(rules, tuple(hand), up, ())


def grade(view: View, made: str, count: str | None = None) -> Grade:
    """By the chart or, for a player who counts by some system, by the chart with its indices."""
    advice = advise(view)
    hand, up = advice.hand, advice.up
    system, count_now = None, 0
    if count and isinstance(view, casino.View):
        from blackjack._strategy.counting import read_system

        system = read_system(count)
        count_now = system.count(view.seen, view.rules.decks)
    book = playbook(view.rules, system)
    charted = charted_word(view.rules, book.chart, hand, up, advice.actions, book.plays, count_now)
    rows = (INSURANCE,) if advice.is_insurance else (row_of(hand), total_row(hand))
    has_index = any(play.hand in rows and play.up == up for play in book.plays)
    return Grade(advice, made, charted, at_count=count_now if has_index else None)

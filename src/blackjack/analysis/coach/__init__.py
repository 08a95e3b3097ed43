"""The coach: what each move is worth, and how one is graded. NumPy loads only when it is asked."""

from collections.abc import Sequence

from blackjack import casino
from blackjack.analysis.coach.advice import Advice
from blackjack.analysis.coach.grading import Accuracy, Grade, Playbook, chart_row, playbook
from blackjack.core.variants import Case
from blackjack.games import Rules, SeatedGame, View
from blackjack.strategy.chart import row_of, total_row
from blackjack.strategy.counting import read_system
from blackjack.strategy.indices import INSURANCE
from blackjack.strategy.players import charted_word
from blackjack.strategy.repertoire import Repertoire

__all__ = [
    "Accuracy",
    "Advice",
    "Grade",
    "Playbook",
    "advise",
    "advise_hand",
    "chart_row",
    "grade",
    "grade_by",
    "playbook",
]


def advise(view: View) -> Advice:
    """Advice for the seat to move, from the view alone."""
    from blackjack.analysis.coach.advising import advise_view

    return advise_view(view)


def advise_hand(rules: Rules, hand: Sequence[int], up: int, case: Case = Case.PLAIN) -> Advice:
    """Advice for the first decision on a hand dealt from a full shoe, as `odds` values it."""
    from blackjack.analysis.coach.advising import advise_fresh_hand

    return advise_fresh_hand(rules, tuple(hand), up, case)


def grade(
    view: View, made: str, game: SeatedGame | None = None, advice: Advice | None = None
) -> Grade:
    """By the chart or, in a game whose people count, by the chart with their index plays."""
    advice = advice or advise(view)
    if not (game and game.count and isinstance(view, casino.View)):
        return grade_by(playbook(view.rules), view.rules, advice, made)
    system = read_system(game.count)
    book = playbook(view.rules, system, Repertoire.from_saved(game.repertoire))
    count = system.count(view.seen, view.rules.decks)
    return grade_by(book, view.rules, advice, made, count)


def grade_by(book: Playbook, rules: Rules, advice: Advice, made: str, count: int = 0) -> Grade:
    hand, up = advice.hand, advice.up
    legal, case = advice.actions, advice.case
    charted = charted_word(rules, book.chart, hand, up, legal, book.plays, count, case)
    rows = (INSURANCE,) if advice.is_insurance else (row_of(hand), total_row(hand))
    plays = [play for play in book.plays if play.hand in rows and play.up == up]
    return Grade(advice, made, charted, book.chart, plays, count if plays else None)

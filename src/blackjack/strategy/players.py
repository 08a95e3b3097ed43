"""Strategies: each gives an action for a view, or nothing, to leave the turn to a person."""

from collections.abc import Callable, Collection, Sequence

from blackjack import casino, lab
from blackjack.core.cards import values_of
from blackjack.core.rounds import Phase
from blackjack.core.variants import Case
from blackjack.games import Action, Move, Rules, View, hand_in_play, legal_moves, up_value
from blackjack.strategy.chart import Chart
from blackjack.strategy.indices import IndexPlay, choose_move, insures

Strategy = Callable[[View], Action | None]

_STANDING = (lab.Move.HOLD, casino.Move.STAND, casino.Move.DECLINE)


def stand(view: View) -> Action:
    """Takes no card and stakes no chip."""
    return next(move for move in _STANDING if move in view.moves)


def by_chart(chart: Callable[[], Chart]) -> Strategy:
    """Bets the least, plays the chart and never insures. The chart is asked for when needed."""

    def choose(view: View) -> Action:
        if isinstance(view, casino.View) and view.phase is Phase.BET:
            return casino.Bet(view.limits[0])
        return charted_move(view, chart())

    return choose


def charted_word(
    rules: Rules,
    chart: Chart,
    values: Sequence[int],
    up: int,
    legal: Collection[str],
    plays: Sequence[IndexPlay] = (),
    count: int = 0,
    case: Case = Case.PLAIN,
) -> str:
    """Which of the legal moves the chart makes, with the index plays at this count."""
    if "insure" in legal:
        return "insure" if insures(plays, count) else "decline"
    if "decline" in legal:
        if "surrender" not in legal:  # Insurance that the seat cannot pay for.
            return "decline"
        # Early surrender is taken with any hand that would be surrendered in its turn.
        later = choose_move(chart, plays, values, up, legal_moves(rules, values, up), count)
        return "surrender" if later == "surrender" else "decline"
    chart_word = {word: move for move, word in rules.move_words.items()}
    moves = [chart_word.get(word, word) for word in legal]
    return rules.word_for(choose_move(chart, plays, values, up, moves, count, case))


def charted_move(view: View, chart: Chart, plays: Sequence[IndexPlay] = (), count: int = 0) -> Move:
    moves: dict[str, Move] = {move.value: move for move in view.moves}
    values = values_of(hand_in_play(view).cards)
    word = charted_word(view.rules, chart, values, up_value(view), moves, plays, count, view.case)
    return moves[word]

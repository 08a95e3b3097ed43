"""Problems of index plays: a hand, at a count near its index."""

from collections.abc import Sequence

from blackjack.analysis.coach import Playbook
from blackjack.games import Rules, legal_moves
from blackjack.history import Answer
from blackjack.learn.drills.drill import DrillOptions, NothingToDrill
from blackjack.learn.drills.hands import HANDS, INSURANCE_MOVES, hands_of, move_question, values_in
from blackjack.learn.drills.problems import Case, Marked, Picker, Problem
from blackjack.reports.advice import DOING
from blackjack.reports.figures import small
from blackjack.reports.sentences import cell_words, index_sentence
from blackjack.reports.spreads import count_name
from blackjack.strategy.chart import row_of, row_words
from blackjack.strategy.counting import signed_count
from blackjack.strategy.indices import INSURANCE, IndexPlay
from blackjack.strategy.players import charted_word

INDICES = "indices"  # The topic of these answers.

_HandWithMoves = tuple[list[int], Sequence[str]]  # Card values, and the legal moves.


def any_index_problem(options: DrillOptions, picker: Picker) -> Problem:
    """The first plays, which are the valuable ones, come most."""
    plays = options.counters_playbook().plays
    if not plays:
        raise NothingToDrill("This count has no index plays at this table.")
    return index_problem(options, picker, rank=int(len(plays) * picker.fraction() ** 3))


def index_problem(
    options: DrillOptions, picker: Picker, rank: int, offsets: Sequence[int] = range(-3, 3)
) -> Problem:
    """The count is the index plus one of the offsets."""
    rules, book = options.rules, options.counters_playbook()
    play = book.plays[rank]
    count = play.index + picker.pick(offsets)
    values, legal = _hand_for(rules, book, play, picker)
    right = charted_word(rules, book.chart, values, play.up, legal, book.plays, count)

    which_count = count_name(options.system).lower()
    asking = "Insurance?" if play.hand == INSURANCE else f"You have {row_words(row_of(values))}."
    prompt = f"The {which_count} is {signed_count(count)}. {asking}"
    question, read_move = move_question(rules, picker, values, play.up, legal, prompt)

    def mark(typed: str) -> Marked:
        from blackjack.analysis import values_at_count

        made = read_move(typed)
        case = Case(index_sentence(play), right)
        if made == right:
            return Marked(Answer(INDICES, play.hand, play.up, True), case=case)
        worth = values_at_count(rules, options.system, values, play.up, count)
        cost = max(worth.get(right, 0) - worth.get(made, 0), 0)
        comment = f"{index_sentence(play)} So here, {right}."
        if cost:
            comment += f" {DOING[made].capitalize()} costs about {small(cost)} of a bet."
        answer = Answer(INDICES, play.hand, play.up, False, cost)
        review = index_review(play, count, right, made)
        return Marked(answer, comment, review, gain_lost=book.gains[rank], case=case)

    return Problem(question._replace(at_count=count), mark, hint=index_sentence(play))


def index_review(play: IndexPlay, count: int, right: str, made: str) -> str:
    asked = f"{cell_words((play.hand, play.up)).capitalize()}, at {signed_count(count)}"
    return f"{asked}: {right}, not {made}. {index_sentence(play)}"


def _hand_for(rules: Rules, book: Playbook, play: IndexPlay, picker: Picker) -> _HandWithMoves:
    """Two cards if the index decides their move, and else three, as under surrender."""
    if play.hand == INSURANCE:
        return values_in(picker.pick(HANDS["hard"])), INSURANCE_MOVES

    def with_moves(cards: int) -> list[_HandWithMoves]:
        hands = map(values_in, hands_of(play.hand, cards))
        return [(values, legal_moves(rules, values, play.up)) for values in hands]

    def move_at(count: int, hand: _HandWithMoves) -> str:
        values, legal = hand
        return charted_word(rules, book.chart, values, play.up, legal, book.plays, count)

    for cards in (2, 3):
        hands = with_moves(cards)
        turning = [h for h in hands if move_at(play.index, h) != move_at(play.index - 1, h)]
        if turning:
            return picker.pick(turning)
    return picker.pick(with_moves(2) or with_moves(3))

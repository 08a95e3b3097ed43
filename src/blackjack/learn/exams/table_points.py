"""What the table exam sets out to ask: each move of each sentence, and a counter's own rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from blackjack.analysis.coach import Grade, playbook
from blackjack.games import Rules, legal_moves
from blackjack.history import Situation
from blackjack.learn.clauses import clauses_of, stands_if_it_cannot
from blackjack.learn.drills.drill import DrillOptions
from blackjack.learn.drills.hands import INSURANCE_MOVES, cell_of, hands_of, values_in
from blackjack.reports.advice import deciding_play
from blackjack.reports.sentences import Cell, sentences_of
from blackjack.strategy.chart import VALUE_NAMES, cell_moves
from blackjack.strategy.indices import INSURANCE, IndexPlay
from blackjack.strategy.players import charted_word
from blackjack.strategy.spreads import Spread

TABLE_INDEX_PLAYS = 10  # So many of a counter's are asked, at most.

_ACE = 1
_TEMPTING_HANDS = ("AT", "TT", "9T")  # To insure.
_FAR = 10_000  # Beyond any count.
_ANY_COUNT = range(-_FAR, _FAR)


class Point(NamedTuple):
    """A decision that a round is stacked to bring. One with no deals is about the bet."""

    deals: Sequence[Situation] = ()  # Any of them will do. A hand's cards come in this order.
    move: str = ""  # The right one.
    is_insurance: bool = False
    counts: range = _ANY_COUNT  # Those at which its round may start.

    @property
    def needs_a_count(self) -> bool:
        return self.counts != _ANY_COUNT


def points_for(options: DrillOptions) -> list[Point]:
    points = list(_chart_points(options.rules))
    for hand in _TEMPTING_HANDS:
        points.append(Point([(hand, _ACE)], "decline", is_insurance=True))
    if options.counts_by:
        for play in options.counters_playbook().plays[:TABLE_INDEX_PLAYS]:
            points += _index_points(options, play)
        points += [Point(counts=counts) for counts in _counts_by_step(options.ramp())]
    return points


def _chart_points(rules: Rules) -> Iterator[Point]:
    chart = playbook(rules).chart
    for sentence in sentences_of(chart):
        groups = [
            group
            for clause in clauses_of(chart, sentence)
            for group in _one_pair_each(clause.borders)
        ]
        if len(groups) == 1:
            groups *= 2
        for cells in groups:
            row, up = cells[0]
            deals = _with_most_moves(rules, _deals(rules, cells, cards=2))
            yield Point(deals, cell_moves(chart, row, 2, up)[0])
            if stands_if_it_cannot(chart, cells[0]) and not rules.variant.doubles_any_cards:
                yield Point(_deals(rules, cells, cards=3), "stand")


def _with_most_moves(rules: Rules, deals: Sequence[Situation]) -> list[Situation]:
    """A habit cannot show where its move is not allowed, such as a surrender against an ace."""
    moves = {(hand, up): len(legal_moves(rules, values_in(hand), up)) for hand, up in deals}
    most = max(moves.values())
    return [deal for deal in deals if moves[deal] == most]


def _one_pair_each(cells: list[Cell]) -> list[list[Cell]]:
    """Pairs that share a sentence are asked one by one, since people learn them so."""
    rows = dict.fromkeys(row for row, _ in cells)
    if not cells[0][0].startswith("P"):
        return [cells]
    return [[cell for cell in cells if cell[0] == row] for row in rows]


def _deals(rules: Rules, cells: Sequence[Cell], cards: int) -> list[Situation]:
    """A hand of three cards starts with two that the chart hits."""
    chart = playbook(rules).chart
    deals = []
    for row, up in cells:
        for hand in hands_of(row, cards):
            for order in map("".join, permutations(hand)):
                start = values_in(order[:2])
                legal = legal_moves(rules, start, up)
                if cards == 2 or charted_word(rules, chart, start, up, legal) == "hit":
                    deals.append((order, up))
    return deals


def _index_points(options: DrillOptions, play: IndexPlay) -> list[Point]:
    """One on each side of the index. Under surrender, a play to stand needs three cards."""
    rules, book = options.rules, options.counters_playbook()
    is_insurance = play.hand == INSURANCE

    def move_at(count: int, deal: Situation) -> str:
        values = values_in(deal[0])
        legal = INSURANCE_MOVES if is_insurance else legal_moves(rules, values, play.up)
        return charted_word(rules, book.chart, values, play.up, legal, book.plays, count)

    if is_insurance:
        deals = [(hand, _ACE) for hand in _TEMPTING_HANDS]
    else:
        cells = [(play.hand, play.up)]
        deals = [*_deals(rules, cells, cards=2), *_deals(rules, cells, cards=3)]
    deals = [deal for deal in deals if move_at(play.index, deal) != move_at(play.index - 1, deal)]
    deals = [deal for deal in deals if len(deal[0]) == len(deals[0][0])]
    if not deals:
        return []
    return [
        Point(deals, move_at(count, deals[0]), is_insurance, _side_of(play, count))
        for count in (play.index, play.index - 1)
    ]


def _side_of(play: IndexPlay, count: int) -> range:
    """The counts next to the index are left out, since a round's own cards could cross it."""
    if count >= play.index:
        return range(play.index + 1, _FAR)
    return range(-_FAR, play.index - 1)


def _counts_by_step(ramp: Spread) -> list[range]:
    edges = [-_FAR, *(step.start for step in ramp.steps[1:]), _FAR]
    return [range(low, high) for low, high in pairwise(edges)]


def point_of_bet(ramp: Spread, count: int) -> Point:
    return Point(counts=next(counts for counts in _counts_by_step(ramp) if count in counts))


def point_of_move(rules: Rules, grade: Grade) -> Point | None:
    """To bring the same decision again. A shoe cannot be stacked for a variant's cases."""
    advice = grade.advice
    if advice.case:
        return None
    counts = _ANY_COUNT
    if (play := deciding_play(grade)) and grade.at_count is not None:
        counts = _side_of(play, grade.at_count)
    if advice.is_insurance:
        hand = "".join(VALUE_NAMES[value] for value in advice.hand)
        return Point([(hand, _ACE)], grade.charted, is_insurance=True, counts=counts)
    deals = _deals(rules, [cell_of(grade)], cards=min(len(advice.hand), 3))
    return Point(deals, grade.charted, counts=counts)

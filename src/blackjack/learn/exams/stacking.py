"""Stacks the shoe for the table exam, so that each round brings a decision that is to be asked."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from blackjack import casino
from blackjack.analysis.coach import advise, playbook
from blackjack.core.cards import DECK, Card, values_of
from blackjack.core.rounds import Phase
from blackjack.games import hand_in_play
from blackjack.history import Situation
from blackjack.learn.drills.count_drills import fair_counts, tag_of
from blackjack.learn.drills.drill import DrillOptions
from blackjack.learn.drills.hands import values_in
from blackjack.learn.drills.problems import Picker
from blackjack.learn.exams.table_points import Point
from blackjack.strategy.players import charted_move

COMPUTERS = 2  # They sit before the person.

_ACE, _TEN = 1, 10
_ANY_VALUE = range(1, 11)
# A counter's shoe changes, so a point that finds no deal in one round can wait for another.
_TRIES_IN_A_FULL_SHOE, _TRIES_IN_A_COUNTED_SHOE = 40, 4


class _NoSuchCard(Exception):
    """The shoe has none left of the values that a deal needs."""


class Stacker:
    """For one round, at a table that waits for the person's bet."""

    def __init__(self, options: DrillOptions, picker: Picker, table: casino.Engine) -> None:
        self._options, self._picker, self._table = options, picker, table
        self._rules = table.view.rules
        self._in_shoe = Counter(self._rules.deck * self._rules.decks) - Counter(table.view.seen)
        self._counts = fair_counts(options, table.view)

    def stack_for(self, waiting: Sequence[Point]) -> Point | None:
        """Gives the point that the round will bring, if the shoe allows any.

        Points that need some count come first, since their chances are few.
        """
        by_count = [point for point in waiting if point.needs_a_count]
        others = [point for point in waiting if not point.needs_a_count]
        values = self._values_that_lead_to(by_count[0].counts) if by_count else _ANY_VALUE
        for point in [*by_count, *others]:
            cards = self._cards_for(point, values)
            if cards is not None:
                self._table.stack(cards)
                return point
        cards = [card for card in self._in_shoe.elements() if card.value in values]
        self._table.stack(self._picker.shuffled(cards)[: 2 * (COMPUTERS + 1)])
        return None

    def _values_that_lead_to(self, counts: range) -> Sequence[int]:
        """For the computers' cards, which steer the count."""
        system, count = self._options.system, self._counts[0]
        if count < counts.start:
            return [card.value for card in DECK if tag_of(system, card) > 0]
        if count >= counts.stop:
            return [card.value for card in DECK if tag_of(system, card) < 0]
        return _ANY_VALUE

    def _cards_for(self, point: Point, values: Sequence[int]) -> list[Card] | None:
        if not point.deals:  # Any cards will do, if the count leaves no doubt of the bet.
            return [] if all(count in point.counts for count in self._counts) else None
        if self._counts[0] not in point.counts:
            return None
        tries = _TRIES_IN_A_COUNTED_SHOE if self._options.counts_by else _TRIES_IN_A_FULL_SHOE
        for _ in range(tries):
            deal = self._picker.pick(point.deals)
            try:
                cards = self._cards_of(deal, values, point.is_insurance)
            except _NoSuchCard:
                continue
            if self._brings(point, deal, cards):
                return cards
        return None

    def _cards_of(self, deal: Situation, values: Sequence[int], is_insurance: bool) -> list[Card]:
        """In the order in which they are dealt. The computers' have these values, if they can."""
        shoe = list(self._in_shoe.elements())

        def take(wanted: Sequence[int], or_else: Sequence[int] = ()) -> Card:
            cards = [card for card in shoe if card.value in wanted]
            cards = cards or [card for card in shoe if card.value in or_else]
            if not cards:
                raise _NoSuchCard
            card = self._picker.pick(cards)
            shoe.remove(card)
            return card

        hand, up = deal
        first, second, *third = (take([value]) for value in values_in(hand))
        up_card = take([up])
        hole = []
        if self._rules.peek and is_insurance:
            hole = [take(_ANY_VALUE)]
        elif self._rules.peek:  # A dealer's blackjack would end the round before its decision.
            hole = [take([value for value in _ANY_VALUE if {value, up} != {_ACE, _TEN}])]
        first_values, second_values = values, values
        if third:  # The computers must stand, or they would draw that card.
            first_values, second_values = [_TEN], [8, 9, _TEN]
        others_first = [take(first_values, _ANY_VALUE) for _ in range(COMPUTERS)]
        others_second = [take(second_values, _ANY_VALUE) for _ in range(COMPUTERS)]
        return [*others_first, first, *hole, *others_second, second, up_card, *third]

    def _brings(self, point: Point, deal: Situation, cards: Sequence[Card]) -> bool:
        """Play the round on a copy of the table, which will draw the same cards as the table."""
        table = deepcopy(self._table)
        table.stack(cards)
        table.apply(casino.Bet(1))
        hand = values_in(deal[0])
        while (view := table.view).turn is not None:
            if view.turn < COMPUTERS:
                table.apply(charted_move(view, playbook(self._rules).chart))  # type: ignore[arg-type]
            elif self._comes_before(point, view):
                table.apply(casino.Move.DECLINE)
            elif len(hand_in_play(view).cards) < len(hand):
                if self._right_moves(view) != {"hit"}:
                    return False
                table.apply(casino.Move.HIT)
            else:
                is_the_hand = list(values_of(hand_in_play(view).cards)) == hand
                return is_the_hand and self._is_clear(view, point.move)
        return False

    def _comes_before(self, point: Point, view: casino.View) -> bool:
        """Whether this is an offer to decline, on the way to the point's own question."""
        if view.phase is Phase.INSURANCE:
            return not point.is_insurance
        if view.phase is Phase.EARLY_SURRENDER:
            is_the_point = not point.is_insurance and point.move in ("surrender", "decline")
            return not is_the_point and self._right_moves(view) == {"decline"}
        return False

    def _is_clear(self, view: casino.View, move: str) -> bool:
        """A move that the exact cards favour is no mistake, so it could not show a habit."""
        return self._right_moves(view) == {move} and advise(view).best == move

    def _right_moves(self, view: casino.View) -> set[str]:
        """There are two where the decks left could be judged either way."""
        book = self._options.playbook_of_exam()
        counts = fair_counts(self._options, view)
        return {charted_move(view, book.chart, book.plays, count).value for count in counts}

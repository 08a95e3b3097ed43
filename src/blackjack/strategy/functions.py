"""Asks a programmer's function for its move with each kind of hand, and keeps the answers."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, zip_longest

from blackjack.casino import RESCUE_MOVES
from blackjack.core.cards import BEST_TOTAL, Card, Suit
from blackjack.core.variants import SUIT_CASES, Case
from blackjack.games import Move, Rules, View, hand_in_play, legal_moves, view_of_hand
from blackjack.strategy.chart import (
    UP_CARDS,
    VALUE_NAMES,
    Answers,
    HandKind,
    StrategyFunction,
    hand_kind,
    row_of,
    row_words,
    with_case,
)

_Values = tuple[int, ...]
_SUITS_OF = {
    Case.MIXED: (Suit.HEARTS, Suit.CLUBS),
    Case.SUITED: (Suit.HEARTS, Suit.HEARTS),
    Case.SPADES: (Suit.SPADES, Suit.SPADES),
}


class StrategyError(ValueError):
    """A function that raised an error or gave no legal move. The message names the hand."""


def ask_function(function: StrategyFunction, rules: Rules) -> Answers:
    moves: dict[HandKind, str] = {}
    for up in UP_CARDS:
        for values in _examples(rules, up):
            for legal, case in _turns(rules, values, up):
                kind = hand_kind(values, up, legal, case)
                if len(legal) > 1 and kind not in moves and (cards := _deal(rules, values, kind)):
                    view = view_of_hand(rules, cards[:-1], cards[-1], legal, kind.case)
                    moves[kind] = legal[view.moves.index(_ask(function, view, kind))]
    return Answers({}, rules=rules, moves=moves)


def _ask(function: StrategyFunction, view: View, kind: HandKind) -> Move:
    def hand() -> str:
        cards = " ".join(VALUE_NAMES[card.value] for card in hand_in_play(view).cards)
        words = row_words(with_case(kind.row, kind.case))
        return f"{words} ({cards}) against {VALUE_NAMES[kind.up]}"

    try:
        move = function(view)
    except Exception as error:
        raise StrategyError(f"for {hand()}, the function raised {error!r}") from error
    if not any(move is legal for legal in view.moves):
        gave = str(move) if isinstance(move, Move) else repr(move)
        legal = ", ".join(map(str, view.moves))
        raise StrategyError(f"for {hand()}, the function gave {gave}; the legal moves are {legal}")
    return move


def _turns(rules: Rules, values: _Values, up: int) -> Iterator[tuple[tuple[str, ...], Case]]:
    """The legal moves of these cards, with their case: as dealt, after each split, and doubled."""
    variant = rules.variant
    cases = SUIT_CASES if variant.case_of(values, [None]) else (Case.PLAIN,)
    for dealt in (values, values[::-1]):  # A split ace may have fewer moves than another card.
        for hands in count(1):
            legal = legal_moves(rules, dealt, up, hands)
            for case in cases:
                yield legal, case
            if hands > 1 and variant.free_splits:
                yield legal, Case.FREE
            if hands > 1 and "split" not in legal:
                break
    if variant.has_rescue and len(values) == 3 and legal:
        yield tuple(move.value for move in RESCUE_MOVES), Case.DOUBLED


def _examples(rules: Rules, up: int) -> list[_Values]:
    """A hand that the shoe can deal for each row and number of cards, with an ace and without."""
    copies = [rules.decks * in_a_deck for in_a_deck in rules.variant.copies]
    copies[up - 1] -= 1
    examples = {}
    for values, held in _all_hands():
        starts_trio = len(values) == 2 and rules.variant.completing_value(values)
        kind = row_of(values), len(values), 1 in values, starts_trio
        if kind not in examples and all(held[value] <= copies[value - 1] for value in held):
            examples[kind] = values
    return list(examples.values())


@cache
def _all_hands() -> list[tuple[_Values, Counter[int]]]:
    """Each hand that is not bust, high card first, with its copies of each value."""
    hands: list[_Values] = [(value,) for value in range(10, 0, -1)]
    for hand in hands:  # The list grows as it is read, so the smaller hands come first.
        highest = min(hand[-1], BEST_TOTAL - sum(hand))
        hands += [(*hand, value) for value in range(highest, 0, -1)]
    return [(hand, Counter(hand)) for hand in hands if len(hand) > 1]


def _deal(rules: Rules, values: _Values, kind: HandKind) -> list[Card]:
    """The hand's cards and then the up card, or none if the shoe lacks them in their suits."""
    cards: list[Card] = []
    for value, suit in zip_longest((*values, kind.up), _SUITS_OF.get(kind.case, ())):
        fitting = (card for card in rules.deck if card.value == value and suit in (None, card.suit))
        card = next((card for card in fitting if cards.count(card) < rules.decks), None)
        if card is None:
            return []
        cards.append(card)
    return cards

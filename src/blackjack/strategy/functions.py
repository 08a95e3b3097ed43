"""Asks a programmer's function for its move with each kind of hand, and keeps the answers."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count

from blackjack.core.cards import BEST_TOTAL, DECK, RANK_VALUES, Card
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
)

_Values = tuple[int, ...]


class StrategyError(ValueError):
    """A function that raised an error or gave no legal move. The message names the hand."""


def ask_function(function: StrategyFunction, rules: Rules) -> Answers:
    moves: dict[HandKind, str] = {}
    for up in UP_CARDS:
        for values in _examples(rules.decks, up):
            for legal in _sets_of_moves(rules, values, up):
                kind = hand_kind(values, up, legal)
                if len(legal) > 1 and kind not in moves:
                    up_card, *cards = _cards_for((up, *values))
                    view = view_of_hand(rules, cards, up_card, legal)
                    moves[kind] = legal[view.moves.index(_ask(function, view, values, up))]
    return Answers({}, rules=rules, moves=moves)


def _ask(function: StrategyFunction, view: View, values: _Values, up: int) -> Move:
    def hand() -> str:
        cards = " ".join(VALUE_NAMES[card.value] for card in hand_in_play(view).cards)
        return f"{row_words(row_of(values))} ({cards}) against {VALUE_NAMES[up]}"

    try:
        move = function(view)
    except Exception as error:
        raise StrategyError(f"for {hand()}, the function raised {error!r}") from error
    if not any(move is legal for legal in view.moves):
        gave = str(move) if isinstance(move, Move) else repr(move)
        legal = ", ".join(map(str, view.moves))
        raise StrategyError(f"for {hand()}, the function gave {gave}; the legal moves are {legal}")
    return move


def _sets_of_moves(rules: Rules, values: _Values, up: int) -> Iterator[tuple[str, ...]]:
    """The legal moves of these cards as dealt, and after each split, of an ace or another card."""
    for dealt in (values, values[::-1]):
        for hands in count(1):
            legal = legal_moves(rules, dealt, up, hands)
            yield legal
            if hands > 1 and "split" not in legal:
                break


def _examples(decks: int, up: int) -> list[_Values]:
    """For each row and number of cards, a hand that the shoe can deal: with an ace, and without."""
    examples: dict[tuple[str, int, bool], _Values] = {}
    for values, most_copies in _all_hands():
        is_plainly_possible = most_copies < 4 * decks
        if is_plainly_possible or all(
            copies <= 4 * decks * RANK_VALUES.count(value)
            for value, copies in Counter((up, *values)).items()
        ):
            examples.setdefault((row_of(values), len(values), 1 in values), values)
    return list(examples.values())


@cache
def _all_hands() -> list[tuple[_Values, int]]:
    """Each hand that is not bust, high card first, with the most copies that it has of a card."""
    hands: list[_Values] = [(value,) for value in range(10, 0, -1)]
    for hand in hands:  # The list grows as it is read, so the smaller hands come first.
        highest = min(hand[-1], BEST_TOTAL - sum(hand))
        hands += [(*hand, value) for value in range(highest, 0, -1)]
    return [(hand, max(Counter(hand).values())) for hand in hands if len(hand) > 1]


def _cards_for(values: _Values) -> list[Card]:
    """Cards of one value take the suits in turn, so that one deck can supply them."""
    cards = []
    for place, value in enumerate(values):
        of_value = [card for card in DECK if card.value == value]
        cards.append(of_value[values[:place].count(value) % len(of_value)])
    return cards

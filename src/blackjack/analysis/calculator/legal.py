"""The legal moves of every hand against an up card, as `casino.legal_moves` gives them."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from blackjack.analysis.calculator.hands import Flags, for_every_hand
from blackjack.casino import Move, Rules, legal_moves
from blackjack.core.rules import GameRules

_MOVES = Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


class Legal(NamedTuple):
    """For each move, the hands that may make it. Every hand may stand."""

    hit: Flags
    double: Flags
    split: Flags
    surrender: Flags


class LegalMoves:
    """Against one up card. The rules are asked when an answer is first needed."""

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules, self._up = rules, up
        self.most_hands = cache(self._most_hands)

    @cached_property
    def as_dealt(self) -> Legal:
        return _ask_rules(self._rules, self._up, hands=1, ace_first=False)

    @cached_property
    def after_split(self) -> Legal:
        return _ask_rules(self._rules, self._up, hands=2, ace_first=False)

    @cached_property
    def after_split_aces(self) -> Legal:
        return _ask_rules(self._rules, self._up, hands=2, ace_first=True)

    def _most_hands(self, value: int) -> int:
        """How many hands a pair of this value can become, once it is split."""
        hands = 2
        while Move.SPLIT in legal_moves(self._rules, (value, value), self._up, hands):
            hands += 1
        return hands


def legal_against(rules: Rules, up: int) -> LegalMoves:
    return _legal_against(_for_moves(rules), up)


_legal_against = lru_cache(maxsize=128)(LegalMoves)


@lru_cache(maxsize=16)
def _for_moves(rules: Rules) -> Rules:
    """Tables that differ only in their shoe, their dealer's drawing or their pay are asked once."""
    usual = Rules()
    return replace(
        rules,
        decks=usual.decks,
        penetration=usual.penetration,
        hits_soft_17=usual.hits_soft_17,
        natural_pays=usual.natural_pays,
    )


def many_cards(rules: GameRules) -> int:
    """From this many cards on, their number changes no legal move.

    A new rule that goes by the number of cards must be allowed for here.
    """
    return max(2, rules.card_limit or 0) + 1


def _ask_rules(rules: Rules, up: int, hands: int, ace_first: bool) -> Legal:
    def allowed(values: tuple[int, ...]) -> list[bool]:
        """The values come from low to high, so any ace is first."""
        if len(values) < 2 or (ace_first and values[0] != 1):
            return [False] * len(_MOVES)
        dealt = values if ace_first else values[::-1]
        legal = legal_moves(rules, dealt, up, hands)
        return [move in legal for move in _MOVES]

    return Legal(*for_every_hand(allowed, bool, many_cards(rules)).T)

"""The legal moves of every hand against an up card, as `casino.legal_moves` gives them."""

from functools import lru_cache
from typing import NamedTuple

from blackjack import lab
from blackjack.analysis._hands import Flags, for_every_hand
from blackjack.casino import Move, Rules, legal_moves

_MOVES = Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


class Legal(NamedTuple):
    """For each move, the hands that may make it. Every hand may stand."""

    hit: Flags
    double: Flags
    split: Flags
    surrender: Flags


def legal_as_dealt(rules: Rules, up: int) -> Legal:
    return _ask_rules(rules, up, hands=1, ace_first=False)


def legal_after_split(rules: Rules, up: int, aces: bool) -> Legal:
    return _ask_rules(rules, up, hands=2, ace_first=aces)


def most_hands(rules: Rules, value: int, up: int) -> int:
    """How many hands a pair of this value can become, once it is split."""
    hands = 2
    while Move.SPLIT in legal_moves(rules, (value, value), up, hands):
        hands += 1
    return hands


def many_cards(rules: Rules | lab.Rules) -> int:
    """From this many cards on, their number changes no legal move.

    A new rule that goes by the number of cards must be allowed for here.
    """
    return max(2, rules.card_limit or 0) + 1


@lru_cache(maxsize=128)
def _ask_rules(rules: Rules, up: int, hands: int, ace_first: bool) -> Legal:
    def allowed(values: tuple[int, ...]) -> list[bool]:
        """The values come from low to high, so any ace is first."""
        if len(values) < 2 or (ace_first and values[0] != 1):
            return [False] * len(_MOVES)
        dealt = values if ace_first else values[::-1]
        legal = legal_moves(rules, dealt, up, hands)
        return [move in legal for move in _MOVES]

    return Legal(*for_every_hand(allowed, bool, many_cards(rules)).T)

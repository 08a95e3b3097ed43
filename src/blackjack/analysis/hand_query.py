"""Reads a query: the hand, the up card and the cards gone, as people and programs give them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import NamedTuple

from blackjack import casino
from blackjack.analysis.values import OddsError
from blackjack.core.cards import (
    BEST_TOTAL,
    RANK_LETTERS,
    RANK_VALUES,
    Card,
    Rank,
    Suit,
    read_ranks_and_suits,
)
from blackjack.core.errors import CardError, quote
from blackjack.games import Rules, casino_only, legal_moves, read_rules
from blackjack.strategy.chart import VALUE_NAMES, row_words
from blackjack.strategy.counting import System, read_typed_system

NO_SHOE = "the lab has no shoe to count; give casino rules, such as --rules casino"

Cards = str | Card | int | Iterable[str | Card | int]
_Typed = tuple[Rank, Suit | None]

# A bare number is a total only if it cannot be two cards: 22 and 88 are pairs. 8s is one card.
_TOTAL = re.compile(
    r"""
      (?P<before>hard|soft|h|s) [ -]? (?P<named>[0-9]{1,3})   # soft 18, h16
    | (?P<bare>[4-9]|1[0-9]|2[01])                            # 16
      (?: [ ]? (?P<after>hard|soft|(?<=1[1-9]|2[01])[hs]) )?  # 18 soft, 18s
    """,
    re.VERBOSE,
)
_DASH_BETWEEN_CARDS = re.compile(r"(?<=[^\s-]) *- *(?=[^\s-])")  # As in 8-8.
_LEAST_TOTAL = {"H": 4, "S": 12}


class Query(NamedTuple):
    """A hand whose odds are wanted."""

    rules: Rules
    hands: Sequence[Sequence[int]]  # One hand's card values, or those of each hand of a total.
    up: int
    gone: Sequence[int]
    total: str = ""  # The chart's row, such as H16, if a total was asked about.
    splits: bool = True  # Whether a split is to be valued, if the hand is a pair.
    first_chance: bool = True  # Whether an early surrender is still open.

    @property
    def asked_early(self) -> bool:
        """Whether the hand must say, before the dealer peeks, if it surrenders."""
        rules, up = self.rules, self.up
        return (
            self.first_chance
            and dealer_peeks(rules, up)
            and casino.surrenders_early(casino_only(rules), up)
            and "surrender" in legal_moves(rules, self.hands[0], up)
        )

    @property
    def peeked(self) -> bool:
        """Whether the dealer has looked, and found no natural."""
        return dealer_peeks(self.rules, self.up) and not self.asked_early


def dealer_peeks(rules: Rules, up: int) -> bool:
    """Whether the dealer looks for a natural under this card before the hands are played."""
    return isinstance(rules, casino.Rules) and rules.peek and up in (1, 10)


def game_of(rules: object) -> Rules:
    if not isinstance(rules, str | Rules):
        raise casino.RulesError(f"rules are text or Rules, not {quote(repr(rules))}")
    return read_rules(rules)


def casino_rules(rules: str | Rules) -> casino.Rules:
    game = read_rules(rules)
    try:
        return casino_only(game)
    except casino.RulesError:
        raise OddsError(NO_SHOE) from None


def system_of(count: str | System) -> System:
    if isinstance(count, str):
        count = read_typed_system(count)
    if len(set(count.tags)) == 1:
        raise OddsError("every card has the same tag, so the count says nothing of the shoe")
    return count


def read_query(rules: Rules, hand: Cards, vs: Cards, seen: Cards) -> Query:
    if isinstance(hand, Integral) and not isinstance(hand, bool | Rank):
        hand = str(hand)
    total = ""
    if isinstance(hand, str):
        total = _read_total(hand)
        hand = "" if total else _DASH_BETWEEN_CARDS.sub(",", hand)
    held, up, gone = read_values(rules.decks, hand, vs, seen)
    if len(up) != 1:
        raise OddsError(f"the dealer shows one card, not {len(up)}")
    if total:
        return _query_for_total(rules, total, up[0], gone)
    if len(held) < 2:
        raise OddsError(f"a hand has two cards or more, not {len(held)}")
    if sum(held) > BEST_TOTAL:
        raise OddsError(f"the hand is bust with {sum(held)}, so it has no move")
    limit = rules.card_limit
    if limit and len(held) >= limit:
        raise OddsError(f"a hand ends at {limit} cards, so one of {len(held)} has no move")
    return Query(rules, [held], up[0], gone)


def _query_for_total(rules: Rules, total: str, up: int, gone: Sequence[int]) -> Query:
    from blackjack.analysis.calculator.hands import (
        COPIES,
        copies_of,
        full_shoe,
        hands_of_row,
        values_of,
    )

    shoe = full_shoe(rules.decks) - copies_of([up, *gone])
    hands = [values_of(hand) for hand in hands_of_row(total) if (COPIES[hand] <= shoe).all()]
    if not hands:
        raise OddsError(f"the cards left deal no {row_words(total)}; name the hand's cards")
    return Query(rules, hands, up, gone, total, splits=False)


def _read_total(text: str) -> str:
    """The row of the total that the text names, or nothing if it is not written as a total."""
    words = " ".join(text.lower().split())
    if not (match := _TOTAL.fullmatch(words)):
        if words.startswith(("hard", "soft")):
            raise CardError(f"cannot read a total in {quote(text)}; write it like soft 18")
        return ""
    hard_or_soft = match["before"] or match["after"] or "hard"
    kind = hard_or_soft[0].upper()
    total = int(match["named"] or match["bare"])
    row = f"{kind}{total}"
    if not _LEAST_TOTAL[kind] <= total <= BEST_TOTAL:
        raise OddsError(
            f"no hand in play is {row_words(row)}: "
            f"such totals run from {_LEAST_TOTAL[kind]} to {BEST_TOTAL}"
        )
    return row


def read_values(decks: int, *groups: Cards) -> list[list[int]]:
    """Each group's values, if the deck holds them all. A bare T is any ten-value card."""
    typed = [_read_group(group) for group in groups]
    _check_copies([card for group in typed for card in group], decks)
    return [[RANK_VALUES[rank] for rank, _ in group] for group in typed]


def _check_copies(cards: Iterable[_Typed], decks: int) -> None:
    """A card counts against its own copies, against its rank's, and against all tens."""
    asked: Counter[tuple[str, int]] = Counter()  # By name, and by the copies in one deck.
    for rank, suit in cards:
        if suit is not None:
            asked[str(Card(rank, suit)), 1] += 1
        if suit is not None or rank is not Rank.TEN:
            asked[RANK_LETTERS[rank], 4] += 1
        if RANK_VALUES[rank] == 10:
            asked[VALUE_NAMES[10], 16] += 1
    for (name, copies), times in asked.items():
        if times > copies * decks:
            raise CardError(
                f"too many of {quote(name)}: {times} are named, and the deck has {copies * decks}"
            )


def _read_group(cards: object) -> list[_Typed]:
    if isinstance(cards, str | bytes | bytearray) or not isinstance(cards, Iterable):
        return _read_item(cards)
    return [card for item in cards for card in _read_item(item)]


def _read_item(item: object) -> list[_Typed]:
    if isinstance(item, str):
        return read_ranks_and_suits(item)
    if isinstance(item, Card):
        return [(item.rank, item.suit)]
    if isinstance(item, Rank):  # Its number is its place in the deck, not its value.
        return [(item, None)]
    if isinstance(item, Integral) and not isinstance(item, bool | Suit) and 1 <= int(item) <= 11:
        value = 1 if item == 11 else int(item)
        return [(Rank(RANK_VALUES.index(value)), None)]
    raise CardError(
        f"{quote(repr(item))} is not a card: give text such as 'T 6', Cards, or values from 1 to 11"
    )

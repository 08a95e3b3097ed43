"""Reads a query: the hand, the up card and the cards gone, as people and programs give them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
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
    best_total,
    read_ranks_and_suits,
)
from blackjack.core.errors import CardError, quote
from blackjack.core.variants import SUIT_CASES, Case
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
_LACKS = {Case.FREE: "no free hands", Case.DOUBLED: "no move after a double"}
_LEAST_TOTAL = {"H": 4, "S": 12}


class Holding(NamedTuple):
    """What a hand's odds go by in a variant, besides the values of the cards."""

    case: Case = Case.PLAIN
    suits: tuple[Suit, ...] = ()  # The hand's, if they are all known and could matter.
    seen: tuple[Card, ...] = ()  # Cards whose suits are known and could matter, the hand's too.
    pays_for_doubles: bool = True  # Whether a double that is not free can be made, now or later.


def holding_of(rules: Rules, hand: Sequence[_Typed], others: Iterable[_Typed]) -> Holding:
    """For a hand that is neither free nor doubled. Suits that cannot matter are left out."""
    variant = rules.variant
    values = [RANK_VALUES[rank] for rank, _ in hand]
    case = variant.case_of(values, [suit for _, suit in hand])
    in_trios = {value for trio in variant.bonus_trios for value in trio}
    if not (case or (len(values) == 2 and values[0] == values[1] in in_trios)):
        return Holding()
    known = [Card(rank, suit) for rank, suit in hand if suit is not None]
    if len(known) < len(hand):
        known = []
    seen = known + [Card(rank, suit) for rank, suit in others if suit is not None]
    that_matter = sorted((card for card in seen if card.value in in_trios), key=str)
    return Holding(case, tuple(card.suit for card in known), tuple(that_matter))


class Query(NamedTuple):
    """A hand whose odds are wanted."""

    rules: Rules
    hands: Sequence[Sequence[int]]  # One hand's card values, or those of each hand of a total.
    up: int
    gone: Sequence[int]
    total: str = ""  # The chart's row, such as H16, if a total was asked about.
    splits: bool = True  # Whether a split is to be valued, if the hand is a pair.
    first_chance: bool = True  # Whether an early surrender is still open.
    holding: Holding = Holding()
    barred: tuple[str, ...] = ()  # Moves that a fresh hand would have, and this one lacks.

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


def counted_rules(rules: str | Rules) -> casino.Rules:
    game = casino_rules(rules)
    if game.why_no_count:
        raise OddsError(game.why_no_count)
    return game


def system_of(count: str | System) -> System:
    if isinstance(count, str):
        count = read_typed_system(count)
    if len(set(count.tags)) == 1:
        raise OddsError("every card has the same tag, so the count says nothing of the shoe")
    return count


def read_query(rules: Rules, hand: Cards, vs: Cards, seen: Cards, case: Case = Case.PLAIN) -> Query:
    """Without a case, the hand's suits decide it."""
    return in_case(_read_query(rules, hand, vs, seen), case)


def case_named(free: bool, doubled: bool) -> Case:
    if free and doubled:
        raise OddsError("no game has both free hands and a move after a double")
    if free:
        return Case.FREE
    return Case.DOUBLED if doubled else Case.PLAIN


def in_case(query: Query, case: Case) -> Query:
    rules, hand = query.rules, query.hands[0]
    if not case:
        return query
    if case not in rules.variant.cases:
        lacks = _LACKS.get(case, "no bonus that goes by suits")
        raise OddsError(f"this game has {lacks}")
    if case in SUIT_CASES:
        if query.total or not rules.variant.case_of(hand, [None]):
            return query  # Its suits change nothing.
        return query._replace(holding=Holding(case))
    query = query._replace(holding=Holding(case))
    if case is Case.DOUBLED:
        if len(hand) < 3 or best_total(sum(hand), 1 in hand) == BEST_TOTAL:
            raise OddsError("after a double, name a hand of three cards or more that is below 21")
        return query
    # A free hand comes from a split, which has used up one of the table's.
    legal = legal_moves(rules, sorted(hand, reverse=True), query.up, hands=2)
    barred = tuple(move for move in ("hit", "double", "split", "surrender") if move not in legal)
    if "split" in legal:
        rules = replace(casino_only(rules), splits=casino_only(rules).splits - 1)
    return query._replace(rules=rules, barred=barred, splits=query.splits and "split" in legal)


def _read_query(rules: Rules, hand: Cards, vs: Cards, seen: Cards) -> Query:
    if isinstance(hand, Integral) and not isinstance(hand, bool | Rank):
        hand = str(hand)
    total = ""
    if isinstance(hand, str):
        total = _read_total(hand)
        hand = "" if total else _DASH_BETWEEN_CARDS.sub(",", hand)
    typed = _read_groups(rules, hand, vs, seen)
    held, up, gone = map(_values_of, typed)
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
    holding = holding_of(rules, typed[0], [*typed[1], *typed[2]])
    return Query(rules, [held], up[0], gone, holding=holding)


def _query_for_total(rules: Rules, total: str, up: int, gone: Sequence[int]) -> Query:
    from blackjack.analysis.calculator.hands import (
        COPIES,
        copies_of,
        hands_of_row,
        shoe_of,
        values_of,
    )

    shoe = shoe_of(rules) - copies_of([up, *gone])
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


def read_values(rules: Rules, *groups: Cards) -> list[list[int]]:
    """Each group's values, if the deck holds them all. A bare T is any ten-value card."""
    return [_values_of(group) for group in _read_groups(rules, *groups)]


def _values_of(cards: Iterable[_Typed]) -> list[int]:
    return [RANK_VALUES[rank] for rank, _ in cards]


def _read_groups(rules: Rules, *groups: Cards) -> list[list[_Typed]]:
    typed = [_read_group(group) for group in groups]
    cards = [card for group in typed for card in group]
    named = [Card(rank, suit) for rank, suit in cards if suit is not None]
    if any(isinstance(group, str) and "10" in group for group in groups):
        named.append(Card(Rank.TEN, Suit.SPADES))  # Unlike a T, a 10 is that rank alone.
    casino.check_in_deck(rules, named)
    _check_copies(cards, rules)
    return typed


def _check_copies(cards: Iterable[_Typed], rules: Rules) -> None:
    """A card counts against its own copies, against its rank's, and against all tens."""
    asked: Counter[tuple[str, int]] = Counter()  # By name, and by the copies in one deck.
    for rank, suit in cards:
        if suit is not None:
            asked[str(Card(rank, suit)), 1] += 1
        if suit is not None or rank is not Rank.TEN:
            asked[RANK_LETTERS[rank], 4] += 1
        if RANK_VALUES[rank] == 10:
            asked[VALUE_NAMES[10], rules.variant.copies[-1]] += 1
    decks = rules.decks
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

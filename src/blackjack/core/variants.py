"""Games that change blackjack's deck, stakes, pays or moves. Each is known from here alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from functools import cached_property

from blackjack.core.cards import BEST_TOTAL, DECK, Card, Rank, Suit, best_total, values_of

PUSHING_TOTAL = 22


class Case(str, Enum):
    """What a hand's play goes by, besides the values of its cards."""

    PLAIN = ""
    FREE = "free"  # It came from a free split, and has no chips on it.
    DOUBLED = "doubled"  # It may still be rescued.
    # The suits of cards that make a bonus, or that one more card could turn into one.
    MIXED = "mixed"
    SUITED = "suited"
    SPADES = "spades"


SUIT_CASES = Case.MIXED, Case.SUITED, Case.SPADES


def suits_case(suits: Sequence[Suit | None]) -> Case:
    """A suit that is not known is taken to differ from the others."""
    if None in suits or len(set(suits)) > 1:
        return Case.MIXED
    return Case.SPADES if suits[0] is Suit.SPADES else Case.SUITED


@dataclass(frozen=True, eq=False)
class Variant:
    """The defaults are ordinary blackjack. A bonus is for a 21 that was not doubled."""

    name: str = "ordinary blackjack"
    sentences: tuple[str, ...] = ()
    printed: tuple[str, ...] = ()  # On the felt.
    deck: tuple[Card, ...] = DECK
    free_doubles: tuple[int, ...] = ()  # Hard totals of two cards.
    free_splits: tuple[int, ...] = ()  # Card values.
    pushes_on_22: bool = False
    wins_on_21: bool = False
    size_bonuses: tuple[tuple[int, float], ...] = ()  # From so many cards on, and the pay. Rising.
    bonus_trios: tuple[tuple[int, int, int], ...] = ()  # Card values, from low to high.
    trio_pays: tuple[float, ...] = ()  # For each of SUIT_CASES.
    doubles_any_cards: bool = False
    plays_split_aces: bool = False
    has_rescue: bool = False

    def __post_init__(self) -> None:
        """These are the mixes that the calculator and the kernel cannot take."""
        if not all(self.copies):
            raise ValueError("a deck needs cards of every value")
        if (self.size_bonuses or self.bonus_trios) and not self.wins_on_21:
            raise ValueError("a bonus needs a 21 that always wins")
        if self.has_free_stakes and (self.wins_on_21 or self.has_rescue or self.doubles_any_cards):
            raise ValueError("free stakes do not go with a sure 21, a rescue or a later double")

    @cached_property
    def copies(self) -> tuple[int, ...]:
        """Of each value in one deck, from the ace to the ten."""
        return tuple(values_of(self.deck).count(value) for value in range(1, 11))

    @property
    def has_free_stakes(self) -> bool:
        return bool(self.free_doubles or self.free_splits)

    @property
    def most_bonus_cards(self) -> int:
        """From this many cards on, their number changes no pay."""
        return max((cards for cards, _ in self.size_bonuses), default=0)

    @property
    def cases(self) -> list[Case]:
        """Those that can come up, besides the plain one."""
        cases = [Case.FREE] if self.free_splits else []
        if self.has_rescue:
            cases.append(Case.DOUBLED)
        if self.bonus_trios:
            cases += SUIT_CASES
        return cases

    def doubles_free(self, values: Sequence[int]) -> bool:
        return len(values) == 2 and best_total(sum(values), 1 in values) in self.free_doubles

    def splits_free(self, value: int) -> bool:
        return value in self.free_splits

    def free_moves(self, values: Sequence[int]) -> tuple[str, ...]:
        """Those that would stake no chips, if they are legal."""
        is_free = {"double": self.doubles_free(values), "split": self.splits_free(values[0])}
        return tuple(move for move in is_free if is_free[move])

    def completing_value(self, values: Sequence[int]) -> int | None:
        """Of the card that would make a bonus trio of two cards."""
        third = BEST_TOTAL - sum(values)
        return third if tuple(sorted([*values, third])) in self.bonus_trios else None

    def case_of(self, values: Sequence[int], suits: Sequence[Suit | None]) -> Case:
        """For a hand that is neither free nor doubled."""
        if self.completing_value(values) or tuple(sorted(values)) in self.bonus_trios:
            return suits_case(suits)
        return Case.PLAIN

    def bonus(self, values: Sequence[int], suits: Case = Case.MIXED) -> tuple[Decimal, str]:
        """What a winning 21 pays for each chip, and the name of its bonus if it has one."""
        if tuple(sorted(values)) in self.bonus_trios:
            trio = "-".join(map(str, sorted(values)))
            pays = self.trio_pays[SUIT_CASES.index(suits)]
            return Decimal(str(pays)), f"{trio} {SUIT_WORDS[suits]}"
        for cards, pays in reversed(self.size_bonuses):
            if len(values) >= cards:
                return Decimal(str(pays)), f"21 in {len(values)} cards"
        return Decimal(1), ""


SUIT_WORDS = {Case.MIXED: "of mixed suits", Case.SUITED: "of one suit", Case.SPADES: "of spades"}

ORDINARY = Variant()
# By their words in the rules.
VARIANTS = {
    "FREEBET": Variant(
        "Free Bet",
        sentences=(
            "A double on a two-card hard 9, 10 or 11 is free, and so is a split of any pair but"
            " tens.",
            "A free stake wins as chips would, and costs nothing when it loses.",
            "A dealer's 22 pushes every hand that still waits.",
        ),
        printed=("Free doubles on hard 9 to 11, free splits but for tens", "Dealer's 22 pushes"),
        free_doubles=(9, 10, 11),
        free_splits=(1, 2, 3, 4, 5, 6, 7, 8, 9),
        pushes_on_22=True,
    ),
    "SPANISH": Variant(
        "Spanish 21",
        sentences=(
            "A deck has no 10s, but keeps its jacks, queens and kings.",
            "Your 21 always wins, and your blackjack beats the dealer's.",
            "Unless it was doubled, a 21 in five cards pays 3 to 2, in six 2 to 1, and in more"
            " 3 to 1.",
            "So do 6-7-8 and 7-7-7: 3 to 2 in mixed suits, 2 to 1 in one suit, and 3 to 1 in"
            " spades.",
            "After a double you may still surrender, for the opening bet: that is a rescue.",
        ),
        printed=(
            "No 10s, and your 21 always wins",
            "5, 6 or 7 cards to 21 pay 3:2, 2:1, 3:1",
            "6-7-8 or 7-7-7 pays 3:2, suited 2:1, spades 3:1",
        ),
        deck=tuple(card for card in DECK if card.rank is not Rank.TEN),
        wins_on_21=True,
        size_bonuses=((5, 1.5), (6, 2), (7, 3)),
        bonus_trios=((6, 7, 8), (7, 7, 7)),
        trio_pays=(1.5, 2, 3),
        doubles_any_cards=True,
        plays_split_aces=True,
        has_rescue=True,
    ),
}

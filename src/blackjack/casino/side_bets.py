"""The side bets. The table, the odds and every screen know them from here alone."""

from blackjack.casino.wagers import Deal, Outcome, Proposition
from blackjack.core.cards import BEST_TOTAL, Rank, Suit

_SIX_SEVEN_EIGHT = [Rank.SIX, Rank.SEVEN, Rank.EIGHT]
_ACE_TWO_THREE = [Rank.TWO, Rank.THREE, Rank.ACE]


def _is_one_colour(deal: Deal) -> bool:
    return len({card.is_red for card in deal.cards}) == 1


def _is_straight(deal: Deal) -> bool:
    """An ace is high or low, and does not wrap."""
    low, middle, high = deal.ranks
    return low + 1 == middle == high - 1 or deal.ranks == _ACE_TWO_THREE


def _is_sevens(deal: Deal) -> bool:
    return deal.is_one_rank and deal.ranks[0] is Rank.SEVEN


def _is_queens_of_hearts(deal: Deal) -> bool:
    return all(card.rank is Rank.QUEEN and card.suit is Suit.HEARTS for card in deal.cards)


_DECLARED = (
    Proposition(
        "perfect-pairs",
        "Perfect Pairs",
        (
            Outcome("a perfect pair", 25, lambda deal: deal.is_one_rank and deal.is_suited),
            Outcome("a coloured pair", 12, lambda deal: deal.is_one_rank and _is_one_colour(deal)),
            Outcome("a mixed pair", 6, lambda deal: deal.is_one_rank),
        ),
    ),
    Proposition(
        "21+3",
        "21+3",
        (
            Outcome(
                "suited three of a kind", 100, lambda deal: deal.is_one_rank and deal.is_suited
            ),
            Outcome("a straight flush", 40, lambda deal: deal.is_suited and _is_straight(deal)),
            Outcome("three of a kind", 30, lambda deal: deal.is_one_rank),
            Outcome("a straight", 10, _is_straight),
            Outcome("a flush", 5, lambda deal: deal.is_suited),
        ),
        with_up_card=True,
    ),
    Proposition(
        "lucky-lucky",
        "Lucky Lucky",
        (
            Outcome("suited 7-7-7", 200, lambda deal: deal.is_suited and _is_sevens(deal)),
            Outcome(
                "suited 6-7-8", 100, lambda deal: deal.is_suited and deal.ranks == _SIX_SEVEN_EIGHT
            ),
            Outcome("7-7-7", 50, _is_sevens),
            Outcome("6-7-8", 30, lambda deal: deal.ranks == _SIX_SEVEN_EIGHT),
            Outcome("a suited 21", 15, lambda deal: deal.is_suited and deal.total == BEST_TOTAL),
            Outcome("a total of 21", 3, lambda deal: deal.total == BEST_TOTAL),
            Outcome("a total of 20", 2, lambda deal: deal.total == 20),
            Outcome("a total of 19", 2, lambda deal: deal.total == 19),
        ),
        with_up_card=True,
    ),
    Proposition(
        "lucky-ladies",
        "Lucky Ladies",
        (
            Outcome(
                "two queens of hearts and a dealer blackjack",
                1000,
                _is_queens_of_hearts,
                needs_dealer_natural=True,
            ),
            Outcome("two queens of hearts", 125, _is_queens_of_hearts),
            Outcome(
                "a 20 of one rank and suit",
                19,
                lambda deal: deal.total == 20 and deal.is_one_rank and deal.is_suited,
            ),
            Outcome("a suited 20", 9, lambda deal: deal.total == 20 and deal.is_suited),
            Outcome("a total of 20", 4, lambda deal: deal.total == 20),
        ),
    ),
    Proposition(
        "royal-match",
        "Royal Match",
        (
            Outcome(
                "a suited king and queen",
                25,
                lambda deal: deal.is_suited and deal.ranks == [Rank.QUEEN, Rank.KING],
            ),
            Outcome("two suited cards", 2.5, lambda deal: deal.is_suited),
        ),
    ),
)

SIDE_BETS = {bet.name: bet for bet in _DECLARED}

"""The table and the results, as text."""

from collections import Counter
from collections.abc import Sequence

from blackjack._cards import BEST_TOTAL, Card, Rank, Suit
from blackjack._dialogue import RESULT_VERBS, player_name
from blackjack._outcome import Result
from blackjack._terminal import Terminal
from blackjack.lab._view import MAX_CARDS, Hand, View

NAME_WIDTH = 8
COLUMN_WIDTH = 7

RULES = """\
Get closer to 21 than the dealer, without going over.
Face cards count 10, and an ace counts 1 or 11.
In each round you draw one card or hold. A hold, a bust (over 21) \
or a fifth card ends your hand.
The dealer plays last, and draws a secret, random number of cards from 0 to 3, \
whatever the total, stopping early only on a bust.
Your bust always loses. Equal totals push: nobody wins."""


def hand_status(hand: Hand) -> str:
    """The result of a hand or, before that, what took it out of play."""
    if hand.result:
        return hand.result.value
    if hand.is_bust:
        return "bust"
    return "hold" if hand.held else ""


def print_row(name: str, cards: Sequence[str], total: str, status: str) -> None:
    """Print one row of the table, with blank columns for cards not yet dealt."""
    blanks = [""] * (MAX_CARDS - len(cards))
    columns = [text.rjust(COLUMN_WIDTH) for text in (*cards, *blanks, total, status)]
    print((name.ljust(NAME_WIDTH) + "".join(columns)).rstrip())


def print_table(terminal: Terminal, view: View) -> None:
    """Show every hand, the dealer's first (points 2a and 12)."""
    print()
    headings = [f"Card {number}" for number in range(1, MAX_CARDS + 1)]
    print_row("", headings, "Total", "Result")

    cards = [terminal.show_card(card, COLUMN_WIDTH) for card in view.dealer]
    if view.dealer_total is None:  # Point 1d: no total before the reveal.
        print_row("Dealer", cards, "", "")
    else:
        status = "bust" if view.dealer_total > BEST_TOTAL else ""
        print_row("Dealer", cards, str(view.dealer_total), status)

    for index, hand in enumerate(view.hands):
        cards = [terminal.show_card(card, COLUMN_WIDTH) for card in hand.cards]
        print_row(player_name(index), cards, str(hand.total), hand_status(hand))
    print()


def print_deck(view: View) -> None:
    """Show the array, with the indices of its suits and ranks."""
    hands = [view.dealer, *(hand.cards for hand in view.hands)]
    owners = {card: owner for owner, cards in enumerate(hands) for card in cards}
    print("\nThe deck: 0 is the dealer, 1 to 4 a player, a space free")
    print("      rank" + "".join(f"{rank:3}" for rank in Rank))
    print("suit      " + "".join(f"{Card(rank, Suit.SPADES).label()[:-1]:>3}" for rank in Rank))
    for suit in Suit:
        cells = "".join(f"[{owners.get(Card(rank, suit), ' ')}]" for rank in Rank)
        print(f"{suit:d} {suit.name.lower():8} {cells}")


def explain_dealer(view: View) -> str:
    """Why the dealer drew as it did, which would otherwise look like a bug."""
    drawn = len(view.dealer) - 2
    cards = ("no cards", "1 card", "2 cards", "3 cards")[drawn]
    rolled = f"The dealer rolled {view.dealer_draws} (a random 0 to 3)"
    if drawn != view.dealer_draws:
        return f"{rolled}, but stopped on a bust after {cards}."
    return f"{rolled}, so drew {cards}: the roll decides, not the total."


def explain_results(view: View) -> list[str]:
    """A sentence for each player: the result, and why."""
    return [
        f"{player_name(index)} {RESULT_VERBS[hand.result]}: {hand.reason}."
        for index, hand in enumerate(view.hands)
        if hand.result
    ]


class Score:
    """Each player's results so far."""

    def __init__(self) -> None:
        self.results: dict[int, Counter[Result | None]] = {}

    def add(self, view: View) -> None:
        """Count a finished game."""
        for index, hand in enumerate(view.hands):
            self.results.setdefault(index, Counter())[hand.result] += 1

    def describe(self, index: int) -> str:
        """One player's score in words."""
        count = self.results.get(index, Counter())
        return f"{count[Result.WIN]} won, {count[Result.LOSE]} lost, {count[Result.PUSH]} pushed"

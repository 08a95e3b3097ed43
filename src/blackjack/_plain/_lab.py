"""A lab game in lines of text. The lab program prints the same, which a test holds it to."""

from collections.abc import Sequence

from blackjack import lab
from blackjack._cards import BEST_TOTAL, Card, Rank, Suit, hand_total
from blackjack._games import LAB, Move, View, hand_in_play
from blackjack._plain._table import PlainTable
from blackjack._rounds import Result
from blackjack._text.figures import padded, width_of
from blackjack._text.game import mover, outcome_lines

NAME_WIDTH, COLUMN_WIDTH = 8, 7


def _status(hand: lab.Hand) -> str:
    if hand.result and hand.is_bust:
        return f"bust/{hand.result.value}"
    if hand.result:
        return hand.result.value
    if hand.is_bust:
        return "bust"
    return "hold" if hand.held else ""


def _ending(cards: Sequence[Card]) -> str:
    """Why the card just drawn is the hand's last, if it is."""
    if hand_total(cards) > BEST_TOTAL:
        return ": bust"
    if len(cards) == LAB.card_limit:
        return ": five cards, the limit"
    return ""


class LabTable(PlainTable):
    welcome = "Blackjack, lab rules. Type ? for the rules or q to quit."
    _shown_round = 0

    @property
    def view(self) -> lab.View:
        assert isinstance(self.session.view, lab.View)
        return self.session.view

    def question(self) -> str:
        total = self.total(hand_in_play(self.view), ", you have {}")
        return f"{mover(self.view, self.session.names)}{total}."

    def show_table(self, view: View) -> None:
        assert isinstance(view, lab.View)
        print()
        self._print_row("", [f"Card {n + 1}" for n in range(LAB.card_limit)], "Total", "Result")
        bust = (view.dealer_total or 0) > BEST_TOTAL
        self._print_row("Dealer", self._cards(view.dealer), view.dealer_total or "", "bust" * bust)
        for name, hand in zip(self.session.names, view.hands, strict=True):
            total = self.total(hand, f"{hand.total}")
            self._print_row(name, self._cards(hand.cards), total, _status(hand))
        print()

    def show_changes(self, before: View | None, after: View) -> None:
        if not after.over and (before is None or self.view.round != self._shown_round):
            self._shown_round = self.view.round
            self.show_table(after)

    def show_move(self, before: View, move: Move, after: View) -> None:
        name, hand = mover(before, self.session.names), self.view.hands[before.turn or 0]
        if hand.held:
            print(f"{name} holds{self.total(hand, f' on {hand.total}')}.")
            return
        card = self.terminal.show_card(hand.cards[-1])
        total = self.total(hand, f" and has {hand.total}")
        print(f"{name} draws {card}{total}{_ending(hand.cards)}.")

    def show_results(self) -> None:
        self._show_dealers_turn()
        _roll, *results = outcome_lines(self.view, self.session.names)
        self.show_table(self.view)
        print(*results, "\nScore", sep="\n")
        for name, score in self.session.scores.items():
            won, lost, pushed = (score[result] for result in Result)
            print(f"  {name}: {won} won, {lost} lost, {pushed} pushed")
        if self.session.options.show_deck:
            self.show_deck()

    def _show_dealers_turn(self) -> None:
        cards = [card for card in self.view.dealer if card]
        hidden = self.terminal.show_card(cards[0])
        print(f"\nThe dealer turns over {hidden} and has {hand_total(cards[:2])}.")
        self.terminal.say(
            f"The dealer rolled {self.view.dealer_draws} (a random 0 to 3), and draws that many "
            "cards unless bust: the roll decides, not the total."
        )
        for count in range(3, len(cards) + 1):
            so_far = cards[:count]
            card = self.terminal.show_card(so_far[-1])
            print(f"The dealer draws {card} and has {hand_total(so_far)}{_ending(so_far)}.")

    def show_deck(self) -> None:
        hands = [self.view.dealer, *(hand.cards for hand in self.view.hands)]
        owners = {card: owner for owner, cards in enumerate(hands) for card in cards}
        print("\nThe deck: 0 is the dealer, 1 to 4 a player, a space free")
        print("      rank" + "".join(f"{rank:3}" for rank in Rank))
        print("suit      " + "".join(f"{Card(rank, Suit.SPADES).label()[:-1]:>3}" for rank in Rank))
        for suit in Suit:
            cells = "".join(f"[{owners.get(Card(rank, suit), ' ')}]" for rank in Rank)
            print(f"{suit:d} {suit.name.lower():8} {cells}")

    def _print_row(self, name: str, cards: Sequence[str], total: object, status: str) -> None:
        blanks = [""] * (LAB.card_limit - len(cards))
        texts = (*cards, *blanks, str(total), f" {status}")
        columns = [text.rjust(COLUMN_WIDTH) for text in texts]
        width = max(NAME_WIDTH, *map(width_of, self.session.names))
        print((padded(name, width) + "".join(columns)).rstrip())

    def _cards(self, cards: Sequence[Card | None]) -> list[str]:
        return [self.terminal.show_card(card, COLUMN_WIDTH) for card in cards]

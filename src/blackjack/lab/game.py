"""The lab's engine: its deck and its rules. A "point" is a point of the assignment."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from blackjack.core.cards import BEST_TOTAL, CARD_NAMED, Card, Rank, Suit, as_cards, hand_total
from blackjack.core.errors import IllegalAction
from blackjack.core.rounds import Transcript, check_players, compare_totals
from blackjack.lab.view import Hand, Move, Rules, View

FREE = " "  # The mark of a card that nobody holds.
DEALER = 0  # The dealer's digit in the deck. Players are 1 to 4.
MAX_DEALER_DRAWS = 3  # Points 1c and 7.


def pick(rng: Random, choices: int) -> int:
    """A random number from 0 to choices - 1, each as likely as the others."""
    # Only random() is sure to repeat from a seed on every version of Python.
    return int(rng.random() * choices)


class Deck:
    """A new 52-card deck that records who was dealt each card."""

    def __init__(self, rng: Random, chosen: Sequence[Card]) -> None:
        if len(set(chosen)) < len(chosen):
            raise ValueError("the deck holds each card only once")
        # Points 3a and 3b: a row for each suit, a column for each rank.
        self.cells = [[FREE for _ in Rank] for _ in Suit]
        self.rng = rng
        self.chosen = tuple(chosen)  # Dealt first, to set up a test.
        self.dealt: list[Card] = []

    def deal(self, owner: int) -> Card:
        """Give a free card to the dealer (0) or to a player (1 to 4)."""
        if len(self.dealt) < len(self.chosen):
            card = self.chosen[len(self.dealt)]
        else:
            card = self.pick_free_card()
        # Points 3i and 3j: the owner's digit keeps the card from a second deal.
        self.cells[card.suit][card.rank] = str(owner)
        self.dealt.append(card)
        return card

    def pick_free_card(self) -> Card:
        """Pick a suit and a rank until their cell is a space (point 3i)."""
        # A game uses 25 cards at most, so a free one is always there.
        while True:
            suit = pick(self.rng, len(Suit))
            rank = pick(self.rng, len(Rank))
            if self.cells[suit][rank] == FREE:
                return Card(Rank(rank), Suit(suit))


class Game:
    """One game, dealt as it is made. Read `view`, then `apply` a move.

    To set up a test, `cards` are dealt first and `dealer_draws` fixes the
    dealer's number. All else is left to the random generator `rng`.
    """

    def __init__(
        self,
        players: int = 1,
        *,
        rng: Random | None = None,
        cards: Iterable[Card] | str = (),
        dealer_draws: int | None = None,
    ) -> None:
        check_players(players)
        if dealer_draws not in (None, *range(MAX_DEALER_DRAWS + 1)) or type(dealer_draws) is float:
            raise ValueError(f"the dealer draws 0 to {MAX_DEALER_DRAWS} cards")
        rng = rng or Random()
        self._deck = Deck(rng, as_cards(cards, 1))  # Point 3: a new deck for each game.
        self._dealer: list[Card] = []
        self._hands = [Hand(()) for _ in range(players)]
        self._turn: int | None = 0
        self._round = 1
        self._moves: list[Move] = []

        # Point 6: two cards each, dealt one at a time around the table.
        for _ in range(2):
            for index in range(players):
                self._deal_to(index)
            self._dealer.append(self._deck.deal(DEALER))

        # Points 1c and 7: chance decides how many cards the dealer will draw.
        if dealer_draws is None:
            dealer_draws = pick(rng, MAX_DEALER_DRAWS + 1)
        self._dealer_draws = dealer_draws

    @property
    def view(self) -> View:
        """The game with the dealer's secrets left out (points 1a and 1d)."""
        over = self._turn is None
        return View(
            dealer=tuple(self._dealer) if over else (None, self._dealer[1]),
            dealer_total=hand_total(self._dealer) if over else None,
            dealer_draws=self._dealer_draws if over else None,
            hands=tuple(self._hands),
            turn=self._turn,
            round=self._round,
        )

    def apply(self, move: Move) -> None:
        """Draw or hold for the player whose turn it is (point 8)."""
        if self._turn is None:
            raise IllegalAction("The game is over")
        if move is Move.DRAW:
            self._deal_to(self._turn)
        elif move is Move.HOLD:
            self._hands[self._turn] = replace(self._hands[self._turn], held=True)
        else:
            raise IllegalAction("A move is to draw or to hold")
        self._moves.append(move)
        self._pass_turn(self._turn)

    def _deal_to(self, index: int) -> None:
        """Add a card to a player's hand."""
        card = self._deck.deal(owner=index + 1)
        self._hands[index] = Hand((*self._hands[index].cards, card))

    def _pass_turn(self, last: int) -> None:
        """Go to the next hand in play (point 10), or end the game (point 11)."""
        in_play = [index for index, hand in enumerate(self._hands) if hand.in_play]
        later = [index for index in in_play if index > last]
        if later:
            self._turn = later[0]
        elif in_play:
            self._turn = in_play[0]
            self._round += 1
        else:
            self._turn = None
            self._play_dealer()
            self._settle()

    def _play_dealer(self) -> None:
        """Draw the number rolled, stopping only on a bust (points 1b, 7, 9)."""
        for _ in range(self._dealer_draws):
            if hand_total(self._dealer) > BEST_TOTAL:
                break
            self._dealer.append(self._deck.deal(DEALER))

    def _settle(self) -> None:
        """Give each hand its result against the dealer."""
        for index, hand in enumerate(self._hands):
            result, reason = compare_totals(hand.total, hand_total(self._dealer))
            self._hands[index] = replace(hand, result=result, reason=reason)

    def transcript(self) -> Transcript:
        return {
            "rules": str(Rules()),
            "players": len(self._hands),
            "cards": " ".join(map(str, self._deck.dealt)),
            "moves": [move.value for move in self._moves],
            "dealer_draws": self._dealer_draws,
        }

    @classmethod
    def restore(cls, transcript: Transcript) -> tuple[list[tuple[View, Move]], "Game"]:
        """Each move with the view before it, and the game after them all."""
        cards = [CARD_NAMED[name] for name in transcript["cards"].split()]
        game = cls(transcript["players"], cards=cards, dealer_draws=transcript["dealer_draws"])
        steps = []
        for move in map(Move, transcript["moves"]):
            steps.append((game.view, move))
            game.apply(move)
        return steps, game

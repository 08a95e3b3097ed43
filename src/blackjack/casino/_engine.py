"""The table as the product plays it, with what the public `Table` leaves out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from random import Random

from blackjack._cards import CARD_NAMED, DECK, Card
from blackjack._rounds import Transcript
from blackjack.casino._rules import Rules
from blackjack.casino._table import FIRST_BANKROLL, Table
from blackjack.casino._view import Move, View

MAX_SEATS = 7
_ENDLESS = Decimal(10**18)


class Engine(Table):
    """It has more seats, limits for bets, chips that are kept elsewhere, and transcripts."""

    _most_seats = MAX_SEATS

    def __init__(
        self,
        rules: Rules | str,
        players: int,
        *,
        bankroll: int = FIRST_BANKROLL,
        rng: Random | None = None,
        cards: Sequence[Card] = (),
        limits: tuple[int, int] | None = None,
        computers: int = 0,
    ) -> None:
        self._limits = limits or self._limits
        super().__init__(rules, players, bankroll=bankroll, rng=rng, cards=cards)
        self._computers = computers
        self.set_bankrolls(dict.fromkeys(range(computers), _ENDLESS))

    def open_round(self) -> None:
        """Ask for bets from the first seat on, whether a round has ended or none was dealt."""
        if self._round:
            self.next_round()
        else:
            self._ask_for_bet(0)

    def set_bankrolls(self, bankrolls: Mapping[int, Decimal]) -> None:
        """Give seats the chips that they really have, with this round's stakes among them."""
        for index, bankroll in bankrolls.items():
            if self._question and bankroll != self._seats[index].bankroll:
                self._change_chips(index, bankroll)

    def stakes(self) -> dict[int, Decimal]:
        """The chips on the table, for each seat that has any there."""
        view = self.view
        if view.dealer:
            staked = [seat.bankroll - seat.spare for seat in view.seats]
        else:
            staked = [Decimal(seat.bet) for seat in view.seats[: view.turn or 0]]
        return {index: chips for index, chips in enumerate(staked) if chips}

    def transcript(self) -> Transcript:
        gone = Counter(self._shoe.gone_before_round)
        changes = [(when, index, str(bankroll)) for when, index, bankroll in self._chip_changes]
        rare = {
            "chip_changes": changes,
            "limits": self._limits[1] and self._limits,
            "computers": self._computers,
        }
        return {
            "rules": str(self._rules),
            "players": len(self._seats),
            "cards": " ".join(map(str, self._shoe.dealt)),
            "moves": [move.value for move in self._moves],
            "bets": [seat.bet for seat in self._seats],  # 0 for a seat that has left.
            "bankrolls": list(map(str, self._opening)),
            "discards": "".join(str(gone[card]) for card in DECK),  # Each card's copies gone.
        } | {name: value for name, value in rare.items() if value}

    @classmethod
    def restore(cls, transcript: Transcript) -> tuple[list[tuple[View, Move]], "Engine"]:
        """Each move with the view before it, and the table after them all."""
        cards = [CARD_NAMED[name] for name in transcript["cards"].split()]
        limits, computers = transcript.get("limits"), transcript.get("computers", 0)
        table = cls(
            transcript["rules"],
            transcript["players"],
            cards=cards,
            limits=limits and (int(limits[0]), int(limits[1])),
            computers=computers,
        )
        return table._take_up(transcript), table

    def _take_up(self, transcript: Transcript) -> list[tuple[View, Move]]:
        copies = zip(DECK, transcript["discards"], strict=True)
        self._shoe.restore([card for card, gone in copies for _ in range(int(gone))])
        stakes = zip(self._seats, transcript["bets"], transcript["bankrolls"], strict=True)
        for seat, bet, bankroll in stakes:
            seat.bet, seat.bankroll, seat.has_left = int(bet), Decimal(bankroll), not bet
        self._deal(self._shoe.draw)
        changes = [
            (when, i, Decimal(chips)) for when, i, chips in transcript.get("chip_changes", ())
        ]
        return self._play_again(list(map(Move, transcript["moves"])), changes)

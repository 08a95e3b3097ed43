"""The table as the product plays it, with what the public `Table` leaves out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from random import Random

from blackjack._cards import CARD_NAMED, DECK, Card
from blackjack._rounds import Transcript
from blackjack.casino._rules import Rules
from blackjack.casino._table import FIRST_BANKROLL, ChipChange, Table
from blackjack.casino._view import Move, View

MAX_SEATS = 7
_COMPUTERS_BANKROLL = Decimal(10**18)  # So that they never run out.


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
        owners: Sequence[int] = (),
    ) -> None:
        """`owners` has a number for each seat. Seats with the same number share a purse."""
        if owners and len(owners) != players:
            raise ValueError(f"{players} seats cannot have {len(owners)} owners")
        self._owners = tuple(owners)
        self._limits = limits or self._limits
        super().__init__(rules, players, bankroll=bankroll, rng=rng, cards=cards)
        self._computers = computers
        self.set_bankrolls(dict.fromkeys(range(computers), _COMPUTERS_BANKROLL))

    def open_round(self) -> None:
        """Ask for bets from the first seat on, whether a round has ended or none was dealt."""
        if self._round:
            self.next_round()
        else:
            self._open_betting()

    def set_bankrolls(self, bankrolls: Mapping[int, Decimal]) -> None:
        """Give seats' purses the chips that they really hold, this round's stakes included."""
        for index, bankroll in bankrolls.items():
            if self._turn and bankroll != self._seats[index].purse.bankroll:
                self._change_chips(index, bankroll)

    def stakes(self) -> dict[int, Decimal]:
        """The chips on the table, for each seat that has any there."""
        return {index: seat.staked for index, seat in enumerate(self._seats) if seat.staked}

    def transcript(self) -> Transcript:
        gone = Counter(self._shoe.gone_before_round)
        transcript: Transcript = {
            "rules": str(self._rules),
            "players": len(self._seats),
            "cards": " ".join(map(str, self._shoe.dealt)),
            "moves": [move.value for move in self._moves],
            "bets": [seat.bet for seat in self._seats],  # 0 for a seat that does not play.
            "bankrolls": [str(bankroll) for bankroll in self._opening_bankrolls],
            "discards": "".join(str(gone[card]) for card in DECK),  # Each card's copies gone.
        }
        if self._chip_changes:
            transcript["chip_changes"] = [
                (change.moves_before, change.seat, str(change.bankroll))
                for change in self._chip_changes
            ]
        _, most = self._limits
        if most:
            transcript["limits"] = self._limits
        if self._computers:
            transcript["computers"] = self._computers
        if self._owners:
            transcript["owners"] = self._owners
        return transcript

    @classmethod
    def restore(cls, transcript: Transcript) -> tuple[list[tuple[View, Move]], "Engine"]:
        """Each move with the view before it, and the table after them all."""
        limits = None
        if transcript.get("limits"):
            least, most = transcript["limits"]
            limits = int(least), int(most)
        table = cls(
            transcript["rules"],
            transcript["players"],
            cards=[CARD_NAMED[name] for name in transcript["cards"].split()],
            limits=limits,
            computers=transcript.get("computers", 0),
            owners=transcript.get("owners", ()),
        )
        return table._take_up(transcript), table

    def _take_up(self, transcript: Transcript) -> list[tuple[View, Move]]:
        discards: list[Card] = []
        for card, copies in zip(DECK, transcript["discards"], strict=True):
            discards += [card] * int(copies)
        self._shoe.restore(discards)

        bets = [int(bet) for bet in transcript["bets"]]
        self._set_out(bets, [Decimal(bankroll) for bankroll in transcript["bankrolls"]])
        for seat in self._seats:
            seat.has_left = not seat.purse.bets
        self._deal(self._shoe.draw)

        moves = [Move(word) for word in transcript["moves"]]
        chip_changes = [
            ChipChange(moves_before, seat, Decimal(bankroll))
            for moves_before, seat, bankroll in transcript.get("chip_changes", ())
        ]
        return self._play_again(moves, chip_changes)

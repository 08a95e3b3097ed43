"""The table as a session uses it: with saved chips, and a transcript of each round."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from blackjack.casino.rules import Rules
from blackjack.casino.seats import Purse
from blackjack.casino.side_bet_terms import read_terms
from blackjack.casino.table import ChipChange, Table
from blackjack.casino.view import Move, View
from blackjack.core.cards import CARD_NAMED
from blackjack.core.rounds import Transcript

_stored_rules = lru_cache(maxsize=16)(Rules.parse)  # A history has the same few by the thousand.


class Engine(Table):
    """A table whose chips are kept in a store, and whose rounds can be saved and resumed."""

    def set_bankrolls(self, bankrolls: Mapping[int, Decimal]) -> None:
        """Give seats' purses the chips that they really hold, this round's stakes included."""
        if not self._turn:
            return
        for index, bankroll in bankrolls.items():
            purse = self._betting.seats[index].purse
            if bankroll == purse.bankroll:
                continue
            if self._round:
                self._change_chips(index, bankroll)
            else:
                purse.bankroll = bankroll
        if not self._round:
            self._ask_for_bet()

    @property
    def purses(self) -> Sequence[Purse]:
        """The people's."""
        return self._people

    def seat_people(self, purses: Sequence[Purse | None]) -> None:
        """Before any bet: other people at the same shoe. None is for a newcomer."""
        self._people = [purse or Purse(self.fresh_bankroll) for purse in purses]
        self._seat_computers(self.computers)

    def ask_first(self, person: int) -> None:
        """Before the deal: turn to this person, for as long as they have a stake to place."""
        self._betting.asked_first = [self._people[person]]
        self._ask_for_bet()

    def stakes(self) -> dict[int, Decimal]:
        """The chips on the table, for each seat that has any there."""
        seats = enumerate(self._betting.seats)
        return {index: seat.staked for index, seat in seats if seat.staked}

    def transcript(self) -> Transcript:
        seats = self._betting.seats
        transcript: Transcript = {
            "rules": str(self._rules),
            "players": len(seats),
            "cards": " ".join(map(str, self._shoe.dealt)),
            "moves": [move.value for move in self._moves],
            "bets": [seat.bet for seat in seats],  # 0 for a seat that does not play.
            "bankrolls": [str(bankroll) for bankroll in self._opening_bankrolls],
            "discards": "".join(map(str, self._shoe.copies_gone)),
        }
        if self._chip_changes:
            transcript["chip_changes"] = [
                (change.moves_before, change.seat, str(change.bankroll))
                for change in self._chip_changes
            ]
        _, most = self._betting.limits
        if most:
            transcript["limits"] = self._betting.limits
        if self.computers:
            transcript["computers"] = self.computers
        if max(self.spots) > 1:
            transcript["spots"] = self.spots
        if self._betting.side_bets:
            transcript["side_bets"] = [str(side_bet) for side_bet in self._betting.side_bets]
            transcript["side_stakes"] = [dict(seat.side_stakes) for seat in seats]
        if any(purse.is_watching for purse in self._people):
            transcript["watching"] = [purse.is_watching for purse in self._people]
        return transcript

    @classmethod
    def restore(cls, transcript: Transcript) -> tuple[list[tuple[View, Move]], "Engine"]:
        """Each move with the view before it, and the table after them all."""
        limits = None
        if transcript.get("limits"):
            least, most = transcript["limits"]
            limits = int(least), int(most)
        computers = transcript.get("computers", 0)
        spots = transcript.get("spots")
        table = cls(
            _stored_rules(transcript["rules"]),
            computers + len(spots) if spots else transcript["players"],
            cards=[CARD_NAMED[name] for name in transcript["cards"].split()],
            limits=limits,
            computers=computers,
            side_bets=[read_terms(text).bet for text in transcript.get("side_bets", ())],
        )
        if spots:
            table.reseat(spots)
        table._restore_stakes(transcript)
        return table._restore_round(transcript), table

    def _restore_stakes(self, transcript: Transcript) -> None:
        seats = self._betting.seats
        for seat, bet in zip(seats, transcript["bets"], strict=True):
            seat.bet = int(bet)
        if self._betting.side_bets:
            for seat, stakes in zip(seats, transcript["side_stakes"], strict=True):
                seat.side_stakes = {name: int(stake) for name, stake in stakes.items()}
        self._stake_again([Decimal(bankroll) for bankroll in transcript["bankrolls"]])
        for purse, is_watching in zip(self._people, transcript.get("watching", ()), strict=False):
            purse.is_watching = bool(is_watching)
        for purse in self._people:
            purse.has_left = not (purse.bets or purse.is_watching)

    def _restore_round(self, transcript: Transcript) -> list[tuple[View, Move]]:
        self._shoe.restore([int(copies) for copies in transcript["discards"]])
        if not any(purse.bets for purse in self._betting.purses):
            raise ValueError("nobody has bet")
        self._deal(self._shoe.draw)

        moves = [Move(word) for word in transcript["moves"]]
        chip_changes = [
            ChipChange(moves_before, seat, Decimal(bankroll))
            for moves_before, seat, bankroll in transcript.get("chip_changes", ())
        ]
        return self._play_again(moves, chip_changes)

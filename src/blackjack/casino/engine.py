"""The table as the product plays it, with what the public `Table` leaves out."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from random import Random

from blackjack.casino.rules import Rules
from blackjack.casino.seats import Purse
from blackjack.casino.side_bet_terms import read_terms
from blackjack.casino.table import FIRST_BANKROLL, ChipChange, Table
from blackjack.casino.view import Move, View
from blackjack.casino.wagers import Proposition
from blackjack.core.cards import CARD_NAMED, Card
from blackjack.core.errors import IllegalAction
from blackjack.core.rounds import Phase, Transcript

MAX_SEATS = 7
MAX_SPOTS = 3  # The seats that one person may play.
_COMPUTERS_BANKROLL = Decimal(10**18)  # So that they never run out.
_stored_rules = lru_cache(maxsize=16)(Rules.parse)  # A history has the same few by the thousand.


def check_seating(computers: int, spots: Sequence[int]) -> None:
    """IllegalAction unless the computers fit with people who each have so many spots."""
    if not all(1 <= count <= MAX_SPOTS for count in spots):
        raise IllegalAction(f"A person plays 1 to {MAX_SPOTS} spots")
    seats = computers + sum(spots)
    if seats > MAX_SEATS:
        raise IllegalAction(f"That makes {seats} spots, and the table has {MAX_SEATS}")


class Engine(Table):
    """It adds computers, spots, side bets, limits, saved chips and transcripts."""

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
        side_bets: Sequence[Proposition] = (),
    ) -> None:
        """The first `computers` of the players are computers. All have one seat, until `reseat`."""
        super().__init__(rules, players - computers, bankroll=bankroll, rng=rng, cards=cards)
        if limits:
            self._betting.limits = limits
        self._betting.side_bets = tuple(side_bets)
        self._people = list(self._betting.purses)
        self._computers: list[Purse] = []
        self._has_stand_in = False
        self._seat_computers(computers)

    @property
    def computers(self) -> int:
        """They have the first seats."""
        return len(self._computers)

    @property
    def regular_computers(self) -> int:
        """Without one that sits in for a single round."""
        return 0 if self._has_stand_in else self.computers

    @property
    def fresh_bankroll(self) -> Decimal:
        """What a person has after a fresh start."""
        return self._betting.fresh_bankroll

    @property
    def spots(self) -> list[int]:
        """How many seats each person has."""
        return [len(purse.seats) for purse in self._people]

    # Before the deal.

    def open_round(self) -> None:
        """Ask for bets from the first seat on, whether a round has ended or none was dealt."""
        if self._round:
            self.next_round()
        else:
            self._open_betting()

    def stack(self, cards: Sequence[Card]) -> None:
        """Deal these next, as an exam does. They must all be in the shoe."""
        self._shoe.stack(cards)

    def reseat(self, spots: Sequence[int]) -> None:
        """The seats that stay keep their stakes."""
        if self._round:
            raise IllegalAction("Seats change between rounds")
        check_seating(self.computers, spots)
        for purse, count in zip(self._people, spots, strict=True):
            purse.take_seats(count)
            if purse.has_left or purse.is_watching:
                purse.sit_out()
        self._seat_computers(self.computers)

    def watch(self) -> None:
        """The person who is asked for a bet sits this round out, on all their spots."""
        purse = self._purse_asked_to_bet()
        purse.is_watching = True
        purse.sit_out()
        self._ask_for_bet()

    def change_shoe(self) -> None:
        """Everyone goes to a freshly shuffled shoe, and takes their bets along."""
        self._purse_asked_to_bet()
        self._shoe.shuffle()
        self._open_betting()

    def _purse_asked_to_bet(self) -> Purse:
        view = self.view
        if view.phase is not Phase.BET or view.turn is None:
            raise IllegalAction("That is done in place of a bet")
        return self._betting.seats[view.turn].purse

    def _seat_computers(self, count: int) -> None:
        del self._computers[count:]
        while len(self._computers) < count:
            self._computers.append(Purse(_COMPUTERS_BANKROLL, is_computers=True))
        self._betting.seat([*self._computers, *self._people])
        self._ask_for_bet()

    def _open_betting(self) -> None:
        self._betting.clear()
        if self._has_stand_in:
            self._has_stand_in = False
            self._seat_computers(0)
        else:
            self._ask_for_bet()

    def _close_betting(self) -> None:
        """Computers play only while a person plays or watches."""
        if not any(purse.bets or purse.is_watching for purse in self._people):
            return
        if any(purse.bets for purse in self._betting.purses):
            self._deal(self._shoe.draw)
        else:  # A computer sits in, so that there is a round to watch.
            self._has_stand_in = True
            self._seat_computers(1)

    # Chips that are kept elsewhere.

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

    def stakes(self) -> dict[int, Decimal]:
        """The chips on the table, for each seat that has any there."""
        seats = enumerate(self._betting.seats)
        return {index: seat.staked for index, seat in seats if seat.staked}

    # Transcripts.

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

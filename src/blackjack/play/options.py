"""How the user asked to play."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from blackjack import casino
from blackjack.core.errors import quote
from blackjack.games import LAB, Rules

if TYPE_CHECKING:
    from blackjack.strategy.repertoire import Repertoire

PACE = 0.12  # Seconds for each card of the deal.
UNIT = 10  # The first bet on offer, and a counter's bet of 1 where no limit says otherwise.

Limits = tuple[int, int]


class Options(NamedTuple):
    rules: Rules = LAB
    players: int | None = None
    names: tuple[str, ...] = ()
    computers: int = 0
    spots: int = 1  # For each person.
    side_bets: str | None = None  # As `--side-bets` takes them.
    limits: Limits | None = None
    games: int | None = None
    seed: int | None = None
    cards: str | None = None
    dealer_draws: int | None = None
    bet: int | None = None
    bankroll: int | None = None
    pace: float = PACE
    show_deck: bool = False
    coach: bool = False
    train: bool = False
    counting: str | None = None  # The system that the people count by, as it was typed.
    spread: str | None = None
    repertoire: "Repertoire | None" = None  # Their index plays, if not all the computed ones.
    unit: int | None = None  # The chips in the spread's bet of 1.
    leave: int | None = None  # The count at which, or below, the counter changes shoes.
    hide_totals: bool = False
    log: str | None = None
    no_save: bool = False
    ascii: bool = False
    given: frozenset[str] = frozenset()  # Those that were on the command line.
    # Only remembered: how many sat at the last casino table, and each person's last bet.
    last_players: int | None = None
    last_bets: Mapping[str, int] = {}

    @property
    def saves(self) -> bool:
        """Practice games neither read nor change what is stored."""
        practice = (self.seed, self.cards, self.dealer_draws) != (None, None, None)
        return not (practice or self.no_save)

    @property
    def people(self) -> int | None:
        """How many play, if that need not be asked."""
        return len(self.names) or self.players

    @property
    def least_bet(self) -> int:
        return self.limits[0] if self.limits else 1

    @property
    def side_bet_terms(self) -> tuple[casino.SideBetTerms, ...]:
        return casino.read_side_bets(self.side_bets) if self.side_bets else ()

    @property
    def side_stakes_are_set(self) -> bool:
        """Whether no side bet's stake need be asked for."""
        return all(terms.stake for terms in self.side_bet_terms)

    def check_table(self) -> None:
        """ValueError if the seats or the bets cannot be."""
        self._check_seats()
        self._check_bets()
        self._check_leaving()

    def _check_seats(self) -> None:
        people = self.people or 1
        if self.names and self.players not in (None, people):
            raise ValueError(f"there are {people} names, but {self.players} players")
        spots = people * self.spots
        if self.spots > 1 and spots + self.computers > casino.MAX_SEATS:
            company = ", counting the computers'" if self.computers else ""
            raise ValueError(
                f"{self.spots} spots for each person make {spots + self.computers}{company},"
                f" and a table has {casino.MAX_SEATS}"
            )
        if people + self.computers > casino.MAX_SEATS:
            room = casino.MAX_SEATS - people
            raise ValueError(
                f"a table has {casino.MAX_SEATS} seats, so {room} computers at most here"
            )

    def _check_bets(self) -> None:
        least, most = self.limits or (1, casino.MAX_BANKROLL)
        if self.bet and not least <= self.bet <= most:
            raise ValueError(
                f"the bet of {self.bet:,} is outside the limits, {least:,} to {most:,}"
            )
        if self.bankroll and self.bankroll < least:
            raise ValueError(f"{self.bankroll:,} chips cannot pay the least bet, {least:,}")

    def _check_leaving(self) -> None:
        if self.leave is None or not (self.counting and self.rules.has_bets):
            return
        from blackjack.strategy.counting import read_system

        first_count = read_system(self.counting).count((), self.rules.decks)
        if self.leave >= first_count:
            raise ValueError(
                f"to leave at a count of {self.leave} is to leave every shoe before its first"
                f" round, since a fresh one counts {first_count}"
            )


def tidy_side_bets(text: str) -> str | None:
    """As the options keep them. ValueError if they cannot be read."""
    return ",".join(map(str, casino.read_side_bets(text))) or None


def read_limits(text: str) -> Limits | None:
    if text.strip().lower() == "none":
        return None
    chips = r"\$?([0-9]{1,10}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3})"
    match = re.fullmatch(rf"{chips} *(?:[-\u2010-\u2015/]|to) *{chips}", text.strip())
    if match:
        least, most = (int(end.replace(",", "")) for end in match.groups())
        if 1 <= least <= most <= casino.MAX_BANKROLL:
            return least, most
    raise ValueError(f"{quote(text)} is not the least and the most bet, like 10-500, or none")

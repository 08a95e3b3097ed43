"""How the user asked to play, and what the full screen remembers of it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from blackjack import casino
from blackjack._errors import printable, quote
from blackjack._games import LAB, Rules, read_rules
from blackjack._rounds import MAX_PLAYERS, person_key

LONGEST_NAME = 30
PACE = 0.12  # Seconds for each card of the deal.
UNIT = 10  # The first bet on offer, and a counter's bet of 1 where no limit says otherwise.

Limits = tuple[int, int]


class Options(NamedTuple):
    rules: Rules = LAB
    players: int | None = None
    names: tuple[str, ...] = ()
    computers: int = 0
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

    def check_table(self) -> None:
        """ValueError if the seats or the bets cannot be."""
        people = self.people or 1
        if self.names and self.players not in (None, people):
            raise ValueError(f"there are {people} names, but {self.players} players")
        if people + self.computers > casino.MAX_SEATS:
            room = casino.MAX_SEATS - people
            raise ValueError(
                f"a table has {casino.MAX_SEATS} seats, so {room} computers at most here"
            )
        least, most = self.limits or (1, casino.MAX_BANKROLL)
        if not least <= (self.bet or least) <= most:
            raise ValueError(
                f"the bet of {self.bet:,} is outside the limits, {least:,} to {most:,}"
            )
        if (self.bankroll or least) < least:
            raise ValueError(f"{self.bankroll:,} chips cannot pay the least bet, {least:,}")


def read_name(text: str) -> str:
    name = re.sub(" +", " ", unicodedata.normalize("NFC", text).strip())
    if printable(name) != name:
        raise ValueError(f"the name {quote(text)} holds a character that cannot be shown")
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise ValueError("a name is empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"the name {quote(text)} is over the limit of {LONGEST_NAME} characters")
    return name


def read_names(text: str) -> tuple[str, ...]:
    names = tuple(map(read_name, re.split("[,\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}]", text)))
    if len(names) > MAX_PLAYERS:
        raise ValueError(f"{len(names)} people are named, and {MAX_PLAYERS} can play")
    keys = list(map(person_key, names))
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise ValueError(f"{quote(name)} is named twice; letter case makes no difference")
    return names


def read_limits(text: str) -> Limits | None:
    if text.strip().lower() == "none":
        return None
    chips = r"\$?([0-9]{1,10}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3})"
    match = re.fullmatch(rf"{chips} *(?:[-\u2010-\u2015/]|to) *{chips}", text.strip())
    least, most = (int(end.replace(",", "")) for end in match.groups()) if match else (0, 0)
    if not 1 <= least <= most <= casino.MAX_BANKROLL:
        raise ValueError(f"{quote(text)} is not the least and the most bet, like 10-500, or none")
    return least, most


def _checked(read: Callable[[str], object]) -> Callable[[Any], str | None]:
    return lambda text: str(text) if text and read(text) else None


def _recallers() -> dict[str, Callable[[Any], Any]]:
    from blackjack._strategy.counting import read_system
    from blackjack._strategy.spreads import read_spread

    return {
        "rules": read_rules,
        "names": lambda names: read_names(",".join(names)) if names else (),
        "computers": range(casino.MAX_SEATS).index,
        "limits": lambda ends: ends and read_limits("{}-{}".format(*ends)),
        "last_players": lambda count: range(1, MAX_PLAYERS + 1).index(count) + 1,
        "last_bets": lambda bets: {name: int(bet) for name, bet in bets.items()},
        "pace": lambda seconds: min(abs(float(seconds)), 1),
        "counting": _checked(read_system),
        "spread": _checked(read_spread),
        **dict.fromkeys(("coach", "train", "hide_totals"), bool),
    }


# What an option that is given settles besides itself.
_SETTLES = {
    "players": ("names", "last_players"),
    "show_deck": ("rules",),
    "coach": ("train",),
    "train": ("coach",),
    "counting": ("spread",),
}


def with_memory(options: Options, memory: Mapping[str, Any]) -> Options:
    """Options win over what is remembered. What is damaged, or does not fit them, is left out."""
    settled = options.given.union(*(_SETTLES.get(name, ()) for name in options.given))
    for name, recall in _recallers().items() if memory else ():
        if name in memory and name not in settled:
            with suppress(ValueError, TypeError, AttributeError, LookupError):
                recalled = options._replace(**{name: recall(memory[name])})
                recalled.check_table()
                options = recalled
    return options

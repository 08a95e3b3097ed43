"""Side bets as they are typed: NAME[=PAYS][:STAKE], with commas between."""

import re
from decimal import Decimal
from typing import NamedTuple

from blackjack.casino.side_bets import SIDE_BETS
from blackjack.casino.wagers import Proposition
from blackjack.core.errors import quote
from blackjack.core.numbers import whole_in

# Together these keep any win within what the history can store exactly.
MAX_SIDE_STAKE = 1_000_000
MAX_PAYS = 100_000


class SideBetTerms(NamedTuple):
    bet: Proposition
    stake: int | None = None  # None if it is to be asked for.

    def __str__(self) -> str:
        text = self.bet.name if self.bet == SIDE_BETS[self.bet.name] else str(self.bet)
        return f"{text}:{self.stake}" if self.stake else text


def read_side_bets(text: str) -> tuple[SideBetTerms, ...]:
    """The side bets of one table."""
    if text.strip().lower() == "none":
        return ()
    if re.search(r"[0-9],[0-9]+([/:,]|$)", text):
        raise ValueError(
            f"a comma parts two side bets, so write the numbers in {quote(text)} like 1000 or 2.5"
        )
    offered: list[SideBetTerms] = []
    for part in text.split(","):
        terms = read_terms(part)
        if any(other.bet.name == terms.bet.name for other in offered):
            raise ValueError(f"the side bet {terms.bet.name} is named twice")
        offered.append(terms)
    return tuple(offered)


def read_terms(text: str) -> SideBetTerms:
    name_and_pays, has_stake, stake = _without_to_one(text).partition(":")
    name, has_pays, pays = name_and_pays.partition("=")
    bet = _named(name)
    if has_pays:
        bet = bet.paying(_read_pay_table(pays, bet))
    if has_stake:
        return SideBetTerms(bet, _read_stake(stake.strip(), bet))
    return SideBetTerms(bet)


def _without_to_one(text: str) -> str:
    """A table's sign writes its pays as 30:1/10:1/5:1. After the last pay alone, :1 is a stake."""
    to_one = r"\s*:\s*1\s*"
    pays = rf"=(?:[^/:]+{to_one}/)+[^/:]+{to_one}(?=:|$)"
    return re.sub(pays, lambda found: re.sub(to_one, "", found[0]), text)


def _named(text: str) -> Proposition:
    for bet in SIDE_BETS.values():
        if _letters_of(text) in (_letters_of(bet.name), _letters_of(bet.title)):
            return bet
    raise ValueError(f"{quote(text.strip())} is not a side bet; they are {', '.join(SIDE_BETS)}")


def _letters_of(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.lower())


def _read_pay_table(text: str, bet: Proposition) -> list[Decimal]:
    numbers = [number.strip() for number in text.split("/")]
    if len(numbers) != len(bet.outcomes):
        raise ValueError(
            f"the pay table of {bet.name} has {len(bet.outcomes)} numbers, like {bet.pay_table},"
            f" and {quote(text)} has {len(numbers)}"
        )
    pays = []
    for number in numbers:
        if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", number) or Decimal(number) > MAX_PAYS:
            raise ValueError(
                f"{quote(number)} in the pay table of {bet.name} is not a number"
                f" from 0 to {MAX_PAYS:,} with two decimals at most"
            )
        pays.append(Decimal(number))
    return pays


def _read_stake(text: str, bet: Proposition) -> int:
    stake = whole_in(text)
    if stake and stake <= MAX_SIDE_STAKE:
        return stake
    raise ValueError(
        f"the stake {quote(text)} on {bet.name} is not a whole number from 1 to {MAX_SIDE_STAKE:,}"
    )

"""Reads what a counter has and wants, and refuses what no plan could meet."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from blackjack import casino
from blackjack.analysis.simulator.reading import (
    Given,
    SimulationError,
    read_amount,
    read_any_system,
    read_money,
    read_rounds,
)
from blackjack.analysis.simulator.request import Pace, check_seats, read_pace
from blackjack.analysis.simulator.risk import TOLERABLE_RISK
from blackjack.analysis.simulator.runner import MOST_OTHERS
from blackjack.core.errors import quote
from blackjack.core.numbers import whole
from blackjack.games import Rules, read_rules
from blackjack.strategy.counting import HI_LO, LARGEST_COUNT, System
from blackjack.strategy.repertoire import read_top
from blackjack.strategy.spreads import LARGEST_BET, MOST_SPOTS, BetRange

_USUAL_CHIP = 5
_USUAL_ROUNDS = 50_000_000  # That measure a plan, for one seat alone.
_FEWEST_ROUNDS = 100_000


@dataclass(frozen=True)
class Goal:
    rules: casino.Rules
    system: System
    top: int | None  # So many of the index plays are used, if that was asked for.
    others: int
    pace: Pace
    hours: float | None
    money: float
    risk: float
    limits: tuple[int, int]  # In money.
    chip: float
    bets: BetRange  # The limits in chips.
    spots: int
    max_spread: float  # The largest total bet over the least that is not 0.
    rounds: int
    seed: int

    @property
    def bankroll(self) -> float:
        """In chips."""
        return self.money / self.chip


def read_goal(values: Mapping[str, Any]) -> Goal:
    given = Given(values)
    read = given.read
    money = read("money", read_money)
    limits = read("limits", _read_limits, tuple, list)
    if money is None:
        raise SimulationError("money: your bankroll is needed, like 10000")
    if limits is None:
        raise SimulationError("limits: the least and the most bet are needed, like 15-500")
    chip = read("chip", read_money) or _USUAL_CHIP
    bets = _in_chips(limits, chip)
    if money < bets.least * chip:
        raise SimulationError(
            f"money: {money:,.10g} is less than the least bet, {bets.least * chip:,.10g}"
        )

    others = read("computers", whole(0, MOST_OTHERS)) or 0
    spots = read("spots", whole(1, MOST_SPOTS)) or 1
    check_seats("spots", spots, others)
    rules = countable(read("rules", read_rules, *Rules.__args__) or read_rules("casino"), others)
    system = read("count", read_any_system, System) or HI_LO
    check_count(system, rules)
    rounds = read("rounds", read_rounds) or usual_rounds(others, spots)
    if rounds < _FEWEST_ROUNDS:
        raise SimulationError(f"rounds: a plan needs {_FEWEST_ROUNDS:,} at least")
    return Goal(
        rules=rules,
        system=system,
        top=read("top", read_top),
        others=others,
        pace=read_pace(given),
        hours=read("hours", read_amount),
        money=money,
        risk=read("risk", _read_risk) or TOLERABLE_RISK,
        limits=limits,
        chip=chip,
        bets=bets,
        spots=spots,
        max_spread=read("max_spread", _read_max_spread) or math.inf,
        rounds=rounds,
        seed=given.seed(),
    )


def usual_rounds(others: int, spots: int) -> int:
    """Fewer at a fuller table, so that every plan takes about as long."""
    work_a_round = 1 + 0.6 * others + 0.3 * (spots - 1)
    return int(round(_USUAL_ROUNDS / work_a_round, -6))


def countable(rules: Rules, others: int) -> casino.Rules:
    """The rules, if they deal more than one round from a shoe."""
    if not isinstance(rules, casino.Rules):
        raise SimulationError("rules: the lab game has no bets and no shoe to count; try casino")
    cards_to_the_cut = 52 * rules.decks * rules.penetration / 100
    fewest_in_a_round = 2 * (others + 2)
    if cards_to_the_cut <= fewest_in_a_round:
        raise SimulationError(
            f"rules: at {rules.penetration}% the shoe is shuffled before every round,"
            " so there is nothing to count"
        )
    return rules


def check_count(system: System, rules: casino.Rules) -> None:
    if len(set(system.tags)) == 1:
        raise SimulationError("count: the tags are all alike, so they tell nothing of the shoe")
    start = system.start(rules.decks)
    if abs(start) >= LARGEST_COUNT:
        raise SimulationError(
            f"count: it starts at {start}, and bets go only by counts within {LARGEST_COUNT} of 0"
        )


def _read_limits(ends: str | tuple[Any, ...] | list[Any]) -> tuple[int, int]:
    if isinstance(ends, str) or len(ends) != 2:
        raise ValueError("they are two numbers, the least and the most bet")
    least, most = (whole(1, casino.MAX_BANKROLL)(str(end)) for end in ends)
    if least > most:
        raise ValueError(f"the least bet comes first, as in {most}-{least}")
    return least, most


def _in_chips(limits: tuple[int, int], chip: float) -> BetRange:
    least, most = limits
    exact_chip = Decimal(str(chip))
    fewest, most_chips = math.ceil(least / exact_chip), math.floor(most / exact_chip)
    if fewest > most_chips:
        raise SimulationError(
            f"chip: no number of chips of {chip:,.10g} is within the limits, {least:,} to {most:,}"
        )
    if fewest > LARGEST_BET:
        raise SimulationError(f"chip: the least bet would be over {LARGEST_BET:,} of these chips")
    return BetRange(fewest, min(most_chips, LARGEST_BET))


def _read_risk(text: str) -> float:
    found = re.fullmatch(r"(-?[0-9]{0,9}\.?[0-9]{1,9}) ?(%?)", text.strip())
    if not found:
        raise ValueError(f"{quote(text)} is not a risk of ruin, like 5%")
    percent = Decimal(found[1])
    if not 0 < percent < 100:
        raise ValueError(f"{quote(text)} is not a risk above 0% and below 100%")
    if percent < 1 and not found[2]:
        as_share = f"{float(100 * percent):g}%"
        raise ValueError(f"{quote(text)} may mean {as_share} or {percent}%; write the one you mean")
    return float(percent / 100)


def _read_max_spread(text: str) -> float:
    """Such as 12, or 1-12."""
    found = re.fullmatch(r"(?:1 ?(?:-|:|to) ?)?([0-9]{1,9}(?:\.[0-9]{1,9})?)", text.strip())
    if not found or float(found[1]) < 1:
        raise ValueError(f"{quote(text)} is not the largest bet over the least, from 1 up, like 12")
    return float(found[1])

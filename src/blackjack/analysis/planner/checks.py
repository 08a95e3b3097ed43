"""Refuses the options for which no plan could be made."""

from blackjack import casino
from blackjack.analysis.options import PLAN_OPTIONS, ROUNDS, PlanOptions
from blackjack.analysis.simulator.request import check_seats
from blackjack.core.options import OptionError
from blackjack.strategy.counting import LARGEST_COUNT, System
from blackjack.strategy.options import COUNT, RULES
from blackjack.strategy.spreads import LARGEST_BET

_FEWEST_ROUNDS = 100_000


def check_plan(options: PlanOptions) -> None:
    _check_chips(options)
    check_seats(PLAN_OPTIONS["spots"], options.spots, options.computers)
    check_counting(options.system, options.rules, options.computers)
    if 0 < options.rounds < _FEWEST_ROUNDS:
        raise OptionError(ROUNDS, f"a plan needs {_FEWEST_ROUNDS:,} at least")


def _check_chips(options: PlanOptions) -> None:
    bets, chip, (least, most) = options.bets, options.chip, options.limits
    with PLAN_OPTIONS["chip"].at_fault():
        if bets.least > LARGEST_BET:
            raise ValueError(f"the least bet would be over {LARGEST_BET:,} of these chips")
        if bets.least > bets.most:
            raise ValueError(
                f"no number of chips of {chip:,.10g} is within the limits, {least:,} to {most:,}"
            )
    if options.money < bets.least * chip:
        reason = f"{options.money:,.10g} is less than the least bet, {bets.least * chip:,.10g}"
        raise OptionError(PLAN_OPTIONS["money"], reason)


def check_counting(system: System, rules: casino.Rules, others: int) -> None:
    """A shoe must last for more than one round, and the count must say something of it."""
    if rules.why_no_count:
        raise OptionError(RULES, rules.why_no_count)
    cards_to_the_cut = 52 * rules.decks * rules.penetration / 100
    fewest_in_a_round = 2 * (others + 2)
    if cards_to_the_cut <= fewest_in_a_round:
        raise OptionError(
            RULES,
            f"at {rules.penetration}% the shoe is shuffled before every round,"
            " so there is nothing to count",
        )
    if len(set(system.tags)) == 1:
        raise OptionError(COUNT, "the tags are all alike, so they tell nothing of the shoe")
    start = system.start(rules.decks)
    if abs(start) >= LARGEST_COUNT:
        reason = f"it starts at {start}, and bets go only by counts within {LARGEST_COUNT} of 0"
        raise OptionError(COUNT, reason)

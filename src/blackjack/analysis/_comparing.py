"""What tables are worth, and what each single change of rule is worth at one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack._cache import Progress
from blackjack._cores import cores
from blackjack._strategy.chart import Chart
from blackjack.analysis._queries import chart, chart_value, edge, kept_values, table_key
from blackjack.casino import RULES, Rules, choices_of, with_choice

_DIGITS = 12  # Values that agree to so many differ only by rounding.


class Rating(NamedTuple):
    rules: Rules
    chart: Chart
    ev: float  # Best play, from a full shoe.
    chart_ev: float  # The chart, from a full shoe.
    cut_card_ev: float | None = None  # The chart, simulated through whole shoes.
    se: float | None = None  # The standard error of that.


class Change(NamedTuple):
    rule: str  # The field of `Rules`.
    word: str  # As `--rules` takes it: H17, or "no DA3" for a rule that is turned off.
    rules: Rules  # The table after the change.


def rate_table(rules: Rules) -> Rating:
    best_ev = edge(rules=rules).ev
    its_chart = chart(rules=rules)
    return Rating(rules, its_chart, best_ev, chart_value(rules, its_chart).ev)


def with_cut_card(rating: Rating, rounds: int, seed: int, advance: Callable[[int], None]) -> Rating:
    """The rating with its chart simulated. `advance` is told of the rounds as they are played."""
    from blackjack.analysis._simulation.results import estimate_of
    from blackjack.analysis._simulation.runner import Scenario, Simulator

    run = Simulator(Scenario(rating.rules, rating.chart)).run(rounds, seed, cores(), advance)
    if run.interrupted:
        raise KeyboardInterrupt
    estimate = estimate_of(run.tally)
    return rating._replace(cut_card_ev=estimate.ev, se=estimate.se)


def best_tables_first(ratings: Iterable[Rating]) -> list[Rating]:
    """By the exact value, which has no noise. Ties keep their order."""
    return sorted(ratings, key=lambda rating: -round(rating.ev, _DIGITS))


def single_changes(rules: Rules) -> list[Change]:
    """Every other choice of each rule.

    The penetration has none, since the value of a full shoe does not depend on it.
    """
    chosen = choices_of(rules)
    changes = []
    for name in RULES:
        if name == "penetration":
            continue
        for word, choice in RULES[name].choices.items():
            if word != chosen[name].word:
                changed = with_choice(rules, name, choice.value)
                changes.append(Change(name, word or f"no {chosen[name].word}", changed))
    return changes


def changes_of(rules: Rules, progress: Progress = lambda share: None) -> list[tuple[Change, float]]:
    """Each of the `single_changes`, with its gain in `edge`."""
    changes = single_changes(rules)
    tables = [change.rules for change in changes]
    before = _best_ev(rules)
    values = kept_values(["edges", *map(table_key, tables)], _best_ev, tables, progress)
    gains = [value - before if round(value - before, _DIGITS) else 0.0 for value in values]
    return list(zip(changes, gains, strict=True))


def _best_ev(rules: Rules) -> float:
    return edge(rules=rules).ev

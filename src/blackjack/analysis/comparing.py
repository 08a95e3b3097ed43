"""What tables are worth, and what each single change of rule is worth at one."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack import games
from blackjack.analysis.cache import cached_with_progress
from blackjack.analysis.exact import cached_values, chart, chart_value, edge, table_key
from blackjack.casino import RULES, Rules, choices_of, fixed_rules, with_choice
from blackjack.core.progress import Progress, part_of, unwatched

_DIGITS = 12  # Values that agree to so many differ only by rounding.
_MOST_ERROR = 0.00005  # The standard error of a house edge: 0.005 of a percentage point.


class Rating(NamedTuple):
    rules: Rules
    ev: float  # Best play, from a full shoe.
    chart_ev: float  # The chart, from a full shoe.
    cut_card_ev: float  # The chart, through whole shoes. The house edge is this, negated.
    se: float  # The standard error of that.

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {"rules": str(self.rules)}


class Change(NamedTuple):
    rule: str  # The field of `Rules`.
    word: str  # As `--rules` takes it: H17, or "no DA3" for a rule that is turned off.
    rules: Rules  # The table after the change.


def rate_tables(
    tables: Sequence[Rules], progress: Progress, least_rounds: int = 0, seed: int = 0
) -> list[Rating]:
    """The lowest house edge first. Ties keep their order."""
    ratings = []
    for rules in tables:
        best_ev = edge(rules=rules).ev
        chart_ev = _chart_ev(rules)
        effect, se = _cut_card_effect(rules, part_of(progress, 1 / len(tables)), least_rounds, seed)
        ratings.append(Rating(rules, best_ev, chart_ev, chart_ev + effect, se))
    return sorted(ratings, key=lambda rating: -round(rating.cut_card_ev, _DIGITS))


def table_value(rules: games.Rules, progress: Progress = unwatched) -> float:
    """What a round really brings a player of the chart, for a bet of 1.

    Whatever is called the house edge, anywhere, is this figure negated.
    """
    effect, _ = _cut_card_effect(rules, progress)
    return _chart_ev(rules) + effect


def _chart_ev(rules: games.Rules) -> float:
    return chart_value(rules, chart(rules=rules)).ev


def _cut_card_effect(
    rules: games.Rules, progress: Progress, least_rounds: int = 0, seed: int = 0
) -> tuple[float, float]:
    """With its standard error. The usual seed is fixed, so that a table has one house edge."""
    if rules.shuffles_every_round:
        progress(1)
        return 0.0, 0.0

    def solve(progress: Progress) -> tuple[float, float]:
        from blackjack.analysis.simulator.cut_card import measure_cut_card

        its_chart, chart_ev = chart(rules=rules), _chart_ev(rules)
        return measure_cut_card(
            games.casino_only(rules), its_chart, chart_ev, _MOST_ERROR, least_rounds, seed, progress
        )

    effect, se = cached_with_progress(["cut card", str(rules), least_rounds, seed], solve, progress)
    return effect, se


def single_changes(rules: Rules) -> list[Change]:
    """Every other choice of each rule.

    The penetration has none, since the value of a full shoe does not depend on it. Another game
    is a table of its own, and no change of rule.
    """
    chosen = choices_of(rules)
    changes = []
    for name in RULES:
        if name in ("penetration", "variant_word", *fixed_rules(rules)):
            continue
        for word, choice in RULES[name].choices.items():
            if word != chosen[name].word:
                changed = with_choice(rules, name, choice.value)
                changes.append(Change(name, word or f"no {chosen[name].word}", changed))
    return changes


def changes_of(rules: Rules, progress: Progress = unwatched) -> list[tuple[Change, float]]:
    """Each of the `single_changes`, with its gain in `edge`."""
    changes = single_changes(rules)
    tables = [change.rules for change in changes]
    before = _best_ev(rules)
    values = cached_values(["edges", *map(table_key, tables)], _best_ev, tables, progress)
    gains = [value - before if round(value - before, _DIGITS) else 0.0 for value in values]
    return list(zip(changes, gains, strict=True))


def _best_ev(rules: Rules) -> float:
    return edge(rules=rules).ev

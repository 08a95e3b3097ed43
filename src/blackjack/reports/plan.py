"""The counter's plans, in words: sentences and rows for any front end, and the text report."""

import math
import shlex
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack.analysis import Plan, Plans
from blackjack.reports.columns import in_columns
from blackjack.reports.estimates import (
    NumberForm,
    Written,
    as_number,
    as_percent,
    as_risk,
    sign_of,
    written,
)
from blackjack.reports.figures import counted, money
from blackjack.reports.game import assumptions
from blackjack.reports.indices import how_counted
from blackjack.reports.spreads import STYLE_NAMES, bet_words, count_name, step_names
from blackjack.reports.trip import hours_words, trip_lines, trip_source
from blackjack.strategy.counting import SYSTEMS, signed_count, tags_by_rank
from blackjack.strategy.indices import COMPUTED_INDICES
from blackjack.strategy.spreads import read_spread

_DOING = {
    "play-all": "Playing every round",
    "leave": "Leaving poor shoes",
    "back-count": "Back-counting (watching a whole shoe, and betting only at good counts)",
}
_WIDTH = 79


class PlanRow(NamedTuple):
    label: str
    cells: Sequence[str]  # One for each plan.
    intervals: Sequence[str] = ()  # The same, if the cells have 95% intervals. Some may be empty.


def risk_words(risk: float) -> str:
    """A risk as it was asked for."""
    return f"{100 * risk:.9f}".rstrip("0").removesuffix(".") + "%"


def verdict(found: Plans) -> str:
    have = f"With a bankroll of {money(found.money)} and a {risk_words(found.risk)} risk of ruin"
    best = found.best
    if best and sign_of(best):
        name = STYLE_NAMES[best.style]
        if rivals := _rivals_of(best, found.plans):
            others = " or ".join(f'"{STYLE_NAMES[plan.style]}"' for plan in rivals)
            return f'{have}, "{name}" wins {_win(best)} an hour, and {others} may be as good.'
        return f'{have}, the best plan is "{name}": {_win(best)} an hour.'
    if any(_may_be_within(plan, found.risk) for plan in found.plans):
        return f"{have}, it is too close to tell if there is a plan. More rounds would settle it."
    if any(sign_of(plan) > 0 for plan in found.plans):
        return f"{have}, there is no plan: every way that was found to win here risks more."
    return f"{have}, there is no plan: no bets were found that clearly win at this table."


def clear_best(found: Plans) -> Plan | None:
    """The best plan, if luck explains neither its win nor its lead."""
    best = found.best
    if best and sign_of(best) and not _rivals_of(best, found.plans):
        return best
    return None


def _rivals_of(best: Plan, plans: Sequence[Plan]) -> list[Plan]:
    """The others within the risk that may be behind it only by luck."""

    def margin(plan: Plan) -> float:
        return plan.win_per_hour - plan.intervals["win_per_hour"][0]

    rivals = []
    for plan in plans:
        lead = best.win_per_hour - plan.win_per_hour
        if plan is not best and plan.reachable and lead < math.hypot(margin(best), margin(plan)):
            rivals.append(plan)
    return rivals


def _may_be_within(plan: Plan, risk: float) -> bool:
    least_likely_risk, _ = plan.intervals.get("risk_of_ruin", (1, 1))
    return least_likely_risk <= risk


def plan_sentence(plan: Plan, risk: float) -> str:
    """What one style comes to and, if it is out of reach, what bankroll would do."""
    doing = _DOING[plan.style]
    if plan.leave is not None:
        doing += f", at {signed_count(plan.leave)} or lower,"
    if sign_of(plan) < 0:
        return f"{doing} is out of reach: no bets were found that win, whatever the bankroll."
    if not sign_of(plan):
        return f"{doing} may win or lose: an hour is worth from {_win(plan)}."
    its_risk = written(plan, "risk_of_ruin", as_risk).likely
    if plan.reachable:
        return f"{doing} wins {_win(plan)} an hour, at a risk of {its_risk}."
    needed = written(plan, "money_needed", as_number).likely
    reach = "may be" if _may_be_within(plan, risk) else "is"
    return (
        f"{doing} {reach} out of reach: its least risk is {its_risk}."
        f" For {risk_words(risk)} it needs a bankroll of {needed}."
    )


def player_words(found: Plans) -> str:
    """Whom the plans are for."""
    used, listed = len(found.plays), found.plays_listed
    is_computed = found.indices == COMPUTED_INDICES
    if is_computed and used < listed:
        plays = f"the {counted(used, 'most valuable index play')}"
    elif is_computed:
        plays = f"all {counted(used, 'index play')}"
    elif used < listed:
        plays = f"the first {counted(used, 'index play')} of your list"
    else:
        plays = f"your own {counted(used, 'index play')}"
    return (
        f"This assumes perfect play: the chart with {plays}, and no slip in the"
        f" {found.count.name} count or the bets."
    )


def bet_rows(plans: Sequence[Plan]) -> list[PlanRow]:
    """Each span of counts, with what each plan bets there, in money."""
    spreads = [read_spread(plan.spread) for plan in plans]
    changes = {step.start for spread in spreads for step in spread.steps[1:]}
    changes |= {plan.leave + 1 for plan in plans if plan.leave is not None}
    starts = [min(changes, default=0) - 1, *sorted(changes)]
    rows = []
    for counts, start in zip(step_names(starts), starts, strict=True):
        cells = []
        for plan, spread in zip(plans, spreads, strict=True):
            leaves = plan.leave is not None and start <= plan.leave
            cells.append("leave" if leaves else bet_words(spread.step(start), plan.unit))
        rows.append(PlanRow(counts, cells))
    return rows


def figure_rows(found: Plans) -> list[PlanRow]:
    def without_intervals(label: str, key: str, form: NumberForm) -> PlanRow:
        return PlanRow(label, with_intervals(label, key, form).cells)

    def with_intervals(label: str, key: str, form: NumberForm) -> PlanRow:
        figures = [
            written(plan, key, form) if key in plan.intervals else Written("none", "")
            for plan in found.plans
        ]
        return PlanRow(label, [each.value for each in figures], [each.interval for each in figures])

    rows = [
        PlanRow("Within the risk", ["yes" if plan.reachable else "NO" for plan in found.plans]),
        with_intervals("Win per hour", "win_per_hour", as_number),
        with_intervals("Risk of ruin", "risk_of_ruin", as_risk),
    ]
    if found.hours:
        rows.append(with_intervals(f"Risk in {hours_words(found.hours)}", "trip_risk", as_risk))
    return [
        *rows,
        with_intervals(f"Bankroll for {risk_words(found.risk)}", "money_needed", as_number),
        without_intervals("Deviation per hour", "sd_per_hour", as_number),
        without_intervals("SCORE", "score", as_number),
        without_intervals("N0, in rounds", "n0", as_number),
        without_intervals("Rounds sat out", "sat_out", as_percent),
        PlanRow("Walks per hour", [f"{plan.leaves_per_hour or 0:,.1f}" for plan in found.plans]),
    ]


def setting_rows(found: Plans) -> dict[str, str]:
    """What the plans were made for, by label."""
    return {
        "Rules": f"{found.rules}. {assumptions(found.rules)}".removesuffix(". "),
        "Table": table_words(found),
        "Count": how_counted(found.count, found.rules.decks),
        "Strategy": f"the computed chart, with {counted(len(found.plays), 'index play')}",
    }


def note_lines(found: Plans) -> Iterator[str]:
    """How to read the rows."""
    yield "All bets and amounts are money. A range is a 95% interval."
    if any(read_spread(plan.spread).most_spots > 1 for plan in found.plans):
        yield "A bet such as 2 x 50 is two spots of 50 each."
    yield "The risk of ruin is for endless play, with bets that never change size."
    yield f"Each plan was measured on {found.rounds:,} rounds that did not choose it."
    if found.hours:
        yield trip_source(found.plans[0].trips)


def table_words(found: Plans) -> str:
    least, most = found.limits
    words = f"{least:,} to {most:,}, in chips of {money(found.chip)}"
    if found.computers:
        words += f", with {counted(found.computers, 'other player')}"
    return f"{words}; {found.speed:,.10g} rounds an hour; walks of {found.walk:g} min"


def _simulate_lines(found: Plans) -> list[str]:
    """The command, with the options that the plans share."""
    named = [name for name, system in SYSTEMS.items() if system == found.count]
    options = {
        "rules": found.rules,
        "count": named[0] if named else tags_by_rank(found.count),
        "indices": found.indices,
        "top": max(len(found.plays), 1),
        "computers": found.computers,
        "money": f"{found.money:.12g}",
        "speed": f"{found.speed:g}",
        "walk": f"{found.walk:g}",
        "rounds": found.rounds,
        "seed": found.seed,
    }
    lines = ["  blackjack simulate"]
    for name, value in options.items():
        option = f" --{name} {shlex.quote(str(value))}"
        if len(lines[-1] + option) > _WIDTH - 2:
            lines[-1] += " \\"
            lines.append("   ")
        lines[-1] += option
    return lines


def simulate_options(plan: Plan) -> str:
    options = f"--unit {plan.unit:.12g} --spread={plan.spread}"
    return options if plan.leave is None else f"{options} --leave {plan.leave}"


def report_lines(found: Plans, ascii_only: bool) -> Iterator[str]:
    yield from textwrap.wrap(verdict(found), _WIDTH, break_on_hyphens=False)
    yield from textwrap.wrap(player_words(found), _WIDTH, break_on_hyphens=False)
    yield ""
    for plan in found.plans:
        sentence = plan_sentence(plan, found.risk)
        yield from textwrap.wrap(sentence, _WIDTH, initial_indent="- ", subsequent_indent="  ")
    yield ""
    for label, words in setting_rows(found).items():
        yield f"{label}: {words}"
    yield ""
    yield from _table_lines(found)
    yield ""
    yield from note_lines(found)
    yield f"Seed: {found.seed}"
    yield ""
    yield "To simulate a plan, add its own options to this command:"
    yield from _simulate_lines(found)
    for plan in found.plans:
        yield f"  {STYLE_NAMES[plan.style]:<12}{simulate_options(plan)}"
    if found.best and found.best.trip_range:
        yield ""
        yield f'With the plan "{STYLE_NAMES[found.best.style]}":'
        yield from trip_lines(found.best.trip_range, "money", ascii_only)


def _win(plan: Plan) -> str:
    return written(plan, "win_per_hour", as_number).likely


def _table_lines(found: Plans) -> list[str]:
    rows = [[count_name(found.count), *(STYLE_NAMES[plan.style] for plan in found.plans)]]
    for row in [*bet_rows(found.plans), PlanRow("", ()), *figure_rows(found)]:
        rows.append([row.label, *row.cells])
        if any(row.intervals):
            rows.append(["", *row.intervals])
    return in_columns(rows, "<" + ">" * len(found.plans))

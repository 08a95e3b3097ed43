"""A simulation's report."""

import textwrap
from collections.abc import Iterator

from blackjack.analysis import TOLERABLE_RISK, USUAL_SPEED, Band, Request, Simulation
from blackjack.reports.columns import in_columns
from blackjack.reports.estimates import (
    NumberForm,
    as_number,
    as_percent,
    as_risk,
    as_signed_number,
    as_signed_percent,
    digits_for,
    sign_of,
    size_of,
    written,
)
from blackjack.reports.figures import counted, money, percent, roughly, signed, two_way_bar
from blackjack.reports.game import assumptions, table_in_words
from blackjack.reports.indices import how_counted, tag_lines
from blackjack.reports.spreads import bet_words, count_name, count_span, step_names
from blackjack.reports.trip import hours_words, trip_lines, trip_source
from blackjack.strategy.counting import System, signed_count
from blackjack.strategy.spreads import BetRange, Spread, read_spread

_WIDTH = 79
_FEW_ROUNDS = 30  # With fewer played, the errors are themselves a guess.
_BANKROLLS = "trip_bankroll_needed", "bankroll_needed"  # Found in bets, and shown in money.


def report_lines(
    request: Request, found: Simulation, strategy: str, ascii_only: bool
) -> Iterator[str]:
    system = request.scenario.system
    opening = " ".join(verdict(request, found))
    yield from textwrap.wrap(opening, _WIDTH, break_on_hyphens=False)
    yield ""
    yield from _setting_lines(request, found, strategy)
    if system:
        yield ""
        yield from _spread_lines(request, found, system)
    yield ""
    yield from _figure_lines(request, found)
    if found.trip_range:
        yield ""
        yield from trip_lines(found.trip_range, _amounts(request), ascii_only)
        yield trip_source(found.trips)
    if system and found.by_count:
        yield ""
        yield from _count_lines(found.by_count, system, ascii_only)


def _amounts(request: Request) -> str:
    return "money" if request.in_money else "bets"


def _amount(request: Request, number: str) -> str:
    return number if request.in_money else f"{number} bets"


def _money(request: Request, bets: float) -> str:
    return money(bets * request.unit)


def verdict(request: Request, found: Simulation) -> Iterator[str]:
    """The sentences that open the report."""
    if found.played < _FEW_ROUNDS or not found.sd:
        yield f"With {counted(found.played, 'round')} played, it is too soon to tell if you win."
        return
    if not request.scenario.rules.has_bets:
        wins = written(found, "win", as_percent).likely
        yield f"You win {wins} of games under the lab's rules."
        return
    yield _win_or_loss(request, found)
    if found.trip_risk is not None and request.bankroll and request.hours:
        bankroll = _amount(request, _money(request, request.bankroll))
        risk = written(found, "trip_risk", as_risk).likely
        yield f"The chance of losing all {bankroll} within {hours_words(request.hours)} is {risk}."
    _, highest_ev = found.interval
    if isinstance(request.bets, BetRange) and highest_ev < 0:
        least, most = request.bets
        yield f"No spread from {least} to {most} was found that wins here."
        yield "This one loses least." if least else "It is best to sit out."
    if request.scenario.system and request.scenario.rules.shuffles_every_round:
        yield "At 0% every round starts from a full shoe, so no bet can go by the count."
    elif request.scenario.system and request.bets == Spread():
        yield "That is with a flat bet. A counter's gain comes from a spread, such as 1-12."


def _win_or_loss(request: Request, found: Simulation) -> str:
    if not sign_of(found):
        span = _amount(request, written(found, "win_per_hour", as_signed_number).interval)
        return (
            f"It is too close to tell if you win: an hour is worth from {span}."
            " More rounds would narrow that."
        )
    hourly = _amount(request, size_of(found, "win_per_hour", as_number))
    advantage = size_of(found, "advantage", as_percent)
    you = f"With a unit of {_money(request, 1)}, you" if request.in_money else "You"
    if sign_of(found) > 0:
        return f"{you} can expect to win {hourly} an hour: you have an advantage of {advantage}."
    return f"{you} can expect to lose {hourly} an hour: the house has an advantage of {advantage}."


def player_words(request: Request, found: Simulation) -> str:
    """The player that a simulation of the computed chart assumes, for a page."""
    scenario = request.scenario
    words = f"This is for perfect play at {table_in_words(scenario.rules)}"
    if scenario.others:
        words += f", with {counted(scenario.others, 'other player')}"
    if not scenario.system:
        return f"{words}: basic strategy, with no count, a flat bet and no insurance."
    plays = counted(len(scenario.plays), "deviation") if scenario.plays else "no deviations"
    words += f": basic strategy, with the {scenario.system.name} count and {plays}."
    words += f" Insurance: {_when_insured(request)}."
    if found.leave is not None:
        words += f" You leave at {signed_count(found.leave)} or lower, {_walks(request, found)}."
    return words


def _setting_lines(request: Request, found: Simulation, strategy: str) -> Iterator[str]:
    scenario = request.scenario
    rules = str(scenario.rules)
    if scenario.others:
        rules += f", with {counted(scenario.others, 'other player')}"
    yield f"Rules: {rules}"
    yield from textwrap.wrap(assumptions(scenario.rules), _WIDTH)

    if scenario.indices:
        strategy += f", with {counted(len(scenario.plays), 'index play')}"
    yield f"Strategy: {strategy}, played perfectly"

    if scenario.system:
        yield f"Insurance: {_when_insured(request)}"
        yield f"Count: {how_counted(scenario.system, scenario.rules.decks)}"
        yield from (f"  {line}" for line in tag_lines(scenario.system))

    if found.leave is not None:
        yield f"Leave: at {signed_count(found.leave)} or lower, {_walks(request, found)}"
    if request.bankroll:
        bankroll = f"{money(request.bankroll)} bets"
        if request.in_money:
            unit = _money(request, 1)
            bankroll = f"{_money(request, request.bankroll)} in money, or {bankroll} of {unit}"
        yield f"Bankroll: {bankroll}"

    rounds = counted(found.rounds, "round")
    if found.interrupted:
        rounds += " so far"
    yield f"{rounds}, seed {found.seed}, {roughly(found.rounds_per_second)} a second"


def _walks(request: Request, found: Simulation) -> str:
    return f"{found.leaves_per_hour:,.1f} times an hour, with a walk of {request.pace.walk:g} min"


def _when_insured(request: Request) -> str:
    counts = []
    for play in request.scenario.plays:
        if play.move == "insure":
            side = "from" if play.side == "above" else "below"
            counts.append(f"{side} {signed_count(play.index)}")
    return " and ".join(counts) or "never"


def _spread_lines(request: Request, found: Simulation, system: System) -> Iterator[str]:
    if isinstance(request.bets, BetRange):
        trial = counted(found.trial_rounds, "other round")
        yield f"Bets from {request.bets.least:,} to {request.bets.most:,}, chosen on {trial}:"
    yield f"--spread {found.spread}"
    rows = [(count_name(system), "Bet", "Money"), *bet_rows(request, found)]
    if request.in_money:
        yield from in_columns(rows, ">>>")
    else:
        yield from in_columns([row[:2] for row in rows], ">>")


def bet_rows(request: Request, found: Simulation) -> list[tuple[str, str, str]]:
    """Each span of counts, with its bet in bets and in money."""
    steps = read_spread(found.spread).steps
    rows = []
    for counts, step in zip(step_names([step.start for step in steps]), steps, strict=True):
        in_money = bet_words(step, request.unit) if step.bet else ""
        rows.append((counts, bet_words(step), in_money))
    return rows


def _figure_names(request: Request, found: Simulation) -> dict[str, tuple[str, NumberForm]]:
    """Each figure's name and form, by its JSON key, in the order of the report."""
    tolerable = percent(TOLERABLE_RISK, 0)
    trip = f"in {hours_words(request.hours)}" if request.hours else ""
    speed = request.pace.speed if found.rounds_per_hour is None else round(found.rounds_per_hour, 1)
    hour = f"hour of {speed:,.10g} rounds"
    amounts = f", in {_amounts(request)}"
    has_spots = read_spread(found.spread).most_spots > 1
    rounds = "Played rounds" if found.sat_out else "Rounds"
    return {
        "advantage": ("Advantage on the mean bet", as_signed_percent),
        "win_per_hour": (f"Win per {hour}{amounts}", as_signed_number),
        "sd_per_hour": (f"Deviation per hour{amounts}", as_number),
        "score": ("SCORE", as_number),
        "n0": ("N0, in rounds", as_number),
        "trip_risk": (f"Risk of ruin {trip}", as_risk),
        "risk_of_ruin": ("Lifetime risk of ruin", as_risk),
        "trip_bankroll_needed": (f"Bankroll for a {tolerable} risk {trip}{amounts}", as_number),
        "bankroll_needed": (f"Bankroll for a {tolerable} lifetime risk{amounts}", as_number),
        "ev": ("Mean per round, in bets", as_signed_number),
        "sd": ("Deviation per round, in bets", as_number),
        "mean_bet": (
            "Mean bet on all spots, in bets" if has_spots else "Mean bet, in bets",
            as_number,
        ),
        "sat_out": ("Rounds sat out", as_percent),
        "win": (f"{rounds} won", as_percent),
        "push": (f"{rounds} pushed", as_percent),
        "lose": (f"{rounds} lost", as_percent),
    }


def needless_figures(request: Request, found: Simulation) -> set[str]:
    """The keys of the figures that would say nothing about this run."""
    needless = set()
    if found.mean_bet == 1:
        needless.add("mean_bet")
    if found.sat_out == 0:
        needless.add("sat_out")
    if not request.scenario.rules.has_bets:
        needless |= {"advantage", "score", "n0"}
        asked_about_hours = request.in_money or request.pace.speed != USUAL_SPEED or request.hours
        if not asked_about_hours:
            needless |= {"win_per_hour", "sd_per_hour", "bankroll_needed"}
    return needless


def figure_rows(request: Request, found: Simulation) -> Iterator[tuple[str, str, str]]:
    """Each figure's name, value and interval."""
    needless = needless_figures(request, found)
    for key, (name, form) in _figure_names(request, found).items():
        if key in needless:
            continue
        if key in found.intervals:
            scale = request.unit if key in _BANKROLLS else 1
            yield name, *written(found, key, form, scale)
        elif key == "bankroll_needed" and found.ev < 0:
            yield name, "never enough" if sign_of(found) else "too close to tell", ""
    if found.exact is not None:
        yield "Exact, this play", signed(found.exact, 6), ""
    yield "Exact, best play, full shoe", signed(found.exact_best_play, 6), ""


def _figure_lines(request: Request, found: Simulation) -> Iterator[str]:
    rows = [("", "Estimate", "95% interval"), *figure_rows(request, found)]
    if not found.sd:  # Rounds that all end alike give no measure of the error.
        rows = [(name, value, "") for name, value, _ in rows]
    yield from in_columns(rows, "<><")
    if found.score and "score" not in needless_figures(request, found):
        yield "SCORE is the win in 100 rounds from a bankroll of 10,000, at the best bet size."
        yield "After N0 rounds, the expected win is as large as one deviation."


def _count_lines(bands: tuple[Band, ...], system: System, ascii_only: bool) -> Iterator[str]:
    rows = [[count_name(system), "Rounds", "Bet", "Edge at a bet of 1", ""]]
    widest = max(abs(band.ev) for band in bands) or 1
    rounds = sum(band.rounds for band in bands)
    for band in bands:
        counts = count_span(band.low, band.high)
        share = percent(band.rounds / rounds)
        bar = two_way_bar(band.ev / widest, 12, ascii_only)
        rows.append([counts, share, f"{band.mean_bet:.3g}", _edge(band), bar])
    yield from in_columns(rows, ">>><<")


def _edge(band: Band) -> str:
    if not band.sd:
        return "too few rounds"
    digits = digits_for(100 * band.se)
    return f"{signed(100 * band.ev, digits)}% +/- {100 * band.se:.{digits}f}"

"""A simulation's report, with no more digits than the errors support."""

import math
import textwrap
from collections.abc import Callable, Iterator
from functools import partial

from blackjack._strategy.counting import System, signed_count
from blackjack._strategy.spreads import BetRange, read_spread
from blackjack._text.counting import how_counted, tag_lines
from blackjack._text.figures import counted, percent, signed, two_way_bar
from blackjack._text.trip import trip_lines
from blackjack.analysis import TOLERABLE_RISK, Z95, Band, Request, Simulation, Walk

_WIDTH = 79
_FEW_ROUNDS = 30  # With fewer played, the errors are themselves a guess.

Writer = Callable[[float, float], str]  # From a number and its error.


def digits_for(error: float) -> int:
    """The decimals that show an error's first digit, and its second if the first is 1 or 2."""
    return max(0, _places(error))


def _places(error: float) -> int:
    return -math.floor(math.log10(error / 3)) if error > 0 else 0


def _number(value: float, error: float, sign: bool = False) -> str:
    # However rough a number is, its first two digits stay.
    places = max(_places(error), min(_places(abs(value) / 4), 0))
    text = signed(round(value, places), max(places, 0))
    return text if sign else text.removeprefix("+")


def _percent(share: float, error: float, sign: bool = False) -> str:
    return _number(100 * share, 100 * error, sign) + "%"


def _risk(risk: float, error: float) -> str:
    if risk < 0.001:
        return "under 0.1%"
    return percent(risk, 1 if risk < 0.01 else min(digits_for(100 * error), 1))


class _Figures:
    """Writes a simulation's estimates, by their JSON keys."""

    def __init__(self, found: Simulation) -> None:
        self._found = found

    def __call__(self, key: str, write: Writer = _number, scale: float = 1) -> tuple[str, str]:
        """The estimate, and its interval."""
        value, (low, high) = getattr(self._found, key), self._found.intervals[key]
        error = scale * (value - low if high is None else (high - low) / 2) / Z95
        text, least = write(scale * value, error), write(scale * low, error)
        if high is None:
            return text, f"{least} or more"
        most = write(scale * high, error)
        return text, "" if least == most else f"{least} to {most}"


def report_lines(
    request: Request, found: Simulation, strategy: str, ascii_only: bool
) -> Iterator[str]:
    plan = request.plan
    parts = [
        textwrap.wrap(" ".join(_answer(request, found)), _WIDTH, break_on_hyphens=False),
        list(_setting_lines(request, found, strategy)),
    ]
    if plan.system:
        parts.append(list(_ramp_lines(request, found, plan.system)))
    parts.append(list(_figure_lines(request, found)))
    if request.hours and found.sd:
        trip = request.bankroll, request.hours, request.speed, request.unit
        parts.append(list(trip_lines(Walk(found.ev, found.sd), *trip, ascii_only)))
    if plan.system and found.by_count:
        parts.append(list(_count_lines(found.by_count, plan.system, ascii_only)))
    yield from parts[0]
    for part in parts[1:]:
        yield from ("", *part)


def _in_bets(request: Request) -> str:
    """What follows an amount, unless it is money."""
    return " bets" * (request.unit == 1)


def _hours(hours: float) -> str:
    return f"{hours:,.10g} hour{'s' * (hours != 1)}"


def _money(request: Request, bets: int) -> str:
    return f"{bets * request.unit:,.2f}".removesuffix(".00")


def _answer(request: Request, found: Simulation) -> Iterator[str]:
    figure, (low, high), bets = _Figures(found), found.interval, _in_bets(request)
    if not request.plan.rules.has_bets:
        yield f"You win {figure('win', _percent)[0]} of games under the lab's rules."
        yield "This is the lab game, not casino blackjack: for that, add --rules casino."
        return
    if found.played < _FEW_ROUNDS or not found.sd:
        yield f"With {counted(found.played, 'round')} played, it is too soon to tell if you win."
        return
    if low <= 0 <= high:
        span = figure("win_per_hour", partial(_number, sign=True))[1]
        yield f"It is too close to tell if you win: an hour is worth from {span}{bets}."
        yield "More --rounds would narrow that."
    else:
        hourly = figure("win_per_hour")[0].removeprefix("-") + bets
        advantage = figure("advantage", _percent)[0].removeprefix("-")
        verb, who = ("win", "you have") if low > 0 else ("lose", "the house has")
        you = f"With a unit of {_money(request, 1)}, you" if request.unit != 1 else "You"
        yield f"{you} can expect to {verb} {hourly} an hour: {who} an advantage of {advantage}."
    if found.trip_risk is not None and request.bankroll and request.hours:
        yield (
            f"The chance of losing all {_money(request, request.bankroll)}{bets}"
            f" within {_hours(request.hours)} is {figure('trip_risk', _risk)[0]}."
        )
    if isinstance(request.bets, BetRange) and high < 0:
        yield "No ramp from {} to {} was found that wins here.".format(*request.bets)
        yield "This one loses least." if request.bets.least else "It is best to sit out."
    if request.plan.system and not request.plan.rules.penetration:
        yield "At 0% every round starts from a full shoe, so no bet can go by the count."


def _setting_lines(request: Request, found: Simulation, strategy: str) -> Iterator[str]:
    plan = request.plan
    others = f", with {counted(plan.others, 'other player')}" if plan.others else ""
    yield f"Rules: {plan.rules}{others}"
    moves = sum(play.move != "insure" for play in plan.plays)
    yield f"Strategy: {strategy}" + f", with {counted(moves, 'index play')}" * bool(moves)
    if plan.system:
        insurance = [
            f"{'from' if play.side == 'above' else 'below'} {signed_count(play.index)}"
            for play in plan.plays
            if play.move == "insure"
        ]
        yield f"Insurance: {' and '.join(insurance) or 'never'}"
        yield f"Count: {how_counted(plan.system, plan.rules.decks)}"
        yield from (f"  {line}" for line in tag_lines(plan.system))
    rounds = counted(found.rounds, "round") + " so far" * found.interrupted
    yield f"{rounds}, seed {found.seed}, {float(f'{found.rounds_per_second:.2g}'):,.0f} a second"


def _count_name(system: System) -> str:
    return f"{'True' if system.balanced else 'Running'} count"


def _span(low: int, high: int) -> str:
    return signed_count(low) + f" to {signed_count(high)}" * (low != high)


def _ramp_lines(request: Request, found: Simulation, system: System) -> Iterator[str]:
    if isinstance(request.bets, BetRange):
        trial = counted(found.trial_rounds, "other round")
        yield f"Bets from {request.bets.least:,} to {request.bets.most:,}, chosen on {trial}:"
    yield f"--spread {found.spread}"
    steps = read_spread(found.spread).steps
    yield f"{_count_name(system):>13}{'Bet':>10}" + f"{'Money':>12}" * (request.unit != 1)
    ends = [count - 1 for count, _ in steps[1:]]
    names = [_span(count, end) for (count, _), end in zip(steps, ends, strict=False)]
    names.append(f"{signed_count(steps[-1][0])} or more")
    names[0] = f"{signed_count(ends[0])} or less" if ends else "any"
    for name, (_, bet) in zip(names, steps, strict=True):
        money = _money(request, bet) if bet and request.unit != 1 else ""
        yield f"{name:>13}{f'{bet:,}' if bet else 'sit out':>10}{money:>12}".rstrip()


def _figure_rows(request: Request, found: Simulation) -> Iterator[tuple[str, str, str]]:
    figure, unit = _Figures(found), request.unit
    with_sign = partial(_number, sign=True)
    has_bets = request.plan.rules.has_bets
    risk = f"{percent(TOLERABLE_RISK, 0)} risk"
    trip = f"in {_hours(request.hours)}" if request.hours else ""
    hourly = has_bets or (unit, request.speed, request.hours) != (1, 100, None)
    in_bets = ", in bets" * (unit == 1)
    played = "Played rounds" if found.sat_out else "Rounds"
    rows: dict[str, tuple[str, Writer, float]] = {
        "advantage": ("Advantage on the mean bet", partial(_percent, sign=True), 1),
        "win_per_hour": (f"Win per hour of {request.speed:,.10g} rounds{in_bets}", with_sign, 1),
        "sd_per_hour": (f"Deviation per hour{in_bets}", _number, 1),
        "score": ("SCORE", _number, 1),
        "n0": ("N0, in rounds", _number, 1),
        "trip_risk": (f"Risk of ruin {trip}", _risk, 1),
        "risk_of_ruin": ("Risk of ruin for ever", _risk, 1),
        "trip_bankroll_needed": (f"Bankroll for a {risk} {trip}{in_bets}", _number, unit),
        "bankroll_needed": (f"Bankroll for a {risk} for ever{in_bets}", _number, unit),
        "ev": ("Mean per round, in bets", with_sign, 1),
        "sd": ("Deviation per round, in bets", _number, 1),
        "mean_bet": ("Mean bet", _number, 1),
        "sat_out": ("Rounds sat out", _percent, 1),
        "win": (f"{played} won", _percent, 1),
        "push": (f"{played} pushed", _percent, 1),
        "lose": (f"{played} lost", _percent, 1),
    }
    hidden = {key for key, plain in (("mean_bet", 1), ("sat_out", 0)) if vars(found)[key] == plain}
    if not has_bets:
        hidden |= {"advantage", "score", "n0"}
    if not hourly:
        hidden |= {"win_per_hour", "sd_per_hour", "bankroll_needed"}
    for key, (name, write, scale) in rows.items():
        if key in found.intervals and key not in hidden:
            yield name, *figure(key, write, scale)
        elif key == "bankroll_needed" and hourly and found.ev < 0:
            yield name, "none is enough", ""
    if found.exact is not None:
        yield "Exact, this play", signed(found.exact, 6), ""
    yield "Exact, best play, full shoe", signed(found.exact_best_play, 6), ""


def _figure_lines(request: Request, found: Simulation) -> Iterator[str]:
    rows = [("", "Estimate", "95% interval"), *_figure_rows(request, found)]
    names, values = (max(len(row[column]) for row in rows) for column in (0, 1))
    for name, value, interval in rows:
        yield f"{name:<{names}}  {value:>{values}}   {interval * bool(found.sd)}".rstrip()
    if found.score and request.plan.rules.has_bets:
        yield "SCORE is the win in 100 rounds from a bankroll of 10,000, at the best bet size."
        yield "After N0 rounds, the expected win is as large as one deviation."


def _count_lines(bands: tuple[Band, ...], system: System, ascii_only: bool) -> Iterator[str]:
    yield f"{_count_name(system):>13}   Rounds    Bet   Edge at a bet of 1"
    widest = max(abs(band.ev) for band in bands) or 1
    rounds = sum(band.rounds for band in bands)
    for band in bands:
        digits = digits_for(100 * band.se)
        edge = f"{signed(100 * band.ev, digits)}% +/- {100 * band.se:.{digits}f}"
        edge = edge if band.sd else "too few rounds"
        share = percent(band.rounds / rounds)
        bar = two_way_bar(band.ev / widest, 12, ascii_only)
        name = _span(band.low, band.high)
        yield f"{name:>13}  {share:>7} {band.mean_bet:>6.3g}   {edge:<19}{bar}".rstrip()

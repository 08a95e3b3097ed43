"""A simulation's results as lines of text, with no more digits than their errors support."""

import math
from collections.abc import Iterator, Mapping

from blackjack._strategy.counting import System, signed_count
from blackjack._text.figures import percent, signed, two_way_bar
from blackjack.analysis import Band, Results, risk_of_ruin


def digits_for(error: float) -> int:
    """The decimals that show an error's first digit, and its second if the first is 1 or 2."""
    return max(0, -math.floor(math.log10(error / 3))) if error > 0 else 0


def result_lines(
    results: Results, exact: Mapping[str, float], bankroll: int | None
) -> Iterator[str]:
    estimate = results.estimate
    digits = digits_for(estimate.se)
    low, high = (signed(end, digits) for end in estimate.interval)
    rows = {"Mean per round": f"{signed(estimate.ev, digits)} bets"}
    if estimate.rounds > 1:
        rows["Standard error"] = f"{estimate.se:.{digits}f}"
        rows["95% interval"] = f"{low} to {high}"
    rows |= {name: signed(value, 6) for name, value in exact.items()}
    if estimate.rounds > 1:
        rows["Standard deviation"] = f"{estimate.sd:.{digits}f}"
    if results.played:
        places = digits_for(50 / math.sqrt(results.played))
        shares = (f"{name} {percent(share, places)}" for name, share in results.rates.items())
        rows["Rounds played" if results.played < estimate.rounds else "Rounds"] = ", ".join(shares)
    if results.mean_bet != 1:
        rows["Mean bet"] = f"{results.mean_bet:.{min(digits, 2)}f}"
    if results.played < estimate.rounds:
        places = min(digits_for(50 / math.sqrt(estimate.rounds)), 1)
        rows["Sat out"] = percent(1 - results.played / estimate.rounds, places)
    if bankroll and estimate.sd:
        risk, most, least = (
            percent(risk_of_ruin(ev, estimate.sd, bankroll), 0)
            for ev in (estimate.ev, *estimate.interval)
        )
        span = f" (95%: {least} to {most})" if least != most else ""
        risk = "under 1%" if risk == "0%" else risk
        rows["Risk of ruin"] = f"{risk}{span} with {bankroll:,} bets, in endless play"
    width = max(map(len, rows))
    yield from (f"{name:<{width}}  {text}" for name, text in rows.items())


def _band_name(band: Band) -> str:
    low, high = signed_count(band.low), signed_count(band.high)
    return low if low == high else f"{low} to {high}"


def count_lines(results: Results, system: System, ascii_only: bool) -> Iterator[str]:
    yield (
        f"{'True' if system.balanced else 'Running'} count".ljust(14)
        + "Rounds    Bet   Edge at a bet of 1"
    )
    widest = max(abs(band.estimate.ev) for band in results.bands) or 1
    for band in results.bands:
        estimate = band.estimate
        digits = digits_for(100 * estimate.se)
        edge = f"{signed(100 * estimate.ev, digits)}% +/- {100 * estimate.se:.{digits}f}"
        edge = edge if estimate.sd else "too few rounds"
        share = percent(estimate.rounds / results.estimate.rounds)
        bar = two_way_bar(estimate.ev / widest, 12, ascii_only)
        yield f"{_band_name(band):>11}  {share:>7} {band.mean_bet:>6.3g}   {edge:<19}{bar}".rstrip()

"""Counting systems by their SCORE, in words."""

from collections.abc import Iterator, Mapping

from blackjack.analysis import Z95, Score
from blackjack.analysis.options import ScoreOptions
from blackjack.reports.columns import in_columns
from blackjack.reports.estimates import as_number
from blackjack.reports.figures import counted
from blackjack.reports.indices import system_label
from blackjack.strategy.repertoire import EVERY_PLAY


def score_lines(options: ScoreOptions, scores: Mapping[str, Score]) -> Iterator[str]:
    least, most = options.spread
    top, others = None if options.top == EVERY_PLAY else options.top, options.computers
    plays = f"its {counted(top, 'best index play')}" if top else "its own indices"
    company = f", and {counted(others, 'other player')}" if others else ""
    yield f"With {plays}, its best bets from {least:,} to {most:,}{company}:"
    rows = [["System", "SCORE", "95% interval", "Against the first" if len(scores) > 1 else ""]]
    for place, (name, score) in enumerate(scores.items()):
        verdict = "clearly lower" if score.clearly_behind else "may be luck"
        rows.append([system_label(name), *_figures(score), verdict if place else ""])
    yield from in_columns(rows, "<>><")
    yield ""
    yield "SCORE is the win in 100 rounds with a bankroll of 10,000, at a risk of 13.5%."
    yield f"Each was measured on {options.rounds:,} rounds that did not choose its bets."
    yield "Four times the --rounds would halve the intervals."
    yield f"Seed: {options.seed}"


def _figures(found: Score) -> tuple[str, str]:
    score, error = found.score, found.score_se
    if score is None or error is None:
        return "loses", ""
    low, high = max(score - Z95 * error, 0), score + Z95 * error
    return as_number(score, error), f"{as_number(low, error)} to {as_number(high, error)}"

"""Counting systems by their SCORE, in words."""

from collections.abc import Iterator, Mapping

from blackjack.analysis import Z95, Contest, Score
from blackjack.reports.columns import in_columns
from blackjack.reports.estimates import as_number
from blackjack.reports.figures import counted
from blackjack.reports.indices import system_label


def score_lines(contest: Contest, scores: Mapping[str, Score]) -> Iterator[str]:
    least, most = contest.bets
    plays = f"its {counted(contest.top, 'best index play')}" if contest.top else "its own indices"
    others = f", and {counted(contest.others, 'other player')}" if contest.others else ""
    yield f"With {plays}, its best bets from {least:,} to {most:,}{others}:"
    rows = [["System", "SCORE", "95% interval", "Against the first" if len(scores) > 1 else ""]]
    for place, (name, score) in enumerate(scores.items()):
        verdict = "clearly lower" if score.clearly_behind else "may be luck"
        rows.append([system_label(name), *_figures(score), verdict if place else ""])
    yield from in_columns(rows, "<>><")
    yield ""
    yield "SCORE is the win in 100 rounds with a bankroll of 10,000, at a risk of 13.5%."
    yield f"Each was measured on {contest.rounds:,} rounds that did not choose its bets."
    yield "Four times the --rounds would halve the intervals."
    yield f"Seed: {contest.seed}"


def _figures(found: Score) -> tuple[str, str]:
    score, error = found.score, found.score_se
    if score is None or error is None:
        return "loses", ""
    low, high = max(score - Z95 * error, 0), score + Z95 * error
    return as_number(score, error), f"{as_number(low, error)} to {as_number(high, error)}"

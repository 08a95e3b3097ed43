"""Whether a file's indices suit a count, judged by plays that nearly every list has.

A file seldom names its count. But each of these plays begins at about the same richness in any
count, so its index shows what scale the file is on.
"""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from blackjack.analysis.calculator.hands import Floats
from blackjack.analysis.counts.tags import ALL_COUNTS, by_count, shoe_states
from blackjack.casino import Rules
from blackjack.core.errors import quote
from blackjack.strategy.counting import HI_LO, SYSTEMS, System
from blackjack.strategy.indices import INSURANCE, IndexList, IndexPlay

# Hi-Lo indices from Don Schlesinger's Illustrious 18, less those that move most with the rules.
_HI_LO_INDICES = {
    (INSURANCE, 1, "insure"): 3,
    ("H16", 10, "stand"): 0,
    ("H16", 9, "stand"): 5,
    ("H15", 10, "stand"): 4,
    ("H13", 2, "stand"): -1,
    ("H13", 3, "stand"): -2,
    ("H12", 2, "stand"): 3,
    ("H12", 3, "stand"): 2,
    ("H12", 4, "stand"): 0,
    ("H12", 5, "stand"): -2,
    ("H9", 2, "double"): 1,
    ("H9", 7, "double"): 3,
    ("PT", 5, "split"): 5,
    ("PT", 6, "split"): 4,
}
_FEWEST = 3  # A file with fewer of these plays is not judged.
# Mean distances from those indices, in richness.
_NEAR, _FAR = 1.0, 3.0
_SLACK = 0.4  # Whole indices are this far off through rounding alone.
# The words for another count, each with those that show the list to be Hi-Lo's after all.
_COUNT_NAMES = {
    r"(?i)\b(k-?o|knock.?out|zen|hi.?opt|omega|halves|red.?(7|seven))\b": r"(?i)\bhi(gh)?.?lo",
    r"(?i)\b(running.?counts?|rc)\b": r"(?i)\b(true.?counts?|tc)\b",
}


def doubt_about_list(found: IndexList, chosen: System | None, decks: int) -> str:
    """The reason, if a list seems not to be for the count that was chosen, or else for Hi-Lo."""
    if chosen:
        return doubt_about_count(found.plays, chosen, decks)
    return doubt_about_count(found.plays, HI_LO, decks) or doubt_about_hi_lo(found.lines)


def doubt_about_hi_lo(lines: Sequence[str]) -> str:
    """The reason, if a file speaks only of another system, or only of running counts."""
    text = "\n".join(lines)
    for other, usual in _COUNT_NAMES.items():
        named = re.search(other, text)
        if named and not re.search(usual, text):
            return f"this list speaks of {quote(named[0])}, and not of true counts for Hi-Lo"
    return ""


def doubt_about_count(plays: Iterable[IndexPlay], system: System, decks: int) -> str:
    """The reason, if the indices seem to be for another count. Otherwise nothing."""
    known = [play for play in plays if (play.hand, play.up, play.move) in _HI_LO_INDICES]
    if len(known) < _FEWEST or len(set(system.tags)) == 1:
        return ""
    indices = [play.index for play in known]
    published = [_HI_LO_INDICES[play.hand, play.up, play.move] for play in known]
    expected = _richness_at(published, HI_LO, decks)

    def distance(counted_by: System) -> float:
        return float(abs(_richness_at(indices, counted_by, decks) - expected).mean())

    own = distance(system)
    doubt = f"these indices do not look like {_counts_of(system)}"
    for other in (HI_LO, SYSTEMS["ko"]):
        theirs = distance(other)
        if theirs < _NEAR and own > 2 * theirs + _SLACK:
            return f"{doubt}, but like {_counts_of(other)}"
    if own > _FAR:
        return doubt
    return ""


def _richness_at(counts: list[int], system: System, decks: int) -> Floats:
    """The mean richness at each of these counts, at the usual penetration."""
    shoes = shoe_states(Rules(decks=decks), system, cards=0, halves=0)
    chances = by_count(shoes.count_at_move, shoes.chance)
    weighted = by_count(shoes.count_at_move, shoes.chance * shoes.richness)
    met = chances > 0
    richness: Floats = np.interp(counts, ALL_COUNTS[met], weighted[met] / chances[met])
    return richness


def _counts_of(system: System) -> str:
    kind = "true" if system.balanced else "running"
    return f"{kind} counts for {system.name}"

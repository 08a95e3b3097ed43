"""Grids give index plays.

`lines` goes down a grid and finds the sentences, the rows of `tables` and the cells of `matrices`,
each under its `headings`. `records` makes a sentence of a play that takes several lines. Whichever
it is, its words give `claims`. A claim gives `plays`, with a side from the file's `legends` if it
names none.
"""

from blackjack._strategy.chart import VALUE_NAMES, row_words
from blackjack._strategy.files.index_lists.legends import read_legends
from blackjack._strategy.files.index_lists.lines import read_claims
from blackjack._strategy.files.index_lists.plays import make_plays, names_pairs_by_total
from blackjack._strategy.files.layout import Grid, Notes, faults_at
from blackjack._strategy.indices import INSURANCE, IndexPlay


def plays_from(source: str, grids: list[Grid], notes: Notes) -> tuple[IndexPlay, ...]:
    found: dict[tuple[str, int, str], tuple[IndexPlay, str]] = {}
    for grid in grids:
        claims = read_claims(grid, is_named=len(grids) > 1 or bool(grid.sheet), notes=notes)
        if not claims:
            notes.add_about(grid.source, "was taken to have no index plays")
        legends = read_legends(grid)
        by_total = names_pairs_by_total(claims)
        for claim in claims:
            with faults_at(claim.place):
                for play in make_plays(claim, legends, by_total, notes):
                    question = (play.hand, play.up, play.move)
                    first, first_place = found.setdefault(question, (play, claim.place))
                    if first != play:
                        raise _disagreement(play, first_place)
    if not found:
        raise ValueError(f"{source} has no index play; write them like H16,T,stand,0,above")
    return tuple(play for play, _ in found.values())


def _disagreement(play: IndexPlay, other_place: str) -> ValueError:
    hand = "a hand" if play.hand == INSURANCE else row_words(play.hand)
    return ValueError(
        f"{hand} against {VALUE_NAMES[play.up]} has another index to {play.move} in {other_place}"
    )

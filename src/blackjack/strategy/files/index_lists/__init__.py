"""Grids give index plays.

`lines` goes down a grid. A sentence, a row of `tables` and a cell of `matrices` all become phrases,
and from there take one path: phrases give statements and, with its `headings`, each gives `plays`.
"""

from blackjack.games import Rules
from blackjack.strategy.chart import VALUE_NAMES, row_words
from blackjack.strategy.files.hands import is_pair_total
from blackjack.strategy.files.index_lists.headings import read_legends
from blackjack.strategy.files.index_lists.lines import read_claims
from blackjack.strategy.files.index_lists.plays import Reading
from blackjack.strategy.files.layout import Grid, Notes, faults_at
from blackjack.strategy.files.phrases import read_whole
from blackjack.strategy.indices import INSURANCE, IndexPlay


def plays_from(source: str, grids: list[Grid], rules: Rules, notes: Notes) -> tuple[IndexPlay, ...]:
    found: dict[tuple[str, int, str], tuple[IndexPlay, str]] = {}
    by_rules: dict[tuple[str, ...], str] = {}
    for grid in grids:
        is_one_of_several = len(grids) > 1 or len(grid.names) > 1
        name = grid.names[0] if is_one_of_several else ""
        claims = read_claims(grid, name, rules, notes)
        if not claims:
            notes.add("", f"{grid.source} was taken to have no index plays")
        elif named_rules := read_whole(name).rules:
            by_rules[named_rules] = grid.source
        if len(by_rules) > 1:
            raise ValueError(" and ".join(by_rules.values()) + " are lists for different tables")
        legends = read_legends(grid)
        by_total = any(is_pair_total(hand, c.kind) for c in claims for hand in c.said.hands)
        for claim in claims:
            with faults_at(claim.line.place, claim.line):
                for play in Reading(claim, legends, by_total, notes).plays():
                    question = (play.hand, play.up, play.move)
                    first, place = found.setdefault(question, (play, claim.line.place))
                    if first != play:
                        hand = "a hand" if play.hand == INSURANCE else row_words(play.hand)
                        what = f"{hand} against {VALUE_NAMES[play.up]}"
                        raise ValueError(f"{what} has another index to {play.move} in {place}")
    if not found:
        raise ValueError(f"{source} has no index play; write them like H16,T,stand,0,above")
    return tuple(play for play, _ in found.values())

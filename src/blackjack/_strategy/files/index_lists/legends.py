"""The lines that say on which side of its index a play is made, for plays that do not."""

import re
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from blackjack._strategy.files.layout import Grid
from blackjack._strategy.files.vocabulary.cards import tidy
from blackjack._strategy.files.vocabulary.phrases import LONGEST_SENTENCE, Side, read_whole

# What a legend may be about, besides a move.
NEGATIVE, POSITIVE, MINUS_SIGN, ANY_PLAY = "negative", "positive", "minus sign", "any play"

_OF_AN_INDEX = re.compile(r"\b(index|indices|indexes|numbers?|counts?|tc|thresholds?|values?)\b")
_MINUS_SIGN = re.compile(r"\b(minus|dash)\b|(?<![\w-])0?-(?![\w-]) ?['\"]? ?(after|means|=|indic)")
_SIGN = re.compile(r"\b(negative|positive)\b")
# Words that would read as a side, as in "the table below".
_NO_SIDE = re.compile(r"\b(?:(?:table|list|chart|play|shown|listed|see)s? (?:below|above)|from)\b")


class Legend(NamedTuple):
    line_number: int
    side: Side


class Legends:
    def __init__(self) -> None:
        self._found: dict[tuple[str, bool], list[Legend]] = {}

    def add(self, topic: str, legend: Legend) -> None:
        self._found.setdefault((topic, legend.side.is_high), []).append(legend)

    def find(self, topic: str, is_high: bool, line_number: int) -> Legend | None:
        """The last one above that line, or else the first one under it."""
        legends = self._found.get((topic, is_high))
        if not legends:
            return None
        above = bisect(legends, line_number, key=lambda legend: legend.line_number)
        return legends[max(above - 1, 0)]


def read_legends(grid: Grid) -> Legends:
    legends = Legends()
    for line in grid.lines:
        text = tidy(grid.sentence(line)[:LONGEST_SENTENCE])
        if _OF_AN_INDEX.search(text) and not read_whole(grid.sentence(line)).subjects:
            for sentence in re.split(r"[.;](?: |$)", _NO_SIDE.sub("", text)):
                for topic, side in _sides_in(sentence):
                    legends.add(topic, Legend(line.number, side))
    return legends


def _sides_in(sentence: str) -> Iterator[tuple[str, Side]]:
    """Each side, with what the words before it are about."""
    if "0-" in sentence and NEGATIVE in sentence:  # "0- means any negative count".
        yield MINUS_SIGN, Side.BELOW
        return
    topic = ANY_PLAY
    for clause in re.split(r"[,:()¦]|\b(?:but|while|and(?= (?:for|a|at|neg|pos)\w* ))\b", sentence):
        said = read_whole(_SIGN.sub("", clause))
        if _MINUS_SIGN.search(clause):
            topic = MINUS_SIGN
        elif sign := _SIGN.search(clause):
            topic = sign[0]
        elif topic == ANY_PLAY and len(set(said.moves)) == 1:
            topic = said.moves[0]
        sides = set(said.sides) - {Side.ZERO_MINUS}
        if len(sides) == 1 and not said.negated and set(said.numbers) <= {"0"}:
            yield topic, sides.pop()
            topic = ANY_PLAY

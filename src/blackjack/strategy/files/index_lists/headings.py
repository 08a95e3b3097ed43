"""What headings and legends say for the plays that leave it out."""

import re
from collections.abc import Iterator

from blackjack.strategy.files.hands import KIND_WORDS
from blackjack.strategy.files.layout import Grid
from blackjack.strategy.files.phrases import Phrase, read_whole
from blackjack.strategy.files.terms import LONGEST_SENTENCE
from blackjack.strategy.files.words import LONGEST_FIELD, PAIRS, read_heading, tidy

PLAIN = 7  # The level of a heading with no #, which is under all of Markdown's.
_MOST_UNKNOWN_WORDS = 3
# "Indices with surrender" names the game, and not the move of the plays under it.
_TITLE = re.compile(r"(?i)\b(with|without|illustrious|i-?18|allowed|offered|rules?|is|are)\b")
_COUNT = re.compile(r"(?i)[+\u2212-][0-9]|[0-9][+-]|[<>≤≥]|\b(at|counts?|[tr]c|index|below)\b")
_PLACE = re.compile(r"(?i)(?<!or )\b(below|above)$")  # As in "Stand on these below".
_SIGN = re.compile(r"(?i)\b(negative|positive)\b")

# What a legend may be about.
NEGATIVE, POSITIVE, ANY_PLAY = "negative", "positive", "any play"
_OF_AN_INDEX = re.compile(r"\b(index|indices|indexes|numbers?|counts?|tc|thresholds?|values?)\b")
_END_OF_CLAUSE = re.compile(r"[,:()¦]|\b(?:but|while|and(?= (?:for|a|at|neg|pos)\w* ))\b")

Legends = dict[str, set[str]]  # The sides for each topic.
_FAB_FOUR = re.compile(r"(?i)^(the )?fab(ulous)? ?(4|four)$")  # All four are surrenders.


def is_one_hand(text: str) -> bool:
    """Whether it is like "Hard 12" or "Split tens", and has no up card or count."""
    if len(text) > LONGEST_FIELD:
        return False
    said = read_whole(text, lone_hands=True)
    is_count = said.numbers or _COUNT.search(text)
    return len(said.hands) == 1 and said.is_understood and not (said.up_cards or is_count)


def heading_of(text: str) -> Phrase:
    """The parts of a play that a heading gives. One with unknown words may be prose."""
    text = re.sub(r"^[0-9]+[.)] ", "", text.strip("#/:. "))
    said = read_whole(_FAB_FOUR.sub("surrender", text), lone_hands=is_one_hand(text))
    is_prose = said.negations or len(said.unknown) > _MOST_UNKNOWN_WORDS
    moves = () if is_prose or said.rules or _TITLE.search(text) else said.moves
    is_unclear = said.unknown and read_whole(text.partition("(")[0]).unknown
    if said.negations or (is_unclear and not read_heading(text)):
        return Phrase(moves=moves, unknown=said.kinds or said.unknown)
    kinds = [kind for kind in said.kinds or [read_heading(text)] if kind and kind in KIND_WORDS]
    if "split" in moves:
        kinds = [PAIRS] if len(moves) == 1 else []
    heading = Phrase(kinds=tuple(kinds) if len(kinds) == 1 else (), moves=moves)
    if not said.is_understood or _SIGN.search(text):  # "Negative counts" only sorts the plays.
        return heading
    heading = heading.taking(said, "hands", "up_cards")
    is_a_place = _PLACE.search(text) and moves != ("hit",)
    if said.numbers or (len(said.sides) == 1 and not is_a_place):  # With two it is a legend.
        heading = heading.taking(said, "sides")
    return heading.taking(said, "numbers") if _COUNT.search(text) else heading


class Outline:
    """The headings in force. Each holds until the next of its level or a higher one."""

    def __init__(self, name: str) -> None:
        self._by_level = {0: heading_of(name)}
        self.in_force = self._by_level[0]
        self.has_plays = True  # Whether a play has come since the last heading.

    def enter(self, heading: Phrase, level: int) -> None:
        if level == PLAIN and not self.has_plays:  # Two in a row both hold.
            heading = heading.taking(self._by_level.get(PLAIN, Phrase()), *Phrase._fields)
        self._by_level = {at: outer for at, outer in self._by_level.items() if at < level}
        self._by_level[level] = heading
        for outer in reversed(self._by_level.values()):
            heading = heading.taking(outer, *Phrase._fields)
        self.in_force, self.has_plays = heading, False


def read_legends(grid: Grid) -> Legends:
    """The lines that say on which side of its index a play is made."""
    legends: Legends = {}
    for line in grid.lines:
        text = tidy(line.sentence[:LONGEST_SENTENCE])
        if _OF_AN_INDEX.search(text) and not read_whole(line.sentence).has_subject:
            for sentence in re.split(r"[.;](?: |$)", text.replace("from ", "")):
                for topic, side in _sides_in(sentence):
                    legends.setdefault(topic, set()).add(side)
    return legends


def _sides_in(sentence: str) -> Iterator[tuple[str, str]]:
    """Each side, with what the words before it are about."""
    topic = ANY_PLAY
    for clause in _END_OF_CLAUSE.split(sentence):
        said = read_whole(_SIGN.sub("", clause))
        if sign := _SIGN.search(clause):
            topic = sign[0]
        sides = set(said.sides) - {"-"}
        if sides == {">"} and not re.search("ind|number|threshold|value", clause):
            continue  # "Bet more when the count is over 0" is no legend.
        if len(sides) == 1 and not said.negations and set(said.numbers) <= {"0"}:
            yield topic, sides.pop()
            topic = ANY_PLAY

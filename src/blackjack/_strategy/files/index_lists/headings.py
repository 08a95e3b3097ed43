"""What a heading says for the plays under it, and how far down it holds."""

import re
from dataclasses import dataclass

from blackjack._strategy.files.vocabulary.hands import is_hand
from blackjack._strategy.files.vocabulary.headings import KIND_WORDS, PAIRS, read_heading
from blackjack._strategy.files.vocabulary.phrases import Side, read_whole

PLAIN = 7  # The level of a heading with no #, which is under all of Markdown's.
_MOST_UNKNOWN_WORDS = 3
# "Indices with surrender" names the game, and not the move of the plays under it.
_TITLE = re.compile(r"(?i)\b(with|without|illustrious|i-?18|allowed|offered|rules?)\b")
_FAB_FOUR = re.compile(r"(?i)^(the )?fab(ulous)? ?(4|four)$")  # All four are surrenders.
_COUNT = re.compile(r"(?i)[+\u2212-][0-9]|[0-9][+-]|[<>≤≥]|\b(at|counts?|[tr]c|index|below)\b")


@dataclass(frozen=True)
class Heading:
    text: str = ""
    kind: str | None = None
    moves: tuple[str, ...] = ()
    sides: tuple[Side, ...] = ()
    numbers: tuple[str, ...] = ()
    subject: str = ""  # The heading itself, if it is like "16 vs 10", "Hard 12" or "Against a 6".
    ended_kind: str | None = None  # That of a heading above, where it is unsure that this ends it.

    def under(self, outer: "Heading") -> "Heading":
        return Heading(
            self.text,
            self.kind or outer.kind,
            self.moves or outer.moves,
            self.sides or outer.sides,
            self.numbers or outer.numbers,
            self.subject or outer.subject,
            self.ended_kind or outer.ended_kind,
        )


def heading_of(text: str) -> Heading:
    text = re.sub(r"^[0-9]+[.)] ", "", text.strip("#/: "))
    said = read_whole(_FAB_FOUR.sub("surrender", text))
    if _is_one_hand(text) and not said.rules:
        return Heading(text, subject=text)
    if said.negated or len(said.unknown) > _MOST_UNKNOWN_WORDS:
        return Heading(text)
    moves = tuple(dict.fromkeys(said.moves))
    if said.rules or _TITLE.search(text):
        moves = ()
    kinds = set(said.kinds) or {read_heading(text)} & KIND_WORDS.keys()
    if moves == ("split",):
        kinds = {PAIRS}
    elif "split" in moves:
        kinds = set()
    is_count = said.is_understood and _COUNT.search(text)
    # "Negative counts" reads as "below 0", but it only sorts the plays.
    sorts_by_sign = re.search("(?i)negative|positive", text)
    return Heading(
        text,
        kind=kinds.pop() if len(kinds) == 1 else None,
        moves=moves,
        sides=tuple(said.sides) if said.is_understood and not sorts_by_sign else (),
        numbers=tuple(said.numbers) if is_count and not sorts_by_sign else (),
        subject=text if said.subjects and said.is_understood else "",
    )


def _is_one_hand(text: str) -> bool:
    """Whether it is like "Hard 12" or "Split tens", and has no up card or count."""
    said = read_whole(text, lone_hands=True)
    has_hand = len(said.subjects) == 1 and not said.subjects[0].up_cards
    is_count = _COUNT.search(text) and not is_hand(text)
    return has_hand and said.is_understood and not is_count and not re.fullmatch(r"\d\d?\+", text)


class Outline:
    """The headings in force. Each holds until the next of its level or a higher one."""

    def __init__(self, name: str) -> None:
        self._by_level = {0: heading_of(name)}
        self._has_plays = True  # Whether a play has come since the last heading.

    def enter(self, heading: Heading, level: int) -> None:
        last = self._by_level.get(PLAIN)
        if level == PLAIN and last and not self._has_plays:
            heading = heading.under(last)
        elif level == PLAIN and last:
            heading = heading.under(Heading(ended_kind=last.kind))
        self._by_level = {at: outer for at, outer in self._by_level.items() if at < level}
        self._by_level[level] = heading
        self._has_plays = False

    def in_force(self) -> Heading:
        whole = Heading()
        for heading in self._by_level.values():
            whole = heading.under(whole)
        return whole

    def for_a_play(self) -> Heading:
        self._has_plays = True
        return self.in_force()

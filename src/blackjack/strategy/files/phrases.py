"""A sentence gives phrases, and each phrase says which parts of a play it names.

"16 vs 10: stand at 0 or more (comes up a lot)" has three. The first has a hand and an up card, the
second a move, a number and a side, and the third only unknown words.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from blackjack.games import Rules
from blackjack.strategy.chart import UP_CARDS
from blackjack.strategy.files import terms
from blackjack.strategy.files.hands import is_hand, read_hand
from blackjack.strategy.files.words import CARD, CARD_VALUES, read_moves
from blackjack.strategy.indices import INSURANCE

_REACH = 50  # Characters, in a hand's label and the words that lead to its "vs".


class Phrase(NamedTuple):
    """What some words name. So does a heading, a column's name or a whole play."""

    words: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()  # As they were written, or INSURANCE.
    up_cards: tuple[int, ...] = ()
    kinds: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    other_moves: tuple[str, ...] = ()  # What is played at other counts, as after "instead of".
    numbers: tuple[str, ...] = ()
    sides: tuple[str, ...] = ()  # Each is >=, >, <=, < or the minus sign of "2-".
    negations: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # Of the table, such as H17 or "6 decks".
    unknown: tuple[str, ...] = ()
    asides: tuple[int, ...] = ()  # A number for the bracket that it stands in.
    joints: tuple[str, ...] = ()  # The mark or word before its hand, such as "and".

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def has_subject(self) -> bool:
        return bool(self.hands or self.up_cards)

    @property
    def insures(self) -> bool:
        return INSURANCE in self.hands

    @property
    def is_negated(self) -> bool:
        return len(self.negations) % 2 == 1

    @property
    def is_understood(self) -> bool:
        return not (self.unknown or self.rules)

    @property
    def sets_a_condition(self) -> bool:
        has_such_words = terms.CONDITION.search(self.text) or terms.REJECTS.search(self.text)
        return bool(self.numbers or self.rules or self.negations or has_such_words)

    def holds(self, rules: Rules) -> bool:
        """Whether a table with those rules has all that the words ask of it."""
        is_denied = self.rules and self.negations
        return not is_denied and set(self.rules) <= set(str(rules).lower().split())

    def is_ruled_out(self, rules: Rules) -> bool:
        """Whether the words are surely for another table, as "with H17" is at S17."""
        others = set(filter(terms.TABLE_RULE.fullmatch, self.rules)) - {*str(rules).lower().split()}
        return bool(others) and others == set(self.rules) and not self.negations

    def taking(self, other: "Phrase", *parts: str) -> "Phrase":
        """The phrase, with the other's for each of those parts that it lacks."""
        lacking = [part for part in parts if not getattr(self, part)]
        return self._replace(**{part: getattr(other, part) for part in lacking})


def joined(phrases: Iterable[Phrase]) -> Phrase:
    """One phrase that names, once, all that these do."""
    words, *parts = (tuple(chain(*part)) for part in zip(Phrase(), *phrases, strict=True))
    return Phrase(words, *(tuple(dict.fromkeys(part)) for part in parts))


@lru_cache(maxsize=1024)
def read_whole(text: str, lone_hands: bool = False) -> Phrase:
    """All that a text names, whichever phrase it is in."""
    return joined(read_phrases(text, lone_hands))


@lru_cache(maxsize=1024)
def read_phrases(text: str, lone_hands: bool = False) -> tuple[Phrase, ...]:
    """The phrases of a sentence. With `lone_hands`, a hand needs no "vs" after it."""
    groups: list[list[Phrase]] = [[]]
    asides: tuple[int, ...] = ()
    move_part, joint = "moves", ""
    for part, value, word in _terms(terms.respelt(text[: terms.LONGEST_SENTENCE]), lone_hands):
        # Two plays may have no mark between them.
        is_next_play = part == "hands" and any(each.hands or each.numbers for each in groups[-1])
        if part == "pause" or is_next_play or value == "except":
            groups.append([])
            move_part = "moves"
        if part == "pause":
            asides = {"(": (len(groups),), ")": ()}.get(word, asides)
        elif part == "otherwise":
            move_part = "other_moves"
        elif part == "moves":
            part, move_part = move_part, "moves"
        elif part == "negations" and move_part == "other_moves":  # "Otherwise don't split".
            part = move_part = "filler"
        named: dict[str, Any] = {part: (value,)} if part in Phrase._fields else {}
        if part == "hands":
            named["joints"], joint = (joint,), ""
        elif part == "pause" or word == "or":
            joint = word
        if part != "pause":
            groups[-1].append(Phrase((word,) if word else (), asides=asides, **named))
    return tuple(joined(group) for group in groups if group)


def limits_of(heading: str) -> tuple[str, ...]:
    """The rules to which a heading limits its plays. If it rejects them, no table meets those."""
    said = read_whole(heading)
    rules = tuple(rule for rule in said.rules if not (re.match("2.card", rule) and said.moves))
    rejects = terms.REJECTS.search(heading.partition("(")[0]) and not said.moves
    return (heading,) if rejects or (rules and said.negations) else rules


def _terms(text: str, lone_hands: bool) -> Iterator[tuple[str, str | int, str]]:
    """Each term's part of a phrase, its value and its words."""
    position = 0
    while match := terms.TERM.search(text, position):
        part, value = terms.MEANINGS[str(match.lastgroup)]
        word = match[0]
        may_be_hand = part in ("numbers", "kinds", "word", "unknown") or word in ("a", "at")
        if may_be_hand and (label := _hand_at(text, match.start(), lone_hands)):
            part, value, word = "hands", label, label
        position = match.start() + len(word)
        if part == "up_cards":
            yield "filler", "", word
            yield from ((part, card, "") for card in _up_cards(word))
        elif part == "word":
            moves = read_moves(word)
            yield ("moves", moves[0], word) if moves else ("unknown", word, word)
        else:
            yield part, value or word.lstrip("+"), word


def _hand_at(text: str, start: int, lone_hands: bool) -> str:
    """The longest label that starts there and is meant for a hand, or nothing."""
    if terms.NO_HAND.match(text, start):
        return ""
    follows = terms.ANYTHING if lone_hands else terms.VERSUS_SOON
    if terms.BEFORE_A_COUNT.search(text, max(start - _REACH, 0), start):
        follows = terms.VERSUS_NEXT
    for end in reversed(list(terms.LABEL_END.finditer(text, start, start + _REACH))):
        label = text[start : end.end()]
        cards = label.partition("(")[2].removesuffix(")")  # As in "19 (A,8)".
        if not follows.match(text, end.end()) or (cards and not is_hand(cards)):
            continue
        if read_hand(label) and label.count("(") == label.count(")"):
            return label
        # "T,6" is no label, and it is not a hard 6.
        if terms.VERSUS_NEXT.match(text, end.end()) and terms.TWO_CARDS.fullmatch(label):
            return label
    return ""


def _up_cards(text: str) -> list[int]:
    """Those of "vs 9, 10 or A", "vs 2-6" or "vs 7+"."""
    cards: list[int] = []
    text = re.sub(f"(?:{terms.AND_HIGHER})$", "-a", text)
    for through, name in re.findall(rf"({terms.THROUGH})?\b{CARD}{terms.CARD_END}", text):
        if through and cards:
            low, high = sorted(map(UP_CARDS.index, (cards[-1], CARD_VALUES[name])))
            cards += UP_CARDS[low:high]
        cards.append(CARD_VALUES[name])
    return cards

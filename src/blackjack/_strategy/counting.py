"""Counting systems and true counts."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from blackjack._cards import Card
from blackjack._errors import quote
from blackjack.casino import View

LARGEST_TAG = 10
LARGEST_COUNT = 99
RANKS = "A23456789T"  # The order of a system's tags.


@dataclass(frozen=True)
class System:
    name: str
    tags: tuple[float, ...]  # For the ace, 2 to 9, and ten-value cards. Whole, or halves.

    def __post_init__(self) -> None:
        if any(2 * tag % 1 for tag in self.tags):
            raise ValueError("a tag is a whole number or a half")

    @property
    def halves(self) -> tuple[int, ...]:
        """The tags doubled, which are whole."""
        return tuple(int(2 * tag) for tag in self.tags)

    @property
    def per_deck(self) -> int:
        return 2 * sum(self.halves) + 6 * self.halves[9]

    @property
    def balanced(self) -> bool:
        return self.per_deck == 0

    def start(self, decks: int) -> int:
        """The running count after a shuffle: 0 if balanced, and for KO 4 - 4 x decks."""
        return -self.per_deck * (decks - 1)

    def running(self, cards: Iterable[Card]) -> int:
        """The sum of the cards' tags, rounded down."""
        return int(sum(self.tags[card.value - 1] for card in cards) // 1)

    def count(self, seen: Collection[Card], decks: int) -> int:
        """What bets and plays go by: the true count or, if unbalanced, the running count."""
        if not self.balanced:
            return self.start(decks) + self.running(seen)
        halves = self.halves
        unseen = max(52 * decks - len(seen), 1)
        return true_count(sum(halves[card.value - 1] for card in seen), 2 * unseen)


HI_LO = System("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {
    "hi-lo": HI_LO,
    "ko": System("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "zen": System("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    "hi-opt-1": System("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    "hi-opt-2": System("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-2": System("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "halves": System("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
}


def true_count(running: int, unseen: int) -> int:
    """The running count over the decks not yet seen, rounded down."""
    return running * 52 // unseen


def signed_count(count: float) -> str:
    return f"{count:+g}" if count else "0"


def running_count(system: System, seen: Iterable[Card], decks: int) -> float:
    """As a player keeps it: from the system's start, and with any half."""
    return system.start(decks) + sum(system.tags[card.value - 1] for card in seen)


def describe_count(view: View, system: System = HI_LO) -> str:
    decks = view.rules.decks
    running = running_count(system, view.seen, decks)
    unseen = 52 * decks - len(view.seen)
    counts = f"running {signed_count(running)}"
    if system.balanced and unseen:
        counts += f", true {signed_count(system.count(view.seen, decks))}"
    return f"{system.name}: {counts}, {unseen / 52:.1f} decks unseen."


def read_count(text: str, limit: int = LARGEST_COUNT) -> int:
    number = text.strip().replace("\N{MINUS SIGN}", "-")
    if not re.fullmatch("[+-]?[0-9]{1,9}", number) or abs(int(number)) > limit:
        raise ValueError(f"{quote(text)} is not a whole number from -{limit} to {limit}")
    return int(number)


def read_system(text: str, warn: Callable[[str], None] = lambda text: None) -> System:
    """A system by name, by rank as in 2-6:1,T:-1,A:-1, or as ten tags from the ace to the ten."""
    for name, system in SYSTEMS.items():
        if _letters(text) in (_letters(name), _letters(system.name)):
            return system
    tidy = re.sub("[\u2010-\u2015\u2212]", "-", text.upper()).strip(" ,;")
    words = re.split(r"[\s,;]+", re.sub(r"\s*[:=]\s*", ":", tidy))
    if any(":" in word for word in words):
        return _own_system(_tags_by_rank(words))
    if len(words) != len(RANKS):
        raise ValueError(
            f"{quote(text)} is not {', '.join(SYSTEMS)}, ten tags for A, 2 to 9 and T,"
            " or tags by rank like 2-6:1,T:-1,A:-1"
        )
    typed = _own_system(tuple(map(_read_tag, words)))
    turned = _own_system((typed.tags[-1], *typed.tags[:-1]))
    if _has_ace_last(typed, turned):
        warn(
            f"ten tags are read with the ace first, so these are {tags_by_rank(typed)}."
            f" If the ace was meant to be last, use --count {tags_by_rank(turned)}"
        )
    return typed


def tags_by_rank(system: System) -> str:
    """The tags that are not 0, in the form 2-6:1,T:-1,A:-1."""
    parts = []
    for tag, ranks in groupby(RANKS[1:-1], lambda rank: system.tags[RANKS.index(rank)]):
        first, *others = ranks
        parts.append((f"{first}-{others[-1]}" if others else first, tag))
    parts += [("T", system.tags[-1]), ("A", system.tags[0])]
    return ",".join(f"{ranks}:{tag:g}" for ranks, tag in parts if tag)


def _letters(name: str) -> str:
    return re.sub("[-_ ]", "", name.lower())


def _own_system(tags: tuple[float, ...]) -> System:
    return System(f"tags {','.join(f'{tag:g}' for tag in tags)}", tags)


def _read_tag(text: str) -> float:
    number = re.sub("(?<![0-9])1/2|\N{VULGAR FRACTION ONE HALF}", ".5", text)
    if not re.fullmatch(r"[+-]?([0-9]{1,9}(\.[05]0*)?|\.50*)", number) or (
        abs(tag := float(number)) > LARGEST_TAG
    ):
        raise ValueError(
            f"the tag {quote(text)} is not a whole number or a half"
            f" from -{LARGEST_TAG} to {LARGEST_TAG}"
        )
    return tag if tag % 1 else int(tag)


def _tags_by_rank(words: list[str]) -> tuple[float, ...]:
    tags: dict[str, float] = {}
    for word in words:
        ranks, _, number = word.partition(":")
        ends = re.fullmatch("([2-9TA])(?:-([2-9TA]))?", re.sub("10|[JQK]", "T", ranks))
        if not (ends and number):
            raise ValueError(f"{quote(word)} is not ranks and their tag, like 2-6:1 or T:-1")
        # The ace is low in A-5, and high in T-A.
        run = re.search(f"{ends[1]}.*?{ends[2]}", RANKS + "A") if ends[2] else None
        if ends[2] not in (None, ends[1]) and not run:
            raise ValueError(f"the ranks in {quote(word)} do not run from low to high")
        tag = _read_tag(number)
        for rank in run[0] if run and ends[1] != ends[2] else ends[1]:
            if tags.setdefault(rank, tag) != tag:
                raise ValueError(f"the rank {rank} is given two tags")
    return tuple(tags.get(rank, 0) for rank in RANKS)


def _has_ace_last(typed: System, turned: System) -> bool:
    """Whether the first tag looks like a two's, and the ninth like a ten's."""
    first, *_, ninth, last = typed.tags
    if turned.balanced and not typed.balanced and first >= 0 > last:
        return True
    return ninth < min(last, 0) or ninth == last < 0 < first

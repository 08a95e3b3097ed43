"""Counting systems and true counts."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from blackjack.casino import View
from blackjack.core.cards import Card
from blackjack.core.errors import quote

LARGEST_TAG = 10
LARGEST_COUNT = 99
RANKS = "A23456789T"  # The order of a system's tags.
DASH = "[-\u2010-\u2015\u2212]"  # A pattern for any hyphen, dash or minus sign.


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
        """The sum of the tags of one deck, which has 16 ten-value cards and 4 of each other."""
        *others, ten = self.halves
        return (4 * sum(others) + 16 * ten) // 2

    @property
    def balanced(self) -> bool:
        return self.per_deck == 0

    def start(self, decks: int) -> int:
        """The running count after a shuffle: 0 if balanced, and for KO 4 - 4 x decks."""
        return -self.per_deck * (decks - 1)

    def count(self, seen: Collection[Card], decks: int) -> int:
        """What bets and plays go by: the true count or, if unbalanced, the running count."""
        if not self.balanced:
            return math.floor(running_count(self, seen, decks))
        halves = self.halves
        unseen = max(52 * decks - len(seen), 1)
        # Doubling both numbers keeps a half in the running count exact.
        running_doubled = sum(halves[card.value - 1] for card in seen)
        return true_count(running_doubled, 2 * unseen)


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
    if reason := view.rules.why_no_count:
        return f"{reason[0].upper()}{reason[1:]}."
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


def read_typed_system(text: str) -> System:
    """As `read_system`, but ten tags that seem to end with the ace are refused.

    A stored game may have been played with such tags, so `read_system` still takes them.
    """
    typed = read_system(text)
    if typed in SYSTEMS.values() or re.search("[:=]", text):
        return typed
    ace_last = _own_system((typed.tags[-1], *typed.tags[:-1]))
    if _has_ace_last(typed, ace_last):
        raise ValueError(
            "ten tags start with the ace, but these seem to end with it."
            f" If the ace is last, write {tags_by_rank(ace_last)};"
            f" if it is first, write {tags_by_rank(typed)}"
        )
    return typed


def read_system(text: str) -> System:
    """A system by name, by rank as in 2-6:1,T:-1,A:-1, or as ten tags from the ace to the ten."""
    for name, system in SYSTEMS.items():
        if _letters(text) in (_letters(name), _letters(system.name)):
            return system
    tidy = re.sub(DASH, "-", text.upper()).strip(" ,;")
    tidy = re.sub(r"\s*[:=]\s*", ":", tidy)
    words = re.split(r"[\s,;]+", tidy)
    if any(":" in word for word in words):
        return _own_system(_read_tags_by_rank(words))
    if len(words) != len(RANKS):
        raise ValueError(
            f"{quote(text)} is not {', '.join(SYSTEMS)}, ten tags for A, 2 to 9 and T,"
            " or tags by rank like 2-6:1,T:-1,A:-1"
        )
    return _own_system(tuple(map(_read_tag, words)))


def tags_by_rank(system: System) -> str:
    """The tags that are not 0, in the form 2-6:1,T:-1,A:-1."""
    tag_of = dict(zip(RANKS, system.tags, strict=True))
    parts = []
    for tag, ranks in groupby("23456789", tag_of.get):
        first, *others = ranks
        parts.append((f"{first}-{others[-1]}" if others else first, tag))
    parts += [("T", tag_of["T"]), ("A", tag_of["A"])]
    return ",".join(f"{ranks}:{tag:g}" for ranks, tag in parts if tag)


def _letters(name: str) -> str:
    return re.sub("[-_ ]", "", name.lower())


def _own_system(tags: tuple[float, ...]) -> System:
    listed = ",".join(f"{tag:g}" for tag in tags)
    return System(f"tags {listed}", tags)


def _read_tag(text: str) -> float:
    number = re.sub("(?<![0-9])1/2|\N{VULGAR FRACTION ONE HALF}", ".5", text)
    is_whole_or_half = re.fullmatch(r"[+-]?([0-9]{1,9}(\.[05]0*)?|\.50*)", number)
    if not is_whole_or_half or abs(float(number)) > LARGEST_TAG:
        raise ValueError(
            f"the tag {quote(text)} is not a whole number or a half"
            f" from -{LARGEST_TAG} to {LARGEST_TAG}"
        )
    tag = float(number)
    return int(tag) if tag.is_integer() else tag


def _read_tags_by_rank(words: list[str]) -> tuple[float, ...]:
    tags: dict[str, float] = {}
    for word in words:
        ranks, tag = _read_ranks_and_tag(word)
        for rank in ranks:
            if tags.setdefault(rank, tag) != tag:
                raise ValueError(f"the rank {rank} is given two tags")
    return tuple(tags.get(rank, 0) for rank in RANKS)


def _read_ranks_and_tag(word: str) -> tuple[str, float]:
    """From 2-6:1, the ranks 23456 and the tag 1."""
    ranks, _, number = word.partition(":")
    ends = re.fullmatch("([2-9TA])(?:-([2-9TA]))?", re.sub("10|[JQK]", "T", ranks))
    if not (ends and number):
        raise ValueError(f"{quote(word)} is not ranks and their tag, like 2-6:1 or T:-1")
    order = RANKS + "A"  # The ace is low in A-5, and high in T-A.
    low = order.index(ends[1])
    high = order.find(ends[2] or ends[1], low)
    if high < 0:
        raise ValueError(f"the ranks in {quote(word)} do not run from low to high")
    return order[low : high + 1], _read_tag(number)


def _has_ace_last(typed: System, ace_last: System) -> bool:
    """Whether ten tags make more sense as those of 2 to 9, the ten and then the ace."""
    first, *_, ninth, last = typed.tags
    # In a real system a two's tag is not below 0, an ace's is not above 0, and a ten's is lowest.
    balances_only_so = ace_last.balanced and not typed.balanced and first >= 0 and last < 0
    ninth_is_a_ten = ninth < 0 and ninth < last
    ends_with_ten_and_ace = ninth == last and last < 0 and first > 0
    return balances_only_so or ninth_is_a_ten or ends_with_ten_and_ace

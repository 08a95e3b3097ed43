"""Counting systems, true counts and bet spreads."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import pairwise

from blackjack._cards import Card
from blackjack._errors import quote
from blackjack.casino import View

LARGEST_TAG = 10
LARGEST_COUNT = 99
LARGEST_BET = 1_000_000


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
}


def true_count(running: int, unseen: int) -> int:
    """The running count over the decks not yet seen, rounded down."""
    return running * 52 // unseen


def signed_count(count: int) -> str:
    return f"{count:+}" if count else "0"


def describe_count(view: View) -> str:
    running, unseen = HI_LO.running(view.seen), 52 * view.rules.decks - len(view.seen)
    true = f", true {signed_count(true_count(running, unseen))}" if unseen else ""
    return f"Hi-Lo: running {signed_count(running)}{true}, {unseen / 52:.1f} decks unseen."


def read_count(text: str, limit: int = LARGEST_COUNT) -> int:
    number = text.strip().replace("\N{MINUS SIGN}", "-")
    if not re.fullmatch("[+-]?[0-9]{1,9}", number) or abs(int(number)) > limit:
        raise ValueError(f"{quote(text)} is not a whole number from -{limit} to {limit}")
    return int(number)


def read_system(text: str) -> System:
    """A system by name, or ten tags from the ace to the ten."""
    for name, system in SYSTEMS.items():
        if re.sub("[-_ ]", "", text.lower()) == name.replace("-", ""):
            return system
    words = re.split(r"[\s,]+", text.strip())
    if len(words) != 10:
        raise ValueError(
            f"{quote(text)} is not {', '.join(SYSTEMS)}, or ten tags for A, 2 to 9 and T"
        )
    tags = tuple(read_count(word, LARGEST_TAG) for word in words)
    return System(f"tags {','.join(map(str, tags))}", tags)


@dataclass(frozen=True)
class Spread:
    steps: tuple[tuple[int, int], ...] = ((0, 1),)  # Each count with its bet, from low to high.

    def bet(self, count: int) -> int:
        """The bet of the highest step reached. Below them all, the first step's."""
        reached = [bet for step, bet in self.steps if step <= count]
        return reached[-1] if reached else self.steps[0][1]

    def __str__(self) -> str:
        return ",".join(f"{count}:{bet}" for count, bet in self.steps)


def read_spread(text: str) -> Spread:
    steps = []
    for step in re.split(r"[\s,]+", re.sub(r"\s*:\s*", ":", text.strip(", "))):
        count, _, bet = step.partition(":")
        if not re.fullmatch("[0-9]{1,9}", bet) or int(bet) > LARGEST_BET:
            raise ValueError(
                f"{quote(step)} is not a count and a whole bet from 0 to {LARGEST_BET:,}, like 2:4"
            )
        steps.append((read_count(count), int(bet)))
    steps.sort()
    for (lower, _), (higher, _) in pairwise(steps):
        if lower == higher:
            raise ValueError(f"the count {lower} is given two bets")
    if not any(bet for _, bet in steps):
        raise ValueError("every bet is 0, so no round would be played")
    return Spread(tuple(steps))

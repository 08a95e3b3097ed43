"""What a flow asks, as plain data."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from blackjack.core.cards import Card

# A sentence in pieces. Its cards are left for the screen to draw, in colour or in ASCII.
Words = Sequence[str | Card]


class Kind(Enum):
    PLAY = "play"  # Play or exit, before and after a game.
    CHOICE = "choice"  # One of the choices.
    MOVE = "move"  # The same, but it cannot be taken back, so the table must be seen first.
    BET = "bet"  # Whole chips, or one of the choices.
    NUMBER = "number"  # A count or the like.
    PAUSE = "pause"  # Something to be read. Any answer goes on. Lines stop only if it has a line.
    FLASH = "flash"  # The screen shows the scene's flash. Then any answer goes on.
    WAIT = "wait"  # Nothing is asked until a job is finished.
    OTHERS = "others"  # Nothing is asked of this viewer until others have answered.
    OVER = "over"  # The flow has ended.


class Choice(NamedTuple):
    key: str  # The answer.
    word: str


PLAY = Choice("p", "play")
AGAIN = Choice("a", "again")
EXIT = Choice("e", "exit")
WATCH = Choice("w", "watch")
LEAVE = Choice("l", "leave")
NO = Choice("n", "no")
PREVIOUS = Choice("p", "previous")


class StakeRange(NamedTuple):
    least: int
    most: int
    offered: int


class SpotRange(NamedTuple):
    """The answer "spots N" is understood, for any N from 1 to the most."""

    now: int
    most: int


class Prompt(NamedTuple):
    kind: Kind
    words: str = ""  # The question, beside a scene that shows what it is about.
    line: Words = ()  # The same with its cards and keys, where no scene is in view.
    choices: Sequence[Choice] = ()
    default: str = ""  # The answer of a player who only says to go on, if there is one.
    bet: StakeRange | None = None
    seconds: float | None = None  # After which a pause ends by itself.
    in_hand: bool = False  # Whether to leave now would cut off a game.
    number: int = 0  # It changes with each question, so that a late answer can be refused.
    who: Sequence[str] = ()  # The people who may answer. Without any, anyone may.
    spots: SpotRange | None = None
    side_bet: str = ""  # Its name, where the bet that is asked for is a side bet.
    deals: bool = False  # Whether this bet is the last before the cards.
    onward: str = "next"  # What to call going on from a pause.


def choices_of(answers: Iterable[str]) -> list[Choice]:
    """Each answer lists the words for one meaning, such as "p split": its key, then its name."""
    choices = []
    for answer in answers:
        words = answer.split()
        name = words[1] if len(words) > 1 else words[0]
        choices.append(Choice(words[0], name))
    return choices


def mark_key(key: str, word: str) -> str:
    """A word with its key marked: s[p]lit, or [k] count."""
    if key in word:
        return word.replace(key, f"[{key}]", 1)
    return f"[{key}] {word}"


def spell_keys(choices: Sequence[Choice]) -> str:
    """The choices with their keys marked: "[h]it, [s]tand or s[p]lit"."""
    *others, last = (mark_key(key, word) for key, word in choices)
    if not others:
        return last
    return f"{', '.join(others)} or {last}"

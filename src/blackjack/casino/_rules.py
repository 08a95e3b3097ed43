"""A table's rules, and the shorthand that names them."""

import re
from dataclasses import dataclass, field, fields
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from blackjack._errors import quote

PRESETS = {
    "casino": "6D S17 DAS",
    "vegas-strip": "6D S17 DAS LS RSA",
    "downtown": "2D H17 DAS 65%",
    "atlantic-city": "8D S17 DAS LS",
    "european": "6D S17 D9 SPL1 ENHC",
    "single-deck": "1D H17 NDAS 6:5 60%",
}


class RulesError(ValueError):
    """Rules that cannot be read, or that disagree with each other."""


class Choice(NamedTuple):
    word: str  # Empty for a rule that is off, and so is not written.
    value: Any
    sentence: str


class Rule(NamedTuple):
    topic: str
    default: str
    choices: dict[str, Choice]  # By word.


def _rule(topic: str, default: str, *rows: tuple[str, Any, str]) -> Any:
    choices = {row[0]: Choice(*row) for row in rows}
    return field(default=choices[default].value, metadata={Rule: Rule(topic, default, choices)})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one table. `Rules.parse` reads the shorthand, and `str` writes it."""

    # Each rule has a topic, a default, and its words with their values and sentences. Stored
    # games are found by `str`, so a new rule's default must be the empty word.
    # fmt: off
    decks: int = _rule("Decks in the shoe", "6D",
        ("1D", 1, "The shoe holds one deck."),
        *((f"{n}D", n, f"The shoe holds {n} decks.") for n in range(2, 9)))
    hits_soft_17: bool = _rule("Stand on or hit soft 17", "S17",
        ("S17", False, "The dealer stands on soft 17."),
        ("H17", True, "The dealer hits soft 17."))
    natural_pays: Decimal = _rule("What a blackjack pays", "3:2",
        ("3:2", Decimal("1.5"), "A blackjack pays 3 to 2."),
        ("6:5", Decimal("1.2"), "A blackjack pays 6 to 5."),
        ("1:1", Decimal(1), "A blackjack pays 1 to 1."))
    double_from: int | None = _rule("Which hands may double", "DOA",
        ("DOA", None, "You may double on any two cards."),
        ("D9", 9, "You may double on hard 9 to 11."),
        ("D10", 10, "You may double on hard 10 and 11."))
    double_after_split: bool = _rule("Doubling after a split", "DAS",
        ("DAS", True, "You may double after a split."),
        ("NDAS", False, "You may not double after a split."))
    splits: int = _rule("Splits in one round", "SPL3",
        ("SPL1", 1, "You may split once, to two hands."),
        ("SPL2", 2, "You may split up to three hands."),
        ("SPL3", 3, "You may split up to four hands."))
    resplit_aces: bool = _rule("Splitting aces again", "NRSA",
        ("NRSA", False, "Aces may not be split again."),
        ("RSA", True, "Aces may be split again."))
    surrender: bool = _rule("Late surrender", "NS",
        ("NS", False, "You may not surrender."),
        ("LS", True, "You may surrender for half the bet."))
    peek: bool = _rule("Peek, or no hole card", "PEEK",
        ("PEEK", True, "The dealer checks for blackjack first."),
        ("ENHC", False, "The dealer takes no hole card, and a blackjack takes every bet."))
    charlie: int | None = _rule("So many cards win outright", "",
        ("", None, "No number of cards wins by itself."),
        *((f"CHARLIE{n}", n, f"{n} cards without a bust win.") for n in (5, 6, 7)))
    penetration: int = _rule("Dealt before a shuffle", "75%",
        ("0%", 0, "The shoe is shuffled after every round."),
        *((f"{n}%", n, f"The shoe is shuffled once {n}% is dealt.") for n in range(1, 91)))
    # fmt: on
    has_bets = True

    def __post_init__(self) -> None:
        for name in RULES:
            # Take the table's own value, so that 1.5 becomes exact and 6.0 whole.
            object.__setattr__(self, name, _choice(self, name).value)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read shorthand such as "2D H17 LS", a preset, or a preset with words to change it."""
        words = [word for word in re.split(r"[\s,]+", text) if word]
        if not words:
            raise RulesError("no rules are given; try lab, casino or words like '2D H17'")
        presets = list(dict.fromkeys(word.lower() for word in words if word.lower() in PRESETS))
        if len(presets) > 1:
            raise RulesError(f"{presets[0]} and {presets[1]} disagree: name one table")
        base = _read_words(PRESETS[presets[0]].split()) if presets else {}
        return cls(**base | _read_words([word for word in words if word.lower() not in PRESETS]))

    def __str__(self) -> str:
        return " ".join(choice.word for choice in choices_of(self).values() if choice.word)

    @property
    def card_limit(self) -> int | None:
        """The number of cards that ends a hand."""
        return self.charlie


RULES: dict[str, Rule] = {each.name: each.metadata[Rule] for each in fields(Rules)}
_FIELDS = {word: name for name, rule in RULES.items() for word in rule.choices if word}


@lru_cache(maxsize=64)
def choices_of(rules: Rules) -> dict[str, Choice]:
    """What these rules choose, for each rule."""
    return {name: _choice(rules, name) for name in RULES}


def _choice(rules: Rules, name: str) -> Choice:
    value = getattr(rules, name)
    for choice in RULES[name].choices.values():
        if value == choice.value or str(value) == str(choice.value):
            return choice
    raise RulesError(f"{name} cannot be {value!r}")


def _read_words(words: list[str]) -> dict[str, Any]:
    chosen: dict[str, str] = {}
    for typed in words:
        word = typed.upper()
        if word not in _FIELDS:
            raise RulesError(_why_unknown(typed))
        earlier = chosen.setdefault(_FIELDS[word], word)
        if earlier != word:
            raise RulesError(f"{earlier} and {word} disagree: keep one of them")
    return {name: RULES[name].choices[word].value for name, word in chosen.items()}


def _why_unknown(typed: str) -> str:
    from difflib import get_close_matches

    word = typed[:20].upper()
    if word == "LAB":
        return f"{quote(typed)} is the lab game, which does not mix with casino rules"
    nearest = get_close_matches(word, [*_FIELDS, "LAB", *map(str.upper, PRESETS)], 1, 0.4)
    # Between words that differ only in their number, such as 9D and 8D, the number decides.
    if parts := re.fullmatch("([^0-9]*)([0-9]+)([^0-9]*)", word):
        kin = {
            int(match[1]): known
            for known in _FIELDS
            if (match := re.fullmatch(f"{re.escape(parts[1])}([0-9]+){re.escape(parts[3])}", known))
        }
        if kin:
            nearest = [kin[min(kin, key=lambda number: abs(number - int(parts[2])))]]
    hint = "the command `rules` lists them"
    if nearest:
        hint = f"did you mean {nearest[0] if nearest[0] in _FIELDS else nearest[0].lower()}?"
    return f"{quote(typed)} is not a rule; {hint}"

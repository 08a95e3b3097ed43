"""A table's rules, and the shorthand that names them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from blackjack._quoting import quote

# For each field of Rules, its words and the values that they give it.
WORDS: dict[str, dict[str, Any]] = {
    "decks": {f"{decks}D": decks for decks in range(1, 9)},
    "hits_soft_17": {"S17": False, "H17": True},
    "natural_pays": {"3:2": Decimal("1.5"), "6:5": Decimal("1.2"), "1:1": Decimal(1)},
    "double_from": {"DOA": None, "D9": 9, "D10": 10},
    "double_after_split": {"DAS": True, "NDAS": False},
    "splits": {f"SPL{splits}": splits for splits in (1, 2, 3)},
    "resplit_aces": {"NRSA": False, "RSA": True},
    "surrender": {"NS": False, "LS": True},
    "peek": {"PEEK": True, "ENHC": False},
    "charlie": {"": None} | {f"CHARLIE{cards}": cards for cards in (5, 6, 7)},
    "penetration": {f"{percent}%": percent for percent in range(91)},
}
_FIELDS = {word: field for field, words in WORDS.items() for word in words if word}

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


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of one table. `Rules.parse` reads the shorthand, and `str` writes it."""

    decks: int = 6
    hits_soft_17: bool = False
    natural_pays: Decimal = Decimal("1.5")
    double_from: int | None = None  # Hard totals from this to 11, or None for any two cards.
    double_after_split: bool = True
    splits: int = 3
    resplit_aces: bool = False
    surrender: bool = False
    peek: bool = True
    charlie: int | None = None
    penetration: int = 75

    def __post_init__(self) -> None:
        for field, words in WORDS.items():
            # Take the table's own value, so that 1.5 becomes exact and 6.0 whole.
            object.__setattr__(self, field, words[self._word(field)])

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
        return " ".join(word for field in WORDS if (word := self._word(field)))

    def _short(self) -> str:
        """The decks, soft 17, and only those other words that differ from the default."""
        words, usual = str(self).split(), str(Rules()).split()
        return " ".join(words[:2] + [word for word in words[2:] if word not in usual])

    def _word(self, field: str) -> str:
        value = getattr(self, field)
        for word, meaning in WORDS[field].items():
            if value == meaning or str(value) == str(meaning):
                return word
        raise RulesError(f"{field} cannot be {value!r}")

    def _may_double(self, total: int, soft: bool) -> bool:
        return self.double_from is None or (not soft and self.double_from <= total <= 11)


def _read_words(words: list[str]) -> dict[str, Any]:
    chosen: dict[str, str] = {}
    for typed in words:
        word = typed.upper()
        if word not in _FIELDS:
            raise RulesError(_why_unknown(typed))
        earlier = chosen.setdefault(_FIELDS[word], word)
        if earlier != word:
            raise RulesError(f"{earlier} and {word} disagree: keep one of them")
    return {field: WORDS[field][word] for field, word in chosen.items()}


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
    hint = "`blackjack rules` lists them"
    if nearest:
        hint = f"did you mean {nearest[0] if nearest[0] in _FIELDS else nearest[0].lower()}?"
    return f"{quote(typed)} is not a rule; {hint}"

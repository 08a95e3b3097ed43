"""The kinds of table, and the headings that name them."""

import re
from functools import lru_cache

from blackjack._strategy.files.vocabulary.cards import tidy
from blackjack._strategy.files.vocabulary.moves import NO, YES, read_answer

HARD, SOFT, PAIRS, SURRENDER = "hard", "soft", "pairs", "surrender"
KIND_WORDS = {HARD: "hard totals", SOFT: "soft totals", PAIRS: "pairs"}

_STEMS = {HARD: "hard", SOFT: "soft", PAIRS: "pair|split", SURRENDER: "surrender"}
_ENDING = r"(s|t?ing|_?(total|hand)s?)?"
_NUMBERING = re.compile(r"^\W*(table )?[0-9][.)]?( |$)")
# Words that a heading may have without meaning anything more.
HEADING_FILLER = re.compile(
    r"players?|s|your?|i|totals?|hands?|values?|sums?|tables?|charts?|strategy|basic|blackjack"
    r"|late|early|vs?|dealers?|up|(up)?cards?|when|to|should|for|the|decisions?|csv|tsv|txt|md"
    r"|deviations?|index|indexes|indices|plays?"
)


def kinds_in(text: str) -> list[str]:
    """The kinds of table that are mentioned in a name, such as "s17_SoftTotals"."""
    text = re.sub(r"soft[\W_]*17", "", text.lower())  # That is the dealer's rule.
    kinds = [kind for kind, stem in _STEMS.items() if re.search(stem, text)]
    kinds_of_hand = [kind for kind in kinds if kind != SURRENDER]
    return kinds_of_hand or kinds


@lru_cache(maxsize=4096)
def read_heading(text: str) -> str | None:
    """The kind of table, if the text is a heading such as "2. Soft totals" and not a sentence."""
    words = _telling_words(text)
    if not words:
        return None
    for kind, stem in _STEMS.items():
        if all(re.fullmatch(f"({stem}){_ENDING}", word) for word in words):
            return kind
    return None


def _telling_words(heading: str) -> list[str]:
    """Those before a colon or a dash or, as in "Table 2: Soft", those after it."""
    heading = tidy(heading).partition("(")[0]
    for part in re.split(": | - ", heading)[:2]:
        words = re.findall(r"[^\W_]+", _NUMBERING.sub("", part))
        telling = [word for word in words if not HEADING_FILLER.fullmatch(word)]
        if telling:
            return telling
    return []


def read_kind(text: str) -> str | None:
    """The kind of hand in a column of kinds: a heading, or its first letter."""
    return {"h": HARD, "s": SOFT, "p": PAIRS}.get(text.lower()) or read_heading(text)


def read_flag(text: str) -> str | None:
    """The answer in a column such as is_soft."""
    if read_kind(text) and len(text) > 1:  # The column Soft may say "soft" or "hard".
        return NO if read_kind(text) == HARD else YES
    spelt = {"": "no", "t": "yes", "f": "no", "x": "yes"}.get(text.lower(), text)
    return read_answer(spelt, digits=True)


def flagged_kinds(name: str) -> list[str]:
    """The kinds for which a column of yes and no stands, by its name: is_pair, usable_ace."""
    return kinds_in(re.sub("usable|ace", "soft", name.lower()))

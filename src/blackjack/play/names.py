"""People's names, as they are typed or pasted."""

import re
import unicodedata

from blackjack import casino
from blackjack.core.errors import printable, quote
from blackjack.core.rounds import MAX_PLAYERS, computer_names, person_key

LONGEST_NAME = 30
_COMMAS = "[,\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}]"
_TAKEN = {person_key(name) for name in ["Dealer", *computer_names(casino.MAX_SEATS)]}


def read_name(text: str) -> str:
    as_seen = "".join(map(_as_seen, text))
    name = re.sub(" +", " ", unicodedata.normalize("NFC", as_seen).strip())
    if printable(name) != name:
        raise ValueError(f"the name {quote(text)} holds a character that cannot be shown")
    if not any(map(_leaves_a_mark, name)):
        raise ValueError("a name is empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"the name {quote(text)} is over the limit of {LONGEST_NAME} characters")
    return name


def read_names(text: str) -> tuple[str, ...]:
    """Those who are to sit at one table."""
    names = tuple(read_name(part) for part in re.split(_COMMAS, text))
    if len(names) > MAX_PLAYERS:
        raise ValueError(f"{len(names)} people are named, and {MAX_PLAYERS} can play")
    keys = [person_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if key in _TAKEN:
            raise ValueError(f"{quote(name)} is a name that the table uses: choose another")
        if keys.count(key) > 1:
            raise ValueError(f"{quote(name)} is named twice; letter case makes no difference")
    return names


def _as_seen(char: str) -> str:
    """Pasted text brings other kinds of space, and unseen marks such as those of direction."""
    category = unicodedata.category(char)
    if category == "Zs":
        return " "
    if category == "Cf" and printable(char) != char:
        return ""
    return char


def _leaves_a_mark(char: str) -> bool:
    """Whether it is a letter, a number, punctuation or a symbol."""
    return unicodedata.category(char).startswith(("L", "N", "P", "S"))

"""The names of cards."""

import re
from functools import lru_cache

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
CARD_VALUES = {
    **{NUMBER_WORDS[value]: value for value in range(2, 11)},
    **{str(value): value for value in range(1, 11)},
    **dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 10),
    **dict.fromkeys(("a", "ace", "11"), 1),
    "deuce": 2,
}
# A pattern with one group. The longest names come first, so that 10 is not read as 1.
CARD = "(" + "|".join(sorted(CARD_VALUES, key=len, reverse=True)) + ")"
PLURAL = "'?e?s"

LONGEST_FIELD = 60  # Characters. No card, hand or move takes more.
_BEFORE_UP_CARD = r"(?:dealer|shows|up|card|against|vs\.?|v|d|[ _:])*0?"
_AFTER_UP_CARD = rf"(?:{PLURAL}|\.0+|[♠-♧])?"
_ARTICLE = re.compile(
    r"(?:(?<=[a-z.,] )an?|^An?(?= (?:1|[a-z]))) "
    r"(?=[0-9]|(?i:ace|ten|two|three|four|five|six|seven|eight|nine|pair|hard|soft|dealer|[at]\b))"
)
_UP_CARD = re.compile(_BEFORE_UP_CARD + CARD + _AFTER_UP_CARD)


def tidy(text: str) -> str:
    """The text in lower case, with single spaces, and one kind of dash and of apostrophe."""
    text = re.sub("[\u2010-\u2015\u2212]", "-", text.lower()).replace("\u2019", "'")
    return " ".join(text.split()).strip(":'")


def without_articles(text: str) -> str:
    """Lest "a 9" be read as an ace and a 9. The text must still have its capitals."""
    return _ARTICLE.sub("", text)


@lru_cache(maxsize=4096)
def read_up_card(text: str) -> int | None:
    """The value, with an ace as 1, of 2, 10, T, Ace, 11, "Dealer shows 7", "10/J/Q/K" or "2.0"."""
    text = tidy(text)[:LONGEST_FIELD].removesuffix(")")
    names = [name.strip() for name in re.split(r"[/,(-]", text)]
    if len(names) == 2 and names[0] == names[1]:  # A pair.
        return None
    values = set()
    for name in names:
        match = _UP_CARD.fullmatch(name)
        if not match:
            return None
        values.add(CARD_VALUES[match[1]])
    return values.pop() if len(values) == 1 else None

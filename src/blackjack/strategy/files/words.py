"""What one field may say: an up card, a move, yes or no, or a kind of table."""

import re
from functools import lru_cache
from itertools import product

from blackjack.strategy.chart import CELL_OF
from blackjack.strategy.counting import DASH

LONGEST_FIELD = 60  # Characters. No card, hand or move takes more.
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
CARD_VALUES = {
    **{word: value for value, word in enumerate(_NUMBER_WORDS, 2)},
    **{str(value): value for value in range(1, 11)},
    **dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 10),
    **dict.fromkeys(("a", "ace", "11"), 1),
    "deuce": 2,
}
# A pattern with one group. The longest names come first, so that 10 is not read as 1.
CARD = "(" + "|".join(sorted(CARD_VALUES, key=len, reverse=True)) + ")"
PLURAL = "'?e?s"
_UP_CARD = re.compile(
    rf"(?:dealer|shows|up|card|against|vs\.?|v|d|[ _:])*0?{CARD}(?:{PLURAL}|\.0+|[♠-♧])?"
)

QUESTIONS = ("surrender", "split", "double", "stand", "hit")  # In the order that a hand asks them.
_SPELLINGS = {
    "hit": "hit draw twist h",
    "stand": "stand stay stick hold std st s",
    "split": "split spl sp p",
    "double": "double dbl db dd d",
    "surrender": "surrender surr sur sr su r u",
}
# A split with a fallback is made only where one may double after it. Else the cell is this.
SPLIT_IF_DAS = {("split", "hit"): "H", ("split", "stand"): "S", ("split", "double"): "Dh"}
# Every way to write a move and its fallback, run together: "dh", "doublehit" and so on.
_CELLS = {
    "".join(words): moves
    for moves in (*CELL_OF, ("double",), ("surrender",), *SPLIT_IF_DAS)
    for words in product(*(_SPELLINGS[move].split() for move in moves))
}
_CELL_FILLER = re.compile(
    r"\b(down|if (not )?(allowed|possible)|if not|otherwise|or|else)\b|[\s,;./()-]"
)

YES, NO, IF_DAS = "yes", "no", "yes with DAS"
_ANSWERS = {
    **dict.fromkeys(("y", "yes", "true", "✓", "✔", "✅"), YES),
    **dict.fromkeys(("n", "no", "false", "-", "--", ".", "✗", "❌"), NO),
    **dict.fromkeys(("don't split", "do not split", "no split"), NO),
    **dict.fromkeys(("y/n", "yn", "yes/no", "y/das"), IF_DAS),
}

HARD, SOFT, PAIRS, SURRENDER = "hard", "soft", "pairs", "surrender"
_STEMS = {HARD: "hard", SOFT: "soft", PAIRS: "pair|split", SURRENDER: "surrender"}
_ENDING = r"(s|t?ing|_?(total|hand)s?)?"
_NUMBERING = re.compile(r"^\W*(table )?[0-9][.)]?( |$)")
# Words that a heading may have without meaning anything more.
_HEADING_FILLER = re.compile(
    r"players?|s|your?|i|totals?|hands?|values?|sums?|tables?|charts?|strategy|basic|blackjack"
    r"|late|early|vs?|dealers?|up|(up)?cards?|when|to|should|for|the|decisions?|csv|tsv|txt|md"
    r"|deviations?|index|indexes|indices|plays?"
)


def tidy(text: str) -> str:
    """The text in lower case, with single spaces, and one kind of dash and of apostrophe."""
    text = re.sub(DASH, "-", text.lower()).replace("\u2019", "'")
    return " ".join(text.split()).strip(":'")


@lru_cache(maxsize=4096)
def read_up_card(text: str) -> int | None:
    """The value, with an ace as 1, of 2, 10, T, Ace, 11, "Dealer shows 7", "10/J/Q/K" or "2.0"."""
    text = tidy(text)[:LONGEST_FIELD].removesuffix(")")
    names = [name.strip() for name in re.split(r"[/,(-]", text)]
    values = {match and CARD_VALUES[match[1]] for match in map(_UP_CARD.fullmatch, names)}
    is_pair = len(names) == 2 and names[0] == names[1]
    return values.pop() if len(values) == 1 and not is_pair else None


@lru_cache(maxsize=4096)
def read_moves(text: str) -> tuple[str, ...]:
    """A cell's move and its fallback, if it names one. Nothing if it is no move."""
    words = text[:LONGEST_FIELD].lower().replace("_", " ")
    return _CELLS.get(_CELL_FILLER.sub("", words), ())


def read_answer(text: str, digits: bool = False) -> str | None:
    """YES, NO or IF_DAS. With `digits`, 1 and 0 are answers too."""
    if digits and text in ("0", "1"):
        return YES if text == "1" else NO
    return _ANSWERS.get(tidy(text[:LONGEST_FIELD]).rstrip("\N{VARIATION SELECTOR-16}"))


@lru_cache(maxsize=4096)
def is_cell(text: str) -> bool:
    return bool(read_moves(text) or read_answer(text))


def mentioned_kind(text: str) -> str | None:
    """The one kind of table that is mentioned in a name, such as "s17_SoftTotals"."""
    text = re.sub(r"soft[\W_]*17", "", text.lower())  # That is the dealer's rule.
    kinds = [kind for kind, stem in _STEMS.items() if re.search(stem, text)]
    kinds = [kind for kind in kinds if kind != SURRENDER] or kinds
    return kinds[0] if len(kinds) == 1 else None


@lru_cache(maxsize=4096)
def read_heading(text: str) -> str | None:
    """The kind of table, if the text is a heading such as "2. Soft totals" and not a sentence."""
    # The telling words come before a colon or a dash or, as in "Table 2: Soft", after it.
    for part in re.split(": | - ", tidy(text).partition("(")[0])[:2]:
        words = re.findall(r"[^\W_]+", _NUMBERING.sub("", part))
        if telling := [word for word in words if not _HEADING_FILLER.fullmatch(word)]:
            for kind, stem in _STEMS.items():
                if all(re.fullmatch(f"({stem}){_ENDING}", word) for word in telling):
                    return kind
            break
    return None

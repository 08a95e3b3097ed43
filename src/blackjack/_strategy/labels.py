"""The labels and cells of strategy charts, as people write them."""

import re
from itertools import product

from blackjack._strategy.chart import CELL_OF, VALUE_NAMES, row_total

_NUMBER_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
CARD_VALUES = {
    **{word: value for value, word in enumerate(_NUMBER_WORDS, 1)},
    **{str(value): value for value in range(1, 11)},
    **dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 10),
    **dict.fromkeys(("a", "11"), 1),
}
_CARD = f"({'|'.join(sorted(CARD_VALUES, key=len, reverse=True))})"
_BETWEEN = "[,/+& -]*"
_KINDS = {"hard": "H", "h": "H", "n": "H", "soft": "S", "s": "S", "a": "S"}
_ORDER = {
    "H": [f"H{total}" for total in range(2, 22)],
    "S": [f"S{total}" for total in range(12, 22)],
    "P": [f"P{name}" for name in VALUE_NAMES.values()],
}

_MOVE_WORDS = {
    "hit": "hit draw h",
    "stand": "stand stay hold st s",
    "split": "split spl sp p",
    "double": "double dbl db dd d",
    "surrender": "surrender surr sur sr su r u",
}
_SPLIT_IF_DAS = {("split", "hit"): "H", ("split", "stand"): "S", ("split", "double"): "Dh"}
_CELL_WORDS = {
    "".join(words): moves
    for moves in (*CELL_OF, ("double",), ("surrender",), *_SPLIT_IF_DAS)
    for words in product(*(_MOVE_WORDS[move].split() for move in moves))
}
_FILLER = r"\b(down|if allowed|if possible|otherwise|or|else)\b|[\s,./()-]"


def _tidy(text: str) -> str:
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text.lower()).split()).strip(":'")


def read_up_card(text: str) -> int | None:
    """A column's card: 2, 10, T, Ace, 11, "Dealer shows 7", "10/J/Q/K" or "2.0"."""
    before = r"(?:dealer|shows|up|card|against|vs\.?|v|d|[ _:])*"
    matches = (
        re.fullmatch(rf"{before}{_CARD}(?:'?e?s|\.0|[\u2660-\u2667])?", name.strip())
        for name in re.split("[/-]", _tidy(text)[:60])
    )
    values = {match and CARD_VALUES[match[1]] for match in matches}
    return values.pop() if len(values) == 1 else None


def read_section(text: str) -> str | None:
    """H, S or P, if the text is a heading such as "Soft totals" and nothing more."""
    pattern = (
        r"\W*(player'?s? )?(hard|soft|pair|split)(s|ting)?( (totals?|hands?|pairs|split\w*))?\W*"
    )
    match = re.fullmatch(pattern, _tidy(text).partition("(")[0])
    return match and {"hard": "H", "soft": "S"}.get(match[2], "P")


def read_label(text: str, section: str) -> list[str]:
    """The rows that a label stands for, or none. `section` says what a bare number is."""
    text = _tidy(text)
    if len(text) > 40:
        return []
    if row := _one_row(text, section):
        return [row]
    for pattern, upward in (
        (r"(.+?) ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up))|(?:>=|\u2265) ?(.+)", True),
        (r"(.+?) ?(?:-|(?:or|and|&) (?:less|lower|below|under))|(?:<=|\u2264) ?(.+)", False),
    ):
        if (match := re.fullmatch(pattern, text)) and (
            row := _one_row(match[1] or match[2], section)
        ):
            order = _ORDER[row[0]]
            return order[order.index(row) :] if upward else order[: order.index(row) + 1]
    for dash in re.finditer("-| to ", text):
        low = _one_row(text[: dash.start()].strip(), section)
        rest = text[dash.end() :].strip()
        high = low and (_one_row(rest, low[0]) or _one_row(f"a{rest}", low[0]))  # As in A2-3.
        if low and high and low[0] == high[0]:
            start, end = sorted(map(_ORDER[low[0]].index, (low, high)))
            return _ORDER[low[0]][start : end + 1]
    return []


def _one_row(text: str, section: str) -> str | None:
    def pair(name: str) -> str:
        return f"P{VALUE_NAMES[CARD_VALUES[name]]}"

    if text in ("bj", "blackjack"):
        return "S21"
    if match := re.fullmatch(r"(hard|soft|[hnsa]|)[ _,]*([0-9]{1,2})(?:\.0)?", text):
        row = _KINDS.get(match[1], section) + str(int(match[2]))
        if row[0] != "P" and row in _ORDER[row[0]]:
            return row
    # No soft total is under 12, so s2 to s11 can only mean a split.
    one_card = "(?:pairs?(?: of)?|split|p|s)" + ("?" if section == "P" else "")
    for pattern in (rf"{one_card}[ _,]*{_CARD}(?:'?e?s)?", rf"{_CARD}'?e?s"):
        if match := re.fullmatch(pattern, text):
            return pair(match[1])
    if match := re.fullmatch(rf"(?:pair|soft|p|s)?[ _]*{_CARD}{_BETWEEN}{_CARD}", text):
        low, high = sorted(CARD_VALUES[name] for name in match.groups())
        # "11" and "12" are totals, not an ace written as 1 and another card.
        if low == high and text != "11":
            return pair(match[1])
        if low == 1 and "a" in text.replace("pair", ""):
            return f"S{11 + high}"
    return None


def read_moves(text: str) -> tuple[str, ...]:
    """A cell's move and its fallback, if it names one. Nothing if it is no cell."""
    return _CELL_WORDS.get(re.sub(_FILLER, "", text[:60].lower()), ())


def cell_for(moves: tuple[str, ...], row: str, double_after_split: bool) -> str:
    """A bare double falls back to a stand on soft 18 and up, and a bare surrender from 17 up."""
    if moves in _SPLIT_IF_DAS:
        return "P" if double_after_split else _SPLIT_IF_DAS[moves]
    if moves == ("double",):
        return "Ds" if row[0] == "S" and row_total(row) >= 18 else "Dh"
    if moves == ("surrender",):
        return "Rs" if row_total(row) >= 17 else "Rh"
    return CELL_OF[moves]

"""The hands, up cards, moves and headings of strategy charts, as people write them."""

import re
from functools import lru_cache
from itertools import product

from blackjack._strategy.chart import CELL_OF, VALUE_NAMES, row_total

HARD, SOFT, PAIRS, SURRENDER = "hard", "soft", "pairs", "surrender"

_NUMBER_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARD_VALUES = {
    **{word: value for value, word in enumerate(_NUMBER_WORDS, 1)},
    **{str(value): value for value in range(1, 11)},
    **dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 10),
    **dict.fromkeys(("a", "11"), 1),
    "deuce": 2,
}
_CARD = f"({'|'.join(sorted(_CARD_VALUES, key=len, reverse=True))})"

# What marks a number's kind of hand. A letter after it must touch it: "18 S" is a label and a cell.
_BEFORE = {"hard": HARD, "h": HARD, "n": HARD, "soft": SOFT, "s": SOFT, "a": SOFT}
_BEFORE |= dict.fromkeys(("pairs", "pair", "split", "p"), PAIRS)
_AFTER = {"h": HARD, "s": SOFT, "p": PAIRS, "d": PAIRS}
_ORDER = {
    HARD: [f"H{total}" for total in range(2, 22)],
    SOFT: [f"S{total}" for total in range(12, 22)],
    PAIRS: [f"P{name}" for name in VALUE_NAMES.values()],
}
KIND_OF = {row: kind for kind, rows in _ORDER.items() for row in rows}
_PAIR_OF_CARD = {value: f"P{name}" for value, name in VALUE_NAMES.items()} | {11: "PA"}
_PAIR_OF_TOTAL = {2 * value: row for value, row in _PAIR_OF_CARD.items()} | {11: "PA"}
_UPWARD = r"(.+?) ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up))|(?:>=|\u2265) ?(.+)|> ?(.+)"
_DOWNWARD = r"(.+?) ?(?:-|(?:or|and|&) (?:less|lower|below|under))|(?:<=|\u2264) ?(.+)|< ?(.+)"

_MOVE_WORDS = {
    "hit": "hit draw twist h",
    "stand": "stand stay stick hold std st s",
    "split": "split spl sp p",
    "double": "double dbl db dd d",
    "surrender": "surrender surr sur sr su r u",
}
SPLIT_IF_DAS = {("split", "hit"): "H", ("split", "stand"): "S", ("split", "double"): "Dh"}
_CELL_WORDS = {
    "".join(words): moves
    for moves in (*CELL_OF, ("double",), ("surrender",), *SPLIT_IF_DAS)
    for words in product(*(_MOVE_WORDS[move].split() for move in moves))
}
_CELL_FILLER = r"\b(down|if (not )?(allowed|possible)|if not|otherwise|or|else)\b|[\s,;./()-]"
YES, NO, IF_DAS = "yes", "no", "yes with DAS"
_ANSWERS = {
    **dict.fromkeys(("y", "yes", "true", "\u2713", "\u2714", "\u2705"), YES),
    **dict.fromkeys(("n", "no", "false", "-", "--", ".", "\u2717", "\u274c"), NO),
    **dict.fromkeys(("don't split", "do not split", "no split"), NO),
    **dict.fromkeys(("y/n", "yn", "yes/no", "y/das"), IF_DAS),
}

_HEADINGS = {HARD: "hard", SOFT: "soft", PAIRS: "pair|split", SURRENDER: "surrender"}
_HEADING_FILLER = re.compile(
    r"players?|s|your?|i|totals?|hands?|values?|sums?|tables?|charts?|strategy|basic|blackjack"
    r"|late|early|vs?|dealers?|up|(up)?cards?|when|to|should|for|the|decisions?|csv|tsv|txt|md"
)


def _tidy(text: str) -> str:
    text = re.sub("[\u2010-\u2015\u2212]", "-", text.lower()).replace("\u2019", "'")
    return " ".join(text.split()).strip(":'")


@lru_cache(maxsize=4096)
def read_up_card(text: str) -> int | None:
    """The value, with an ace as 1, of 2, 10, T, Ace, 11, "Dealer shows 7", "10/J/Q/K" or "2.0"."""
    before = r"(?:dealer|shows|up|card|against|vs\.?|v|d|[ _:])*0?"
    names = re.split(r"[/,(-]", _tidy(text)[:60].removesuffix(")"))
    matches = (
        re.fullmatch(rf"{before}{_CARD}(?:'?e?s|\.0+|[\u2660-\u2667])?", name.strip())
        for name in names
    )
    values = {match and _CARD_VALUES[match[1]] for match in matches}
    is_pair = len(names) == 2 and names[0].strip() == names[1].strip()
    return values.pop() if len(values) == 1 and not is_pair else None


@lru_cache(maxsize=4096)
def read_moves(text: str) -> tuple[str, ...]:
    """A cell's move and its fallback, if it names one. Nothing if it is no move."""
    return _CELL_WORDS.get(re.sub(_CELL_FILLER, "", text[:60].lower().replace("_", " ")), ())


def read_answer(text: str, digits: bool = False) -> str | None:
    """A cell of a table that says whether to split or surrender."""
    if digits and text in ("0", "1"):
        return YES if text == "1" else NO
    return _ANSWERS.get(_tidy(text[:60]).rstrip("\ufe0f"))


@lru_cache(maxsize=4096)
def is_cell(text: str) -> bool:
    return bool(read_moves(text) or read_answer(text))


def kinds_in(text: str) -> list[str]:
    """The kinds of table that are mentioned in a name, such as "s17_SoftTotals"."""
    text = re.sub(r"soft[\W_]*17", "", text.lower())
    kinds = [kind for kind, pattern in _HEADINGS.items() if re.search(pattern, text)]
    return [kind for kind in kinds if kind != SURRENDER] or kinds


@lru_cache(maxsize=4096)
def read_heading(text: str) -> str | None:
    """The kind of table, if the text is a heading such as "2. Soft totals" and not a sentence."""
    for part in re.split(r": | - ", _tidy(text).partition("(")[0])[:2]:
        words = re.findall(r"[^\W_]+", re.sub(r"^\W*(table )?[0-9][.)]?( |$)", "", part))
        words = [word for word in words if not _HEADING_FILLER.fullmatch(word)]
        if words:
            for kind, pattern in _HEADINGS.items():
                word = rf"({pattern})(s|t?ing|_?(total|hand)s?)?"
                if all(re.fullmatch(word, each) for each in words):
                    return kind
            return None
    return None


def read_kind(text: str) -> str | None:
    """The kind of hand in a column of kinds: a heading, or its first letter."""
    return {"h": HARD, "s": SOFT, "p": PAIRS}.get(text.lower()) or read_heading(text)


@lru_cache(maxsize=4096)
def read_hand(text: str, heading: str | None = None, by_total: bool = False) -> tuple[str, ...]:
    """The chart's rows that a label stands for, such as H16, S18 or P8, or none.

    A bare number is a hard total unless the `heading` says otherwise. A number that names a pair
    is its card, or its total if `by_total`.
    """
    text = _tidy(text)
    if len(text) > 40:
        return ()
    kind = heading if heading in _ORDER else HARD
    if not (match := re.fullmatch(r"(.+?) ?\((.+)\)", text)):
        return _rows(text.strip("[]()"), kind, by_total)
    outer, inner = (_rows(part, kind, by_total) for part in match.groups())
    if not (outer and inner):
        return _rows(" ".join(match.groups()), kind, by_total) or inner or outer
    # In "13 (A,2)" the cards say more than the total, and the two must agree.
    bare, cards = (outer, inner) if is_bare(match[1]) else (inner, outer)
    return cards if [*map(row_total, bare)] == [*map(row_total, cards)] or bare == cards else ()


def is_bare(text: str) -> bool:
    """Whether a label, such as 16, needs a heading to say which kind of hand it is."""
    return len({read_hand(text, kind) for kind in _ORDER}) > 1


@lru_cache(maxsize=4096)
def is_hand(text: str) -> bool:
    return bool(read_hand(text) or read_hand(text, PAIRS) or read_hand(text, PAIRS, True))


def _rows(text: str, kind: str, by_total: bool) -> tuple[str, ...]:
    """The rows of one hand, or of a range such as 5-8, 17+ or A2-3."""
    if row := _one_row(text, kind, by_total):
        return (row,)
    for pattern, step in ((_UPWARD, 1), (_DOWNWARD, -1)):
        match = re.fullmatch(pattern, text)
        if match and (row := _one_row(match[1] or match[2] or match[3], kind, by_total)):
            order = _ORDER[KIND_OF[row]][::step]
            return tuple(order[order.index(row) + bool(match[3]) :][::step])
    for joint in re.finditer("(-| to )|/| or | and |&|, ", text):
        if not (low := _one_row(text[: joint.start()].strip(), kind, by_total)):
            continue
        rest, order = text[joint.end() :].strip(), _ORDER[KIND_OF[low]]
        high = _one_row(rest, KIND_OF[low], by_total) or _one_row(f"a{rest}", SOFT, by_total)
        if high in order:
            start, end = sorted((order.index(low), order.index(high)))
            if joint[1] or end == start + 1:
                return tuple(order[start : end + 1])
    return ()


def _one_row(text: str, kind: str, by_total: bool) -> str | None:
    if text in ("bj", "blackjack"):
        return "S21"
    if text in ("12ds", "12sd"):  # A soft 12 that is a double.
        return "PA"
    if match := re.fullmatch(r"(.+?) ?(hard|soft|pairs?)", text):
        return _one_row(match[1], _BEFORE[match[2]], by_total)
    number = rf"({'|'.join(_BEFORE)})?[ _,:-]*([0-9]{{1,2}})(?:\.0+)?({'|'.join(_AFTER)})?"
    if (match := re.fullmatch(number, text)) and text[0] != "-":
        marked, value = _BEFORE.get(match[1]) or _AFTER.get(match[3]) or kind, int(match[2])
        # "Pair 8s" names its card, whatever the other labels do.
        pairs = _PAIR_OF_TOTAL if by_total and match[3] != "s" else _PAIR_OF_CARD
        row = pairs.get(value) if marked == PAIRS else f"{marked[0].upper()}{value}"
        if row in KIND_OF:
            return row
    # No soft total is under 12, so s2 to s11 can only mean a split.
    one_card = "(?:pairs?(?: of)?|split|p|s)" + ("?" if kind == PAIRS else "")
    for pattern in (rf"{one_card}[ _,:-]*{_CARD}(?:'?e?s)?", rf"{_CARD}'?e?s"):
        if match := re.fullmatch(pattern, text):
            return _PAIR_OF_CARD[_CARD_VALUES[match[1]]]
    if match := re.fullmatch(rf"(?:pairs?|soft|p|s)?[ _]*{_CARD}[,/+&:;_ -]*{_CARD}", text):
        low, high = sorted(_CARD_VALUES[name] for name in match.groups())
        # "11" and "12" are totals, not an ace written as 1 and another card.
        if low == high and text != "11":
            return _PAIR_OF_CARD[low]
        if low == 1 and "a" in text.replace("pair", ""):
            return f"S{11 + high}"
    return None

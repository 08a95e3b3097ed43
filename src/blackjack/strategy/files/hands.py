"""The labels of hands, such as 16, A7, 8-8 and 17+. Each stands for rows of a chart."""

import re
from functools import lru_cache

from blackjack.core.errors import quote
from blackjack.strategy.chart import VALUE_NAMES, row_total
from blackjack.strategy.files.words import CARD, CARD_VALUES, HARD, PAIRS, PLURAL, SOFT, tidy

Rows = tuple[str, ...]

_ROWS_OF_KIND = {
    HARD: tuple(f"H{total}" for total in range(2, 22)),
    SOFT: tuple(f"S{total}" for total in range(12, 22)),
    PAIRS: tuple(f"P{name}" for name in VALUE_NAMES.values()),
}
KIND_OF = {row: kind for kind, rows in _ROWS_OF_KIND.items() for row in rows}
KIND_WORDS = {HARD: "hard totals", SOFT: "soft totals", PAIRS: "pairs"}
_PAIR_OF_CARD = {value: f"P{name}" for value, name in VALUE_NAMES.items()} | {11: "PA"}
_PAIR_OF_TOTAL = {2 * value: row for value, row in _PAIR_OF_CARD.items()} | {11: "PA"}

_LONGEST_LABEL = 40
_NAMED_ROWS = {"bj": "S21", "blackjack": "S21", "12ds": "PA", "12sd": "PA"}
# What marks a number's kind of hand. A letter after it must touch it: "18 S" is a label and a cell.
_MARKS_BEFORE = {
    **dict.fromkeys(("hard", "h", "n"), HARD),
    **dict.fromkeys(("soft", "s", "a"), SOFT),
    **dict.fromkeys(("pairs", "pair", "split", "p"), PAIRS),
}
_MARKS_AFTER = {"h": HARD, "s": SOFT, "p": PAIRS, "d": PAIRS}
_MARKED_NUMBER = re.compile(
    rf"(?P<before>{'|'.join(_MARKS_BEFORE)})?[ _,:-]*"
    r"(?P<number>[0-9]{1,2})(?:\.0+)?"
    rf"(?P<after>{'|'.join(_MARKS_AFTER)})?"
)
_TWO_CARDS = re.compile(rf"(?:pairs?|soft|p|s)?[ _]*{CARD}[,/+&:;_| -]*{CARD}")
# No soft total is under 12, so s2 to s11 can only mean a split.
_PAIR_MARK = "(?:pairs?(?: of)?|split|p|s)"
_OR_MORE = re.compile(r"(.+?) ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up))|(?:>=|≥) ?(.+)")
_OR_LESS = re.compile(r"(.+?) ?(?:-|(?:or|and|&) (?:less|lower|below|under))|(?:<=|≤) ?(.+)")
_JOINT = re.compile("(?P<through>-| to | through )|/| or | and |&|, ")
_BETWEEN_LABELS = re.compile(r",? (?:and|or|\+) | ?[/&;·•] ?|, |(?<=,\w) (?=\w+,)")
_DATE = re.compile(r"(?i)\d+[-. ]+[a-z]{3}\b.*|[a-z]{3}[- ]\d+|\d+([-/.])\d+\1\d+.*")


@lru_cache(maxsize=4096)
def read_hand(text: str, heading: str | None = None, by_total: bool = False) -> Rows:
    """The chart's rows that a label stands for, such as H16, S18 or P8, or none.

    A bare number is a hard total unless the `heading` says otherwise. A number that names a pair
    is its card, or its total if `by_total`.
    """
    text = tidy(text)
    if len(text) > _LONGEST_LABEL:
        return ()
    kind = heading if heading in _ROWS_OF_KIND else HARD
    if match := re.fullmatch(r"(.+?) ?\((.+)\)", text):
        return _rows_with_brackets(match[1], match[2], kind, by_total)
    return _rows(text.strip("[]()"), kind, by_total)


@lru_cache(maxsize=4096)
def is_hand(text: str) -> bool:
    return bool(read_hand(text) or read_hand(text, PAIRS) or read_hand(text, PAIRS, True))


def is_bare(text: str) -> bool:
    """Whether a label, such as 16, needs a heading to say which kind of hand it is."""
    return len({read_hand(text, kind) for kind in _ROWS_OF_KIND}) > 1


def is_pair_total(label: str, heading: str | None) -> bool:
    """Whether it names a pair by a number, such as 16, that can only be the total."""
    return bool(read_hand(label, heading, by_total=True)) and not read_hand(label, heading)


def not_a_hand(label: str, heading: str | None = None) -> str:
    """The message for a label that cannot be read."""
    among = f" among {KIND_WORDS[heading]}" if heading in KIND_WORDS else ""
    if _DATE.fullmatch(label):
        among = " but a date, as a spreadsheet makes of 8-8"
    return f"{quote(label)} is not a hand{among}; write it like 16, A7 or 8,8"


def _rows_with_brackets(outside: str, inside: str, kind: str, by_total: bool) -> Rows:
    outer = _rows(outside, kind, by_total)
    inner = _rows(inside, kind, by_total)
    if not (outer and inner):  # As in "19 (or more)" and "16 (not 8,8)".
        return _rows(f"{outside} {inside}", kind, by_total) or inner or outer
    # In "13 (A,2)" the cards say more than the total, and the two must agree.
    if list(map(row_total, outer)) != list(map(row_total, inner)):
        return ()
    return inner if is_bare(outside) else outer


def _rows(text: str, kind: str, by_total: bool) -> Rows:
    if row := _one_row(text, kind, by_total):
        return (row,)
    in_range = _open_range(text, kind, by_total) or _closed_range(text, kind, by_total)
    return in_range or _listed(text, kind, by_total)


def _listed(text: str, kind: str, by_total: bool) -> Rows:
    """The rows of "A,A / 8,8" or "2s, 3s and 7s". Two numbers, as in 9/7, may be one hand."""
    labels = _BETWEEN_LABELS.split(text)
    rows = tuple(_one_row(label, kind, by_total) or "" for label in labels)
    are_cards = len(labels) == 2 and all(label in CARD_VALUES for label in labels)
    kinds = {KIND_OF.get(row) for row in rows}
    return rows if kinds in ({SOFT}, {PAIRS}) and not are_cards else ()


def _open_range(text: str, kind: str, by_total: bool) -> Rows:
    """The rows of 17+ or "8 or less"."""
    match = _OR_MORE.fullmatch(text) or _OR_LESS.fullmatch(text)
    if match and (edge := _one_row(match[1] or match[2], kind, by_total)):
        rows = _ROWS_OF_KIND[KIND_OF[edge]]
        return rows[rows.index(edge) :] if match.re is _OR_MORE else rows[: rows.index(edge) + 1]
    return ()


def _closed_range(text: str, kind: str, by_total: bool) -> Rows:
    """The rows of 5-8 or A2-3, or of two neighbours such as "15 or 16"."""
    for joint in _JOINT.finditer(text):
        first = _one_row(text[: joint.start()].strip(), kind, by_total)
        if not first:
            continue
        rows = _ROWS_OF_KIND[KIND_OF[first]]
        rest = text[joint.end() :].strip()
        last = _one_row(rest, KIND_OF[first], by_total) or _one_row(f"a{rest}", SOFT, by_total)
        if last in rows:
            low, high = sorted((rows.index(first), rows.index(last)))
            if joint["through"] or high == low + 1:
                return rows[low : high + 1]
    return ()


def _one_row(text: str, kind: str, by_total: bool) -> str | None:
    if text in _NAMED_ROWS:
        return _NAMED_ROWS[text]
    if match := re.fullmatch(r"(.+?) ?(hard|soft|pairs?)", text):
        return _one_row(match[1], _MARKS_BEFORE[match[2]], by_total)
    return _numbered(text, kind, by_total) or _pair_by_card(text, kind) or _two_cards(text)


def _numbered(text: str, kind: str, by_total: bool) -> str | None:
    """The row of 16, H16, "soft 18" or 8P."""
    match = _MARKED_NUMBER.fullmatch(text)
    if not match or text.startswith("-"):
        return None
    kind = _MARKS_BEFORE.get(match["before"]) or _MARKS_AFTER.get(match["after"]) or kind
    number = int(match["number"])
    if kind != PAIRS:
        row = f"H{number}" if kind == HARD else f"S{number}"
        return row if row in KIND_OF else None
    # "Pair 8s" names its card, whatever the other labels do.
    if by_total and match["after"] != "s":
        return _PAIR_OF_TOTAL.get(number)
    return _PAIR_OF_CARD.get(number)


def _pair_by_card(text: str, kind: str) -> str | None:
    """The row of "pair of aces", PT or "tens"."""
    mark = f"{_PAIR_MARK}?" if kind == PAIRS else _PAIR_MARK
    for pattern in (f"{mark}[ _,:-]*{CARD}(?:{PLURAL})?", f"(?:two )?{CARD}{PLURAL}"):
        if match := re.fullmatch(pattern, text):
            return _PAIR_OF_CARD[CARD_VALUES[match[1]]]
    return None


def _two_cards(text: str) -> str | None:
    """The row of 8,8 or A7."""
    match = _TWO_CARDS.fullmatch(text)
    if not match:
        return None
    low, high = sorted(CARD_VALUES[name] for name in match.groups())
    # "11" and "12" are totals, not an ace written as 1 and another card.
    if low == high and text != "11":
        return _PAIR_OF_CARD[low]
    if low == 1 and "a" in text.replace("pair", ""):
        return f"S{11 + high}"
    return None

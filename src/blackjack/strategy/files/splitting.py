"""A file's text gives lines of fields, as they were written."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from blackjack.strategy.files.hands import is_hand
from blackjack.strategy.files.layout import Line
from blackjack.strategy.files.markup import has_words, without_bullet
from blackjack.strategy.files.words import is_cell

_SEPARATORS = "\t;|,: "  # The first wins a tie.
_MOST_LINES_IN_A_ROW = 50
_A_PLAY = re.compile(r"(?i)[0-9]\w* ?(against|vs?)\b|\binsur.*[0-9]")
_BREAKS_OFF = re.compile(r"\b(against( an?)?|vs\.?|or|and|through|if|when|you)$|against [0-9, ]+,$")
_GOES_ON = re.compile(r" *(or|and|but|unless|except|only|if|when) (?!.*\b(vs?|against)\b)")
# Each mark where it parts fields. In prose, a space follows a comma or a semicolon.
_AS_IN_A_TABLE = {"\t": r"\t+", "|": r"\|", ";": r";\S", ",": r",\S"}
# A row's label may be set off by a mark of its own, as in "16 : S S S".
_SET_OFF = re.compile(
    r"(?P<label>.{0,30}?\S) *(?::+|=>?|-*>|\.\.+|[→|»)]| [-\u2013\u2014] )\s*"
    r"(?P<cells>(?:[A-Za-z/]{1,16}[\s,;]+){9}[A-Za-z].*)"
)


def split_lines(path: str, texts: list[str]) -> Iterator[Line]:
    separator = _find_separator(texts)
    texts = [_with_label_parted(text, separator) for text in texts]
    done = 0
    for start, text in enumerate(texts):
        if start < done or not ('"' in text or has_words(text)):
            continue
        place = f"{path!r}, line {start + 1}"
        following = texts[start + 1 : start + _MOST_LINES_IN_A_ROW]
        is_broken = _BREAKS_OFF.search(text[-60:]) or _GOES_ON.match("".join(following[:1]))
        if is_broken and _A_PLAY.search(text[:1000]):
            cure = "write each play on one line"
            raise ValueError(f"{place}: {text[-100:]!r} seems to go on in the next line; {cure}")
        try:
            fields, mark, taken = _split(text, following, separator)
        except csv.Error as error:
            raise ValueError(f"{place}: {error}") from None
        written = " ".join([text, *following[:taken]])
        yield Line(place, start + 1, dict(enumerate(fields)), mark, written)
        done = start + 1 + taken


def _with_label_parted(text: str, separator: str) -> str:
    row = _SET_OFF.fullmatch(text)
    if row and is_hand(row["label"]) and all(map(is_cell, re.findall(r"\w+", row["cells"])[:10])):
        return f"{row['label']}{separator}{row['cells']}"
    return text


def _find_separator(texts: list[str]) -> str:
    """The mark that sets the most moves and numbers apart, so that prose has no say."""
    votes = dict.fromkeys(_SEPARATORS, 0.0)
    for text in filter(has_words, texts):
        marks = [mark for mark, use in _AS_IN_A_TABLE.items() if len(re.findall(use, text)) > 1]
        for mark in _SEPARATORS.strip(" "):
            if mark in text:
                votes[mark] += marks.count(mark) + _count_known(text.split(mark))
        if not marks:
            votes[" "] += _count_known(text.split()) / 2  # Spaces also pad the other marks.
    return max(_SEPARATORS, key=lambda mark: votes[mark])


def _count_known(fields: list[str]) -> int:
    copies = Counter(field.strip("\t \"'*`_=†") for field in fields)
    return sum(copies[text] for text in copies if text.lstrip("+-").isdigit() or is_cell(text))


def _split(text: str, following: list[str], separator: str) -> tuple[list[str], str, int]:
    """A line's fields, the mark that parts them, and how many following lines they take."""
    text = without_bullet(text)
    if text.lstrip().startswith("|") or (separator == "|" and "|" in text):
        # Not Markdown's rule for tables, which drops the surplus cells of a row without a word.
        reader = csv.reader([text], delimiter="|", escapechar="\\", skipinitialspace=True)
        return next(reader), "|", 0
    if separator in "\t;," and '"' in text:
        lines = (line + "\n" for line in [text, *following])
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # Then the quotes are prose's.
            return next(reader), separator, reader.line_num - 1
    if separator == " ":
        text = " ".join(text.split())
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True)), separator, 0

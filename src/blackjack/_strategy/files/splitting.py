"""A file's text gives rows of fields."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from blackjack._strategy.files.markup import is_list_item, normalized, without_bullet
from blackjack._strategy.files.vocabulary.moves import is_cell

_SEPARATORS = "\t;|,: "  # The first wins a tie.
_CSV_SEPARATORS = ("\t", ";", ",")
_MOST_LINES_IN_A_ROW = 50
_NARROWEST_PAGE = 60  # Characters. No line was wrapped at less.
_BREAKS_OFF = re.compile(r"[0-9] (against( an?)?|vs\.?|or|and|through)$| against [0-9, ]+,$")
_GOES_ON = re.compile(r" *(or|and|but|unless|except) ")
# Each mark where it parts fields. In prose, a space follows a comma or a semicolon.
_AS_IN_A_TABLE = {"\t": r"\t+", "|": r"\|", ";": r";\S", ",": r",\S"}


class Record(NamedTuple):
    """A row of fields, as they were written."""

    number: int  # Of its first line.
    fields: list[str]
    written: str = ""


def has_words(text: str) -> bool:
    """Whether it is more than an empty or a ruled line."""
    return bool(re.search(r"[^\W_]", text))


def text_lines(text: str) -> list[str]:
    text = re.sub("[│┃║]", "|", normalized(text))  # The bars of a drawn box.
    return text.split("\n")


def find_separator(lines: list[str]) -> str:
    """The mark that sets the most moves and numbers apart, so that prose has no say."""
    votes = dict.fromkeys(_SEPARATORS, 0.0)
    for line in filter(has_words, lines):
        marks = [mark for mark, use in _AS_IN_A_TABLE.items() if len(re.findall(use, line)) > 1]
        for mark in marks:
            votes[mark] += 1
        for mark in _SEPARATORS.strip(" "):
            if mark in line:
                votes[mark] += _count_known(line.split(mark))
        if not marks:
            votes[" "] += _count_known(line.split()) / 2  # Spaces also pad the other marks.
    return max(_SEPARATORS, key=lambda mark: votes[mark])


def _count_known(fields: list[str]) -> int:
    known = 0
    for field, copies in Counter(fields).items():
        text = field.strip("\t \"'*`_=†")
        if text.lstrip("+-").isdigit() or is_cell(text):
            known += copies
    return known


def split_records(path: str, lines: list[str], separator: str) -> Iterator[Record]:
    """The records that have words in them."""
    start = 0
    while start < len(lines):
        try:
            record, length = _record_at(lines, start, separator)
        except csv.Error as error:
            raise ValueError(f"{path!r}, line {start + 1}: {error}") from None
        if has_words("".join(record.fields)):
            yield record
        start += length


def _record_at(lines: list[str], start: int, separator: str) -> tuple[Record, int]:
    """The record that starts at a line, and how many lines it takes."""
    number = start + 1
    if '"' not in lines[start] and not has_words(lines[start]):
        return Record(number, []), 1
    if len(wrapped := _wrapped_sentence(lines, start)) > 1:
        sentence = without_bullet(" ".join(map(str.strip, wrapped)))
        return Record(number, [sentence], sentence), len(wrapped)
    line = without_bullet(lines[start])
    if line.lstrip().startswith("|") or (separator == "|" and "|" in line):
        # Not Markdown's rule for tables, which drops the surplus cells of a row without a word.
        reader = csv.reader([line], delimiter="|", escapechar="\\", skipinitialspace=True)
        return Record(number, next(reader)), 1
    if separator in _CSV_SEPARATORS and '"' in line:
        following = lines[start + 1 : start + _MOST_LINES_IN_A_ROW]
        if quoted := _quoted_fields([line, *following], separator):
            fields, length = quoted
            return Record(number, fields, " ".join([line, *following][:length])), length
    spaced = " ".join(line.split()) if separator == " " else line
    reader = csv.reader([spaced], delimiter=separator, skipinitialspace=True)
    return Record(number, next(reader), line), 1


def _wrapped_sentence(lines: list[str], start: int) -> list[str]:
    """The lines of a sentence that was too long for one."""
    wrapped = [lines[start]]
    for line in lines[start + 1 : start + _MOST_LINES_IN_A_ROW]:
        last = wrapped[-1].rstrip()
        if not has_words(line) or is_list_item(line) or "|" in last + line or last.endswith(":"):
            break
        is_full = len(last) + len(line.split()[0]) >= _NARROWEST_PAGE
        is_hanging = is_list_item(wrapped[0]) and line.startswith(" ") and is_full
        if not (is_hanging or _BREAKS_OFF.search(last[-_NARROWEST_PAGE:]) or _GOES_ON.match(line)):
            break
        wrapped.append(line)
    return wrapped


def _quoted_fields(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """The first record, whose fields may have line breaks. None if its quotes are prose's."""
    ended_lines = (line + "\n" for line in lines)
    reader = csv.reader(ended_lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None

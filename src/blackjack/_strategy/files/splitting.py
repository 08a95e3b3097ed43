"""A file's text gives lines of fields, as they were written."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from blackjack._strategy.files.layout import Line
from blackjack._strategy.files.markup import LIST_ITEM, has_words, without_bullet
from blackjack._strategy.files.words import is_cell

_SEPARATORS = "\t;|,: "  # The first wins a tie.
_MOST_LINES_IN_A_ROW = 50
_NARROWEST_PAGE = 60  # Characters. No line was wrapped at less.
_BREAKS_OFF = re.compile(r"[0-9] (against( an?)?|vs\.?|or|and|through)$| against [0-9, ]+,$")
_GOES_ON = re.compile(r" *(or|and|but|unless|except) ")
# Each mark where it parts fields. In prose, a space follows a comma or a semicolon.
_AS_IN_A_TABLE = {"\t": r"\t+", "|": r"\|", ";": r";\S", ",": r",\S"}


def split_lines(path: str, texts: list[str]) -> Iterator[Line]:
    separator = _find_separator(texts)
    done = 0
    for start, text in enumerate(texts):
        if start < done or not ('"' in text or has_words(text)):
            continue
        place = f"{path!r}, line {start + 1}"
        following = texts[start + 1 : start + _MOST_LINES_IN_A_ROW]
        try:
            fields, mark, taken = _split(text, following, separator)
        except csv.Error as error:
            raise ValueError(f"{place}: {error}") from None
        written = without_bullet(" ".join([text, *following[:taken]]))
        yield Line(place, start + 1, dict(enumerate(fields)), mark, written)
        done = start + 1 + taken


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
    if rest := _rest_of_sentence(text, following):
        return [without_bullet(" ".join(map(str.strip, [text, *rest])))], "", len(rest)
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


def _rest_of_sentence(first: str, following: list[str]) -> list[str]:
    """The further lines of a sentence that was too long for one."""
    lines = [first]
    for line in following:
        last = lines[-1].rstrip()
        if not has_words(line) or LIST_ITEM.match(line) or "|" in last + line or last.endswith(":"):
            break
        is_full = len(last) + len(line.split()[0]) >= _NARROWEST_PAGE
        is_hanging = LIST_ITEM.match(first) and line.startswith(" ") and is_full
        if not (is_hanging or _BREAKS_OFF.search(last[-_NARROWEST_PAGE:]) or _GOES_ON.match(line)):
            break
        lines.append(line)
    return lines[1:]

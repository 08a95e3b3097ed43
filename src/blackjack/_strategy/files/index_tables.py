"""Grids give index plays: which lines are plays, and what each column holds."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations

from blackjack._errors import quote
from blackjack._strategy.chart import VALUE_NAMES, row_words
from blackjack._strategy.files.headers import is_comment
from blackjack._strategy.files.index_words import (
    INSURES,
    VERSUS,
    Assume,
    read_clause,
    read_insurance,
    read_play,
    read_sentence,
)
from blackjack._strategy.files.layout import Grid, Line
from blackjack._strategy.files.words import (
    is_hand,
    kinds_in,
    read_heading,
    read_kind,
    read_moves,
    read_up_card,
)
from blackjack._strategy.indices import INSURANCE, IndexPlay

AssumeAt = Callable[[str, str], object]  # Is told a place, and what was assumed there.
Fits = Callable[[str], object]  # Whether a field could be of some column.
Columns = dict[str, int]  # By what they hold.

_MOST_COLUMNS = 12
_MOST_TITLE_WORDS = 5
_NAMES = {
    "kind": "(hand ?)?(type|kind|category)",
    "hand": "(players?|your|my)? ?(hands?|total|cards)( ?(total|value))?|player|situation|scenario",
    "up": "(dealers?)? ?(up ?(card)?|card|shows|showing|hand)|dealer|vs?|against",
    "move": "((deviation|index) ?)?(move|action)|deviate( to)?",
    "index": "(hi ?lo |[sh]17 )?(index|indices|[tr]c|(true|running)? ?count|threshold)( value)?",
    "side": "side|direction|dir|comparison|operator|op|sign|above below",
    "": r"rank|no|number|id|gain|ev|notes?|comments?|(basic|default|normal|chart|else|otherwise).*",
}
_VAGUE_NAMES = "(?i)plays?|decision|deviation"  # Either the hand or the move.


def read_plays(grids: list[Grid], assume: AssumeAt) -> tuple[IndexPlay, ...]:
    found: dict[tuple[str, int, str], tuple[IndexPlay, str]] = {}
    for grid in grids:
        tables = list(_tables(grid, assume))
        if not tables:
            assume(grid.source, f"{grid.sheet or grid.path!r} was taken to have no index plays")
        for header, rows in tables:
            for place, play in _read_table(grid, header, rows, assume):
                first, first_place = found.setdefault(
                    (play.hand, play.up, play.move), (play, place)
                )
                if first != play:
                    hand = "a hand" if play.hand == INSURANCE else row_words(play.hand)
                    raise ValueError(
                        f"{place}: {hand} against {VALUE_NAMES[play.up]} has another index"
                        f" to {play.move} in {first_place}"
                    )
    return tuple(play for play, _ in found.values())


def _tables(
    grid: Grid, assume: AssumeAt
) -> Iterator[tuple[Line | None, list[tuple[Line, str | None]]]]:
    """Each header, if there is one, with its lines and the heading that each is under."""
    header, heading = None, read_heading(grid.sheet or "")
    rows: list[tuple[Line, str | None]] = []
    for line in grid.lines:
        if _is_header(line):
            if rows:
                yield header, rows
            header, rows = line, []
        elif not is_comment(line) and _is_play(line, header is not None, grid.separator == " "):
            rows.append((line, heading))
        elif len(kinds := kinds_in(line.text)) == 1 and len(line.text.split()) <= _MOST_TITLE_WORDS:
            heading = kinds[0]
        elif not is_comment(line) and _speaks_of_a_play(line):
            assume(grid.place(line), f"{quote(line.text)} was taken for prose")
    if rows:
        yield header, rows


def _is_header(line: Line) -> bool:
    names = [text for text in line.texts if _named(text) or re.fullmatch(_VAGUE_NAMES, text)]
    has_number = any(re.match(r"\W*[0-9]", text) for text in line.texts)
    return len(names) > max(1, len(line.texts) / 4) and not has_number


def _is_play(line: Line, under_header: bool, spaced: bool) -> bool:
    """Whether the line is meant for a play, though it may be a faulty one, and is not prose."""
    has_fields = len(line.texts) > 1 and not spaced
    texts = line.texts if has_fields else line.text.split()
    odd_words = [word for word in read_clause(line.text).unknown if len(word) > 2]
    if _has_versus(line.text):
        return len(odd_words) < 4 or (has_fields and any(map(_is_index, texts)))
    insures = any(INSURES.search(text) and _is_clause(text) for text in texts[:3])
    signs = insures + sum(any(map(fits, texts)) for fits in (is_hand, _is_move, _is_index))
    if has_fields:
        return signs > 1 and (len(texts) > 2 or under_header or insures)
    return signs > 2 and len(odd_words) < 2 + insures


def _speaks_of_a_play(line: Line) -> bool:
    clause = read_clause(line.text)
    return bool(clause.numbers and (clause.moves or INSURES.search(line.text)))


def _has_versus(text: str) -> bool:
    before, *after = VERSUS.split(text[:200], maxsplit=1)
    words = re.findall(r"\w+", "".join(after))[:2]
    return bool(after) and (any(map(is_hand, before.split()[-1:])) or any(map(read_up_card, words)))


def _is_clause(text: str) -> bool:
    return not read_clause(INSURES.sub("", text)).unknown


def _is_move(text: str) -> bool:
    names_one = bool(read_clause(text).moves or INSURES.search(text))
    return names_one and _is_clause(text) and not is_hand(text)  # H16 does not hit.


def _is_index(text: str) -> bool:
    clause = read_clause(text)
    return len(clause.numbers) == 1 and _is_clause(text) and not (clause.moves and is_hand(text))


def _is_side(text: str) -> bool:
    clause = read_clause(text)
    return bool(clause.sides) and not (clause.moves or clause.numbers or clause.unknown)


def _is_kind(text: str) -> bool:
    return bool(read_heading(text)) and not read_moves(text)


def _named(text: str) -> str | None:
    """What a column with this name holds: "" for nothing that is needed, and None if not known."""
    name = " ".join(re.findall("[a-z0-9]+", re.sub(r"\(.*|['\u2019]s", "", text[:60].lower())))
    known = (role for role, names in _NAMES.items() if re.fullmatch(names, name))
    return "" if text == "#" else next(known, None)


def _columns(header: Line | None, lines: list[Line], assume: Assume) -> Columns:
    """The columns by their names and, failing that, by what most of their fields are."""
    columns: Columns = {}
    names = {column: _named(text) for column, text in (header.fields if header else {}).items()}
    for column, role in names.items():
        if role and columns.setdefault(role, column) != column:
            raise ValueError(f"two columns give the {role}; keep one of them")
    lines = [line for line in lines if not INSURES.search(line.text)] or lines
    used = sorted({column for line in lines for column in line.fields})[:_MOST_COLUMNS]
    free = [column for column in used if names.get(column) is None]

    def fitting(fits: Fits) -> dict[int, int]:
        counts = {c: sum(bool(fits(line.fields.get(c, ""))) for line in lines) for c in free}
        return {column: count for column, count in counts.items() if 2 * count > len(lines)}

    plain: dict[str, Fits] = {
        "hand": _has_versus,
        "move": _is_move,
        "side": _is_side,
        "kind": _is_kind,
    }
    for role, fits in plain.items():
        if role not in columns and (found := list(fitting(fits))):
            if len(found) > 1:
                raise ValueError(f"two columns could give the {role}; name the one with a header")
            columns[role] = found[0]
            free.remove(found[0])

    tests: dict[str, Fits] = {"hand": is_hand, "up": read_up_card, "index": _is_index}
    scores = {role: fitting(fits) for role, fits in tests.items() if role not in columns}
    scores = {role: found for role, found in scores.items() if found}
    orders = {
        order: sum(found[column] for found, column in zip(scores.values(), order, strict=True))
        for order in permutations(free, len(scores))
        if all(column in found for found, column in zip(scores.values(), order, strict=True))
    }
    best = [order for order, score in orders.items() if score == max(orders.values())]
    if len(best) > 1:
        if list(best[0]) != sorted(best[0]) or (header and len(scores) == 1):
            raise ValueError("the columns of numbers are not told apart; name them hand, up, index")
        assume(f"the columns of numbers were taken to be in the order {', '.join(scores)}")
    return columns | dict(zip(scores, best[0], strict=True)) if best else columns


def _read_table(
    grid: Grid, header: Line | None, rows: list[tuple[Line, str | None]], assume: AssumeAt
) -> Iterator[tuple[str, IndexPlay]]:
    place = grid.place(header or rows[0][0])
    lines = _without_numbering([line for line, _ in rows])
    try:
        is_prose = grid.separator == " " and not _lines_up([header, *lines] if header else lines)
        columns = {} if is_prose else _columns(header, lines, partial(assume, place))
        for line, (_, heading) in zip(lines, rows, strict=True):
            place = grid.place(line)
            for play in _read_line(line, header, columns, heading, partial(assume, place)):
                yield place, play
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def _lines_up(lines: list[Line]) -> bool:
    """Whether words that are parted by spaces are columns."""
    sizes = {len(line.texts) for line in lines}
    return len(sizes) == 1 and not any(_has_versus(line.text) for line in lines)


def _without_numbering(lines: list[Line]) -> list[Line]:
    """The lines, without the 1, 2, 3 that they may start with."""
    numbers = [re.match(rf"{n}[.)]?( |$)", line.texts[0]) for n, line in enumerate(lines, 1)]
    if len(lines) < 3 or not all(numbers):
        return lines
    firsts = [{min(line.fields): line.texts[0].partition(" ")[2]} for line in lines]
    return [
        Line(line.number, {column: text for column, text in (line.fields | first).items() if text})
        for line, first in zip(lines, firsts, strict=True)
    ]


def _read_line(
    line: Line, header: Line | None, columns: Columns, heading: str | None, assume: Assume
) -> list[IndexPlay]:
    fields = {role: line.fields.get(column, "") for role, column in columns.items()}
    others = [text for column, text in line.fields.items() if column not in columns.values()]
    # A field too many means that the others may not be in their columns.
    shifted = max(line.fields) > max(header.fields) if header else any(map(_is_index, others))
    if "hand" not in columns or (shifted and (header is None or _is_clause(line.texts[-1]))):
        fields = {"hand": line.text}
    rest = " ".join(fields.get(role, "") for role in ("move", "index", "side"))
    if header and "index" in fields:  # Such as "TC >=".
        name = header.fields.get(columns["index"], "")
        rest += " " + "".join(re.findall("[<>=\u2264\u2265]", name)) * (not fields.get("side"))
    hand, up = fields["hand"], fields.get("up", "")
    if kind := fields.get("kind"):
        heading = read_kind(kind) or heading
    if INSURES.search(f"{hand} {kind} {rest}"):
        if read_up_card(up) not in (None, 1):
            raise ValueError("insurance is offered only against an ace")
        return [read_insurance(f"{hand} {rest}", assume)]
    if "up" not in fields or VERSUS.search(hand):
        return read_sentence(f"{hand} {rest}", heading, assume)
    return read_play(hand, up, rest, heading, assume)

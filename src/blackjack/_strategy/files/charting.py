"""Step three: labelled cells give a chart."""

from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.chart import (
    CELL_OF,
    CELLS,
    ROWS,
    UP_CARDS,
    VALUE_NAMES,
    Chart,
    Row,
    row_total,
    row_words,
    unpaired,
)
from blackjack._strategy.files.hands import name_hands
from blackjack._strategy.files.layout import Assume, Entry
from blackjack._strategy.files.words import (
    IF_DAS,
    NO,
    SPLIT_IF_DAS,
    SURRENDER,
    YES,
    read_answer,
    read_moves,
)

_ALL_HIT, _ALL_STAND = ("H",) * len(UP_CARDS), ("S",) * len(UP_CARDS)
_UNSPLIT = "N"  # A pair's cell that its total's row will fill.
_LETTERS = "H, S, P, Dh, Ds, Rh, Rs or Rp"


class _Cell(NamedTuple):
    row: str
    up: int
    text: str
    entry: Entry

    def fault(self, reason: str) -> ValueError:
        what = (
            f"row {quote(self.entry.label)} has {quote(self.text)} against {VALUE_NAMES[self.up]}"
        )
        return ValueError(f"{self.entry.place}: {what}, {reason}")


def make_chart(
    source: str, entries: list[Entry], splits: bool, double_after_split: bool, assume: Assume
) -> Chart:
    if not entries:
        raise ValueError(f"{source}: no chart was found; a row is a hand and its ten moves")
    named = name_hands(entries, assume)
    cells = [_Cell(row, up, text, entry) for row, entry in named for up, text in entry.cells]
    rows = _whole_rows(cells, double_after_split)
    only_named = {row: entry for row, entry in named if not entry.cells}
    for row, moves in _outer_rows(source, rows, assume).items():
        if row not in only_named:
            rows[row] = moves
    rows = {"H21": _ALL_STAND, "S21": _ALL_STAND} | rows
    if not splits:
        rows = {row: (_UNSPLIT,) * len(UP_CARDS) for row in ROWS if row[0] == "P"} | rows
    _check_complete(source, rows, only_named)

    # A pair that is not split surrenders where its total does, so the totals come first.
    surrenders = list(filter(_answers_surrender, cells))
    _add_surrenders(rows, [cell for cell in surrenders if cell.row[0] != "P"])
    for row in [row for row in rows if row[0] == "P"]:
        total = rows.get(unpaired(row), _ALL_HIT)
        rows[row] = tuple(t if m == _UNSPLIT else m for m, t in zip(rows[row], total, strict=True))
    _add_surrenders(rows, [cell for cell in surrenders if cell.row[0] == "P"])
    # Hard 4 and soft 12 hit unless a file says otherwise.
    return Chart({row: moves for row, moves in rows.items() if row in ROWS or moves != _ALL_HIT})


def _answers_surrender(cell: _Cell) -> bool:
    """Whether it only says, in a table of surrenders, what comes before another table's move."""
    says = read_answer(cell.text, digits=True) in (YES, NO) or "surrender" in read_moves(cell.text)
    return cell.entry.heading == SURRENDER and says


def _letters(cell: _Cell, double_after_split: bool) -> str:
    """The cell as the chart writes it."""
    moves, row = read_moves(cell.text), cell.row
    if answer := read_answer(cell.text, digits=row[0] == "P"):
        if row[0] != "P" or cell.entry.heading == SURRENDER:
            raise cell.fault(
                "but yes and no are only for splitting pairs, or under a heading such as Surrender"
            )
        return "P" if answer == YES or (answer == IF_DAS and double_after_split) else _UNSPLIT
    if not moves:
        code = "a code that may mean any move" if cell.text.isdigit() else "no known move"
        raise cell.fault(f"which is {code}; write the moves as {_LETTERS}")
    if "split" in moves and row[0] != "P":
        raise cell.fault(f"but {row_words(row)} is not a pair; write pairs like 8,8")
    if moves in SPLIT_IF_DAS:
        return "P" if double_after_split else SPLIT_IF_DAS[moves]
    if moves == ("double",):
        return "Ds" if row[0] == "S" and row_total(row) >= 18 else "Dh"
    if moves == ("surrender",):
        return "Rs" if row_total(row) >= 17 else "Rh"
    return CELL_OF[moves]


def _whole_rows(cells: list[_Cell], double_after_split: bool) -> dict[str, Row]:
    given: dict[str, dict[int, tuple[str, _Cell]]] = {}
    for cell in cells:
        if not _answers_surrender(cell):
            letters = _letters(cell, double_after_split)
            known, first = given.setdefault(cell.row, {}).setdefault(cell.up, (letters, cell))
            if known != letters:
                raise _disagreement(cell, first)
    # A whole chart may stand under a title such as "Late surrender".
    for cell in filter(_answers_surrender, cells):
        if read_moves(cell.text) and cell.row in given:
            given[cell.row].setdefault(cell.up, (_letters(cell, double_after_split), cell))
    for row, moves in given.items():
        if missing := [name for up, name in VALUE_NAMES.items() if up not in moves]:
            place = next(iter(moves.values()))[1].entry.place
            raise ValueError(f"{place}: {row_words(row)} has no move against {missing[0]}")
    return {row: tuple(moves[up][0] for up in UP_CARDS) for row, moves in given.items()}


def _disagreement(cell: _Cell, first: _Cell) -> ValueError:
    if cell.entry is first.entry:
        return cell.fault(f"but {quote(first.text)} in another column of that value")
    return ValueError(
        f"{cell.entry.place}: row {quote(cell.entry.label)} disagrees about {row_words(cell.row)}"
        f" with row {quote(first.entry.label)} at {first.entry.place}; give each hand once,"
        " and head each table Hard, Soft, Pairs or Surrender"
    )


def _outer_rows(source: str, rows: dict[str, Row], assume: Assume) -> dict[str, Row]:
    """The totals left out below a row that always hits, or above one that always stands."""
    outer: dict[str, Row] = {}
    for kind in "HS":
        given = sorted((row for row in rows if row[0] == kind), key=row_total)
        for edges, moves, side in ((given[:1], _ALL_HIT, -1), (given[-1:], _ALL_STAND, 1)):
            for edge in (row for row in edges if rows[row] == moves):
                beyond = [
                    row
                    for row in ROWS
                    if row[0] == kind and side * (row_total(row) - row_total(edge)) > 0
                ]
                outer |= dict.fromkeys(beyond, moves)
                if beyond and row_total(beyond[0]) < 21:  # Nobody is asked at 21.
                    last = f" to {row_total(beyond[-1])}" if beyond[1:] else ""
                    assume(
                        f"{source} has no row for {row_words(beyond[0])}{last}:"
                        f" taken to {CELLS[moves[0]][0]}, as {row_words(edge)} always does"
                    )
    return outer


def _check_complete(source: str, rows: dict[str, Row], only_named: dict[str, Entry]) -> None:
    if missing := [row for row in ROWS if row not in rows]:
        names = ", ".join(f"{row_words(row)} ({row})" for row in missing[:3])
        more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
        entry = only_named.get(missing[0])
        short = f"; row {quote(entry.label)} at {entry.place} has too few moves" if entry else ""
        raise ValueError(f"{source}: no row for {names}{more}{short}")


def _add_surrenders(rows: dict[str, Row], cells: list[_Cell]) -> None:
    for cell in cells:
        moves, column = list(rows.get(cell.row, _ALL_HIT)), UP_CARDS.index(cell.up)
        played = CELLS[moves[column]]
        if read_answer(cell.text, digits=True) != NO:
            moves[column] = CELL_OF["surrender", played[-1]]
        elif "surrender" in played:
            raise cell.fault(f"but another row surrenders {row_words(cell.row)} there")
        rows[cell.row] = tuple(moves)

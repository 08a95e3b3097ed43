"""Labelled cells, and the rules of sentences, give a chart."""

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
from blackjack._strategy.files.charts.entries import Entry
from blackjack._strategy.files.charts.naming import name_hands
from blackjack._strategy.files.charts.sentences import Rule
from blackjack._strategy.files.layout import Notes
from blackjack._strategy.files.vocabulary.hands import KIND_OF, read_hand
from blackjack._strategy.files.vocabulary.headings import HARD, PAIRS, SOFT, SURRENDER
from blackjack._strategy.files.vocabulary.moves import (
    IF_DAS,
    NO,
    SPLIT_IF_DAS,
    YES,
    read_answer,
    read_moves,
)

_UNSPLIT = "N"  # A pair's cell that its total's row will fill.
_ALL_HIT, _ALL_STAND, _ALL_SPLIT, _ALL_UNSPLIT = ((cell,) * 10 for cell in ("H", "S", "P", "N"))
# The row that a sentence such as "Always split aces" gives, by its move and whether it says never.
_ROW_OF_RULE = {
    ("hit", False): _ALL_HIT,
    ("stand", False): _ALL_STAND,
    ("split", False): _ALL_SPLIT,
    ("split", True): _ALL_UNSPLIT,
}
_LETTERS = "H, S, P, Dh, Ds, Rh, Rs or Rp"


class _Cell(NamedTuple):
    row: str
    up: int
    text: str
    entry: Entry

    def fault(self, reason: str) -> ValueError:
        label, card = quote(self.entry.label), VALUE_NAMES[self.up]
        what = f"row {label} has {quote(self.text)} against {card}"
        return ValueError(f"{self.entry.place}: {what}, {reason}")


def make_chart(
    source: str,
    entries: list[Entry],
    rules: list[Rule],
    splits: bool,
    double_after_split: bool,
    notes: Notes,
) -> Chart:
    named = name_hands(entries, notes)
    cells = [_Cell(row, up, text, entry) for row, entry in named for up, text in entry.cells]
    only_named = {row: entry for row, entry in named if not entry.cells}
    rows = _rows_of_rules(rules) | _whole_rows(cells, double_after_split)
    for row, moves in _rows_left_out(source, rows, splits, notes).items():
        if row not in only_named or (not splits and KIND_OF[row] == PAIRS):
            rows[row] = moves
    rows = {"H21": _ALL_STAND, "S21": _ALL_STAND} | rows
    _check_complete(source, rows, only_named)

    # A pair that is not split surrenders where its total does, so the totals come first.
    surrenders = [*filter(_answers_surrender, cells), *_surrenders_of_rules(rules)]
    _add_surrenders(rows, [cell for cell in surrenders if KIND_OF[cell.row] != PAIRS])
    _fill_unsplit_pairs(rows)
    _add_surrenders(rows, [cell for cell in surrenders if KIND_OF[cell.row] == PAIRS])
    _note_wide_surrenders(cells, notes)
    _note_broken_rules(rows, rules, notes)
    # Hard 4 and soft 12 hit unless a file says otherwise.
    return Chart({row: moves for row, moves in rows.items() if row in ROWS or moves != _ALL_HIT})


def _answers_surrender(cell: _Cell) -> bool:
    """Whether it only says, in a table of surrenders, what comes before another table's move."""
    return cell.entry.heading == SURRENDER and (
        read_answer(cell.text, digits=True) in (YES, NO) or "surrender" in read_moves(cell.text)
    )


def _letters(cell: _Cell, double_after_split: bool) -> str:
    """The cell as the chart writes it."""
    moves, row = read_moves(cell.text), cell.row
    is_pair = KIND_OF[row] == PAIRS
    if answer := read_answer(cell.text, digits=is_pair):
        if not is_pair or cell.entry.heading == SURRENDER:
            raise cell.fault(
                "but yes and no are only for splitting pairs, or under a heading such as Surrender"
            )
        return "P" if answer == YES or (answer == IF_DAS and double_after_split) else _UNSPLIT
    if not moves:
        code = "a code that may mean any move" if cell.text.isdigit() else "no known move"
        raise cell.fault(f"which is {code}; write the moves as {_LETTERS}")
    if "split" in moves and not is_pair:
        raise cell.fault(f"but {row_words(row)} is not a pair; write pairs like 8,8")
    if moves in SPLIT_IF_DAS:
        return "P" if double_after_split else SPLIT_IF_DAS[moves]
    if moves == ("double",):
        return "Ds" if KIND_OF[row] == SOFT and row_total(row) >= 18 else "Dh"
    if moves == ("surrender",):
        return "Rs" if row_total(row) >= 17 else "Rh"
    return CELL_OF[moves]


def _whole_rows(cells: list[_Cell], double_after_split: bool) -> dict[str, Row]:
    given: dict[str, dict[int, _Cell]] = {}
    for cell in cells:
        if not _answers_surrender(cell):
            first = given.setdefault(cell.row, {}).setdefault(cell.up, cell)
            if _letters(first, double_after_split) != _letters(cell, double_after_split):
                raise _disagreement(cell, first)
    # A whole chart may stand under a title such as "Late surrender".
    for cell in filter(_answers_surrender, cells):
        if read_moves(cell.text) and cell.row in given:
            given[cell.row].setdefault(cell.up, cell)
    rows = {}
    for row, by_card in given.items():
        if missing := [name for up, name in VALUE_NAMES.items() if up not in by_card]:
            place = next(iter(by_card.values())).entry.place
            raise ValueError(f"{place}: {row_words(row)} has no move against {missing[0]}")
        rows[row] = tuple(_letters(by_card[up], double_after_split) for up in UP_CARDS)
    return rows


def _disagreement(cell: _Cell, first: _Cell) -> ValueError:
    if cell.entry is first.entry:
        return cell.fault(f"but {quote(first.text)} in another column of that value")
    return ValueError(
        f"{cell.entry.place}: row {quote(cell.entry.label)} disagrees about {row_words(cell.row)}"
        f" with row {quote(first.entry.label)} at {first.entry.place}; give each hand once,"
        " and head each table Hard, Soft, Pairs or Surrender"
    )


def _rows_of_rules(rules: list[Rule]) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for rule in rules:
        moves = _ROW_OF_RULE.get((rule.move, rule.negated))
        if moves and rule.up_cards == UP_CARDS:
            rows |= {row: moves for row in rule.rows if row in ROWS}
    return rows


def _surrenders_of_rules(rules: list[Rule]) -> list[_Cell]:
    cells = []
    for rule in rules:
        if rule.move == "surrender" and not rule.negated:
            entry = Entry(rule.place, rule.place, SURRENDER, rule.text, [])
            cells += [_Cell(row, up, YES, entry) for row in rule.rows for up in rule.up_cards]
    return cells


def _rows_left_out(source: str, rows: dict[str, Row], splits: bool, notes: Notes) -> dict[str, Row]:
    """The totals below a row that always hits or above one that always stands, and idle pairs."""
    left_out: dict[str, Row] = {}
    for kind in (HARD, SOFT):
        totals = [row for row in ROWS if KIND_OF[row] == kind]
        given = sorted((row for row in rows if KIND_OF[row] == kind), key=row_total)
        if given and rows[given[0]] == _ALL_HIT:
            below = [row for row in totals if row_total(row) < row_total(given[0])]
            left_out |= dict.fromkeys(below, _ALL_HIT)
            _note_left_out(source, below, f"hit, as {row_words(given[0])} always does", notes)
        if given and rows[given[-1]] == _ALL_STAND:
            above = [row for row in totals if row_total(row) > row_total(given[-1])]
            left_out |= dict.fromkeys(above, _ALL_STAND)
            _note_left_out(source, above, f"stand, as {row_words(given[-1])} always does", notes)
    if not splits:
        pairs = [row for row in ROWS if KIND_OF[row] == PAIRS and row not in rows]
        left_out |= dict.fromkeys(pairs, _ALL_UNSPLIT)
    return left_out


def _note_left_out(source: str, rows: list[str], taken_to: str, notes: Notes) -> None:
    if rows and row_total(rows[0]) < 21:  # Nobody is asked at 21.
        last = f" to {row_total(rows[-1])}" if len(rows) > 1 else ""
        notes.add_about(source, f"has no row for {row_words(rows[0])}{last}: taken to {taken_to}")


def _check_complete(source: str, rows: dict[str, Row], only_named: dict[str, Entry]) -> None:
    missing = [row for row in ROWS if row not in rows]
    if not missing:
        return
    message = ", ".join(f"{row_words(row)} ({row})" for row in missing[:3])
    if len(missing) > 3:
        message += f" and {len(missing) - 3} more"
    if entry := only_named.get(missing[0]):
        message += f"; row {quote(entry.label)} at {entry.place} has too few moves"
    elif set(missing) <= {"P5", "PT"}:
        message += "; add the rows, or a line such as 'Never split fives and tens'"
    raise ValueError(f"{source}: no row for {message}")


def _fill_unsplit_pairs(rows: dict[str, Row]) -> None:
    for row in [row for row in rows if KIND_OF[row] == PAIRS]:
        both = zip(rows[row], rows.get(unpaired(row), _ALL_HIT), strict=True)
        rows[row] = tuple(as_total if own == _UNSPLIT else own for own, as_total in both)


def _add_surrenders(rows: dict[str, Row], cells: list[_Cell]) -> None:
    for cell in cells:
        moves, column = list(rows.get(cell.row, _ALL_HIT)), UP_CARDS.index(cell.up)
        played = CELLS[moves[column]]
        if read_answer(cell.text, digits=True) != NO:
            moves[column] = CELL_OF["surrender", played[-1]]
        elif "surrender" in played:
            raise cell.fault(f"but another row surrenders {row_words(cell.row)} there")
        rows[cell.row] = tuple(moves)


def _note_wide_surrenders(cells: list[_Cell], notes: Notes) -> None:
    """A row such as 17+ may have a surrender that is meant for 17 alone."""
    for cell in cells:
        is_yes = _answers_surrender(cell) and read_answer(cell.text, digits=True) != NO
        if cell.row == "H18" and (is_yes or "surrender" in read_moves(cell.text)):
            rows = read_hand(cell.entry.label)
            if "H17" in rows:
                label, last = quote(cell.entry.label), row_total(rows[-1])
                text = f"row {label} surrenders hard 18 to {last} too; give 17 a row of its own"
                notes.add(cell.entry.place, text)


def _note_broken_rules(rows: dict[str, Row], rules: list[Rule], notes: Notes) -> None:
    """The tables win over a sentence, but not in silence."""
    for rule in rules:
        for row in filter(rows.__contains__, rule.rows):
            played = [CELLS[rows[row][UP_CARDS.index(up)]] for up in rule.up_cards]
            if any((rule.move in moves) == rule.negated for moves in played):
                text = f"{quote(rule.text)} disagrees with the tables, and was passed over"
                notes.add(rule.place, text)

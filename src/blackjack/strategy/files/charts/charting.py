"""Labelled cells, and the advice of sentences, give a chart."""

from operator import attrgetter
from typing import NamedTuple

from blackjack.core.errors import quote
from blackjack.games import Rules, legal_moves
from blackjack.strategy import chart
from blackjack.strategy.chart import CELL_OF, CELLS, ROWS, UP_CARDS, Row, row_total, row_words
from blackjack.strategy.files import words
from blackjack.strategy.files.charts.naming import Entry, name_hands
from blackjack.strategy.files.charts.sentences import Advice
from blackjack.strategy.files.hands import KIND_OF, read_hand
from blackjack.strategy.files.layout import Notes
from blackjack.strategy.files.words import HARD, NO, PAIRS, SOFT, SURRENDER, YES, read_moves

_UNSPLIT = "N"  # A pair's cell that its total's row will fill.
_ALL_HIT, _ALL_STAND, _ALL_SPLIT, _ALL_UNSPLIT = (tuple(cell * 10) for cell in "HSPN")
# The row that a sentence such as "Always split aces" gives, by its move and whether it says never.
_ROW_OF_MOVE = {
    ("hit", False): _ALL_HIT,
    ("stand", False): _ALL_STAND,
    ("split", False): _ALL_SPLIT,
    ("split", True): _ALL_UNSPLIT,
}


class _Cell(NamedTuple):
    row: str
    up: int
    text: str
    entry: Entry

    @property
    def answer(self) -> str | None:
        takes_digits = KIND_OF[self.row] == PAIRS or self.entry.heading == SURRENDER
        return words.read_answer(self.text, takes_digits)

    @property
    def answers_surrender(self) -> bool:
        """Whether it only says, in a table of surrenders, what comes before another's move."""
        says_so = self.answer in (YES, NO) or "surrender" in read_moves(self.text)
        return self.entry.heading == SURRENDER and says_so

    @property
    def is_past_17(self) -> bool:
        """Whether it is hard 18 or more in a row such as 17+, whose surrender is for 17 alone."""
        rows = read_hand(self.entry.label)
        return "H17" in rows and self.row in rows[rows.index("H17") + 1 :]

    def fault(self, reason: str) -> ValueError:
        label, card = quote(self.entry.label), chart.VALUE_NAMES[self.up]
        what = f"row {label} has {quote(self.text)} against {card}"
        return ValueError(f"{self.entry.place}: {what}, {reason}")


def make_chart(
    source: str, entries: list[Entry], advice: list[Advice], rules: Rules, notes: Notes
) -> chart.Chart:
    named = name_hands(entries, notes)
    cells = [_Cell(row, up, text, entry) for row, entry in named for up, text in entry.cells]
    surrenders = [cell for cell in cells if cell.answers_surrender and not cell.is_past_17]
    may_split = "split" in legal_moves(rules, (8, 8), up=6)
    may_double_after_split = "double" in legal_moves(rules, (5, 6), up=6, hands=2)
    rows = {row: _ALL_UNSPLIT for row in ROWS if KIND_OF[row] == PAIRS and not may_split}
    for said in filter(attrgetter("is_whole"), advice):
        (move,) = said.moves
        if (move, said.negated) in _ROW_OF_MOVE and said.up_cards in ((), UP_CARDS):
            rows |= {row: _ROW_OF_MOVE[move, said.negated] for row in said.rows if row in ROWS}
        elif move == "surrender" and not said.negated:
            entry = Entry(said.line.place, SURRENDER, said.line.sentence, [])
            surrenders += [_Cell(row, up, YES, entry) for row in said.rows for up in said.up_cards]
    rows |= _whole_rows(cells, may_double_after_split)
    only_named = {row: entry for row, entry in named if not entry.cells}
    left_out = _rows_left_out(source, rows, notes)
    rows |= {row: moves for row, moves in left_out.items() if row not in only_named}
    rows = {"H21": _ALL_STAND, "S21": _ALL_STAND} | rows
    _check_complete(source, rows, only_named)

    # A pair that is not split surrenders where its total does, so the totals come first.
    _add_surrenders(rows, [cell for cell in surrenders if KIND_OF[cell.row] != PAIRS])
    for row in [row for row in rows if KIND_OF[row] == PAIRS]:
        both = zip(rows[row], rows.get(chart.unpaired(row), _ALL_HIT), strict=True)
        rows[row] = tuple(as_total if own == _UNSPLIT else own for own, as_total in both)
    _add_surrenders(rows, [cell for cell in surrenders if KIND_OF[cell.row] == PAIRS])
    for said in advice:
        _check_agrees(rows, said)
    # Hard 4 and soft 12 hit unless a file says otherwise.
    return chart.Chart({row: rows[row] for row in rows if row in ROWS or rows[row] != _ALL_HIT})


def _letters(cell: _Cell, das: bool) -> str:
    """The cell as the chart writes it, with or without doubling after a split."""
    moves, row = read_moves(cell.text), cell.row
    if cell.answer and (KIND_OF[row] != PAIRS or cell.entry.heading == SURRENDER):
        where = "for splitting pairs, or under a heading such as Surrender"
        raise cell.fault(f"but yes and no are only {where}")
    if cell.answer:
        return "P" if cell.answer == YES or (cell.answer == words.IF_DAS and das) else _UNSPLIT
    if not moves:
        code = "a code that may mean any move" if cell.text.isdigit() else "no known move"
        raise cell.fault(f"which is {code}; write the moves as H, S, P, Dh, Ds, Rh, Rs or Rp")
    if "split" in moves and KIND_OF[row] != PAIRS:
        raise cell.fault(f"but {row_words(row)} is not a pair; write pairs like 8,8")
    if moves in words.SPLIT_IF_DAS:
        return "P" if das else words.SPLIT_IF_DAS[moves]
    if moves == ("double",):
        return "Ds" if KIND_OF[row] == SOFT and row_total(row) >= 18 else "Dh"
    if "surrender" in moves and cell.is_past_17:
        return "S"
    if moves == ("surrender",) and row == "P8":
        return "Rp"
    if moves == ("surrender",):
        return "Rs" if row_total(row) >= 17 else "Rh"
    return CELL_OF[moves]


def _whole_rows(cells: list[_Cell], das: bool) -> dict[str, Row]:
    given: dict[str, dict[int, _Cell]] = {}
    for cell in cells:
        if not cell.answers_surrender:
            first = given.setdefault(cell.row, {}).setdefault(cell.up, cell)
            if _letters(first, das) != _letters(cell, das):
                raise _disagreement(cell, first)
    for cell in cells:  # A whole chart may stand under a title such as "Late surrender".
        if read_moves(cell.text) and cell.row in given:
            given[cell.row].setdefault(cell.up, cell)
    for row, by_card in given.items():
        if missing := [name for up, name in chart.VALUE_NAMES.items() if up not in by_card]:
            place = next(iter(by_card.values())).entry.place
            raise ValueError(f"{place}: {row_words(row)} has no move against {missing[0]}")
    return {row: tuple(_letters(given[row][up], das) for up in UP_CARDS) for row in given}


def _disagreement(cell: _Cell, first: _Cell) -> ValueError:
    if cell.entry is first.entry:
        return cell.fault(f"but {quote(first.text)} in another column of that value")
    return ValueError(
        f"{cell.entry.place}: row {quote(cell.entry.label)} disagrees about {row_words(cell.row)}"
        f" with row {quote(first.entry.label)} at {first.entry.place}; give each hand once,"
        " and head each table Hard, Soft, Pairs or Surrender"
    )


def _rows_left_out(source: str, rows: dict[str, Row], notes: Notes) -> dict[str, Row]:
    """The totals below a row that always hits, or above one that always stands."""
    left_out: dict[str, Row] = {}
    for kind in (HARD, SOFT):
        totals = [row for row in ROWS if KIND_OF[row] == kind]
        given = sorted((row for row in rows if KIND_OF[row] == kind), key=row_total)
        if not given:
            continue
        below = [row for row in totals if row_total(row) < row_total(given[0])]
        above = [row for row in totals if row_total(row) > row_total(given[-1])]
        for edge, outer, move in ((given[0], below, "hit"), (given[-1], above, "stand")):
            if outer and row_total(outer[0]) < 21 and rows[edge] == _ROW_OF_MOVE[move, False]:
                left_out |= dict.fromkeys(outer, rows[edge])
                last = f" to {row_total(outer[-1])}" if len(outer) > 1 else ""
                taken = f"taken to {move}, as {row_words(edge)} always does"
                notes.add(source, f"there is no row for {row_words(outer[0])}{last}: {taken}")
    return left_out


def _check_complete(source: str, rows: dict[str, Row], only_named: dict[str, Entry]) -> None:
    if missing := [row for row in ROWS if row not in rows]:
        message = ", ".join(f"{row_words(row)} ({row})" for row in missing[:3])
        if len(missing) > 3:
            message += f" and {len(missing) - 3} more"
        if entry := only_named.get(missing[0]):
            message += f"; row {quote(entry.label)} at {entry.place} has too few moves"
        elif set(missing) <= {"P5", "PT"}:
            message += "; add the rows, or a line such as 'Never split fives and tens'"
        raise ValueError(f"{source}: no row for {message}")


def _add_surrenders(rows: dict[str, Row], cells: list[_Cell]) -> None:
    for cell in cells:
        moves, column = list(rows.get(cell.row, _ALL_HIT)), UP_CARDS.index(cell.up)
        played = CELLS[moves[column]]
        if cell.answer != NO:
            moves[column] = CELL_OF["surrender", played[-1]]
        elif "surrender" in played:
            raise cell.fault(f"but another row surrenders {row_words(cell.row)} there")
        rows[cell.row] = tuple(moves)


def _check_agrees(rows: dict[str, Row], said: Advice) -> None:
    """Words that name no up card agree with a row that makes their move against any."""
    for row in filter(rows.get, said.rows):
        cells = [rows[row][UP_CARDS.index(up)] for up in said.up_cards or UP_CARDS]
        agreed = [set(said.moves).isdisjoint(CELLS[cell]) == said.negated for cell in cells]
        if not (all(agreed) if said.up_cards or said.negated else any(agreed)):
            fault = "disagrees with" if said.is_whole else "is not understood, and may change"
            raise ValueError(
                f"{said.line.place}: {said.line.quoted} {fault} the row for {row_words(row)};"
                " put the play in the tables, or delete the words"
            )

"""Lists with one cell a line: a hand, an up card and a move, in columns of any order."""

from blackjack.core.errors import quote
from blackjack.strategy.files import words
from blackjack.strategy.files.charts.naming import Entry
from blackjack.strategy.files.columns import MOST_COLUMNS, Columns, Role, role_named
from blackjack.strategy.files.hands import is_hand
from blackjack.strategy.files.layout import NO_LINE, Grid, Line, faults_at
from blackjack.strategy.files.words import is_cell, read_heading, read_moves, read_up_card

_FEWEST_LINES = 30  # Fewer are notes, such as the plays that change with the count.


def read_list(grid: Grid, heading: str | None) -> list[Entry]:
    """The entries, or none if the grid is no list."""
    with faults_at(grid.source):
        columns = _columns(grid.lines, 1 if heading == words.SURRENDER else _FEWEST_LINES)
    if not columns:
        return []
    entries = []
    for line in grid.lines:
        card = columns.text(line, Role.UP)
        move = columns.text(line, Role.MOVE) or columns.text(line, Role.BASIC)
        label = columns.text(line, Role.HAND)
        is_sentence = not is_cell(move) and any(text.count(" ") > 2 for text in line.texts)
        is_remark = is_sentence or line.is_comment
        if (up := read_up_card(card)) and move and label and not is_remark:
            with faults_at(line.place, line):
                kinds = columns.kinds_of(line)
            if kinds[:2] == [words.PAIRS, words.SOFT]:
                label = "A,A"
            unsaid = words.HARD if columns.having(Role.FLAG) else heading
            entries.append(Entry(line.place, next(iter(kinds), unsaid), label, [(up, move)]))
        elif is_hand(label) and read_moves(move) and not is_remark:
            raise ValueError(f"{line.place}: {quote(card)} is not a dealer's card")
        else:
            heading = read_heading(line.text) or heading
    return entries


def _columns(lines: list[Line], fewest_under_names: int) -> Columns | None:
    wide = [line for line in lines if len(line.fields) > 2 and not line.is_comment]
    rows = [line for line in wide if line.how_many(read_up_card)]
    if any(row.how_many(is_cell) >= 8 for row in rows):
        return None
    headers = [line for line in wide if Role.UP in map(role_named, line.texts)]
    headers = [line for line in headers if not line.how_many(read_up_card)]
    header = max(headers, key=lambda line: line.how_many(role_named), default=NO_LINE)
    names_moves = Role.MOVE in map(role_named, header.texts) or header.how_many(read_moves)
    rows = [row for row in rows if names_moves or row.how_many(is_cell)]
    rows = [row for row in rows if len(row.fields) <= MOST_COLUMNS]  # A longer one is prose.
    if len(rows) < (fewest_under_names if names_moves else _FEWEST_LINES):
        return None
    columns = Columns(header, rows, (Role.HAND, Role.UP, Role.MOVE))
    has_hand_and_move = columns.having(Role.HAND) and columns.having(Role.MOVE, Role.BASIC)
    if columns.guessed or len(columns.having(Role.UP)) != 1 or not has_hand_and_move:
        cure = "name the columns in a first line such as hand,dealer,move"
        raise ValueError(f"it has one cell a line, but its columns are unclear; {cure}")
    return columns

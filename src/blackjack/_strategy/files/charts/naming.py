"""Which hands the labels mean, where one label alone does not say."""

from itertools import groupby, product
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.files.hands import KIND_OF, KIND_WORDS, is_bare, not_a_hand, read_hand
from blackjack._strategy.files.layout import Notes
from blackjack._strategy.files.words import HARD, PAIRS, SOFT, YES, read_answer, read_moves


class Entry(NamedTuple):
    """A hand's label and its cells on one line, as they were written."""

    place: str
    table: str  # The place of its header.
    heading: str | None
    label: str
    cells: list[tuple[int, str]]  # Each with its up card. Empty if the line only names the hand.
    note: str = ""  # The words after its cells.


def name_hands(entries: list[Entry], notes: Notes) -> list[tuple[str, Entry]]:
    """Each entry with the chart's row that it gives, once for each row of a range."""
    entries = _with_headings(entries, notes)
    totals = [
        entry
        for entry in entries
        if entry.cells
        and not read_hand(entry.label, entry.heading)
        and read_hand(entry.label, entry.heading, True)
    ]
    if totals:
        example = quote(totals[0].label)
        notes.add(totals[0].place, f"pairs were taken to be named by their total, as in {example}")
    named = []
    for entry in entries:
        rows = read_hand(entry.label, entry.heading, bool(totals))
        if entry.cells and not rows:
            raise ValueError(f"{entry.place}: {not_a_hand(entry.label, entry.heading)}")
        named += [(row, entry) for row in rows]
    # A pair of aces may go by its total, as a soft 12 that splits.
    aces = {("S12", entry.label) for row, entry in named if row == "S12" and _splits(entry)}
    return [("PA" if (row, entry.label) in aces else row, entry) for row, entry in named]


def _splits(entry: Entry) -> bool:
    return any("split" in read_moves(text) or read_answer(text) == YES for _, text in entry.cells)


def _with_headings(entries: list[Entry], notes: Notes) -> list[Entry]:
    """Bare numbers are hard totals, unless they form tables of which each is plainly one kind."""

    def is_unheaded(entry: Entry) -> bool:
        return bool(entry.cells) and not entry.heading and is_bare(entry.label)

    bare = list(filter(is_unheaded, entries))
    rest = [entry for entry in entries if not is_unheaded(entry)]
    if _may_all_be_hard(bare, rest):
        return entries
    given = {KIND_OF[row] for e in rest if e.cells for row in read_hand(e.label, e.heading, True)}
    tables = [list(table) for _, table in groupby(bare, lambda entry: entry.table)]
    kinds = list(map(_kind, tables))
    # Headed surrenders are hard totals too, so only the other kinds rule a table out.
    if any(map(_repeats, tables)) or len(set(kinds)) < len(kinds) or given & {*kinds} - {HARD}:
        return entries
    for table, kind in zip(tables, kinds, strict=True):
        notes.add(table[0].place, f"a table with no heading was taken as {KIND_WORDS[kind]}")
        rest += [entry._replace(heading=kind) for entry in table]
    return rest


def _may_all_be_hard(bare: list[Entry], rest: list[Entry]) -> bool:
    """Whether none splits, and no two rows for a total differ."""
    first_moves: dict[tuple[str, int], tuple[str, ...]] = {}
    for entry in [*bare, *(entry for entry in rest if entry.heading == HARD)]:
        for row, (up, text) in product(read_hand(entry.label), entry.cells):
            move = read_moves(text)[:1]
            if first_moves.setdefault((row, up), move) != move:
                return False
    return not any(map(_splits, bare))


def _repeats(table: list[Entry]) -> bool:
    cells = [(entry.label, entry.cells[0][0]) for entry in table]
    return len(set(cells)) < len(cells)


def _kind(table: list[Entry]) -> str:
    if any(_splits(entry) for entry in table if read_hand(entry.label) != ("H12",)):
        return PAIRS
    return SOFT if all(read_hand(entry.label, SOFT) for entry in table) else HARD

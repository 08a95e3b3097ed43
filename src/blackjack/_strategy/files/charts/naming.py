"""Which hands the labels mean, where one label alone does not say."""

from itertools import groupby, product
from typing import NamedTuple

from blackjack._errors import quote
from blackjack._strategy.chart import row_total
from blackjack._strategy.files.hands import KIND_OF, KIND_WORDS, is_bare, not_a_hand, read_hand
from blackjack._strategy.files.layout import Notes
from blackjack._strategy.files.words import HARD, PAIRS, SOFT, YES, read_answer, read_moves


class Entry(NamedTuple):
    """A hand's label and its cells on one line, as they were written."""

    place: str
    table: str  # The place where its table starts.
    heading: str | None
    label: str
    cells: list[tuple[int, str]]  # Each with its up card. Empty if the line only names the hand.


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
    return _with_aces(named, notes)


def _with_aces(named: list[tuple[str, Entry]], notes: Notes) -> list[tuple[str, Entry]]:
    """A pair of aces may go by its total: a soft 12 that splits, or one of two pairs of 12."""
    labels = {entry.label for row, entry in named if row == "S12" and _splits(entry)}
    aces = [entry for row, entry in named if row == "S12" and entry.label in labels]
    twelves = [entry for row, entry in named if row == "P6" and "12" in entry.label]
    always = [e for e in twelves if e.cells and all(_is_split(text) for _, text in e.cells)]
    if len(twelves) == 2 and len(always) == 1 and not any(row == "PA" for row, _ in named):
        notes.add(always[0].place, "the 12 that always splits was taken for a pair of aces")
        aces += always
    ace_ids = set(map(id, aces))
    return [("PA" if row in ("S12", "P6") and id(e) in ace_ids else row, e) for row, e in named]


def _is_split(text: str) -> bool:
    return "split" in read_moves(text) or read_answer(text) == YES


def _splits(entry: Entry) -> bool:
    return any(_is_split(text) for _, text in entry.cells)


def _with_headings(entries: list[Entry], notes: Notes) -> list[Entry]:
    """Bare numbers are hard totals, unless they form tables of which each is plainly one kind."""

    def is_unheaded(entry: Entry) -> bool:
        return bool(entry.cells) and not entry.heading and is_bare(entry.label)

    bare = list(filter(is_unheaded, entries))
    rest = [entry for entry in entries if not is_unheaded(entry)]
    if _may_all_be_hard(bare, rest):
        return entries
    given = {KIND_OF[row] for e in rest if e.cells for row in read_hand(e.label, e.heading, True)}
    for tables in ([list(t) for _, t in groupby(bare, lambda entry: entry.table)], _runs(bare)):
        if any(map(_repeats, tables)):
            continue
        kinds = list(map(_kind, tables))
        # Headed surrenders are hard totals too, so only the other kinds rule a table out.
        if len(set(kinds)) == len(kinds) and given.isdisjoint({*kinds} - {HARD}):
            for table, kind in zip(tables, kinds, strict=True):
                taken = f"a table with no heading was taken as {KIND_WORDS[kind]}"
                notes.add(table[0].place, taken)
                rest += [entry._replace(heading=kind) for entry in table]
            return rest
    return entries


def _may_all_be_hard(bare: list[Entry], rest: list[Entry]) -> bool:
    """Whether none splits, and no two rows for a total differ."""
    first_moves: dict[tuple[str, int], tuple[str, ...]] = {}
    for entry in [*bare, *(entry for entry in rest if entry.heading == HARD)]:
        for row, (up, text) in product(read_hand(entry.label), entry.cells):
            move = read_moves(text)[:1]
            if first_moves.setdefault((row, up), move) != move:
                return False
    return not any(map(_splits, bare))


def _total(entry: Entry) -> int | None:
    rows = read_hand(entry.label)
    return row_total(rows[0]) if rows else None


def _runs(entries: list[Entry]) -> list[list[Entry]]:
    """The entries, cut wherever their numbers stop rising or stop falling."""
    runs: list[list[Entry]] = [[]]
    totals: list[int] = []
    for entry in entries:
        if (total := _total(entry)) and total not in totals[-1:]:
            if len(totals) > 1 and (total > totals[-1]) != (totals[1] > totals[0]):
                runs.append([])
                totals = []
            totals.append(total)
        runs[-1].append(entry)
    return runs


def _repeats(table: list[Entry]) -> bool:
    cells = [(entry.label, entry.cells[0][0]) for entry in table]
    return len(set(cells)) < len(cells)


def _kind(table: list[Entry]) -> str:
    if any(_splits(entry) for entry in table if _total(entry) != 12):
        return PAIRS
    return SOFT if all(read_hand(entry.label, SOFT) for entry in table) else HARD

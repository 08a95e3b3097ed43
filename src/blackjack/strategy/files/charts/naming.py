"""Which hands the labels mean, where one label alone does not say."""

from typing import NamedTuple

from blackjack.core.errors import quote
from blackjack.strategy.chart import UP_CARDS, row_total
from blackjack.strategy.files import hands
from blackjack.strategy.files.hands import KIND_OF, KIND_WORDS, is_bare, is_pair_total, read_hand
from blackjack.strategy.files.layout import Notes
from blackjack.strategy.files.words import HARD, PAIRS, SOFT, YES, read_answer, read_moves


class Entry(NamedTuple):
    """A hand's label and its cells on one line, as they were written."""

    place: str
    heading: str | None
    label: str
    cells: list[tuple[int, str]]  # Each with its up card. Empty if the line only names the hand.
    note: str = ""  # The words after its cells.


def name_hands(entries: list[Entry], notes: Notes) -> list[tuple[str, Entry]]:
    """Each entry with the chart's row that it gives, once for each row of a range."""
    entries = _with_headings(entries, notes)
    totals = [e for e in entries if e.cells and is_pair_total(e.label, e.heading)]
    if totals:
        example = quote(totals[0].label)
        notes.add(totals[0].place, f"pairs were taken to be named by their total, as in {example}")
    named = []
    for entry in entries:
        rows = read_hand(entry.label, entry.heading, bool(totals))
        if entry.cells and not rows:
            raise ValueError(f"{entry.place}: {hands.not_a_hand(entry.label, entry.heading)}")
        named += [(row, entry) for row in rows]
    return _with_aces(named, notes)


def _with_aces(named: list[tuple[str, Entry]], notes: Notes) -> list[tuple[str, Entry]]:
    """A pair of aces may go by its total: a soft 12 that splits, or one of two pairs of 12."""
    twelves = [entry for row, entry in named if row == "P6" and "12" in entry.label]
    always_split = [entry for entry in twelves if _splits(entry) >= len(UP_CARDS)]
    if len(twelves) == 2 and len(always_split) == 1 and "PA" not in dict(named):
        (aces,) = always_split
        notes.add(aces.place, "the 12 that always splits was taken for a pair of aces")
        named = [("PA" if entry is aces else row, entry) for row, entry in named]
    soft = {("S12", entry.label) for row, entry in named if row == "S12" and _splits(entry)}
    return [("PA" if (row, entry.label) in soft else row, entry) for row, entry in named]


def _splits(entry: Entry) -> int:
    """How many of its cells split."""
    return sum("split" in read_moves(text) or read_answer(text) == YES for _, text in entry.cells)


def _with_headings(entries: list[Entry], notes: Notes) -> list[Entry]:
    """Bare numbers are hard totals, unless they form tables of which each is plainly one kind."""

    def is_unheaded(entry: Entry) -> bool:
        return bool(entry.cells) and not entry.heading and is_bare(entry.label)

    unheaded = list(filter(is_unheaded, entries))
    bare = [entry for entry in unheaded if read_hand(entry.label)]
    rest = [entry for entry in entries if not is_unheaded(entry)]
    given = {KIND_OF[row] for e in rest if e.cells for row in read_hand(e.label, e.heading, True)}
    tables = _runs(bare)
    kinds = list(map(_kind, tables))
    # Headed surrenders are hard totals too, so only the other kinds rule a table out.
    if not bare or kinds == [HARD] or len(set(kinds)) < len(kinds) or given & {*kinds} - {HARD}:
        return entries
    for table, kind in zip(tables, kinds, strict=True):
        notes.add(table[0].place, f"a table with no heading was taken as {KIND_WORDS[kind]}")
        rest += [entry._replace(heading=kind) for entry in table]
    # A label such as A, which is no total, can only be a pair.
    return rest + [e._replace(heading=PAIRS) for e in unheaded if not read_hand(e.label)]


def _runs(entries: list[Entry]) -> list[list[Entry]]:
    """The entries, cut wherever their numbers stop rising, stop falling or leap over 12."""
    runs: list[list[Entry]] = [[]]
    totals: list[int] = []
    for entry in entries:
        total = row_total(read_hand(entry.label)[0])
        if total not in totals[-1:]:
            turns = len(totals) > 1 and (total > totals[-1]) != (totals[1] > totals[0])
            if turns or (totals and min(total, totals[-1]) < 12 < max(total, totals[-1])):
                runs.append([])
                totals = []
            totals.append(total)
        runs[-1].append(entry)
    return runs


def _kind(table: list[Entry]) -> str:
    if any(_splits(entry) for entry in table if read_hand(entry.label) != ("H12",)):
        return PAIRS
    return SOFT if all(read_hand(entry.label, SOFT) for entry in table) else HARD

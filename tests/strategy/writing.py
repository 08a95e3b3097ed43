"""Writes a chart as tables, and saves tables as the files that players bring."""

import csv
import io

import openpyxl

from blackjack.games import read_rules
from blackjack.strategy.files import read_chart, read_indices
from blackjack.strategy.indices import plays_to_csv
from tests.support import DATA

S17, H17 = ((DATA / f"chart-6d-{rule}.csv").read_text() for rule in ("s17", "h17"))
CARDS = [*"23456789", "10", "A"]
KINDS = {"H": "Hard", "S": "Soft", "P": "Pairs"}


def read(path, assumed=None, rules="6D S17 DAS LS"):
    assume = ([] if assumed is None else assumed).append
    return read_chart(str(path), read_rules(rules), assume)


def read_list(path, assume=len, rules="6D S17 DAS LS"):
    return read_indices(str(path), read_rules(rules), assume).plays


def read_plays(folder, text, **options):
    """An index list's plays, as lines of CSV, and its notes. In the text, // ends a line."""
    notes = []
    path = saved(folder, text.replace("//", "\n"), name="plays")
    return plays_to_csv(read_list(path, notes.append, **options)).splitlines()[1:], notes


def hands(chart, hard="{total}", soft="{total}", pair="{card}", ace=None):
    """Each kind's rows, with labels made of a hand's total and its telling card."""
    tables = {kind: [] for kind in KINDS.values()}
    for line in chart.splitlines()[1:]:
        row, *cells = line.split(",")
        name = row[1:].replace("T", "10")
        if row == "PA":
            label = ace or pair.format(card="A", total=12)
        elif row[0] == "P":
            label = pair.format(card=name, total=2 * int(name))
        else:
            label = (hard if row[0] == "H" else soft).format(total=name, card=int(name) - 11)
        tables[KINDS[row[0]]].append([label, *cells])
    return tables


def tables(chart, corner="Hand", **labels):
    """Each kind's rows under a header."""
    return {
        kind: [[corner.format(kind), *CARDS], *rows]
        for kind, rows in hands(chart, **labels).items()
    }


def table(chart, soft="A,{card}", pair="{card},{card}", **labels):
    """One table, whose labels tell the kinds apart."""
    return [["Hand", *CARDS], *joined(hands(chart, soft=soft, pair=pair, **labels))]


def joined(parts, above=()):
    lines = []
    for kind, rows in parts.items():
        lines += [*([text.format(kind)] for text in above), *rows]
    return lines


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def as_text(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def saved(folder, text, encoding="utf-8", name="chart"):
    (folder / name).write_bytes(text.encode(encoding))
    return str(folder / name)


def workbook(sheets):
    """A workbook in which numbers are numbers, as a spreadsheet makes them."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(text) if str(text).isdigit() else text for text in row])
    return book

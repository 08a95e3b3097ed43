"""A chart's rows may have a mark after the label, several hands, or a note after the cells."""

import pytest

from tests.strategy.writing import S17, joined, read, saved, tables

ROWS = joined(tables(S17, "", soft="A,{card}", pair="{card},{card}"), ["{}"])


def written(separator, mark=None, notes=(), rows=ROWS):
    lines = []
    for label, *cells in rows:
        after_label = mark if mark and label and cells else separator
        note = [dict(notes)[label]] if label in dict(notes) else []
        lines.append(label + after_label + separator.join(cells + note))
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("separator", ["  ", "\t", ";"])
@pytest.mark.parametrize("mark", ["   : ", ":", " = ", " -> ", " → ", " | ", " - ", " \u2014 "])
def test_a_mark_after_the_label(separator, mark, tmp_path):
    assert read(saved(tmp_path, written(separator, mark))).to_csv() == S17


@pytest.mark.parametrize("separator", ["  ", "\t", ";"])
@pytest.mark.parametrize(
    "notes",
    [
        {"12": "(easy to forget)", "8,8": "(whatever the dealer shows)"},
        {"12": "<- careful here", "10,10": "- never split these"},
        {"12": "hit vs 2 and 3", "8,8": "always split", "A,A": "(split)"},
        {"11": "[double vs A with H17]", "A,7": "// a hard one", "16": "the worst hand"},
        {"9,9": "(stand vs 7, 10 and A)", "5,5": "(play as hard 10)", "17": "(no exceptions)"},
    ],
)
def test_a_note_after_the_cells(separator, notes, tmp_path):
    assert read(saved(tmp_path, written(separator, notes=notes))).to_csv() == S17


@pytest.mark.parametrize("note", ["H", "Hit", "H (oops)", "(stand vs 3)", "(never hit)"])
def test_a_note_that_may_be_a_cell_or_change_one_is_refused(note, tmp_path):
    with pytest.raises(ValueError, match=r"line 10: .*'12 .*"):
        read(saved(tmp_path, written(" ", notes={"12": note})))


@pytest.mark.parametrize("separator", ["  ", "\t"])
@pytest.mark.parametrize(
    ("aces", "twos"),
    [("A,A / 8,8", "2,2 / 3,3 / 7,7"), ("AA, 88", "22, 33, 77"), ("As & 8s", "2, 3 or 7")],
)
def test_several_pairs_in_one_row(separator, aces, twos, tmp_path):
    labels = {"A,A": aces, "2,2": twos}
    rows = [row for row in ROWS if row[0] not in ("3,3", "7,7", "8,8")]
    rows = [[labels.get(label, label), *cells] for label, *cells in rows]
    assert read(saved(tmp_path, written(separator, rows=rows))).to_csv() == S17

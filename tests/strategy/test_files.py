"""Workbooks and folders: what only they can hold, and their limits."""

import datetime
import sys
import zipfile
from itertools import groupby

import pytest
from openpyxl.styles import PatternFill

from blackjack.strategy.files.grids import read_grids
from blackjack.strategy.files.hands import read_hand
from blackjack.strategy.files.words import read_moves, read_up_card
from tests.strategy.writing import CARDS, H17, S17, hands, read, saved, table, workbook
from tests.support import assert_refused, run, run_process


def refused(path, *causes):
    assert_refused(run(f"chart --csv --rules casino --strategy {path}"), *causes)


def test_merged_cells(tmp_path):
    rows = [["Kind", "Hand", "", "Dealer's card"], ["", "", "", *CARDS]]
    rows += [[kind, row[0], "", *row[1:]] for kind, some in hands(S17).items() for row in some]
    book = workbook({"Chart": rows})
    sheet = book["Chart"]
    for cells in ("A1:A2", "B1:C2", "D1:M1", "A3:A19", "A20:A28", "A29:A38"):
        sheet.merge_cells(cells)
    for number, row in enumerate(rows[2:], 3):
        sheet.merge_cells(f"B{number}:C{number}")
        for _, same in groupby(range(3, 13), row.__getitem__):
            columns = [chr(ord("A") + column) for column in same]
            sheet.merge_cells(f"{columns[0]}{number}:{columns[-1]}{number}")
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx").to_csv() == S17


def test_a_hidden_sheet_is_passed_over_and_said_to_be(tmp_path):
    book = workbook({"New": table(S17), "Old": table(S17.replace("Rh", "H"))})
    book.save(tmp_path / "a.xlsx")
    refused(tmp_path / "a.xlsx", "sheet 'Old', row 12", "disagrees", "sheet 'New', row 12")
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    assumed = []
    assert read(tmp_path / "a.xlsx", assumed).to_csv() == S17
    assert ["sheet 'Old' was taken to be no part" in line for line in assumed] == [True]


def test_a_stray_cell_in_the_far_corner_does_no_harm(tmp_path):
    book = workbook({"Chart": table(S17)})
    book["Chart"]["XFD999999"] = 1
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx").to_csv() == S17


def test_a_sheet_is_picked_where_the_sheets_disagree(tmp_path):
    path = tmp_path / "a.xlsx"
    workbook({"S17": table(S17), "Hits 17": table(H17)}).save(path)
    refused(path, "disagrees", "a.xlsx:S17' or", "a.xlsx:Hits 17'")
    assert [read(f"{path}:{sheet}").to_csv() for sheet in ("s17", "Hits 17")] == [S17, H17]
    refused(f"{path}:H17", "has no sheet 'H17'", "'S17', 'Hits 17'")
    assert run(f"chart --csv --rules casino --strategy {path}:S17").out == S17


@pytest.mark.parametrize(
    ("names", "play"), [(("Old", "New"), "11 vs A: double at 0+"), (("S17", "H17"), "16vA: S 3+")]
)
def test_a_sheet_of_index_plays_is_picked(names, play, tmp_path):
    path = tmp_path / "a.xlsx"
    workbook({names[0]: [["11 vs A: double at 1+"]], names[1]: [[play]]}).save(path)
    assert_refused(run(f"indices --indices {path}"), *(f"a.xlsx:{name}" for name in names))
    assert run(f"indices --csv --indices {path}:{names[0]}").out.endswith("H11,A,double,1,above\n")


@pytest.mark.slow
@pytest.mark.parametrize("value", [-0.54, "-0,54", "54%", "\N{MINUS SIGN}.5"])
def test_tables_of_values_are_no_part_of_the_chart(value, tmp_path):
    values = [["Hard", *CARDS], [16, *[value] * 10], [21, *[1] * 10]]
    beside = [[*left, "", *right] for left, right in zip(values, table(S17), strict=False)]
    for sheets in ({"Chart": table(S17), "Values": beside}, {"Both": values + table(S17)}):
        workbook(sheets).save(tmp_path / "a.xlsx")
        assert read(tmp_path / "a.xlsx").to_csv() == S17


def test_a_label_that_became_a_date(tmp_path):
    book = workbook({"Chart": table(S17)})
    book["Chart"]["A34"] = datetime.date(2024, 8, 8)
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx").to_csv() == S17
    book["Chart"]["A34"] = datetime.date(2024, 8, 23)
    book.save(tmp_path / "a.xlsx")
    refused(tmp_path / "a.xlsx", "row 34", "'23-Aug' is not a hand but a date")


def test_a_coloured_cell_in_the_last_column(tmp_path):
    book = workbook({"Chart": table(S17)})
    book["Chart"]["XFD37"].fill = PatternFill("solid", fgColor="FFFF00")
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx").to_csv() == S17


def test_a_formula_with_no_saved_value_is_named(tmp_path):
    book = workbook({"Chart": table(S17)})
    book["Chart"]["C3"] = "=C2"
    book.save(tmp_path / "a.xlsx")
    refused(tmp_path / "a.xlsx", "cell C3 has a formula with no saved value")


def test_a_title_in_windows_1252(tmp_path):
    assert read(saved(tmp_path, f"Winner\u2122 \xa9 2024\n{S17}", "cp1252")).to_csv() == S17


def packed(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in parts.items():
            package.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (b"</sheetData>" + b" " * 5_000_000, "unpacks to more than the limit of 5,000,000 bytes"),
        (b'</sheetData><mergeCells><mergeCell ref="M1:XFD999999"/></mergeCells>', "500,000 cells"),
        (b"</sheetDat", "damaged workbook"),
    ],
    ids=range(3),
)
def test_a_vast_or_damaged_sheet(new, cause, tmp_path):
    workbook({"Chart": table(S17)}).save(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as package:
        parts = {name: package.read(name) for name in package.namelist()}
    parts = {name: data.replace(b"</sheetData>", new) for name, data in parts.items()}
    refused(packed(tmp_path / "b.xlsx", parts), cause)


def test_other_formats_and_broken_files_are_named(tmp_path):
    refused(packed(tmp_path / "a.ods", {"content.xml": ""}), "OpenDocument", "save it as .xlsx")
    refused(packed(tmp_path / "a.numbers", {"Index/Document.iwa": ""}), "Numbers", "save it as")
    refused(saved(tmp_path, "\xd0\xcf\x11\xe0", "latin-1", "a.xls"), "old .xls", "save it as")
    for text in ("PK\3\4 cut short", "\0\1\2", "", "hello"):
        refused(saved(tmp_path, text, name="a.xlsx"), "damaged workbook")


def test_a_file_is_known_by_its_content(tmp_path):
    workbook({"Chart": table(S17)}).save(tmp_path / "a.csv")
    assert read(tmp_path / "a.csv") == read(saved(tmp_path, S17, name="a.xls"))


@pytest.mark.slow
def test_limits_on_files_and_lines(tmp_path):
    refused(tmp_path, "no chart was found")
    refused(saved(tmp_path, S17 + "remark\n" * 5000), "limit of 5,000 lines")
    refused(saved(tmp_path, "H,S,P\n" + ("H," * 101 + "\n") * 1000), "limit of 100,000 fields")
    for number in range(20):
        saved(tmp_path, S17, name=f"{number}.csv")
    refused(tmp_path, "limit of 20 files")


@pytest.mark.slow
def test_text_does_not_load_openpyxl_and_may_come_from_a_pipe():
    code = "from blackjack.strategy.files.grids import read_grids; import sys"
    code += '; print(len(read_grids("/dev/stdin")[0].lines), "openpyxl" in sys.modules)'
    assert run_process(f"-c '{code}'", S17.encode(), [sys.executable]).out == "37 False\n"


def test_the_first_step_and_the_words_serve_other_files(tmp_path):
    (grid,) = read_grids(saved(tmp_path, "hand;up;move;index\n\nA,7;T;stand;-1\n"))
    hand, up, move, index = grid.lines[1].texts
    assert (read_hand(hand), read_up_card(up), read_moves(move)) == (("S18",), 10, ("stand",))
    assert (index, grid.lines[1].place[-6:]) == ("-1", "line 3")


@pytest.mark.parametrize(
    ("label", "rows"),
    [
        ("<=6", "H2 H3 H4 H5 H6"),
        ("≥20", "H20 H21"),
        (">19", ""),
        ("19 (or more)", "H19 H20 H21"),
        ("A,8-10", "S19 S20 S21"),
        ("13-14 (A2-A3)", "S13 S14"),
        ("2,2 / 3,3", "P2 P3"),
        ("A,A / 8,8", "PA P8"),
        ("2-2, 3-3, 7-7", "P2 P3 P7"),
        ("A,A; 8,8", "PA P8"),
        ("2,2 3,3 7,7", "P2 P3 P7"),
        ("22/33/77", "P2 P3 P7"),
        ("2s, 3s and 7s", "P2 P3 P7"),
        ("Aces & eights", "PA P8"),
        ("A,2 or A,5", "S13 S16"),
        ("A,2 / 8,8", ""),
        ("16 (not 8,8)", "H16"),
        ("10s", "PT"),
        ("18s", "S18"),
        ("18 S", ""),
        ("9/7", ""),
    ],
)
def test_labels(label, rows):
    assert read_hand(label) == tuple(rows.split())

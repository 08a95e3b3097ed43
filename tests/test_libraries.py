"""A short use of the libraries, for `make lowest` to run on the oldest that are allowed."""

import csv

import openpyxl
import pytest

from tests.support import DATA, exit_status, run_process, spawn

pytestmark = pytest.mark.slow

CHART = DATA / "chart-6d-s17.csv"


def test_the_lab_is_played_and_saved():
    played = run_process("--players 1 --games 1", "h")
    assert (played.status, played.err) == (0, "")
    assert run_process("stats --json").json["games"] == 1


def test_the_full_screen_deals():
    child = spawn("--players 1 --games 1 --pace 0")
    child.expect_exact("[h]old")
    child.send("q")
    assert exit_status(child) == 0


def test_a_chart_is_read_from_text_markdown_and_a_workbook(tmp_path):
    header, *rows = csv.reader(CHART.read_text().splitlines())
    lines = [header, ["---"] * len(header), *rows]
    (tmp_path / "chart.md").write_text("".join(f"| {' | '.join(line)} |\n" for line in lines))
    (tmp_path / "chart.csv").write_text(CHART.read_text(), encoding="utf-16")
    workbook = openpyxl.Workbook()
    for row in [header, *rows]:
        workbook.active.append(row)
    workbook.save(tmp_path / "chart.xlsx")

    def read(path):
        return run_process(f"chart --csv --rules '6D S17 DAS LS' --strategy {path}")

    plain = read(CHART)
    assert (plain.status, plain.err) == (0, "")
    for ending in ("md", "csv", "xlsx"):
        assert read(tmp_path / f"chart.{ending}") == plain

"""Files that come from the browser or go to it, in Chromium."""

import pytest

from blackjack.strategy.files.workbook import MOST_UNPACKED
from tests.support import ROOT, run

pytestmark = pytest.mark.slow

CHART = ROOT / "tests" / "data" / "chart-6d-h17.csv"


def test_a_strategy_survives_a_reload_and_back(open_tab):
    tab = open_tab()
    tab.go("strategy")
    box = tab.page.get_by_label("Paste it here")
    box.fill(CHART.read_text(encoding="utf-8"))
    tab.press("Read it")
    tab.sees("differs from basic strategy")
    assert tab.faults() == []
    tab.page.reload()
    tab.follow("Simulate it")
    tab.sees("With your own chart")
    tab.page.go_back()
    tab.sees("differs from basic strategy")
    assert box.input_value() == CHART.read_text(encoding="utf-8")

    too_big = b"PK\x03\x04" + b"\xff" * 2 * MOST_UNPACKED
    file = {"name": "big.xlsx", "mimeType": "application/zip", "buffer": too_big}
    tab.page.locator("[type=file]").set_input_files(file)
    tab.sees("'big.xlsx' is over the limit")
    tab.page.locator("[type=file]").set_input_files(CHART)
    tab.sees(CHART.name, "differs from basic strategy")


def test_the_history_is_downloaded(open_tab):
    assert run("--rules lab --players 1 --games 2", "h p " * 20).status == 0
    tab = open_tab()
    tab.go("games")
    tab.page.get_by_text("Download the history").click()
    with tab.page.expect_download() as saving:
        tab.press("Spreadsheet")
    saved = saving.value.path().read_text(encoding="utf-8")
    assert saved == "\N{BYTE ORDER MARK}" + run("history --csv").out

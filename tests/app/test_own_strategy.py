"""The page for a person's own chart or index list, with no server."""

import csv
import html
import io
import re
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl

import pytest

from blackjack import analysis
from blackjack.analysis.options import SIMULATION_OPTIONS
from blackjack.app.pages.strategy import simulating_own_strategy
from blackjack.app.requests import Fields
from blackjack.casino import Rules
from blackjack.core.text_files import SIZE_LIMIT
from blackjack.strategy.chart import simple_charts
from tests.app.pages import Page
from tests.app.test_record import links_in, words_in
from tests.history.test_ledger import ask
from tests.support import ROOT

pytestmark = pytest.mark.slow

DATA = ROOT / "tests" / "data"
TWO_PLAYS = "13 vs 2: stand at -1 or higher\nInsurance: take at +3 or higher\n"


@pytest.fixture
def page(open_app):
    return Page(open_app(), "Ben")


@pytest.fixture
def timid_chart():
    """Basic strategy, but for a hit of 11 against 6."""
    best = analysis.chart(rules=Rules()).to_csv()
    return best.replace("H11,Dh,Dh,Dh,Dh,Dh", "H11,Dh,Dh,Dh,Dh,H")


def reading(page, **fields):
    return page.post("page/strategy-reading", **fields)["html"]


def sent(name, data):
    return {"file_name": name, "file": urlsafe_b64encode(data).decode()}


def form_in(shown):
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', shown)
    return {name: html.unescape(value) for name, value in hidden}


def simulation_in(shown):
    (address,) = (link for link in links_in(shown) if link.startswith("#/simulate"))
    return dict(parse_qsl(address.partition("?")[2]))


def test_a_chart_shows_its_differences_and_they_are_drilled(page, timid_chart, home):
    shown = reading(page, text=timid_chart)
    assert "differs from basic strategy in 1 hand" in shown and shown.count(' differs"') == 1
    assert "Hard 11 against 6 Yours: hit. Basic strategy: double" in words_in(shown)
    page.post("train", **form_in(shown))
    page.answer("training", "d")
    assert ask(home, "SELECT person, chart_row, up FROM answers") == [("ben", "H11", 6)]


def test_the_cost_of_a_chart_is_exact(page):
    dealer = simple_charts(Rules())["dealer"]
    # Playing as the dealer does loses 5.68% of a bet, and basic strategy 0.41%.
    assert "adds 5.27% to the house edge" in reading(page, text=dealer.to_csv())


def test_a_chart_goes_on_to_the_simulation(page, timid_chart):
    fields = simulation_in(reading(page, text=timid_chart))
    assert form_in(page.post("page/simulate", **fields)["html"])["chart_text"] == timid_chart
    options = simulating_own_strategy(SIMULATION_OPTIONS.read({"rounds": "1"}), Fields(fields))
    assert options.strategy.to_csv() == timid_chart


def test_a_list_is_put_in_words_and_its_best_plays_are_drilled(page):
    shown = reading(page, kind="list", text=TWO_PLAYS)
    assert "Hard 13 against 2: stand at -1 or more" in words_in(shown)
    page.post("train", **form_in(shown), top="1")
    for _ in range(5):
        assert "Insurance?" in page.prompt("training")["words"]
        page.answer("training", "y")
        if page.prompt("training")["kind"] == "pause":
            page.answer("training", "")


def test_a_list_goes_on_to_the_simulation(page):
    fields = simulation_in(reading(page, kind="list", text=TWO_PLAYS))
    shown = page.post("page/simulation", **fields, rounds="100k")["html"]
    assert "2 deviations" in shown and "your own list" in shown


def test_a_list_that_seems_to_be_for_another_count_waits_for_its_count(page):
    text = f"KO indices\n{TWO_PLAYS}"
    shown = reading(page, kind="list", text=text)
    assert "Choose the list's count" in shown and "Drill" not in shown and "--" not in shown
    assert form_in(reading(page, kind="list", text=text, count="ko"))["count"] == "ko"


def test_a_refusal_quotes_the_words_at_fault_as_text(page, timid_chart):
    shown = reading(page, text=timid_chart.replace("H12,H", "H12,<u1"))
    assert "Line 9" in shown and "&lt;u1" in shown and "<u1" not in shown
    assert "#/strategy?kind=list" in links_in(reading(page, kind="chart", text=TWO_PLAYS))


def test_a_workbook_is_read_from_its_bytes_and_a_sheet_can_be_chosen(page):
    import openpyxl

    book, file = openpyxl.Workbook(), io.BytesIO()
    for name in ("s17", "h17"):
        sheet = book.create_sheet(name)
        for row in csv.reader((DATA / f"chart-6d-{name}.csv").read_text("utf-8").splitlines()):
            sheet.append(row)
    book.save(file)
    fields = sent("charts.xlsx", file.getvalue())
    both = reading(page, **fields)
    assert "problem" in both and "#/strategy?sheet=s17" in links_in(both)
    assert "Your chart is basic strategy" in reading(page, **fields, sheet="s17")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Paste a chart"),
        ({"text": "x" * SIZE_LIMIT}, "Your text is over the limit of 1,000,000 bytes"),
        (sent("chart.xlsx", b"PK\x03\x04junk"), "damaged workbook"),
        (sent("chart.png", b"\x89PNG\0\0\1"), "not plain text"),
    ],
)
def test_the_readers_limits_hold(page, fields, cause):
    assert cause in reading(page, **fields)


def test_no_field_is_taken_for_a_path(page):
    path = str(DATA / "chart-6d-s17.csv")
    for fields in ({"text": path}, {"file_name": path}):
        assert "no chart was found" in reading(page, **fields)
    with pytest.raises(ValueError, match="Your chart cannot be read"):
        page.post("page/simulation", rounds="100k", chart_text=path)
    with pytest.raises(ValueError, match="Your index list cannot be read"):
        page.post("train", activity="drill indices", index_text=str(DATA / "indices-hi-lo.csv"))

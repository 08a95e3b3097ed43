import re

import pytest

from blackjack.reports import plots
from blackjack.reports.axes import axis_over
from blackjack.reports.columns import in_columns


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([], ["0", "0.5", "1"]),
        ([-35, 12], ["-20", "0"]),
        ([0.3], ["0", "0.1", "0.2", "0.3"]),
        ([75_000], ["0", "20k", "40k", "60k"]),
        ([-3e6], ["-3M", "-2M", "-1M", "0"]),
    ],
)
def test_ticks_are_round_and_few(values, labels):
    assert list(axis_over("", values).ticks.values()) == labels


def test_a_plot_of_one_untimed_day_stays_in_its_frame():
    html = plots.trend(["2025-03-31"], [0.75], [None])
    assert re.findall(r'cx="(.*)%" cy="(.*)%"', html) == [("50.0", "25.0")]
    assert ">03-31<" in html


def test_a_plot_keeps_text_as_text_and_has_no_style_of_its_own():
    html = plots.parts({"<b>": -1, "Net": 0}, "<i>")
    assert not re.search("<b>|<i>|style=|#", html)


def test_columns_keep_text_as_text():
    rows = [["[bold]:smile:", "1"], ["名前", "1,000"]]
    assert in_columns(rows, "<>") == ["[bold]:smile:      1", "名前           1,000"]

import shlex

import pytest

from tests.strategy.writing import read, saved
from tests.support import DATA, assert_refused, run

CHART = (DATA / "chart-6d-s17.csv").read_text()
HEADER, *ROWS = (line.split(",") for line in CHART.splitlines())
WORDS = {
    "H": "Hit",
    "S": "Stand",
    "P": "Split",
    "Dh": "Double/Hit",
    "Ds": "Double or stand",
    "Rh": "Surrender / Hit",
}


def layout(
    hard="H{}",
    soft="S{}",
    pair="P{0}",
    cell=str,
    header=HEADER,
    part=",",
    order=range(10),
    ten="T",
    ace="A",
):
    """The chart, written another way. A soft label gets its total and its second card."""
    lines = [[header[0], *(header[1 + column] for column in order)]] if header else []
    for label, *cells in ROWS:
        kind, name = label[0], label[1:]
        if kind == "P":
            label = pair.format({"T": ten, "A": ace}.get(name, name))
        else:
            label = (hard if kind == "H" else soft).format(name, int(name) - 11)
        lines.append(
            [label, *(cell(cells[min(column, 8) if column != 9 else 9]) for column in order)]
        )
    return "".join(part.join(line) + "\n" for line in lines)


def sections():
    text = layout("{}", '"A,{1}"', '"{0},{0}"', WORDS.get, header=None, ten="10").splitlines()
    heading = ",2,3,4,5,6,7,8,9,10,A"
    hard = [text[0].replace("5", "5-8", 1), *text[4:12], text[12].replace("17", "17+")]
    parts = [
        "Six decks: dealer stands on soft 17,,,",
        ",,,",
        "Hard totals" + heading,
        *hard,
        "",
        "Soft totals" + heading,
    ]
    return "\n".join([*parts, *text[17:25], "Pairs" + heading, *text[26:], "H,Hit,S,Stand"])


def bare_numbers_under_headings():
    text = layout("{}", "{}", "{}", header=None).splitlines()
    return "\n".join(
        [
            "H17 DAS",
            "Hard",
            *text[:17],
            "Soft hands (ace as 11):",
            *text[17:26],
            "Pairs",
            *text[26:],
        ]
    )


CARD_NAMES = ["Player", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
CARD_NAMES += ["Ace", "Jack", "Queen", "King"]
LAYOUTS = {
    "ours": CHART,
    "tabs, ace as 11": layout(
        "hard {}", "soft {}", "pair {}", header=[*HEADER[:9], "10", "11"], part="\t", ten="10"
    ),
    "aligned": layout(cell=str.lower, header=["#", *HEADER[1:]], part="    ").lower(),
    "aligned, two-word labels": layout(
        "Hard {}", "Soft {}", "Pair of {}s", part="  ", ten="10", ace="ace"
    ),
    "card names, bare cells": layout(
        "{}",
        "A{1}",
        "{0}{0}",
        lambda c: {"D": "D", "R": "Sr"}.get(c[0], c),
        CARD_NAMES,
        ";",
        [*range(9), 10, 11, 12, 9],
        "10",
    ),
    "no header, s for split": layout(
        "n{}", "a{}", "s{}", lambda c: c.lower().replace("r", "u"), None, ten="10", ace="11"
    ),
    "sections": sections(),
    "bare numbers": bare_numbers_under_headings(),
    "ace first": layout(order=[9, *range(9)]),
    "bold, full-width and dotted": CHART.replace("PA,", "**PA**,").replace("Dh", "\uff24h."),
    **{
        f"ace first as {form}": layout(
            order=[9, *range(9)], header=["hand", *map(form.format, HEADER[1:])]
        )
        for form in ("Upcard {}", "{}s", "Dealer shows {}", "D{}", "{}♠")
    },
    "titles that start like hands": "S17,DAS,Surrender\n4-8 decks\n"
    + CHART
    + "Key"
    + ",H,Hit,S,Stand,P,Split" * 2,
    "a spacer column and notes": layout(cell=lambda c: f",{c}", header=[*HEADER])
    .replace("A\n", "A,Notes\n", 1)
    .replace("Rh\n", "Rh,why\n"),
    "short ranges": CHART.replace("S13,H,H,H,Dh,Dh,H,H,H,H,H\nS14", "A2-3").replace("S21", "BJ"),
    "no corner": layout(header=["", *HEADER[1:]]),
    "unquoted": layout("{}", "A,{1}", "{0},{0}"),
    "unquoted with P": layout(pair="P{0},{0}", ten="10"),
    "dashes": layout("{}", "A-{1}", "{0}-{0}", ten="10"),
    "markdown": "".join(f"| {line} |\n" for line in layout(part=" | ").splitlines()),
    "a row twice": CHART + "16,S,S,S,S,S,H,H,Rh,Rh,Rh\n",
    "no 21s": "".join(line for line in CHART.splitlines(True) if "21" not in line),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_is_the_same_chart(name, tmp_path):
    assert read(saved(tmp_path, LAYOUTS[name])).to_csv() == CHART


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end, tmp_path):
    text = f"Stratégie\n{CHART}".replace("\n", line_end)
    assert read(saved(tmp_path, text, encoding)).to_csv() == CHART


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ("H16,S,S,S,S,S,H,H,Rh,Rh,Rh\n", "", ["no row for hard 16"]),
        ("H16,S,S,S,S,S,H,H,Rh,Rh,Rh\n", "H16\n", ["line 13", "H16"]),
        ("H16,S,", "H16,", ["line 13", "'H16' has 9 cells"]),
        ("H16,S,", "H16,,", ["line 13", "'H16' has 9 cells"]),
        ("H16,S,", "H16,S,S,", ["line 13", "'H16' has 11 cells"]),
        ("H16,S,", "H16,X,", ["line 13", "'H16' has 'X' against 2"]),
        ("H16,S,", "H16,P,", ["line 13", "not a pair"]),
        ("H17,", "H16,", ["line 14", "'H16' disagrees", "line 13"]),
        ("P8,", "8-Aug,", ["line 34", "'8-Aug' is not a hand"]),
        ("T,A\n", "T,B\n", ["line 1", "no column for the dealer's A"]),
        ("H16,S,", "H16,,S,", ["line 13", "empty cell"]),
        (",".join(HEADER), "hand," + ",".join(f"x{n}" for n in "A23456789T"), ["line 1", "header"]),
        (
            CHART,
            CHART.partition("\n")[2] + "hand,A,2,3,4,5,6,7,8,9,T",
            ["line 37", "before the rows"],
        ),
        (CHART, "\n".join(",".join(row[::-1]) for row in ROWS), ["needs a hand's label"]),
        (CHART, "hello", ["no chart"]),
        (CHART, "\x00\x01\x02", ["not plain text"]),
        (CHART, "x" * 1_000_001, ["limit of 1,000,000 bytes"]),
        (CHART, "x" * 200_000, ["line 1"]),
    ],
    ids=range(18),
)
def test_a_bad_file_is_refused_with_its_line_and_label(old, new, causes, tmp_path):
    path = saved(tmp_path, CHART.replace(old, new))
    assert_refused(run(f"simulate --rounds 1 --rules casino --strategy {path}"), *causes)


def test_ten_value_columns_must_agree(tmp_path):
    text = LAYOUTS["card names, bare cells"].replace("Sr;Sr;Sr;Sr;H", "Sr;H;Sr;Sr;H")
    with pytest.raises(ValueError, match="row '15'"):
        read(saved(tmp_path, text))


def test_the_lab_needs_no_pairs(tmp_path):
    path = saved(tmp_path, CHART[: CHART.index("P2")])
    assert read(path, rules="lab").rows["P8"] == tuple(ROWS[11][1:])
    assert_refused(run(f"chart --rules casino --strategy {path}"), "a pair of 2s")


def test_a_missing_file_and_an_endless_one(tmp_path):
    assert_refused(run(f"chart --strategy {tmp_path}/none"), "No such file", status=1)
    for command in ("indices", "simulate --rounds 1 --rules casino"):
        assert_refused(run(f"{command} --indices {tmp_path}/none"), "No such file")
    assert_refused(run("chart --strategy /dev/zero"), "limit")


def test_chart_marks_where_a_file_differs(tmp_path):
    path = shlex.quote(saved(tmp_path, CHART.replace("H12,H,", "H12,S,")))
    for rules in ("6D", "LS", "D10"):  # Where a move is not allowed, its fallback is played.
        out = run(f"chart --rules {rules} --strategy {path}").out
        assert out.count("S*") == 1
        assert out.endswith("best play: 1\n  hard 12 against 2: stand (best: hit)\n")
    assert run(f"chart --csv --strategy {path}").out == CHART.replace("H12,H,", "H12,S,")
    assert "hard 12 against 3: draw (best: hold)" in run(f"chart --rules lab --strategy {path}").out


def test_a_split_with_a_fallback_depends_on_doubling_after_it(tmp_path):
    path = saved(tmp_path, CHART.replace("P2,P,P,", "P2,Ph,P/H,"))
    cells = [run(f"chart --csv --rules {word} --strategy {path}").out for word in ("DAS", "NDAS")]
    assert cells == [CHART, CHART.replace("P2,P,P,", "P2,H,H,")]

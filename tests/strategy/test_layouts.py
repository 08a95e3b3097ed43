"""Every ordinary layout, in every kind of file, is the same chart."""

import random
from itertools import permutations, zip_longest

import pytest

from tests.strategy.writing import (
    CARDS,
    H17,
    S17,
    as_text,
    hands,
    joined,
    read,
    saved,
    table,
    tables,
    turned,
    workbook,
)
from tests.support import assert_refused, run

LEGEND = [["H", "Hit"], ["S", "Stand"], ["P", "Split"], ["Dh", "Double, or else hit"]]
PROSE = [
    "Find the shown card (A, 2, 3, 4, 5, 6, 7, 8, 9, 10) along the top.",
    "# Made 2024-03-15 at 16:57:08, from 9 million rounds",
    "# 16,H,H,H,H,H,H,H,H,H,H",
    "Double 9 against 3, 4, 5, 6, and 10 against 2, 3, 4, 5, 6, 7, 8, 9.",
    "4-8 decks, 3:2, dealer hits soft 17",
    "A pair of 8s is always split.",
]


def yes_and_no(chart, yes="Y", no="N", never=None, columns=range(10), **labels):
    """Tables of moves without surrender, one of splits, and one of surrenders."""
    parts = tables(chart, "{}", **({"pair": "{card},{card}"} | labels))
    never = no if never is None else never
    surrenders = [["Surrender", *(CARDS[column] for column in columns)]]
    for kind, (_, *rows) in parts.items():
        for row in rows:
            if any(cell[0] == "R" for cell in row[1:]):
                marks = [yes if row[1 + column][0] == "R" else never for column in columns]
                surrenders.append([row[0], *marks])
            row[1:] = [cell[1].upper() if cell[0] == "R" else cell for cell in row[1:]]
            if kind == "Pairs":
                row[1:] = [yes if cell == "P" else no for cell in row[1:]]
    return parts | {"Surrender": surrenders}


def with_kinds(chart, once=False, **labels):
    return [["Kind", "Hand", *CARDS]] + [
        ["" if once and place else kind, *row]
        for kind, rows in hands(chart, **labels).items()
        for place, row in enumerate(rows)
    ]


def cell_a_line(chart, order=range(4), names=("kind", "hand", "dealer", "move"), **labels):
    lines = [
        [kind, label, up, cell]
        for kind, rows in hands(chart, **labels).items()
        for label, *cells in rows
        for up, cell in zip(CARDS, cells, strict=True)
    ]
    return [[line[column] for column in order] for line in [names] * bool(names) + lines]


def with_flags(chart):
    lines = cell_a_line(chart, names=None, pair="{total}")
    return [["PlayerTotal", "is_soft", "is_pair", "DealerCard", "EV", "BestAction"]] + [
        [hand, int(kind == "Soft" or place >= 350), kind == "Pairs", up, "-0.25", move]
        for place, (kind, hand, up, move) in enumerate(lines)
    ]


def beside(*parts, gap=1):
    widths = [len(part[0]) for part in parts]
    return [
        [
            cell
            for row, width in zip(rows, widths, strict=True)
            for cell in (row or [""] * width) + [""] * gap
        ]
        for rows in zip_longest(*parts)
    ]


def without(rows, *labels):
    return [row for row in rows if row[0] not in labels]


def shuffled(rows):
    return [rows[0], *random.Random(1).sample(rows[1:], len(rows) - 1)]


def falling(parts):
    return {kind: rows[::-1] for kind, rows in parts.items()}


LAYOUTS = {
    "one table": table,
    "colons": lambda c: table(c, "A:{card}", "{card}:{card}"),
    "letters after": lambda c: table(c, "{total}S", "{total}D", hard="{total}H", ace="12DS"),
    "words after": lambda c: table(c, "{total} soft", "{card}P", ace="AA"),
    "total and cards": lambda c: table(c, "{total} (A,{card})", "{total} ({card},{card})"),
    "cards and total": lambda c: table(c, "A-{card} ({total})", "{card}-{card} ({total})"),
    "shuffled": lambda c: shuffled(table(c)),
    "labels on both sides": lambda c: [[*row, row[0]] for row in table(c)],
    "offset": lambda c: [[], ["", "", "", "Dealer"], *(["", "", *row] for row in table(c))],
    "a legend beside": lambda c: beside(table(c), LEGEND),
    "a legend below": lambda c: table(c) + LEGEND,
    "a title of surrender": lambda c: [["Late surrender"], *table(c)],
    "headings": lambda c: joined(tables(c), ["", "Table 2: {} (player's hands)"]),
    "wordy headings": lambda c: joined(tables(c), ["How to play {}, at a glance"]),
    "a row of nothing but Split": lambda c: joined(tables(c.replace(",P", ",Split"), "{}")),
    "rules and insurance below": lambda c: [*table(c), ["Insurance", *"N" * 10], ["S17", "yes"]],
    "always stand": lambda c: [*without(table(c), "18", "19", "20", "21"), ["18+", "Always stand"]],
    "headings in the corner": lambda c: joined(tables(c, "{}")),
    "side by side": lambda c: beside(*tables(c, "{}").values()),
    "side by side, touching": lambda c: beside(*tables(c, "{}").values(), gap=0),
    "joined": lambda c: joined(tables(c)),
    "joined, soft first": lambda c: joined(dict(sorted(tables(c).items(), reverse=True))),
    "joined under one header": lambda c: [["", *CARDS], *joined(hands(c))],
    "falling blocks": lambda c: [["", *CARDS], *joined(falling(hands(c)), [""])],
    "a column of kinds": with_kinds,
    "kinds written once": lambda c: with_kinds(c, once=True),
    "kinds and cards": lambda c: with_kinds(c, soft="A{card}", pair="{card}{card}"),
    "pairs by total, aces 2": lambda c: with_kinds(c, pair="{total}", ace="2"),
    "pairs by total, aces 22": lambda c: joined(tables(c, "{}", pair="{total}", ace="22")),
    "pairs by total, aces 12": lambda c: with_kinds(c, pair="{total}"),
    "pairs by total, aces soft": lambda c: table(c, pair="pair {total}", ace="soft 12"),
    "kinds after the label": lambda c: [[row[1], row[0], *row[2:]] for row in with_kinds(c)],
    "comments after rows": lambda c: [
        [*row, "# 16, 9"][: 11 + n % 2] for n, row in enumerate(table(c))
    ],
    "sideways": lambda c: turned(table(c)),
    "sideways, bare": lambda c: turned([["Dealer", *CARDS], *joined(hands(c))]),
    "sideways tables": lambda c: joined({k: turned(t) for k, t in tables(c).items()}, ["{}"]),
    "yes and no": lambda c: joined(yes_and_no(c)),
    "true and false": lambda c: joined(yes_and_no(c, "TRUE", "FALSE")),
    "ones and zeros": lambda c: joined(yes_and_no(c, "1", "0")),
    "surrenders first": lambda c: joined(dict(reversed(yes_and_no(c, "yes", "no").items()))),
    "blank surrenders": lambda c: joined(yes_and_no(c, never="")),
    "three columns of surrenders": lambda c: joined(yes_and_no(c, columns=(7, 8, 9))),
    "surrenders beside": lambda c: beside(*yes_and_no(c, never="", columns=(7, 8, 9)).values()),
    "yes and no, sideways": lambda c: joined({k: turned(t) for k, t in yes_and_no(c).items()}),
    "outer rows left out": lambda c: without(table(c), "5", "6", "7", "19", "20", "21", "A,10"),
    "a cell a line": cell_a_line,
    "a cell a line, no header": lambda c: cell_a_line(c, (3, 2, 0, 1), None),
    "a cell a line, no kinds": lambda c: cell_a_line(c, (2, 1, 3), soft="A{card}", pair="P{card}"),
    "a cell a line, shuffled": lambda c: shuffled(cell_a_line(c, pair="{total}", ace="2")),
    "a cell a line, flags": with_flags,
}


def markdown(rows):
    lines = ["| " + " | ".join(map(str, row)) + " |" if any(row) else "" for row in rows]
    return "\n".join([lines[0], "|:--|:-:|", *lines[1:]])


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_as_text(name, tmp_path):
    for chart, write in ((S17, as_text), (H17, lambda rows: as_text(rows, "\t")), (S17, markdown)):
        assert read(saved(tmp_path, write(LAYOUTS[name](chart)))).to_csv() == chart


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_on_a_sheet(name, tmp_path):
    notes = [["Six decks"], *LEGEND, *([line] for line in PROSE)]
    workbook({"Notes": notes, "Hits soft 17": LAYOUTS[name](H17)}).save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx").to_csv() == H17


@pytest.mark.parametrize("name", ["one table", "sideways", "yes and no", "a cell a line"])
@pytest.mark.parametrize("separator", ", ")
def test_prose_and_comments_may_stand_anywhere(name, separator, tmp_path):
    lines = as_text(LAYOUTS[name](S17), separator).splitlines()
    middle = [] if name == "sideways" else PROSE
    text = "\n".join([*PROSE, *lines[:9], *middle, *lines[9:], *PROSE])
    assert read(saved(tmp_path, text)).to_csv() == S17


def test_a_list_has_its_columns_in_any_order(tmp_path):
    for order in list(permutations(range(4)))[::3]:
        assert read(saved(tmp_path, as_text(cell_a_line(H17, order)))).to_csv() == H17


def lists(chart):
    return {
        kind: [["player", "upcard", "action"], *(r[1:] for r in cell_a_line(chart) if r[0] == kind)]
        for kind in hands(chart)
    }


PARTS = {
    "tables": tables,
    "no headers": hands,
    "sideways": lambda c: {kind: turned(rows) for kind, rows in tables(c).items()},
    "yes and no": lambda c: {k: [["", *t[0][1:]], *t[1:]] for k, t in yes_and_no(c).items()},
    "lists": lists,
    "unnamed": lambda c: dict(zip("cab", tables(c).values(), strict=True)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PARTS)
def test_a_file_or_a_sheet_for_each_kind(name, tmp_path):
    parts = PARTS[name](H17)
    (tmp_path / "folder").mkdir()
    for kind, rows in parts.items():
        saved(tmp_path / "folder", as_text(rows), name=f"h17_{kind}Totals.csv")
    for other in ("README.md", ".DS_Store", "~$chart.xlsx", "chart.png"):
        saved(tmp_path / "folder", "\n".join(PROSE) if "md" in other else "\0", name=other)
    odds = [["Hand", *CARDS], [16, *[-0.54] * 10]]
    workbook(parts | {"Odds": odds}).save(tmp_path / "a.xlsx")
    assert [read(tmp_path / path).to_csv() for path in ("folder", "a.xlsx")] == [H17, H17]


def test_a_whole_chart_is_not_headed_by_its_files_name(tmp_path):
    assert read(saved(tmp_path, as_text(table(S17)), name="soft.csv")).to_csv() == S17


def test_yes_or_no_splits_only_with_doubling_after_it(tmp_path):
    path = saved(tmp_path, as_text(joined(yes_and_no(S17))).replace('"6,6",Y', '"6,6",Y/N'))
    assert [read(path, rules=das).rows["P6"][0] for das in ("DAS", "NDAS")] == ["P", "H"]


def test_a_pair_that_is_not_split_surrenders_as_its_total_does(tmp_path):
    text = as_text(joined(yes_and_no(S17))).replace('"8,8"' + ",Y" * 10, '"8,8"' + ",Y" * 9 + ",N")
    assert read(saved(tmp_path, text)).rows["P8"][-2:] == ("P", "Rh")


@pytest.mark.parametrize(
    ("rows", "assumptions"),
    [
        (table(S17), []),
        (turned(table(S17)), []),
        (joined(yes_and_no(S17)), []),
        (table(S17)[1:], ["no header, so its columns were taken to be 2,3,4,5,6,7,8,9,T,A"]),
        (without(table(S17), "5", "6", "A,9", "A,10"), ["hard 5 to 6: taken to hit", "soft 20"]),
        (joined(yes_and_no(S17, never="")), ["empty cell among marks was taken for a no"]),
        (joined(tables(S17)), ["line 2: a table", "as soft totals", "as pairs"]),
        (with_kinds(S17, pair="{total}", ace="2"), ["named by their total"]),
        (with_kinds(S17, pair="{total}"), ["named by their total", "taken for a pair of aces"]),
    ],
    ids=range(9),
)
def test_each_assumption_is_one_line_on_standard_error(rows, assumptions, tmp_path):
    result = run(f"chart --csv --rules casino --strategy {saved(tmp_path, as_text(rows))}")
    assert (result.status, result.out) == (0, S17)
    for line, assumption in zip(result.err.splitlines(), assumptions, strict=True):
        assert assumption in line


def reordered(order):
    return as_text([[row[0], *(row[1 + column] for column in order)] for row in table(S17)[1:]])


ONE, SPLIT_UP, LISTED = (as_text(f(S17)) for f in (table, LAYOUTS["yes and no"], cell_a_line))
UNCLEAR = {
    "ace first": (reordered([9, *range(9)]), "add a first line such as hand,A,2,3,"),
    "falling columns": (reordered(range(9, -1, -1)), "look like A,T,9,"),
    "prose is no header": (PROSE[0] + "\n" + reordered([9, *range(9)]), "look like A,2,"),
    "two 12s that do not always split": (
        as_text(with_kinds(S17.replace("PA,P", "PA,H"), pair="{total}")),
        "disagrees about a pair of 6s",
    ),
    "numbered rows": (
        as_text([n - 1 if n else "", *row] for n, row in enumerate(table(S17))),
        "'0 5' is not a hand",
    ),
    "labels on the right": (as_text(row[::-1] for row in table(S17)), "needs a hand's label"),
    "unknown letters": (ONE.replace("Ds", "B"), "'B' against 3, which is no known move"),
    "digits": (ONE.replace(",H", ",1").replace(",S", ",0"), "'1' against 2, which is a code"),
    "no labels": (as_text(row[1:] for row in table(S17)[1:]), "needs a hand's label"),
    "JSON": ('{"hard": {"5": {"2": "H"}}}', "is JSON; save the chart as CSV"),
    "a web page": ("<table><tr><td>16", "is a web page"),
    "an outer row in doubt": (as_text(without(table(S17), *"5678")), "no row for hard 5"),
    "an inner row": (as_text(without(table(S17), "19")), "no row for hard 19"),
    "a short outer row": (ONE.replace("5" + ",H" * 10, "5,S", 1), "line 2 has too few moves"),
    "a total against its cards": (ONE.replace('"A,7"', "17 (A7)"), "'17 (A7)' is not a hand"),
    "two charts": (ONE + as_text(table(H17)), "line 45: row '11' disagrees about hard 11"),
    "an odd total": (as_text(table(S17, pair="P{total}", ace="P13")), "'P13' is not a hand"),
    "yes to no question": (SPLIT_UP.replace("Surrender", "Hard"), "a heading such as Surrender"),
    "surrenders that disagree": (ONE + "Surrender\n16" + ",N" * 10, "another row surrenders"),
    "a short surrender": (ONE + "Surrender,9,10,A\n16,Y,Y,Y\n15,N,Y", "has 2 cells, not 3"),
    "blanks among spaces": (
        "\n".join(map(" ".join, joined(yes_and_no(S17, never="")))),
        "row '15' has 1 cells, not 10",
    ),
    "a cell left out": (LISTED.replace("Hard,16,7,H\n", ""), "hard 16 has no move against 7"),
    "a bad up card": (LISTED.replace("Hard,16,7", "Hard,16,X"), "'X' is not a dealer's card"),
    "two columns of cards": (as_text(lists(S17)["Pairs"][1:]), "name the columns"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", UNCLEAR)
def test_what_needs_a_guess_is_refused_with_its_cause(name, tmp_path):
    text, cause = UNCLEAR[name]
    assert_refused(run(f"chart --csv --rules casino --strategy {saved(tmp_path, text)}"), cause)


def test_prose_that_lists_the_cards_is_no_header(tmp_path):
    assert read(saved(tmp_path, PROSE[0] + "\n" + reordered(range(10)))).to_csv() == S17


@pytest.mark.slow
def test_a_damaged_line_is_refused_or_changes_nothing(tmp_path):
    rng = random.Random(2)
    for name in ("one table", "sideways", "yes and no", "joined", "side by side") * 10:
        rows = LAYOUTS[name](H17)
        row = rng.choice(rows)
        place = rng.randrange(len(row))
        row[place : place + 1] = rng.choice([[], ["?"], [row[place], "?"]])
        try:
            chart = read(saved(tmp_path, as_text(rows)))
        except ValueError:
            continue
        assert chart.to_csv() == H17, (name, row)

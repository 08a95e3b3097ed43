"""The words around a chart's tables are understood, or else noted."""

import re

import pytest

from tests.strategy.writing import H17, S17, as_text, read, saved, table, workbook

NO_SURRENDER = S17.replace("Rh", "H")


def read_with(words, folder, chart=NO_SURRENDER):
    notes = []
    text = f"{chart}\n{words}".replace("//", "\n")
    return read(saved(folder, text), notes).to_csv(), notes


def without(chart, *rows):
    return "".join(line for line in chart.splitlines(True) if line.split(",")[0] not in rows)


@pytest.mark.parametrize(
    "words",
    [
        "- Surrender hard 16 against 9, 10 or A, but split 8,8.//- Surrender hard 15 against 10.",
        "Surrender 16 (not 8,8) vs 9-A and 15 vs 10.",
        "Surrender: 16 v 9, 10, A; 15 v T",
        "Surrender 16 against a 9, a ten or an ace. Surrender 15 against a ten.",
        "If allowed, surrender hard 15 vs 10 and hard 16 vs 9/10/A; otherwise hit.",
        "16 surrenders against dealer 9 through Ace, otherwise don't surrender.//"
        "15 surrenders against dealer 10, otherwise hit.",
        "Late surrender//16 vs 9, 10, A//15 vs 10",
        "## Surrender (6 decks)//* **16** against 9, 10 and ace//* **15** against 10",
        "| Hand | Surrender against |//|---|---|//| 16 | 9, 10, A |//| 15 | 10 |",
        "Surrender 16 vs 9, 10, A and 15 vs 10 (never surrender 8,8).",
        "Surrender 16 against 9, 10 or A and 15 against 10, but split 8,8.",
        "Against a 10, surrender 15 and 16.//Against a 9 or an ace, surrender 16.",
        "16 vs 9,10,A → R//15 vs 10 → R",
        "Surrender hard 16 against 9, 10//or A. Surrender hard 15 against//10.",
        "Surrender hard 16 against 9,//10 or//A. Surrender hard 15 against 10.",
        "Where surrender is offered, give up 16 vs 9-A and 15 vs 10 on your first two cards.",
        "Give up 15 or 16 when the dealer shows a 10.//Surrender 16 vs 9 or A, except 8s.",
    ],
)
def test_surrenders_in_words(words, tmp_path):
    assert read_with(words, tmp_path) == (S17, [])


def test_surrenders_in_words_keep_the_fallback_of_the_tables(tmp_path):
    words = "Surrender 15 vs 10 or A, 16 vs 9-A, 17 vs A, and 8,8 vs A."
    plain = H17.replace("Rh", "H").replace("Rs", "S").replace("Rp", "P")
    assert read_with(words, tmp_path, plain) == (H17, [])


def test_surrenders_on_a_sheet_of_their_own(tmp_path):
    words = [["16 against 9, 10 or A"], ["15 against 10"]]
    workbook({"Chart": table(NO_SURRENDER), "Surrender": words}).save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx").to_csv() == S17


@pytest.mark.parametrize(
    "words",
    [
        "Surrender 17 vs A if the dealer hits soft 17.",
        "Surrender 15 vs A (H17 only)",
        "Surrender 14 vs 10 at +3 or more.",
        "Some players surrender 14 against a ten.",
        "Surrender 16.",
        "If the dealer hits soft 17://- Surrender 15 vs A",
        "## Deviations//- Surrender 14 vs 10",
        "## Surrender//With H17, add these://- 15 vs A",
        "# Surrender 15 vs A",
        "~~Surrender 15 vs A~~",
        "Stand on 16 vs 10 with three or more cards.",
        "Double 11 against an ace.",
        "Never split 4s.",
    ],
)
def test_words_that_may_change_a_play_are_noted(words, tmp_path):
    chart, notes = read_with(words, tmp_path)
    assert chart == NO_SURRENDER
    (note,) = notes
    assert re.search(r"line \d+: .*(for a remark|disagrees with the tables)", note)


def test_words_that_agree_with_the_tables_are_passed_over(tmp_path):
    words = "Always split aces and eights.//Never take insurance.//H = hit, S = stand, P = split"
    assert read_with(words, tmp_path) == (NO_SURRENDER, [])


def test_a_note_beside_a_row_and_a_footnote_mark_are_noted(tmp_path):
    chart = NO_SURRENDER.replace("T,A\n", "T,A,Notes\n").replace("H,H\nH17", "H,H*\nH17")
    _, notes = read_with("", tmp_path, chart.replace("\nH16", ",surrender vs 10\nH16"))
    assert ["line 12" in notes[0], "line 13: a footnote" in notes[1]] == [True, True]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["P5", "PT"], "Fives and tens are never split; use the hard total."),
        (["P5", "PT"], "Never split 5s or 10s."),
        (["P5", "PT"], "Don't split 5,5 or 10,10"),
        (["P5", "PT"], "Play 5,5 as hard 10 and 10,10 as hard 20."),
        (["P5", "PT"], "5,5 and 10,10 are never split: play them as hard 10 and hard 20."),
        (["P5", "PT"], "Pairs not listed are played as their hard total."),
        (["P5", "PT"], "A pair of fives or tens is not split."),
        (["P8", "PA"], "Always split aces and eights."),
        (["P5", "P8", "PT", "PA"], "Always split aces and 8s; never split 5s and 10s."),
        (["H17", "H18", "H19", "H20", "H21"], "Always stand on hard 17 or more."),
    ],
)
def test_a_sentence_may_stand_for_a_row(rows, words, tmp_path):
    assert read_with(words, tmp_path, without(S17, *rows))[0] == S17


def test_a_range_that_surrenders_more_than_17_is_noted(tmp_path):
    chart = without(H17, "H18", "H19", "H20", "H21").replace("H17,", "17+,")
    chart, notes = read_with("", tmp_path, chart)
    assert "H20,S,S,S,S,S,S,S,S,S,Rs" in chart
    assert ["line 14: row '17+' surrenders hard 18 to 21 too" in note for note in notes] == [True]


def test_a_cell_with_a_line_break_is_one_cell(tmp_path):
    text = H17.replace("Rp", '"Surrender\nelse split"')
    assert read(saved(tmp_path, text)).to_csv() == H17


def test_labels_with_a_bar(tmp_path):
    assert read(saved(tmp_path, as_text(table(S17, "A|{card}", "{card}|{card}")))).to_csv() == S17

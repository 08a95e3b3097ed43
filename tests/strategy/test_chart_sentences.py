"""The words around a chart's tables are understood, or else refuse the file."""

import re

import pytest

from tests.strategy.writing import H17, S17, as_text, read, saved, table, workbook

NO_SURRENDER = S17.replace("Rh", "H")


def read_with(words, folder, chart=NO_SURRENDER, rules="6D S17 LS"):
    notes = []
    text = f"{chart}\n{words}".replace("//", "\n")
    return read(saved(folder, text), notes, rules).to_csv(), notes


def without(chart, *rows):
    return "".join(line for line in chart.splitlines(True) if line.split(",")[0] not in rows)


@pytest.mark.slow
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
        "## Surrender (only with your first 2 cards, before any split)//- 15 vs 10//- 16 vs 9-A",
        "### Late surrender (before you hit or double)//15 vs 10 -> R//16 vs 9, 10, A -> Rh",
        "## Surrender (2-card hands; aces count as 1)//15 vs 10 → R//16 vs 9, 10, A → R",
        "Surrender - first two cards only//- 15 vs 10//- 16 vs 9, 10, A",
        "When to surrender (2 cards only)://- 15 vs 10: surrender//- Hard 16 vs 9-A: surrender",
        "**Surrender (not after a split)**//15 vs 10 = R//16 vs 9, 10, A = R",
        "## Surrender (step 1, if offered)//Do this first.//- 15 vs 10 → R//- 16 vs 9, 10, A → R",
        "## Surrender before you split or double//Only two hands.//- 15 vs 10//- 16 vs 9-A",
        "## Surrender//|Hand|Dealer|//|-|-|//|15|10|//|16|9, 10, A|",
        "Fold 15 vs 10 and 16 vs 9-A",
        "If the dealer stands on soft 17://Surrender 15 vs 10 and 16 vs 9-A.",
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
        "If the dealer hits soft 17://- Surrender 15 vs A",
        "## Deviations//- Surrender 14 vs 10",
        "## Surrender//With H17, add these://- 15 vs A",
        "# Surrender 15 vs A",
        "~~Surrender 15 vs A~~",
    ],
)
def test_a_play_for_another_table_or_for_a_counter_is_left_out(words, tmp_path):
    chart, notes = read_with(words, tmp_path)
    assert chart == NO_SURRENDER
    (note,) = notes
    assert re.search(r"line \d+: .* is not for this chart", note)


@pytest.mark.parametrize(
    "words",
    [
        "Surrender 15 vs A if the dealer hits soft 17.",
        "Surrender 15 vs A (H17 only)",
        "## Surrender//With H17, add these://- 15 vs A",
    ],
)
def test_a_play_for_this_table_is_made(words, tmp_path):
    chart, _ = read_with(words, tmp_path, rules="6D H17 LS")
    assert "H15,S,S,S,S,S,H,H,H,H,Rh" in chart


@pytest.mark.parametrize(
    "words",
    [
        "Some players surrender 14 against a ten.",
        "Surrender 16.",
        "Surender 15 vs 10",
        "Late surrender//Hands to watch://12 vs 2",
        "Stand on 16 vs 10 with three or more cards.",
        "Double 11 against an ace.",
        "Never split 4s.",
        "Surrender 15 vs A unless the dealer stands on soft 17",
        "Surrender 16 vs 9-A, and 15 vs A with H17",
        "Don't forget to surrender 15 vs 10",
        "Never do this://Surrender 14 vs 10",
        "Throw in half on these//15 vs 10",
        "Surrender against a ten:",
        "Surrender 15 vs 10//Ditto for the ace",
        "Surrender 15 vs 10. Do the same against an ace.",
        "Surrender hard 16 against 9, 10 or",
    ],
)
def test_words_that_may_change_a_play_refuse_the_file_and_are_quoted(words, tmp_path):
    with pytest.raises(ValueError, match=re.escape(repr(words.split("//")[-1]))):
        read_with(words, tmp_path)


def test_words_that_agree_with_the_tables_are_passed_over(tmp_path):
    words = (
        "Always split aces and eights.//Never take insurance.//H = hit, S = stand, P = split//"
        "Never split tens, whatever they tell you.//The dealer must hit 16 and stand on 17.//"
        "Most people forget to hit 12 against a 3."
    )
    assert read_with(words, tmp_path) == (NO_SURRENDER, [])


def test_a_note_beside_a_row_is_about_its_hand(tmp_path):
    chart = NO_SURRENDER.replace("\nH16", ",surrender vs 10\nH16")
    assert read_with("", tmp_path, chart.replace("\nH17", ",(R vs 9-A)\nH17")) == (S17, [])
    with pytest.raises(ValueError, match=r"line 8: .*double vs A.* disagrees"):
        read_with("", tmp_path, S17.replace("\nH12", ",double vs A\nH12"))


def test_a_footnote_that_may_change_a_play_refuses_the_file(tmp_path):
    chart = NO_SURRENDER.replace("H,H\nH17", "H,H*\nH17")
    assert read_with("* Easy to forget", tmp_path, chart)[0] == NO_SURRENDER
    with pytest.raises(ValueError, match="'Surrender if allowed' may change a play"):
        read_with("* Surrender if allowed", tmp_path, chart)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["P5", "PT"], "Fives and tens are never split; use the hard total."),
        (["P5", "PT"], "Never split 5s or 10s."),
        (["P5", "PT"], "Don't split 5,5 or 10,10"),
        (["P5", "PT"], "Play 5,5 as hard 10 and 10,10 as hard 20."),
        (["P5", "PT"], "5,5 and 10,10 are never split: play them as hard 10 and hard 20."),
        (["P5", "PT"], "Play 5,5 as 10 and 10,10 as 20."),
        (["P5", "PT"], "5,5 and 10,10: use the hard totals."),
        (["P5", "PT"], "Pairs not listed are played as their hard total."),
        (["P5", "PT"], "A pair of fives or tens is not split."),
        (["P8", "PA"], "Always split aces and eights."),
        (["P5", "P8", "PT", "PA"], "Always split aces and 8s; never split 5s and 10s."),
        (["H17", "H18", "H19", "H20", "H21"], "Always stand on hard 17 or more."),
    ],
)
def test_a_sentence_may_stand_for_a_row(rows, words, tmp_path):
    assert read_with(words, tmp_path, without(S17, *rows))[0] == S17


def test_the_surrender_of_17_or_more_is_for_17_alone(tmp_path):
    chart = without(H17, "H18", "H19", "H20", "H21").replace("H17,", "17+,")
    assert read_with("", tmp_path, chart)[0] == H17


def test_eights_that_cannot_surrender_split(tmp_path):
    assert read_with("", tmp_path, H17.replace("Rp", "R"))[0] == H17


def test_a_cell_with_a_line_break_is_one_cell(tmp_path):
    text = H17.replace("Rp", '"Surrender\nelse split"')
    assert read(saved(tmp_path, text)).to_csv() == H17


def test_labels_with_a_bar(tmp_path):
    assert read(saved(tmp_path, as_text(table(S17, "A|{card}", "{card}|{card}")))).to_csv() == S17

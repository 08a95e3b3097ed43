"""The pocket card."""

import re

import pytest

from tests.support import assert_refused, rows, run

pytestmark = pytest.mark.slow


def lines_of(options, tmp_path):
    """The cells of each line, by its section's title and its label."""
    card, lines = tmp_path / "card.html", {}
    assert run(f"chart {options} --card {card}").status == 0
    for row in re.findall("<tr>.*?</tr>", card.read_text("utf-8"), re.S):
        label, *cells = re.findall(">([^<]+)</t[hd]>", row)
        if 'scope="col"' in row:
            title = label
        else:
            lines[title, label] = cells
    return lines


def test_the_card_is_the_standard_chart(tmp_path):
    found = {}
    for (title, label), cells in lines_of("--rules '6D H17 LS'", tmp_path).items():
        numbers = [int(number) for number in re.findall(r"\d+", label)]
        if title == "Hard":
            found |= {f"H{total}": cells for total in range(numbers[0], numbers[-1] + 1)}
        elif title == "Soft":
            assert label.startswith("A,")
            found[f"S{11 + numbers[0]}"] = cells
        else:
            found["P" + label.replace("10", "T")[0]] = cells
    assert found == {row.pop("hand"): list(row.values()) for row in rows("chart-6d-h17.csv")}


def test_the_card_follows_the_game_the_cards_held_and_ones_own_chart(tmp_path):
    lab = lines_of("--rules lab", tmp_path)
    assert (lab["Hard", "12\N{EN DASH}13"][-1], lab["3\N{EN DASH}4 cards", "Hard 13"][-1]) == (
        "D",
        "H",
    )
    assert lines_of("--strategy always-stand", tmp_path)["Hard", "5\N{EN DASH}21"] == ["S"] * 10
    assert "Your strategy" in (tmp_path / "card.html").read_text("utf-8")


def test_a_card_replaces_only_a_card(tmp_path):
    notes = tmp_path / "notes.html"
    notes.write_text("my notes")
    assert_refused(run(f"chart --card {notes}"), "is no card")
    assert_refused(run(f"chart --csv --card {tmp_path / 'card.html'}"), "not allowed with")
    assert notes.read_text() == "my notes"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "titles"),
    [("free-bet", ["Free hand"]), ("spanish-21", ["5 cards", "Doubled", "Spades", "7,8"])],
)
def test_a_variants_card_has_its_further_rows(rules, titles, tmp_path):
    assert run(f"chart --rules {rules} --card {tmp_path}/card.html").status == 0
    card = (tmp_path / "card.html").read_text("utf-8")
    assert [title for title in titles if f">{title}<" not in card] == []

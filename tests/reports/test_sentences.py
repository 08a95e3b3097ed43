"""Each sentence is read back, as a learner would read it, and held against its cells."""

import csv
import re

import pytest
from hypothesis import given, settings, strategies

from blackjack.analysis.coach import playbook
from blackjack.casino import PRESETS
from blackjack.games import read_rules
from blackjack.reports.sentences import sentence_for, sentences_of
from blackjack.strategy.chart import CELLS, ROWS, UP_CARDS, Chart
from tests.support import DATA, any_rules, assert_refused, run

MOVE = "(surrender|split|double|stand|hit)"
HAND = r"(?: on)? (?:(hard|soft) (\d+)(?: (?:to|or) (\d+|more))?|a pair of (.*?s)(?= ag| \(|$))"


def rows_named(text):
    kind, least, most, pairs = re.search(HAND, text).groups()
    if pairs:
        return [f"P{name[0].upper()}" for name in re.split(", | or ", pairs)]
    most = 21 if most == "more" else int(most or least)
    return [f"{kind[0].upper()}{total}" for total in range(int(least), most + 1)]


def ups_named(text):
    ups = []
    for part in re.split(", | or ", text.replace("an ace", "1")):
        least, _, most = part.partition(" to ")
        ups += range(int(least), int(most or least) + 1)
    return ups


def read_back(sentence):
    """The moves that a sentence gives each cell: the first choice, then the fallback."""
    text = sentence.lower().removesuffix(".").replace("draw", "hit").replace("hold", "stand")
    exceptions, _, usual = re.split("(^always |[,;] and otherwise )", text)
    moves = dict.fromkeys(UP_CARDS, tuple(re.findall(MOVE, usual)))
    otherwise = moves[2][0]
    for clause in filter(None, exceptions.split("; ")):
        first, *fallback = re.findall(MOVE, clause)
        if first in ("double", "surrender"):
            fallback = fallback or [otherwise]
        for up in ups_named(re.search(r"against ([^(]*[^( ])", clause)[1]):
            moves[up] = (first, *fallback)
    return {(row, up): moves[up] for row in rows_named(text) for up in UP_CARDS}


def assert_sentences_say_the_chart(chart, move_words):
    said = []
    for sentence in sentences_of(chart, move_words):
        moves = read_back(sentence.text)
        assert list(moves) == sentence.cells
        said += moves.items()
    charted = [
        ((row, up), CELLS[cell])
        for row in ROWS
        for up, cell in zip(UP_CARDS, chart.rows[row], strict=True)
    ]
    assert sorted(said) == sorted(charted)
    for (row, cards), cells in chart.by_cards.items():
        lead, text = sentence_for(chart, row, cards, move_words).split(", ", 1)
        assert lead == f"With {cards} cards"
        assert list(read_back(text).values()) == [CELLS[cell] for cell in cells]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["lab", *PRESETS])
def test_about_twenty_sentences_say_each_usual_chart(table):
    rules = read_rules(table)
    chart = playbook(rules).chart
    assert_sentences_say_the_chart(chart, rules.move_words)
    assert len(sentences_of(chart)) <= (26 if table == "spanish-21" else 25)


@pytest.mark.slow
@settings(max_examples=20)
@given(any_rules)
def test_the_sentences_say_the_chart_under_any_rules(rules):
    assert_sentences_say_the_chart(playbook(rules).chart, rules.move_words)


any_row = strategies.tuples(*[strategies.sampled_from(list(CELLS))] * len(UP_CARDS))


@settings(max_examples=40)
@given(strategies.lists(any_row, min_size=1, max_size=3), strategies.randoms(use_true_random=True))
def test_the_sentences_say_any_chart_at_all(kinds_of_row, rng):
    assert_sentences_say_the_chart(Chart({row: rng.choice(kinds_of_row) for row in ROWS}), {})


def test_the_command_puts_each_cell_of_the_published_chart_in_one_sentence():
    found = run("chart --rules '6D H17 DAS LS' --sentences --json").json["sentences"]
    with open(DATA / "chart-6d-h17.csv", newline="") as file:
        published = {row.pop("hand"): row for row in csv.DictReader(file)}
    cells = []
    for sentence in found:
        for cell, moves in zip(
            sentence["cells"], read_back(sentence["text"]).values(), strict=True
        ):
            assert moves == CELLS[published[cell["hand"]][cell["up"]]]
            cells.append((cell["hand"], cell["up"]))
    assert len(cells) == len(set(cells)) == 360


def test_the_command_in_words():
    out = run("chart --rules casino --sentences").out
    assert "Stand on hard 13 to 16 against 2 to 6, and otherwise hit." in out
    assert (
        "Always stand on hard 12 or more."
        in run("chart --sentences --strategy never-bust --rules casino").out
    )
    assert_refused(run("chart --json"), "--sentences")
    assert_refused(run("chart --sentences --csv"), "--csv")

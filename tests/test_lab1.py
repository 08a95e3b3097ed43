"""The lab program: its form, its games against the engine's, and how it ends."""

import ast
import io
import os
import re
import subprocess
import sys
from random import Random

import pytest

from blackjack import lab1, read_cards
from tests.support import LAB1, exit_status, rows, run, run_process, spawn

# LAB_PYTHON names another Python for the program, such as the oldest that it supports.
ALONE = [os.environ.get("LAB_PYTHON", sys.executable), "-S", str(LAB1)]
GAME = "--players 1 --games 1 --dealer-draws 0 --cards 'TH 9C 9S 8S'"


def test_a_beginner_can_read_it():
    text = LAB1.read_text("ascii")
    assert max(map(len, text.splitlines())) <= 80
    nodes = list(ast.walk(ast.parse(text, feature_version=(3, 8))))
    advanced = ast.ClassDef | ast.Lambda | ast.NamedExpr | ast.GeneratorExp | ast.Yield
    advanced |= ast.IfExp
    assert [node for node in nodes if isinstance(node, advanced)] == []
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    assert [f.name for f in functions if f.decorator_list or not ast.get_docstring(f)] == []
    header = text.partition("\n\n")[0]
    assert set(re.findall(r"\b[a-z]+_[a-z_]+", header)) <= {f.name for f in functions}


def test_it_is_formatted_for_80_columns():
    ruff = [sys.executable, "-m", "ruff", "format", "--check", "--line-length", "80"]
    assert subprocess.run([*ruff, LAB1], capture_output=True).returncode == 0


def test_a_new_deck_is_4_by_13_spaces_in_rows_of_their_own():
    card_deck = lab1.new_deck()
    assert card_deck == [[" "] * 13] * 4
    lab1.deal_card(card_deck, [[], []], 1, [(lab1.SPADES, lab1.ACE)])
    assert ["".join(row).strip() for row in card_deck] == ["", "", "", "1"]


@pytest.mark.parametrize("case", rows("lab-games.csv"), ids=lambda case: case["case"])
def test_whole_games(case):
    options = "--players {players} --dealer-draws {dealer_draws}".format(**case)
    with_suits = " ".join(map(str, read_cards(case["cards"])))
    result = run(f"{options} --games 1 --cards '{with_suits}'", case["answers"], lab1.main)
    last_table = result.out.rpartition("Result\n")[2].partition("\n\n")[0]
    dealer, *hands = re.findall(r" (\d+) *([a-z]*)$", last_table, re.M)
    assert (dealer[0], " | ".join(map(" ".join, hands))) == (case["dealer"], case["hands"])
    assert (result.status, result.out.count("[d]raw")) == (0, len(case["answers"].split()))


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(2))
def test_it_prints_what_the_product_prints(batch):
    rng, games = Random(batch), 0
    words = [*"dddhhhhpp1234?", "Draw", " hit ", "STAND", "s", "yes", "help", "junk", "0"]
    words += ["deck", "Deck"]
    for _ in range(50):
        options = [
            f"--players {rng.randint(1, 4)}",
            f"--games {rng.randint(1, 40)}",
            f"--dealer-draws {rng.randint(0, 3)}",
            "--cards '{}'".format(" ".join(rng.sample(["AS", "ad", "10h", "2S", "tc", "KD"], 5))),
            "--ascii",
            "--show-deck",
        ]
        options = " ".join(
            [f"--seed {rng.getrandbits(70)}", *rng.sample(options, rng.randrange(7))]
        )
        answers = [*rng.choices(words, k=400), rng.choice(["e", "exit", "no", "q", "quit"])]
        alone = run(options, answers, lab1.main)
        product = run(f"--plain {options}", answers)
        assert (alone.status, alone.out) == (product.status, product.out)
        games += alone.out.count("Score")
    assert games > 900


def test_it_reads_every_card_as_the_product_does():
    text = " ".join(rank + suit for rank in "23456789TJQKA" for suit in "DHCS")
    cards = [(card.suit, card.rank) for card in read_cards(text)]
    for written in (text, text.lower(), text.replace("T", "10")):
        assert lab1.read_cards(written) == cards


@pytest.mark.parametrize("answers", ["p e", "p EXIT", "p 1 exit", "p 1 h deck deck p exit", "deck"])
@pytest.mark.parametrize("options", ["--seed 1", "--seed 1 --games 2"])
def test_it_exits_and_offers_the_array_as_the_product_does(options, answers):
    alone, product = run(options, answers, lab1.main), run(f"--plain {options}", answers)
    assert (alone.status, alone.out) == (product.status, product.out)


def test_as_a_process_with_nothing_installed():
    options, answers = "--seed 7 --games 20 --players 3 --show-deck", "d h h " * 100
    assert run_process(options, answers, ALONE) == run(options, answers)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players 5", "--players"),
        ("--games 0", "--games"),
        ("--seed x", "'x'"),
        ("--dealer-draws 4", "--dealer-draws"),
        ("--cards 'AS XX'", "XX is not a card"),
        ("--cards 'AS K'", "K is not a card"),
        ("--cards AS,KD", "AS,KD is not a card"),
        ("--cards '10H 2S th'", "only one TH"),
        ("--bet 2", "--bet"),
    ],
)
def test_a_bad_option(options, cause):
    result = run_process(options, command=ALONE)
    assert (result.status, result.out, cause in result.err.splitlines()[-1]) == (2, "", True)


@pytest.mark.parametrize(("answers", "status"), [("", 0), ("p", 0), ("p 1", 1), ("p 1 h", 0)])
def test_the_end_of_input(answers, status):
    result = run_process("", answers, ALONE)
    assert (result.status, result.err.count("\n")) == (status, 1)
    assert "the input ended" in result.err


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252", "cp437", "cp949"])
def test_junk_and_suits_in_any_encoding(encoding):
    typed = ["", "\x1b[2J", "maybe", "h"]
    result = run_process(GAME, typed, ALONE, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert (result.status, result.err, result.out.count("is not an answer")) == (0, "", 3)
    assert ("10♥" if encoding == "utf-8" else "10H") in result.out
    assert "\x1b" not in result.out


def test_a_terminal_gets_no_colour_and_ctrl_c_no_traceback():
    child = spawn(GAME, ALONE)
    child.expect_exact("[h]old:")
    assert ("10♥" in child.before, "\x1b" in child.before) == (True, False)
    child.sendintr()
    assert exit_status(child) == 1
    assert ("interrupted" in child.before, "Traceback" in child.before) == (True, False)


def test_streams_like_those_of_idle(monkeypatch):
    class Shell(io.StringIO):
        encoding = "utf-8"

        def isatty(self):
            return True

    monkeypatch.setattr(sys, "argv", ["lab1.py"])
    monkeypatch.setattr(sys, "stdin", Shell("p\n1\nh\ne\n"))
    monkeypatch.setattr(sys, "stdout", shell := Shell())
    lab1.main()
    assert ("Score" in shell.getvalue(), "\x1b" in shell.getvalue()) == (True, False)

import ast
import dataclasses
import shlex
import subprocess
import sys
from random import Random

import docx
import pytest

from blackjack._handin import plan
from blackjack._handin.author import read_author
from blackjack._handin.source import build_source
from tests.support import assert_refused, run, run_process


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handin")
    result = run(f"handin --name 'Zoë Núñez' --out {folder}")
    assert (result.status, result.err) == (0, "")
    assert {path.name for path in folder.iterdir()} == {"Núñez_Lab1.txt", "Núñez_Lab1.docx"}
    return folder / "Núñez_Lab1.txt"


@pytest.fixture
def one_case(monkeypatch):
    monkeypatch.setattr("blackjack._cli.handin.CASES", plan.CASES[:1])


def paragraphs(path):
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


@pytest.mark.parametrize("seed", range(6))
def test_the_file_prints_what_the_product_prints(handed_in, seed):
    rng = Random(seed)
    answers = rng.choices(["d", "h", "h", "p", "1", "4", "?", "junk", ""], k=300)
    options = rng.sample(
        ["--ascii", "--players 3", "--games 5", "--cards 'AS K'", "--dealer-draws 2"], seed
    )
    options = f"--seed {seed} {' '.join(options)}"
    alone = run_process(options, answers, [sys.executable, "-I", "-S", "-X", "utf8", handed_in])
    assert alone == run_process(f"--plain {options}", answers)
    assert "Score" in alone.out


def test_the_file_is_a_clean_program_of_the_lab_alone(handed_in):
    data = handed_in.read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n")
    text = handed_in.read_text("utf-8")
    assert "# Name: Zoë Núñez\n" in text.split("\n\n")[0]
    assert "Lab 1, Exercise 1" in text.split("\n\n")[0]
    assert text.replace("Zoë", "").replace("Núñez", "").isascii()
    assert not [
        word for word in ("casino", "coach", "history", "import blackjack") if word in text.lower()
    ]
    tree = ast.parse(text)
    names = [node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    names += [
        t.id
        for node in tree.body
        if isinstance(node, ast.Assign)
        for t in node.targets
        if isinstance(t, ast.Name)
    ]
    assert len(names) == len(set(names))
    lint = [
        sys.executable,
        "-m",
        "ruff",
        "check",
        "--isolated",
        "--select=E,F,W",
        "--line-length=100",
        "-",
    ]
    assert subprocess.run(lint, input=text, encoding="utf-8").returncode == 0


def test_the_report_has_every_part_and_every_case_ran_as_predicted(handed_in):
    report = docx.Document(handed_in.with_suffix(".docx"))
    headings = [p.text for p in report.paragraphs if p.style.name == "Heading 1"]
    assert headings == [
        "Specification",
        "Test Plan",
        "Summary and Conclusions",
        "Answers to Lab Questions",
    ]
    assert report.core_properties.author == "Zoë Núñez"
    cases = [[cell.text for cell in row.cells] for row in report.tables[0].rows[1:]]
    assert len(cases) >= 12
    assert all(predicted == actual for *_, predicted, actual, _ in cases)


def test_the_plan_catches_a_broken_program(handed_in, tmp_path):
    broken = tmp_path / "broken.txt"
    broken.write_text(
        handed_in.read_text("utf-8").replace("MAX_CARDS = 5", "MAX_CARDS = 6"), "utf-8"
    )
    (case,) = (case for case in plan.CASES if case.points == "11b")
    assert plan.run_case(broken, case).actual.startswith("Exit status 1")


def test_a_difference_is_named_with_both_values_and_warned_of(tmp_path, monkeypatch):
    wrong = dataclasses.replace(plan.CASES[0], predicted="Asked: nothing")
    monkeypatch.setattr("blackjack._cli.handin.CASES", [wrong])
    assert "must explain" in run(f"handin --name Ada --out {tmp_path}").err
    summary = " ".join(paragraphs(tmp_path / "Ada_Lab1.docx"))
    assert 'Predicted: "Asked: nothing". Actual: "Asked: play or exit"' in summary


@pytest.mark.parametrize(
    ("name", "last_name"),
    [
        ("Cher", "Cher"),
        ("  Conan  O'Brien ", "O'Brien"),
        ("Ana Smith-Jones", "Smith-Jones"),
        ("Martin Luther King Jr.", "King"),
        ("Martin King, Jr.", "King"),
        ("John Smith M.D.", "Smith"),
        ("Lovelace, Ada", "Lovelace"),
        ("Jose\u0301 Pe\u0301rez III", "Pérez"),
        ("李 小龍", "小龍"),
        ("Ada ..", "Ada"),
    ],
)
def test_last_names(name, last_name):
    assert read_author(name).last_name == last_name
    ast.parse(build_source(read_author(name).name, "x.txt"))


@pytest.mark.parametrize(
    "name",
    [
        "",
        "..",
        "../x",
        "a/b",
        "a\\b",
        "C:x",
        "A\nimport os",
        "A\rB",
        "A\u2028B",
        "\x1b[2J",
        "x" * 101,
    ],
)
def test_what_is_no_name_is_refused(name, tmp_path):
    assert_refused(run(f"handin --name {shlex.quote(name)} --out {tmp_path}/new"), "name")
    assert not (tmp_path / "new").exists()


def test_a_file_that_exists_needs_force(tmp_path, one_case):
    (tmp_path / "Ada_Lab1.docx").write_text("mine")
    assert_refused(run(f"handin --name Ada --out {tmp_path}"), "--force", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert run(f"handin --name Ada --out {tmp_path} --force").status == 0
    assert "Specification" in paragraphs(tmp_path / "Ada_Lab1.docx")


def test_a_folder_that_cannot_be_made(tmp_path, one_case):
    (tmp_path / "file").touch()
    assert_refused(run(f"handin --name Ada --out {tmp_path}/file/x"), "cannot write", status=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_authors_own_conclusions(tmp_path, one_case, encoding):
    (tmp_path / "mine").write_bytes("Café <b> &\r\nmore.\r\n\r\nSecond.".encode(encoding))
    run(f"handin --name Ada --out {tmp_path} --conclusions {tmp_path}/mine")
    text = paragraphs(tmp_path / "Ada_Lab1.docx")
    assert text[text.index("Conclusions") + 1 : -2] == ["Café <b> & more.", "Second."]


@pytest.mark.parametrize(("data", "cause"), [(b" \n", "empty"), (b"PK\x03\x04", "not plain text")])
def test_conclusions_that_are_no_text(tmp_path, data, cause):
    (tmp_path / "mine").write_bytes(data)
    assert_refused(run(f"handin --name Ada --out {tmp_path} --conclusions {tmp_path}/mine"), cause)

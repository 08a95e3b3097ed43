import ast
import dataclasses
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import docx
import pytest

from blackjack._handin import plan
from blackjack._handin.document import Report
from blackjack._handin.source import build_source, read_author
from tests.support import LAB1, ROOT, assert_refused, obey_permissions, run, run_process


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handin")
    result = run(f"handin --name 'Zoë Núñez' --out {folder}")
    assert (result.status, result.err) == (0, "")
    assert "conclusions are a sample" in result.out
    assert {path.name for path in folder.iterdir()} == {"Núñez_Lab1.txt", "Núñez_Lab1.docx"}
    return folder / "Núñez_Lab1.txt"


@pytest.fixture
def one_case(monkeypatch):
    monkeypatch.setattr("blackjack._cli.handin.CASES", plan.CASES[:1])


def paragraphs(path):
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


def test_the_file_is_the_lab_program_with_the_authors_name(handed_in):
    data = handed_in.read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n")
    lines = zip(LAB1.read_text().splitlines(), data.decode().splitlines(), strict=True)
    assert [pair for pair in lines if pair[0] != pair[1]] == [
        ("# Name: (your name)", "# Name: Zoë Núñez")
    ]


def test_the_files_are_as_readable_as_any_other(handed_in, tmp_path):
    (tmp_path / "other").touch()
    modes = {path.stat().st_mode for path in handed_in.parent.iterdir()}
    assert modes == {(tmp_path / "other").stat().st_mode}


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


def test_the_report_shows_a_game_with_its_array_and_numbers_its_pages(handed_in):
    report = docx.Document(handed_in.with_suffix(".docx"))
    (sample,) = (p.text for p in report.paragraphs if p.style.name == "Listing")
    assert "[p]lay or [e]xit: play\nHow many players? [1] to [4]: 2\n" in sample
    assert "3 spades   [ ][0][0][ ][ ][ ][ ][ ][ ][ ][ ][ ][1]" in sample
    assert 'w:instr="PAGE"' in report.sections[0].footer._element.xml


def test_the_plan_covers_every_point():
    points = "1 1a 1b 1c 1d 2 2a 3 3a 3b 3c 3d 3e 3f 3g 3h 3i 3j 4 5 6 7 8 9 10 11 11a 11b 11c 12"
    assert {point for case in plan.CASES for point in case.points.split(", ")} == {*points.split()}


def test_a_command_of_the_report_repeats_its_case(handed_in):
    commands = docx.Document(handed_in.with_suffix(".docx")).tables[1]
    number, command, answers = (cell.text for cell in commands.rows[-1].cells)
    arguments = command.removeprefix("python ")
    out = run_process(arguments, answers.split(", "), [sys.executable], cwd=handed_in.parent).out
    case = plan.CASES[int(number) - 1]
    assert case.observe(out) == case.predicted


@pytest.mark.parametrize(
    ("point", "right", "wrong"),
    [
        ("11b", "MAX_CARDS = 5", "MAX_CARDS = 6"),
        ("3j", '[suit][rank] == " "', '[suit][rank] != "x"'),
        ("3e", "[suit][rank] = str(owner)", "[suit][12 - rank] = str(owner)"),
        ("3h", "total + 10 <= MAX_TOTAL", "True"),
        ("1d", 'columns[MAX_CARDS] = ""', "pass"),
        ("9", 'in ["hold", "bust"]', 'in ["hold"]'),
        ("10", 'in ["hold", "bust"]', 'in ["bust"]'),
        ("7", "MAX_DEALER_DRAWS + 1", "MAX_DEALER_DRAWS"),
    ],
)
def test_the_plan_catches_a_broken_program(point, right, wrong, tmp_path):
    broken = tmp_path / "broken.txt"
    broken.write_text(LAB1.read_text().replace(right, wrong))
    cases = [case for case in plan.CASES if point in case.points.split(", ")]
    assert not all(plan.run_case(broken, case).matches for case in cases)


def test_a_difference_is_named_with_both_values_and_warned_of(tmp_path, monkeypatch):
    wrong = dataclasses.replace(plan.CASES[0], predicted="Asks nothing.")
    monkeypatch.setattr("blackjack._cli.handin.CASES", [wrong])
    assert "must explain" in run(f"handin --name Ada --out {tmp_path}").err
    summary = " ".join(paragraphs(tmp_path / "Ada_Lab1.docx"))
    assert 'Predicted: "Asks nothing." Actual: "Asks play or exit, and ends."' in summary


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
    ast.parse(build_source(read_author(name)))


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


def test_the_hint_of_make_works_with_make(tmp_path):
    def make(*words):
        # The environment that runs these tests is taken as set up.
        venv = Path(sys.executable).parent.parent
        command = ["make", f"VENV={venv}", "-o", f"{venv}/.handin", "handin", "NAME=Ada", *words]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    (tmp_path / "Ada_Lab1.txt").touch()
    (hint,) = re.findall("add (.*)", make(f"ARGS=--out {tmp_path}").stderr)
    assert make(*shlex.split(hint)).returncode == 0
    assert (tmp_path / "Ada_Lab1.txt").stat().st_size


@pytest.mark.parametrize("busy", ["Ada_Lab1.txt", "Ada_Lab1.docx"])
def test_a_file_that_is_open_elsewhere_keeps_the_older_pair(tmp_path, one_case, monkeypatch, busy):
    def replace_as_on_windows(path, target):
        if busy in (path.name, target.name):
            raise PermissionError(13, "It is being used by another process")
        os.replace(path, target)
        return target

    older = {"Ada_Lab1.txt": "source", "Ada_Lab1.docx": "report"}
    for name, text in older.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(Path, "replace", replace_as_on_windows)
    assert_refused(run(f"handin --name Ada --out {tmp_path} --force"), busy, "used", status=1)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == older


def test_a_folder_that_cannot_be_written(tmp_path):
    tmp_path.chmod(0o555)
    result = run_process(f"handin --name Ada --out {tmp_path}", preexec_fn=obey_permissions)
    tmp_path.chmod(0o755)
    assert_refused(result, "Permission denied", status=1)


def test_a_folder_that_cannot_be_made(tmp_path, one_case):
    (tmp_path / "file").touch()
    assert_refused(run(f"handin --name Ada --out {tmp_path}/file/x"), "cannot write", status=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_authors_own_conclusions(tmp_path, one_case, encoding):
    (tmp_path / "mine").write_bytes("Café <b> &\r\nmore.\r\n\r\nSecond.".encode(encoding))
    run(f"handin --name Ada --out {tmp_path} --conclusions {tmp_path}/mine")
    text = paragraphs(tmp_path / "Ada_Lab1.docx")
    assert text[text.index("Conclusions") + 1 : -2] == ["Café <b> & more.", "Second."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (Report("Ada", "Lab").to_bytes(), "not plain text"),
        (b"a\n\n" * 333_000, "200 paragraphs"),
    ],
    ids=range(3),
)
def test_conclusions_that_are_no_text(tmp_path, data, cause):
    (tmp_path / "mine").write_bytes(data)
    assert_refused(run(f"handin --name Ada --out {tmp_path} --conclusions {tmp_path}/mine"), cause)

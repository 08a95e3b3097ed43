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

from blackjack.handin import plan, trials
from blackjack.handin.conclusions import read_conclusions
from blackjack.handin.document import WordReport
from blackjack.handin.source import build_source, read_author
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
    monkeypatch.setattr("blackjack.ui.cli.handin.CASES", plan.CASES[:1])


@pytest.fixture
def edit_program(tmp_path, monkeypatch):
    """Makes `handin` find an edited lab1.py."""

    def edit(old, new, encoding="utf-8"):
        text = LAB1.read_text()
        assert old in text
        (tmp_path / "lab1.py").write_text(text.replace(old, new, 1), encoding)
        monkeypatch.setattr("blackjack.handin.source.files", lambda package: tmp_path)

    return edit


def paragraphs(path):
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


@pytest.mark.slow
def test_the_file_is_the_lab_program_with_the_authors_name(handed_in):
    data = handed_in.read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n")
    lines = zip(LAB1.read_text().splitlines(), data.decode().splitlines(), strict=True)
    assert [pair for pair in lines if pair[0] != pair[1]] == [
        ("# Name: (your name)", "# Name: Zoë Núñez")
    ]


@pytest.mark.slow
def test_the_files_are_as_readable_as_any_other(handed_in, tmp_path):
    (tmp_path / "other").touch()
    modes = {path.stat().st_mode for path in handed_in.parent.iterdir()}
    assert modes == {(tmp_path / "other").stat().st_mode}


@pytest.mark.slow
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
    assert {match for *_, match in cases} == {"Yes"}


@pytest.mark.slow
def test_actual_results_quote_the_program_and_do_not_echo_the_prediction(handed_in):
    rows = docx.Document(handed_in.with_suffix(".docx")).tables[0].rows[1:]
    for case, row in zip(plan.CASES, rows, strict=True):
        *_, predicted, actual, _ = (cell.text for cell in row.cells)
        printed = [line.split() for line in trials.screen(handed_in, case.setup).splitlines()]
        for line in actual.splitlines():
            assert line not in predicted
            is_a_count = case.setup.repeats > 1
            assert line.split() in printed or is_a_count


@pytest.mark.slow
def test_the_report_shows_a_game_with_its_array_and_numbers_its_pages(handed_in):
    report = docx.Document(handed_in.with_suffix(".docx"))
    (sample,) = (p.text for p in report.paragraphs if p.style.name == "Listing")
    assert "[p]lay or [e]xit: play\nHow many players? [1] to [4]: 2\n" in sample
    assert "3 spades   [ ][0][0][ ][ ][ ][ ][ ][ ][ ][ ][ ][1]" in sample
    assert 'w:instr="PAGE"' in report.sections[0].footer._element.xml


@pytest.mark.slow
def test_every_suit_symbol_is_in_a_font_that_has_it(handed_in):
    report = docx.Document(handed_in.with_suffix(".docx"))
    cells = [cell for row in report.tables[0].rows for cell in row.cells]
    fonts = set()
    for paragraph in report.paragraphs + [cell.paragraphs[0] for cell in cells]:
        for piece in paragraph.runs:
            if re.search("[♦♥♣♠]", piece.text):
                fonts.add(paragraph.style.font.name)
    assert fonts == {"Arial", "Courier New"}


def test_the_plan_covers_every_point():
    points = "1 1a 1b 1c 1d 2 2a 3 3a 3b 3c 3d 3e 3f 3g 3h 3i 3j 4 5 6 7 8 9 10 11 11a 11b 11c 12"
    assert {point for case in plan.CASES for point in case.points.split(", ")} == {*points.split()}


def test_no_two_cases_are_the_same_run():
    runs = {(*case.setup.options, case.setup.typed) for case in plan.CASES}
    assert len(runs) == len(plan.CASES)


@pytest.mark.slow
def test_the_reports_command_fits_a_line_and_repeats_its_case(handed_in):
    report = docx.Document(handed_in.with_suffix(".docx"))
    (command,) = (p.text for p in report.paragraphs if p.style.name == "Command")
    page = report.sections[0]
    room = page.page_width - page.left_margin - page.right_margin
    assert len(command) * 0.6 * report.styles["Command"].font.size < room

    text = " ".join(paragraph.text for paragraph in report.paragraphs)
    number, answers = re.search(
        r"repeat case (\d+), run this command and answer (.*?)\.", text
    ).groups()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    shell = {"cwd": handed_in.parent, "env": os.environ | {"PATH": path}}
    result = run_process("", answers.split(", "), ["sh", "-c", command], **shell)
    case = plan.CASES[int(number) - 1]
    assert (result.status, case.actual(result.out)) == (0, case.expected)


@pytest.mark.slow
def test_the_report_names_its_language_and_only_real_parts_of_the_program(handed_in):
    text = " ".join(paragraphs(handed_in.with_suffix(".docx")))
    assert "set for C++, and this program is written in Python" in text
    names = set(re.findall(r"\b[a-z]+_[a-z_]+\b", text))
    assert names
    assert names <= set(re.findall(r"\w+", LAB1.read_text()))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("MAX_TOTAL = 21", "MAX_TOTAL = 22"),
        # The right number of elements is marked, but a random card's is the wrong one.
        ("[rank] = str(owner)", "[rank - (not fixed_cards)] = str(owner)"),
    ],
)
@pytest.mark.slow
def test_a_broken_program_is_warned_of(tmp_path, edit_program, old, new):
    edit_program(old, new)
    result = run(f"handin --name Ada --out {tmp_path}")
    assert (result.status, "these test cases differ" in result.err) == (0, True)


def test_a_program_that_fails_or_never_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "SECONDS_ALLOWED", 0.2)
    (tmp_path / "endless").write_text("import time; time.sleep(60)")
    (trial,) = trials.run_cases(tmp_path / "endless", plan.CASES[:1])
    assert trial.actual == ["Does not end in 0.2 seconds."]
    monkeypatch.undo()
    (tmp_path / "failing").write_text("1 / 0")
    (trial,) = trials.run_cases(tmp_path / "failing", plan.CASES[:1])
    assert trial.actual[0].startswith("Stops with exit status 1: ZeroDivisionError")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_accent_in_a_comment(tmp_path, one_case, edit_program, encoding):
    edit_program("# Any more", "# Olé! Any more", encoding)
    result = run(f"handin --name Ada --out {tmp_path}")
    assert (result.status, result.err) == (0, "")
    text = (tmp_path / "Ada_Lab1.txt").read_text("utf-8")
    assert (text[0], "# Olé!" in text) == ("#", True)


def test_a_program_that_python_could_not_read(tmp_path, edit_program):
    edit_program("# Any more", "# Olé! Any more", "cp1252")
    assert_refused(run(f"handin --name Ada --out {tmp_path}"), "lab1.py", "UTF-8")


def test_a_difference_is_named_with_both_values_and_warned_of(tmp_path, monkeypatch):
    wrong = dataclasses.replace(plan.CASES[0], expected=["Goodbye."])
    monkeypatch.setattr("blackjack.ui.cli.handin.CASES", [wrong])
    assert "must explain" in run(f"handin --name Ada --out {tmp_path}").err
    summary = " ".join(paragraphs(tmp_path / "Ada_Lab1.docx"))
    assert 'Predicted: "Goodbye." Actual: "Play a game of Blackjack? [p]lay' in summary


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
        ("Ada\N{NO-BREAK SPACE}Lovelace", "Lovelace"),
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "last_name", "stem"),
    [
        ("Gabriel García Márquez", "García Márquez", "GarcíaMárquez"),
        ("Juana de la Cruz", " de la  Cruz", "delaCruz"),
        ("Henry Ford V", "Ford", "Ford"),
        ("Ada St. John 40123456", "St. John", "St.John"),
    ],
)
def test_a_last_name_that_is_given(tmp_path, one_case, name, last_name, stem):
    result = run(f"handin --name '{name}' --last-name '{last_name}' --out {tmp_path}")
    assert f"The last name is {' '.join(last_name.split())}." in result.out
    assert "guess" not in result.out
    assert {path.name for path in tmp_path.iterdir()} == {f"{stem}_Lab1.txt", f"{stem}_Lab1.docx"}
    assert f"# Name: {name}\n" in (tmp_path / f"{stem}_Lab1.txt").read_text("utf-8")


def test_a_guess_is_told_with_the_way_to_correct_it(tmp_path, one_case):
    out = run(f"handin --name 'Gabriel García Márquez' --out {tmp_path}").prose
    assert "The last name is Márquez. That is a guess. If it is wrong, add --last-name" in out


@pytest.mark.parametrize("last_name", ["", "..", "../x", "a\\b", "Your Last Name", "x" * 101])
def test_what_is_no_last_name_is_refused(last_name, tmp_path):
    arguments = f"handin --name Ada --last-name {shlex.quote(last_name)} --out {tmp_path}/new"
    assert_refused(run(arguments), "last name")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("name", ["Your Name", " your  NAME ", "YourLastName", "First Last"])
def test_a_placeholder_is_refused(name, tmp_path):
    assert_refused(run(f"handin --name '{name}' --out {tmp_path}"), "give your own name")
    assert list(tmp_path.iterdir()) == []


def test_force_keeps_every_older_file(tmp_path, one_case):
    for edit in ("first", "second"):
        (tmp_path / "Ada_Lab1.docx").write_text(edit)
        out = run(f"handin --name Ada --out {tmp_path} --force").out
    assert f"Kept the old Ada_Lab1.docx as {tmp_path}/Ada_Lab1_old2.docx" in out
    assert (tmp_path / "Ada_Lab1_old1.docx").read_text() == "first"
    assert (tmp_path / "Ada_Lab1_old2.docx").read_text() == "second"
    assert {path.name for path in tmp_path.glob("*.txt")} == {"Ada_Lab1.txt", "Ada_Lab1_old2.txt"}


def test_a_file_that_exists_needs_force(tmp_path, one_case):
    (tmp_path / "Ada_Lab1.docx").write_text("mine")
    assert_refused(run(f"handin --name Ada --out {tmp_path}"), "--force", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert run(f"handin --name Ada --out {tmp_path} --force").status == 0
    assert "Specification" in paragraphs(tmp_path / "Ada_Lab1.docx")


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *(("Café <b> &", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("Wins ≈40%", "utf-8"),
        ("Blackjack™ © is “fair” \N{EN DASH} or €5 less…", "cp1252"),
    ],
)
def test_the_authors_own_conclusions(tmp_path, one_case, words, encoding):
    (tmp_path / "mine").write_bytes(f"{words}\r\nmore.\r\n\r\nSecond.".encode(encoding))
    out = run(f"handin --name Ada --out {tmp_path} --conclusions {tmp_path}/mine").out
    text = paragraphs(tmp_path / "Ada_Lab1.docx")
    assert text[text.index("Conclusions") + 1 : -2] == [f"{words} more.", "Second."]
    assert "sample" not in out


@pytest.mark.parametrize("text", ["Wins ≈40%", "<b> and {\\rtf are only words here"])
def test_short_conclusions(tmp_path, text):
    (tmp_path / "mine").write_text(text, "utf-8")
    assert read_conclusions(str(tmp_path / "mine")) == [text]


def test_conclusions_from_a_pipe():
    reader, writer = os.pipe()
    os.write(writer, b"Aces are hard.")
    os.close(writer)
    assert read_conclusions(f"/dev/fd/{reader}") == ["Aces are hard."]
    os.close(reader)


RTF = r"{\rtf1\ansi\ansicpg1252\cocoartf2761 {\fonttbl\f0 Helvetica;}\f0 Aces are hard.}"
NO_TEXT = {
    "blank": (b" \n", "empty"),
    "long": (b"a\n\n" * 333_000, "200 paragraphs"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(50), "not plain text"),
    "rtf": (RTF.encode(), "RTF"),
    "rtf with a mark": (RTF.encode("utf-8-sig"), "RTF"),
    "rtf in utf-16": (RTF.encode("utf-16"), "RTF"),
    "docx": (WordReport("Ada", "Lab").to_bytes(), "not plain text"),
    "doc": (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500), "not plain text"),
    "pdf": (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\nstream\n\x00\x01", "not plain text"),
    "html": (b'\n<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01//EN"><p>Aces', "HTML"),
}


@pytest.mark.parametrize(("data", "cause"), NO_TEXT.values(), ids=NO_TEXT)
def test_conclusions_that_are_no_text(tmp_path, data, cause):
    (tmp_path / "mine.txt").write_bytes(data)
    arguments = f"handin --name Ada --out {tmp_path}/new --conclusions {tmp_path}/mine.txt"
    assert_refused(run(arguments), cause)
    assert not (tmp_path / "new").exists()

"""The manual against the product."""

import ast
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import blackjack
from blackjack import analysis, casino, gym, lab, lab1
from tests.support import ROOT, run_process
from tests.ui.server.serving import Server

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE = ROOT / "src" / "blackjack"
DESIGN = (ROOT / "docs" / "design.md").read_text("utf-8")


def commands_of(page):
    return re.findall(r"^\$ (.*)$", page.read_text("utf-8"), re.M)


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(commands_of, PAGES)), ids=lambda page: page.name)
def test_every_command_runs_as_written(page, tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command in commands_of(page):
        done = subprocess.run(
            command,
            shell=True,
            input=b"h\nq\n",
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
        )
        assert (command, done.returncode, done.stderr) == (command, 0, b"")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\(([^)#:]+)(?:#([^)]+))?\)", page.read_text("utf-8")):
        assert (page.parent / target).is_file()
        if heading:
            titles = re.findall(r"^#+ (.*)$", (page.parent / target).read_text("utf-8"), re.M)
            assert heading in [title.lower().replace(" ", "-") for title in titles]


def test_the_assignments_table_names_real_functions():
    text = (ROOT / "docs" / "lab.md").read_text("utf-8").partition("## From the assignment")[2]
    names = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|.*", text, re.M)))
    assert len(names) > 10
    assert [name for name in names if not hasattr(lab1, name)] == []


def names_defined_in(path):
    """At the top of a file, with each method as Class.method."""
    text = path.read_text("utf-8")
    if path.suffix == ".js":
        return re.findall(r"function (\w+)", text)
    names = re.findall(r"^(?:def |class )?(\w+)(?:[(:]| =)", text, re.M)
    for node in ast.parse(text).body:
        if isinstance(node, ast.ClassDef):
            names += [f"{node.name}.{each.name}" for each in node.body if hasattr(each, "name")]
    return names


def test_the_design_names_real_files():
    paths = re.findall(r"`([\w/]+(?:/|\.py|\.html))`", DESIGN)
    assert len(paths) > 30
    assert [
        path for path in paths if not ((SOURCE / path).exists() or (ROOT / path).exists())
    ] == []


@pytest.mark.slow
def test_the_glossary_the_traced_move_and_the_recipes_name_real_code():
    sections = DESIGN[DESIGN.index("## Where a new thing") : DESIGN.index("## Decisions")]
    named = set(re.findall(r"`(\w+(?:\.\w+)?)`", sections))
    assert len(named) > 30
    for path in [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.js"), ROOT / "tests/learn/learners.py"]:
        named -= set(names_defined_in(path))
    assert named == {"ValueError"}


def test_few_lines_ask_which_game_it_is():
    asks = re.compile(
        r"""\.has_bets | isinstance\(.*,\ (lab\.|casino\.|Rules\b) | [=!]=\ (str\()?LAB\b(?!\.)
        | rules\.game\b(?!\)) | [=!]=\ ['"]lab['"]""",
        re.VERBOSE,
    )
    files = [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.html")]
    texts = [file.read_text("utf-8") for file in files if file.name != "schema.py"]
    found = [line.strip() for text in texts for line in text.splitlines() if asks.search(line)]
    assert len(found) <= 50, "\n".join(found)


def test_the_public_api_is_documented():
    text = (ROOT / "docs" / "api.md").read_text("utf-8")
    names = [name for module in (blackjack, lab, casino, analysis, gym) for name in module.__all__]
    assert [name for name in names if not re.search(rf"\b{name}\b", text)] == []


@pytest.mark.slow
def test_the_wheel_plays_serves_and_hands_in_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = tmp_path.glob("blackjack_lab-*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    assert (tmp_path / "site/blackjack/ui/tui/toolkit/style.tcss").exists()
    installed = {"cwd": tmp_path / "site"}  # With -m, the current folder comes first.
    where = run_process(
        "-c 'import blackjack; print(blackjack.__file__)'", command=[sys.executable], **installed
    )
    assert where.out.startswith(str(tmp_path))
    assert "Score" in run_process("--players 1 --games 1", "h", **installed).out
    server = Server("", **installed)
    assert "Choose a table" in server.page("tables")
    assert server.request("GET", "/static/js/main.js").status == 200
    assert server.stop() == (0, "")
    assert "20 of 20" in run_process("handin --name Ada", **installed).out

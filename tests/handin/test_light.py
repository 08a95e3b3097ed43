"""The hand-in from a clone, with nothing installed but what it lists."""

import os
import re
import sys
from importlib import metadata

import pytest

from tests.support import ROOT, assert_refused, run_process

BARE_PYTHON = [sys.executable, "-S", str(ROOT / "handin.py")]
REQUIREMENTS = re.findall(r"^[^#\n].*", (ROOT / "requirements-handin.txt").read_text(), re.M)


def installed_files(requirement):
    """The files of a library and of those that it needs, but for its optional ones."""
    library = metadata.distribution(re.match(r"[\w.-]+", requirement)[0])
    yield from (file for file in library.files if file.parts[0] not in ("..", "__pycache__"))
    for needed in library.requires or []:
        if "extra ==" not in needed:
            yield from installed_files(needed)


def test_its_requirements_are_among_the_projects():
    project = (ROOT / "pyproject.toml").read_text().partition("optional-dependencies")[0]
    assert REQUIREMENTS
    assert [line for line in REQUIREMENTS if f'    "{line}",' not in project] == []


@pytest.mark.slow
def test_its_requirements_are_enough(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    for requirement in REQUIREMENTS:
        for file in installed_files(requirement):
            link = site / file.parts[0]
            if not link.exists():
                link.symlink_to(file.dist.locate_file(file.parts[0]))
    (tmp_path / "mine.txt").write_text("Aces are hard.")
    result = run_process(
        "--name Ada --conclusions mine.txt",
        command=BARE_PYTHON,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
    )
    assert (result.status, result.err) == (0, "")
    assert {path.name for path in tmp_path.glob("Ada*")} == {"Ada_Lab1.txt", "Ada_Lab1.docx"}


def test_without_them_it_says_what_to_install(tmp_path):
    result = run_process("--name Ada", command=BARE_PYTHON, cwd=tmp_path)
    assert_refused(result, "-m pip install -r requirements-handin.txt", status=1)

"""What a test case is, and how the source file is put through one."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

SECONDS_ALLOWED = 30  # A case takes under one, unless the program was changed to loop for ever.


class Stopped(Exception):
    """The program did not run to a proper end."""


@dataclass(frozen=True)
class Setup:
    """How to make the program play one situation."""

    options: Sequence[str]
    answers: str
    repeats: int = 1  # How often the answers are given.

    @property
    def typed(self) -> str:
        return "\n".join(self.answers.split() * self.repeats) + "\n"

    def on_screen(self, output: str) -> str:
        """The output as a screen shows it, where each answer stands after its question."""
        lines = output.splitlines()
        answers = iter(self.typed.split())
        for number, line in enumerate(lines):
            if line.endswith(": "):
                lines[number] += next(answers, "")
        return "\n".join(lines)

    def run(self, program: Path) -> str:
        """What the program prints, with no installed package in reach."""
        python = [sys.executable, "-I", "-S", "-X", "utf8"]
        try:
            done = subprocess.run(
                [*python, str(program.absolute()), *self.options],
                input=self.typed,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=SECONDS_ALLOWED,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise Stopped(f"Does not end in {SECONDS_ALLOWED} seconds.") from None
        if done.returncode:
            last_words = done.stderr.strip().rpartition("\n")[2]
            raise Stopped(f"Stops with exit status {done.returncode}: {last_words}")
        return done.stdout


@dataclass(frozen=True)
class Case:
    points: str
    situation: str
    predicted: str
    setup: Setup
    quotes: Sequence[Callable[[str], list[str]]]  # Each picks some lines from the screen.
    expected: Sequence[str]  # The lines that they pick if the prediction is right.

    def actual(self, output: str) -> list[str]:
        shown = self.setup.on_screen(output)
        try:
            lines = [line for quote in self.quotes for line in quote(shown)]
        except (LookupError, ValueError):
            lines = []
        return lines or ["The output lacks what this case looks for."]


@dataclass(frozen=True)
class Trial:
    case: Case
    actual: Sequence[str]

    @property
    def matches(self) -> bool:
        return list(self.actual) == list(self.case.expected)


def run_cases(program: Path, cases: Sequence[Case]) -> list[Trial]:
    def run_case(case: Case) -> Trial:
        try:
            return Trial(case, case.actual(case.setup.run(program)))
        except Stopped as reason:
            return Trial(case, [str(reason)])

    with ThreadPoolExecutor(max_workers=4) as pool:
        return list(pool.map(run_case, cases))


def screen(program: Path, setup: Setup) -> str:
    try:
        return setup.on_screen(setup.run(program))
    except Stopped as reason:
        return str(reason)

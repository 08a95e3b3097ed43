"""Ways to run the product, and data that several tests share."""

import csv
import ctypes
import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import pexpect
from hypothesis import strategies

from blackjack import casino
from blackjack.app.flows import scenes
from blackjack.play.ledger import open_ledger
from blackjack.play.session import Session
from blackjack.ui.cli import main

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
LAB1 = ROOT / "src" / "blackjack" / "lab1.py"
COMMAND = [sys.executable, "-m", "blackjack"]

ordinary_rules = strategies.builds(
    casino.Rules,
    **{
        field: strategies.sampled_from([choice.value for choice in rule.choices.values()])
        for field, rule in casino.RULES.items()
        if field != "variant_word"
    },
)
variant_rules = strategies.builds(
    casino.with_choice,
    ordinary_rules,
    strategies.just("variant_word"),
    strategies.sampled_from(list(casino.VARIANTS)),
)
any_rules = ordinary_rules | variant_rules
seeds = strategies.integers(0, 2**32)


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def prose(self):
        """The output without its line breaks."""
        return " ".join(self.out.split())


def open_session(options, warn, remembers=False):
    return Session(options, open_ledger(options.saves, warn), remembers)


def rows(name):
    with open(DATA / name, newline="") as file:
        return list(csv.DictReader(file))


def _lines(answers):
    return "".join(
        f"{word}\n" for word in (answers.split() if isinstance(answers, str) else answers)
    )


def run(arguments, answers="", main=main):
    """Run the command in this process. Answers are words, or a list of lines."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    with (
        patch("sys.argv", ["blackjack", *shlex.split(arguments)]),
        patch("sys.stdin", io.StringIO(_lines(answers))),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            status = main() or 0
        except SystemExit as stop:
            status = stop.code or 0
    if isinstance(status, str):  # As Python ends for sys.exit("words").
        print(status, file=err)
        status = 1
    out.flush()
    return Run(status, out.buffer.getvalue().decode(), err.getvalue())


def run_process(arguments, answers="", command=COMMAND, **options):
    typed = answers if isinstance(answers, bytes) else _lines(answers).encode()
    done = subprocess.run(
        [*command, *shlex.split(arguments)],
        input=typed,
        capture_output=True,
        timeout=120,
        **options,
    )
    return Run(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode())


def spawn(arguments, command=COMMAND, **options):
    """Run the command in a pseudo-terminal."""
    arguments = [*command[1:], *shlex.split(arguments)]
    return pexpect.spawn(command[0], arguments, encoding="utf-8", timeout=60, **options)


def obey_permissions():
    """Root ignores file modes, unless it gives up that power (Linux's CAP_DAC_OVERRIDE)."""
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(24, 1, 0, 0, 0) == 0


def exit_status(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def assert_refused(result, *causes, status=2):
    """A failure is one line on standard error that names the cause, and nothing else."""
    assert (result.status, result.out, result.err.count("\n")) == (status, "", 1), result
    for cause in causes:
        assert cause in result.err


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def outcome(record):
    """The hands of a record, as the game files write them."""
    return " | ".join(
        " + ".join(f"{hand['total']} {hand['result']}" for hand in seat["hands"])
        for seat in record["seats"]
    )


def random_action(view, rng):
    """Some legal action, with a taste for splits."""
    if not view.moves:
        most = int(view.seats[view.turn].spare)
        if view.offer:
            return casino.Bet(rng.choice([0, 1, rng.randint(1, most)]))
        return casino.Bet(rng.choice([1, rng.randint(1, most), max(most // 4, 1)]))
    if casino.Move.SPLIT in view.moves and rng.random() < 0.8:
        return casino.Move.SPLIT
    return rng.choice(view.moves)


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def casino_value():
    """What a round at the usual table brings a player of the chart, as `compare` gives it."""
    return run("compare casino high-limit --json").json["tables"][1]["cut_card_ev"]


def seen(scene):
    """What a person reads on a screen, by the part that it plays."""
    examples, tray = scene.find(scenes.Examples), scene.find(scenes.Tray)
    return SimpleNamespace(
        felt=scene.felt,
        headline=" ".join(scene.texts(scenes.Heading) + scene.texts(scenes.Notice)),
        news=" ".join(scene.texts(scenes.News)),
        lines=scene.texts(scenes.Paragraph),
        remarks=scene.texts(scenes.Remark),
        examples=examples.rows if examples else (),
        tray=tray.share if tray else None,
        flash=scene.find(scenes.Flash),
        mark=scene.find(scenes.Mark),
        chart=scene.find(scenes.ChartScene),
        aids=scene.aids,
        gives_hints=scene.gives_hints,
    )

"""Options, exit statuses and faults, most of them with real processes."""

import os
import re
import subprocess
import sys

import pytest

import blackjack
from tests.support import COMMAND, assert_refused, exit_status, run, run_process, spawn

GAME = "--players 1 --games 1 --dealer-draws 0 --cards 'TH 9C 9S 8S'"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players 5", "'5' is not a whole number from 1 to 4"),
        ("--games 0", "'0'"),
        ("--seed x", "'x'"),
        ("--dealer-draws 4", "'4'"),
        ("--cards 'AS XX'", "'XX'"),
        ("--cards 'AS AS'", "too many of AS"),
        ("--play 2", "--play"),
        ("--rules H18", "H17"),
        ("--bet 5", "--rules casino"),
        ("--rules casino --dealer-draws 1", "lab"),
        ("--rules casino --show-deck", "lab"),
        ("--rules casino --bankroll 1000000001", "1,000,000,000"),
        ("--rules casino history", "goes before"),
        ("--rules=--", "no value"),
        ("deal", "'deal' is not a command"),
        ("--\x1b[2J", "--?[2J"),
    ],
)
def test_a_bad_option_is_refused_before_anything_else(options, cause, tmp_path):
    assert_refused(run(f"{options} --log {tmp_path}/log"), cause)
    assert not list(tmp_path.iterdir())


def test_help_and_version():
    assert run("--version").out == f"blackjack {blackjack.__version__}\n"
    assert "--rules casino" in run("--help").out
    assert "casino" not in run("--seed 1", "? p 1 ? h e").out


@pytest.mark.parametrize("command", blackjack.ui.cli.COMMANDS)
def test_every_command_has_help(command):
    assert run(f"{command} --help").out.startswith(f"usage: blackjack {command}")


@pytest.mark.parametrize(
    "command", ["counts", "indices", "learn", "plan --money 1000 --limits 5-100", "side-bets"]
)
def test_help_does_not_offer_the_lab_where_it_is_refused(command):
    assert_refused(run(f"{command} --rules lab"), "lab")
    assert re.search(r"--rules RULES\s+casino, a preset", run(f"{command} --help").out)


@pytest.mark.parametrize(
    ("answers", "status"), [("", 0), ("e", 0), ("p", 0), ("p 1", 1), ("p 1 q", 0), ("p 1 h", 0)]
)
def test_the_end_of_input(answers, status):
    result = run("play --seed 1", answers)
    assert (result.status, "input ended" in result.err) == (status, bool(status))


def test_a_log_that_cannot_be_written(tmp_path):
    assert_refused(run(f"{GAME} --log {tmp_path}/no/log", "h"), "no/log", "No such file", status=1)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
def test_a_full_disk():
    result = run(f"{GAME} --log /dev/full", "h")
    assert (result.status, "No space" in result.err) == (1, True)
    result = run_process(f"-c '\"$@\" >/dev/full' sh {' '.join(COMMAND)} {GAME}", "h", ["sh"])
    assert_refused(result, "No space", status=1)


def test_bytes_that_are_not_text():
    result = run_process(GAME, b"\xff\xfe\x00h\nh\n")
    assert (result.status, result.err, result.out.count("is not an answer")) == (0, "", 1)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_an_encoding_without_suit_symbols(encoding):
    result = run_process(GAME, ["é♠", "h"], env=os.environ | {"PYTHONIOENCODING": encoding})
    assert (result.status, result.err) == (0, "")
    assert "10H     9S" in result.out


@pytest.mark.parametrize("redirect", ["<&-", ">&- </dev/null"])
def test_closed_streams(redirect):
    result = run_process(f"-c '\"$@\" {redirect}' sh {' '.join(COMMAND)}", command=["sh"])
    assert (result.status, result.err) == (0, "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", ["--seed 1", "chart", "--help", "rules", "progress", "indices --rules 1D --top 1"]
)
def test_a_closed_pipe_ends_the_program_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, *arguments.split()], input=b"e\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.slow
@pytest.mark.parametrize("colour", [True, False])
def test_a_game_in_a_terminal(colour):
    child = spawn(
        "--plain --dealer-draws 0 --cards 'TH 9C 9S 8S'",
        env=os.environ | ({} if colour else {"NO_COLOR": "1"}),
    )
    for question, answer in (("[e]xit:", "p"), ("[4]:", "1"), ("[h]old:", "h"), ("[e]xit:", "e")):
        child.expect_exact(question)
        child.sendline(answer)
        shown = child.before
    assert "Player 1 wins" in shown
    assert ("\x1b[31m    10♥\x1b[0m     9♠" in shown, "\x1b" in shown) == (colour, colour)
    assert exit_status(child) == 0


def test_ctrl_c_in_a_dumb_terminal():
    child = spawn(GAME, env=os.environ | {"TERM": "dumb"})
    child.expect_exact("[h]old:")
    child.sendintr()
    assert exit_status(child) == 130
    assert "Traceback" not in child.before


def test_a_plain_game_loads_no_heavy_library():
    result = run_process(
        "--players 1 --games 1", "h", [sys.executable, "-X", "importtime", "-m", "blackjack"]
    )
    loaded = {line.split("|")[-1].strip() for line in result.err.splitlines()}
    assert "sqlite3" in loaded
    assert not loaded & {"numpy", "numba", "rich", "textual", "docx"}


def test_answers_may_start_with_a_byte_order_mark():
    assert run_process(GAME, "\ufeffh\r\n".encode()) == run_process(GAME, "h")


def test_an_empty_no_color_asks_for_nothing():
    child = spawn(f"--plain {GAME}", env=os.environ | {"NO_COLOR": ""})
    child.expect_exact("[h]old:")
    assert "\x1b[31m" in child.before
    child.close()


def test_with_standard_error_in_a_file_the_game_can_be_seen(tmp_path):
    child = spawn(f"-c '\"$@\" 2>{tmp_path}/err' sh {' '.join(COMMAND)}", ["sh"])
    child.expect_exact("[p]lay or [e]xit:")
    child.sendline("e")
    assert (exit_status(child), (tmp_path / "err").read_text()) == (0, "")

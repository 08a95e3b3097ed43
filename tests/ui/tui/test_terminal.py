"""The app in a real pseudo-terminal."""

import os
import re
import signal
import sys
import termios
import time

import pexpect
import pytest

from tests.support import exit_status, outcome, records, spawn

GAME = "--dealer-draws 0 --cards 'TH 9C 9S 8S'"
ENTER, LEAVE, SHOW_CURSOR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h"


def answer(child, question, key):
    child.expect_exact(question)
    time.sleep(0.6)
    child.send(key)


def assert_terminal_is_back(child):
    child.expect_exact(LEAVE)
    child.expect(pexpect.EOF)
    assert SHOW_CURSOR in child.before
    assert "Traceback" not in child.before
    flags = termios.tcgetattr(child.child_fd)[3]
    assert flags & termios.ECHO and flags & termios.ICANON
    child.close()


@pytest.mark.slow
def test_a_whole_game_without_colour(tmp_path):
    with open(tmp_path / "screen", "w", encoding="utf-8") as screen:
        child = spawn(f"{GAME} --log {tmp_path}/log", env=os.environ | {"NO_COLOR": "1"})
        child.logfile_read = screen
        child.expect_exact(ENTER)
        for question, key in (
            ("[p]lay", "p"),
            ("How many", "1"),
            ("[h]old", "h"),
            ("19 beats", "e"),
        ):
            answer(child, question, key)
        assert exit_status(child) == 0
    assert outcome(records(tmp_path / "log")[0]) == "19 win"
    styles = re.findall(r"\x1b\[([0-9;]*)m", (tmp_path / "screen").read_text("utf-8"))
    assert {code for style in styles for code in style.split(";")} <= {
        "",
        "0",
        "1",
        "7",
        "39",
        "49",
    }


@pytest.mark.slow
@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_leaving_in_a_hand_gives_the_terminal_back(key, status):
    child = spawn(f"{GAME} --games 1 --players 1")
    answer(child, "[h]old", key)
    assert_terminal_is_back(child)
    assert child.exitstatus == status


@pytest.mark.slow
def test_being_told_to_stop_gives_the_terminal_back():
    child = spawn(GAME)
    child.expect_exact("[p]lay")
    time.sleep(3.5)  # Until Textual's own timers have run out, and nothing would wake it.
    child.kill(signal.SIGTERM)
    assert_terminal_is_back(child)
    assert child.exitstatus == 128 + signal.SIGTERM


@pytest.mark.slow
def test_a_key_that_is_not_utf_8_ends_the_game_in_one_line():
    child = spawn(GAME)
    child.expect_exact("[p]lay")
    os.write(child.child_fd, b"\xe9\x78")
    assert_terminal_is_back(child)
    assert (child.exitstatus, child.before.count("\n"), "UTF-8" in child.before) == (1, 1, True)


@pytest.mark.slow
def test_a_failure_gives_the_terminal_back_and_says_why():
    broken = (
        "import sys; from blackjack.ui.cli import main;"
        "from blackjack.ui.tui.pages.welcome import Welcome;"
        "Welcome.press = lambda *_: 1 / 0; sys.exit(main())"
    )
    child = pexpect.spawn(sys.executable, ["-c", broken], encoding="utf-8", timeout=60)
    answer(child, "[p]lay", "p")
    assert_terminal_is_back(child)
    assert (child.exitstatus, "ZeroDivisionError" in child.before) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize("ignore_sighup", [False, True])
def test_a_closed_terminal_ends_the_process(ignore_sighup):
    child = spawn(GAME, ignore_sighup=ignore_sighup)
    child.expect_exact("[p]lay")
    child.ptyproc.fileobj.close()
    for _ in range(600):
        if not child.isalive():
            return
        time.sleep(0.05)
    child.kill(signal.SIGKILL)
    pytest.fail("the process outlived its terminal")


@pytest.mark.slow
def test_casino_options_need_no_rules_when_a_casino_table_is_remembered():
    refused = spawn("--limits 25-50")
    refused.expect_exact("needs --rules casino")
    assert exit_status(refused) == 2
    for options, question in ("--rules 2D", "your bet"), ("--limits 25-50", "(25 to 50)"):
        child = spawn(f"{options} --players 1")
        answer(child, "[p]lay", "p")
        answer(child, question, "q")
        assert exit_status(child) == 0


@pytest.mark.slow
def test_a_drill_ends_after_its_questions():
    child = spawn("drill true-count --questions 1 --seed 1")
    answer(child, "Your answer", "99\r")
    answer(child, "Wrong", "n")
    assert_terminal_is_back(child)
    assert "0 of 1 right" in child.before

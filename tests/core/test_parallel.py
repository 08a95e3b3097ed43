"""Work that is shared among processes gives what one process would, and leaves none behind."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from blackjack.core import parallel as parallel
from blackjack.core.parallel import all_cores, share_out
from tests.support import run, run_process

QUICK_TABLE = "'1D SPL1 CHARLIE5'"
# Each of two processes says that it has begun, and then works for a while on each task.
BUSY = """
import sys
from blackjack.core import parallel
from blackjack.ui import cli
parallel.cores = lambda: 2
def command():
    with parallel.all_cores():
        task = "import time; print(flush=True); time.sleep(0.2)"
        list(parallel.share_out(exec, [task] * 10_000))
sys.exit(cli.run_safely(command))
"""


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)


def processes_used():
    return set(share_out(eval, ["__import__('os').getpid()"] * 4))


def test_only_the_thread_that_asks_gets_processes():
    assert processes_used() == {os.getpid()}
    with all_cores():
        assert os.getpid() not in processes_used()
        with ThreadPoolExecutor() as pool:
            assert pool.submit(processes_used).result() == {os.getpid()}
    assert processes_used() == {os.getpid()}


def test_results_keep_their_order_and_an_error_is_the_works_own():
    with all_cores():
        assert list(share_out(partial(pow, 2), range(9))) == [2**n for n in range(9)]
        with pytest.raises(ValueError, match="'x'"):
            list(share_out(int, ["1", "x", "3"]))


def test_the_work_of_a_process_that_dies_is_done_here():
    dying = f"3 if __import__('os').getpid() == {os.getpid()} else __import__('os')._exit(1)"
    with all_cores():
        assert list(share_out(eval, ["1", "2", dying, "4"])) == [1, 2, 3, 4]


def test_a_system_that_starts_no_process(monkeypatch):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    with all_cores():
        assert processes_used() == {os.getpid()}


@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_the_processes_end_with_the_command(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BUSY], start_new_session=True, **pipes) as command:
        for _ in range(10):
            command.stdout.readline()
        if ending == "kill":
            command.kill()
        else:
            os.killpg(command.pid, signal.SIGINT)  # As a terminal does.
        _, err = command.communicate(timeout=60)  # The pipes close when the last process ends.
    if ending == "ctrl-c":
        assert (command.returncode, err) == (130, b"\nblackjack: interrupted\n")


@pytest.mark.slow
def test_processes_that_start_afresh_as_on_windows_give_the_same(monkeypatch, tmp_path):
    def indices_with(cores):
        monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path / str(cores)))
        code = (
            "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
            "from blackjack.core import parallel; from blackjack.ui import cli;"
            f"parallel.cores = lambda: {cores}; cli.main()"
        )
        command = [sys.executable, "-c", code]
        return run_process(f"indices --json --rules {QUICK_TABLE}", command=command).json

    assert indices_with(2) == indices_with(1)


@pytest.mark.slow
def test_games_are_judged_alike_in_batches_and_one_by_one(monkeypatch, home, tmp_path):
    run("--players 2 --games 12", "d h h h " * 12)
    copy = shutil.copytree(home, tmp_path / "copy")
    together = run("stats --json").json
    monkeypatch.setenv("BLACKJACK_HOME", str(copy))
    monkeypatch.setattr("blackjack.history.judging._SAVED_AT_ONCE", 2)
    monkeypatch.setattr("blackjack.history.judging._READ_AT_ONCE", 5)
    assert run("stats --json").json == together
    assert (together["games"], together["lab"]["unjudged"]) == (12, 0)

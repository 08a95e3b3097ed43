"""Solved tables are kept between runs, and nothing that befalls the cache changes an answer."""

import os
import resource
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import blackjack
from blackjack import analysis
from blackjack.analysis import cache
from blackjack.analysis.cache import cached, cached_with_progress
from blackjack.casino import Rules
from blackjack.strategy.chart import simple_charts
from tests.support import obey_permissions, run_process

pytestmark = pytest.mark.usefixtures("own_cache")
PACKAGE = Path(blackjack.__file__).parent
QUICK_TABLE = "1D SPL1 CHARLIE5"
LAB_EDGE = "edge --rules lab --json"


def in_a_new_run(question, answer):
    """What the cache gives, if solving would give this answer."""
    cache._answer.cache_clear()
    return cached(question, lambda: answer)


def entries(folder):
    return sorted(folder.glob("*.solved"))


def modules_loaded_by(code):
    script = f"{code}; import sys; print(*sys.modules, file=sys.stderr)"
    return run_process("", command=[sys.executable, "-c", script]).err.split()


def test_an_answer_is_worked_out_once_and_comes_back_exactly():
    assert in_a_new_run("one", (0.1 + 0.2, None)) == [0.1 + 0.2, None]
    assert in_a_new_run("one", "again") == [0.1 + 0.2, None]
    assert in_a_new_run("another", "its own") == "its own"


def test_progress_comes_to_the_whole_either_way():
    def solve(progress):
        progress(0.5)
        progress(0.5)

    shares = []
    for _ in range(2):
        cached_with_progress("one", solve, shares.append)
    assert shares == [0.5, 0.5, 1]


def test_a_refusal_is_not_kept(own_cache):
    for _ in range(2):
        with pytest.raises(analysis.OddsError, match="too few cards"):
            analysis.edge(rules="lab", seen="A23456789" * 4 + "T" * 13)
    assert entries(own_cache) == []


def test_any_damage_is_mended(own_cache):
    in_a_new_run("one", 125)
    (entry,) = entries(own_cache)
    whole = entry.read_bytes()
    cut_short = [whole[:length] for length in range(len(whole))]
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(len(whole))]
    for damaged in [*cut_short, *flipped, whole + b"0", b"\xff" * 100_000]:
        entry.write_bytes(damaged)
        assert in_a_new_run("one", 125) == 125
        assert entry.read_bytes() == whole


def test_an_entry_in_anothers_place_is_not_believed(own_cache):
    in_a_new_run("one", 1)
    in_a_new_run("two", 2)
    shutil.copyfile(*entries(own_cache))
    assert [in_a_new_run("one", 1), in_a_new_run("two", 2)] == [1, 2]


def test_a_file_in_the_folders_place_is_left_alone(own_cache):
    own_cache.write_text("mine")
    assert cached("one", lambda: 1) == 1
    assert cached("one", lambda: "solved again") == 1
    assert own_cache.read_text() == "mine"


def test_the_size_is_bounded_and_the_unused_go_first(own_cache, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 10)
    in_a_new_run("in use", "first")
    (own_cache / "notes.txt").write_text("mine")
    for number in range(30):
        for file in own_cache.iterdir():  # A minute passes.
            os.utime(file, (0, file.stat().st_mtime - 60))
        assert in_a_new_run("in use", "again") == "first"
        in_a_new_run(number, "first")
        assert len(entries(own_cache)) <= 10
    assert [in_a_new_run(29, "again"), in_a_new_run(0, "again")] == ["first", "again"]
    assert (own_cache / "notes.txt").read_text() == "mine"


def test_an_answer_that_is_too_large_is_given_but_not_kept(own_cache):
    large = "x" * cache.LARGEST_ENTRY
    assert in_a_new_run("one", large) == large
    assert entries(own_cache) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_the_usual_folder_is_the_users_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("BLACKJACK_CACHE", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache.cache_folder() == str(tmp_path / "blackjack-lab")


@pytest.mark.slow
def test_each_thing_that_an_answer_rests_on_is_in_its_question():
    rules = Rules.parse(QUICK_TABLE)
    charts = simple_charts(rules)
    values = [analysis.chart_value(rules, chart).ev for chart in charts.values()]
    values += [analysis.chart_value(rules, charts["dealer"], seen).ev for seen in ("5", "55")]
    assert len(set(values)) == 5
    rates = [analysis.decision_rates(rules, charts[name]) for name in ("dealer", "never-bust")]
    assert rates[0] != rates[1]


@pytest.mark.slow
def test_indices_go_by_the_tags_and_the_cut_card(own_cache):
    def found(penetration, count):
        return analysis.indices(rules=f"{QUICK_TABLE} {penetration}", count=count)

    usual = found("75%", "hi-lo")
    assert usual.indices != found("50%", "hi-lo").indices
    assert usual.indices != found("75%", "zen").indices
    same_tags = found("75%", "2-6:1,T:-1,A:-1")
    assert (same_tags.indices, same_tags.count[:4]) == (usual.indices, "tags")
    assert len(entries(own_cache)) == 4  # They share one chart.


@pytest.mark.slow
def test_changed_code_does_not_find_the_old_answers(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "blackjack")
    before = run_process(LAB_EDGE, cwd=tmp_path).json  # With -m, the current folder comes first.
    dealer = copy / "analysis" / "calculator" / "dealer.py"
    dealer.write_text(dealer.read_text().replace("total > 21", "total >= 21"))
    assert run_process(LAB_EDGE, cwd=tmp_path).json["ev"] > before["ev"]


@pytest.mark.slow
def test_all_the_code_that_solves_is_in_the_key():
    solve = f"from blackjack import analysis; analysis.indices(rules='{QUICK_TABLE}')"
    loaded = [name for name in modules_loaded_by(solve) if name.startswith("blackjack")]
    assert "blackjack.analysis.calculator.splits" in loaded
    in_key = {file for pattern in cache.SOURCES for file in PACKAGE.glob(pattern)}
    for name in loaded:
        path = PACKAGE.parent.joinpath(*name.split("."))
        assert {path.with_suffix(".py"), path / "__init__.py"} & in_key, name


def no_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (70, 70))  # The write fails just after the checksum.


@pytest.mark.slow
def test_a_read_only_or_full_disk_changes_nothing(own_cache):
    own_cache.mkdir(mode=0o500)
    read_only = run_process(LAB_EDGE, preexec_fn=obey_permissions).json
    assert entries(own_cache) == []
    own_cache.chmod(0o700)
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    full = run_process(LAB_EDGE, preexec_fn=no_room, env=quiet).json
    assert [entry.stat().st_size for entry in entries(own_cache)] == [70]
    assert read_only == full == run_process(LAB_EDGE).json


@pytest.mark.slow
def test_runs_that_share_a_full_cache_get_their_own_answers():
    script = """
from blackjack.analysis import cache
cache.MOST_ENTRIES = 10
for step in range(1500):
    cache._answer.cache_clear()
    number = step * step % 23
    assert cache.cached(number, lambda: [number] * 3000) == [number] * 3000
"""
    with ThreadPoolExecutor() as pool:
        runs = pool.map(lambda _: run_process("", command=[sys.executable, "-c", script]), "ab")
    assert list(runs) == [(0, "", "")] * 2


@pytest.mark.slow
@pytest.mark.parametrize("command", ["edge", "chart", "indices", "counts"])
def test_a_second_run_prints_the_same_without_the_calculator(command):
    arguments = [command, "--rules", QUICK_TABLE]
    importing = [sys.executable, "-X", "importtime", "-m", "blackjack", *arguments]
    first, second = (run_process("", command=importing) for _ in range(2))
    assert (first.status, first.out) == (0, second.out)
    assert "numpy" in first.err
    assert "numpy" not in second.err

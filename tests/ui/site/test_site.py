"""The static site, built once and used as a person would. One file, so that one build serves."""

import gzip
import os
import runpy
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.history.test_history import stored
from tests.support import DATA, ROOT, outcome, records, run
from tests.ui.server.browsing import CHROMIUM, PHONE, Tab
from tests.ui.server.conftest import chromium as chromium
from tests.ui.server.engines import firefox, webkit
from tests.ui.site import tallies
from tests.ui.site.hosting import Host

pytestmark = pytest.mark.slow

SPLIT = "?rules=casino&players=1&bet=10&pace=0&cards=8S+7H+8D+KC+3C+QD+JH&utm_source=a"
LAB = "?players=1&pace=0"
INSTALLED = "() => navigator.serviceWorker.controller"
IN_THE_SITES_PYTHON = """async (source) => {
    const folder = new URL("../../site/js/", document.querySelector("script").src);
    const { addLibraries, download, startPython } = await import(`${folder}python.js`);
    const python = await startPython();
    addLibraries(python, await download("libraries.zip"));
    return python.runPython(source);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "scripts/site/build.py", folder], check=True)
    return folder


@pytest.fixture
def host(site, tmp_path):
    host = Host(tmp_path, site)
    yield host
    host.stop()


@pytest.fixture
def phone(chromium, host, tmp_path):
    """Starts a browser that keeps its storage from one start to the next, and gives its tab."""
    tabs = []

    def start(query=""):
        context = chromium.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=CHROMIUM,
            viewport={"width": PHONE[0], "height": PHONE[1]},
        )
        tabs.append(Tab.in_context(context, host.address + query))
        return tabs[-1]

    yield start
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


def kill(tab):
    session = tab.page.context.browser.new_browser_cdp_session()
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)


def export(tab, path, button="Export a backup"):
    tab.go("backup")
    with tab.page.expect_download() as download:
        tab.press(button)
    download.value.save_as(path)


def bring_in(tab, path):
    tab.page.get_by_label("Import a backup").set_input_files(path)


def test_a_link_shows_a_hand_without_numpy_and_the_kernel_tallies_as_it_does_here(phone, host):
    host.withheld.append("libraries.zip")
    tab = phone(SPLIT)
    tab.press("Deal", "Split", "Double", "Stand")
    tab.sees("1,030")
    assert tab.faults() == []

    host.withheld.clear()
    source = Path(tallies.__file__).read_text("utf-8")
    setting = "from blackjack.ui.site import solved; from blackjack.core.handing_over import doer"
    source += f"\n{setting}; doer.set(solved.look_up_or_do)\n'|'.join(digests())"
    assert tab.page.evaluate(IN_THE_SITES_PYTHON, source).split("|") == list(tallies.digests())
    assert all(path.startswith("/any%20path/") for path in host.asked)


def test_offline_it_survives_a_kill_teaches_and_simulates(phone, host, tmp_path):
    tab = phone(LAB)
    tab.page.wait_for_function(INSTALLED)
    host.withheld.append("")  # Every file.
    tab.press("Deal")
    tab.can_press("Hold")
    cards = tab.cards("#felt")
    kill(tab)

    tab = phone("?pace=0")
    tab.press("Yes")
    tab.can_press("Hold")
    assert tab.cards("#felt") == cards

    # It would take many minutes. Taps are answered meanwhile, and Stop ends it.
    tab.page.evaluate("location.hash = '#/simulate?rounds=100B'")
    tab.page.wait_for_function("() => document.querySelector('.waiting progress')?.value > 0")
    tab.page.locator("#known-people").evaluate("list => list.replaceChildren()")
    tab.press("Player 1")
    tab.page.locator("#known-people button").wait_for()
    tab.press("Close", "Stop")
    tab.sees("Stopped")
    tab.go("tables")
    tab.page.get_by_role("link", name="Back to the table").click()
    tab.press("Hold")
    tab.can_press("Deal")

    tab.page.evaluate("location.hash = '#/simulate?rounds=1M&seed=1&unit=x'")
    tab.sees("Bet unit: ")
    tab.go("simulate?rounds=1M&seed=1")
    tab.sees("From 1,000,000 rounds")
    tab.go("stats")
    tab.sees("Where the result came from")
    tab.go("chart?rules=4D")  # No preset, so the second worker solves it.
    tab.sees("Basic strategy for your table")
    tab.go("course")
    tab.press("Next lesson")
    tab.sees("Beat the dealer")

    export(tab, tmp_path / "backup")
    assert run(f"history --import {tmp_path / 'backup'}").status == 0
    (game,) = stored()
    (own, *_), dealer = [hand["cards"] for hand in game["seats"][0]["hands"]], game["dealer"]
    dealt = " ".join([own[0], dealer["cards"][0], own[1], *dealer["cards"][1:]])
    options = f"--cards '{dealt}' --dealer-draws {game['dealer_draws']} --log {tmp_path / 'log'}"
    assert run(f"--players 1 --games 1 {options}", "h").status == 0
    assert outcome(records(tmp_path / "log")[0]) == outcome(game)


def test_an_import_a_second_tab_an_update_and_full_storage(phone, host, site, tmp_path):
    tab = phone(LAB)
    tab.press("Deal", "Hold")
    tab.can_press("Deal")
    tab.go("backup")
    assert tab.faults() == []
    newer = shutil.copy(DATA / "history-format-4.sqlite3", tmp_path / "newer")
    with closing(sqlite3.connect(newer)) as db:
        db.execute("PRAGMA user_version = 99")
    for path, cause in (ROOT / "README.md", "is no backup"), (newer, "from a newer version"):
        bring_in(tab, path)
        tab.sees(cause)
    bring_in(tab, DATA / "history-format-1.sqlite3")
    tab.sees("Everyone's past games", "Game 2")
    export(tab, tmp_path / "replaced", "Download replaced")
    run(f"history --import {tmp_path / 'replaced'}")
    assert len(stored()) == 1

    second = Tab.in_context(tab.page.context, host.address + LAB)
    second.page.get_by_text("open in another tab").wait_for()
    tab.page.close()
    tab = second
    tab.press("Deal")
    tab.can_press("Hold")

    tab.page.wait_for_function(INSTALLED)
    host.publish(next_version(site, tmp_path / "next"))
    tab.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => 0)")
    while not tab.page.evaluate("navigator.serviceWorker.ready.then((each) => !!each.waiting)"):
        tab.page.wait_for_timeout(100)
    assert tab.button("Update").count() == 0
    tab.press("Hold", "Update")
    tab.page.locator("body.next-version").wait_for()
    export(tab, tmp_path / "whole")
    run(f"history --import {DATA / 'history-format-1.sqlite3'}")
    old_games = stored()
    run(f"history --import {tmp_path / 'whole'}")
    assert stored()[:-1] == old_games
    assert len(tab.page.evaluate("caches.keys()")) == 1

    session = tab.page.context.new_cdp_session(tab.page)
    origin = tab.page.evaluate("origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.follow("Play")
    tab.press("Deal")
    tab.page.get_by_text("storage is full").wait_for()
    tab.can_press("Hold")


def next_version(site, folder):
    shutil.copytree(site, folder)
    (files,) = [path for path in folder.iterdir() if path.is_dir()]
    with (files / "browser/js/main.js").open("a") as script:
        script.write('document.body.classList.add("next-version");')
    runpy.run_path(str(ROOT / "scripts/site/pages.py"))["write_pages"](files)
    return folder


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_hand_comes_back_in_other_browsers(start, host, tmp_path):
    (tmp_path / "home").mkdir()
    with start(tmp_path / "home") as browser:
        browser.open(host.address + LAB)
        browser.press("Deal")
        browser.sees("you have")
        browser.open(host.address + "?pace=0")
        browser.press("Yes", "Hold")
        browser.sees("of 1")


def test_it_is_15_megabytes_at_most(site):
    sizes = [len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*") if path.is_file()]
    assert sum(sizes) <= 15_000_000

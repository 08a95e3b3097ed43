"""The site that `make site` has built, beside `blackjack web` and the native simulator."""

import gzip
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measuring import CHROMIUM, cost_of, in_turn, main, ours, report
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from web import PHONE, TAP, TAPS, serving

SITE = Path(__file__).parent.parent / "site"
CASINO = "rules=casino&players=1&bet=1&pace=0"
SHORT, LONG = 10**7, 3 * 10**8  # Rounds. The difference of the two runs leaves out the start-up.


def time_to_first_question(context: BrowserContext, address: str | None) -> float:
    """Without an address, from the command that starts the server."""
    with context.new_page() as page:
        start = time.perf_counter()

        def wait(at: str) -> float:
            page.goto(at)
            page.locator("#main button:enabled").first.wait_for()
            return time.perf_counter() - start

        if address:
            return wait(f"{address}?{CASINO}")
        with serving("--rules casino --players 1 --bet 1 --pace 0") as (served, _):
            return wait(served)


def simulation_seconds(page: Page, rounds: int) -> float:
    start = time.perf_counter()
    page.evaluate(f"location.hash = '#/simulate?rounds={rounds}&seed={time.time_ns() % 10**9}'")
    page.get_by_text(f"From {rounds:,} rounds").wait_for()
    return time.perf_counter() - start


def native_seconds(rounds: int) -> float:
    return cost_of(ours(f"simulate --rounds {rounds} --threads 1")).seconds


def megabytes_of_the_page(browser: Browser) -> float:
    """What the renderers hold alone, with their share of what Chromium's processes share."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    sizes = []
    for process in processes:
        if process["type"] == "renderer":
            memory = Path(f"/proc/{process['id']}/smaps_rollup").read_text()
            sizes.append(int(re.search(r"Pss:\s*(\d+)", memory)[1]) / 1000)
    return max(sizes)


def measure_play(context: BrowserContext, address: str) -> None:
    with context.new_page() as page:
        page.goto(f"{address}?{CASINO}")
        page.locator("#main button:enabled").first.wait_for()
        times = []
        for _ in range(TAPS):
            times.append(page.evaluate(TAP))
            time.sleep(0.3)
        report("A tap, median ms", statistics.median(times), at_most=100)
        report("The slowest tap, ms", max(times))
        rounds = 0
        while rounds < 1000:
            rounds += "Deal" in page.locator("#main button").last.inner_text()
            page.evaluate(TAP)
        report("Memory after 1,000 rounds, MB", megabytes_of_the_page(context.browser), at_most=300)


def measure_simulator(context: BrowserContext, address: str) -> None:
    with context.new_page() as page:
        page.goto(address)
        simulation_seconds(page, 1000)
        native_seconds(1000)
        site, native = in_turn(
            3,
            lambda: simulation_seconds(page, LONG) - simulation_seconds(page, SHORT),
            lambda: native_seconds(LONG) - native_seconds(SHORT),
        )
        report("The site's simulator, million rounds a second", (LONG - SHORT) / site / 1e6)
        report("Its speed over the native one's", native / site, at_least=0.5)
        report("Memory with the second worker, MB", megabytes_of_the_page(context.browser))


def measure() -> None:
    files = [path for path in SITE.rglob("*") if path.is_file()] or sys.exit("Run make site first.")
    size = sum(len(gzip.compress(path.read_bytes())) for path in files)
    report("All files, gzipped, MB", size / 1e6, at_most=15)
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "-d", SITE]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as host, sync_playwright() as playwright:
        try:
            address = re.search(r"http://[^)]+", host.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            context = browser.new_context(viewport=PHONE)
            context.set_default_timeout(120_000)
            with context.new_page() as page:
                page.goto(address)
                page.wait_for_function("() => navigator.serviceWorker.controller")
            site, served = in_turn(
                5,
                lambda: time_to_first_question(context, address),
                lambda: time_to_first_question(context, None),
            )
            report("Installed, to the first question, s", site)
            report("That over the time of `blackjack web`", site / served, at_most=4)
            measure_play(context, address)
            measure_simulator(context, address)
        finally:
            host.terminate()


if __name__ == "__main__":
    main(measure)

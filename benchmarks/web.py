"""The browser: the time to its first page and to a tap's answer, and the server's memory."""

import json
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from measuring import CHROMIUM, main, ours, report
from playwright.sync_api import Browser, sync_playwright
from websockets.sync.client import connect

PHONE = {"width": 360, "height": 640}
TAPS = 60
TABLES = {
    "The lab, four players": "--players 4",
    "A casino, alone": "--rules casino --players 1 --computers 0 --bet 10",
    "Seven seats with --train": "--rules casino --players 2 --computers 5 --bet 10 --train",
}
# From the tap until the frame that has the next question's buttons has been drawn.
TAP = """async () => {
    const buttons = [...document.querySelectorAll("#main button")];
    const tapped = buttons.at(-1);  // Deal, Hold, Stand or No.
    const start = performance.now();
    tapped.click();
    const frame = () => new Promise(requestAnimationFrame);
    while (tapped.isConnected || !document.querySelector("#main button:enabled")) await frame();
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
}"""
BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


@contextmanager
def serving(arguments: str) -> Iterator[tuple[str, int]]:
    """Gives the address and the process's number."""
    command = ours(f"web --port 0 --no-browser {arguments}")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()


def first_page(browser: Browser) -> tuple[float, int]:
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        start = time.perf_counter()
        with serving("--no-save") as (address, _):
            page.goto(address)
            page.get_by_role("button", name="Play: Lab game").wait_for()
            return time.perf_counter() - start, page.evaluate(BYTES)


def taps(browser: Browser, table: str) -> list[float]:
    with (
        serving(f"{table} --pace 0") as (address, _),
        browser.new_context(viewport=PHONE) as context,
    ):
        page = context.new_page()
        page.goto(address)
        page.locator("#main button:enabled").first.wait_for()
        times = []
        for _ in range(1 + TAPS):
            times.append(page.evaluate(TAP))
            time.sleep(0.3)  # A person's least time to think, in which cards come to rest.
        return times


def memory_over_rounds(marks: list[int]) -> Iterator[float]:
    """In MB, after each number of saved rounds."""
    with serving("--rules casino --players 1 --computers 0 --bet 1 --bankroll 100000") as served:
        address, process = urlsplit(served[0]), served[1]
        connection = HTTPConnection(address.netloc)
        headers = {"Authorization": f"Bearer {address.query.removeprefix('token=')}"}

        def post(action: str, **fields: object) -> dict:
            connection.request("POST", f"/_/{action}", urlencode(fields), headers)
            return json.loads(connection.getresponse().read())

        def take_news() -> dict:
            while "prompt" not in (news := json.loads(socket.recv())):
                pass
            return news

        with connect(f"ws://{address.netloc}/_/watch?{address.query}", proxy=None) as socket:
            table, rounds = take_news(), 0
            while rounds <= marks[-1]:
                if table["prompt"]["kind"] == "play":
                    if rounds in marks:
                        status = Path(f"/proc/{process}/status").read_text()
                        yield int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000
                    rounds += 1
                answer = [each["answer"] for each in table["buttons"] if each["is_main"]][-1]
                post("answer", flow="table", answer=answer, number=table["prompt"]["number"])
                table = take_news()


def measure() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        seconds, sizes = zip(*(first_page(browser) for _ in range(7)), strict=True)
        report("The command to the first page, s", statistics.median(seconds), at_most=1.5)
        report("The first page, kB", max(sizes) / 1000, at_most=300)
        for name, table in TABLES.items():
            first, *times = taps(browser, table)
            report(f"{name}: a tap, median ms", statistics.median(times), at_most=100)
            report(f"{name}: the slowest tap, ms", max(times))
            report(f"{name}: the first deal, ms", first)
    early, late = memory_over_rounds([1_000, 10_000])
    report("Memory after 1,000 rounds, MB", early)
    report("Memory after 10,000 rounds, MB", late)
    report("Growth of memory", late / early, at_most=1.1)


if __name__ == "__main__":
    main(measure)

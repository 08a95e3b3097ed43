"""Four guests at one table: the time until a move shows on all pages, and the server's memory."""

import json
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from measuring import CHROMIUM, main, ours, report
from playwright.sync_api import Browser, sync_playwright
from websockets.sync.client import connect

PHONE = {"width": 360, "height": 640}
NAMES = "Ada", "Ben", "Cat", "Dan"
MOVES = 40
EVENING = f"--rules casino --names {','.join(NAMES)} --bet 1 --bankroll 100000 --evening 20000"
# Notes when the frame that has a new felt has been drawn. All pages share the computer's clock.
FOLLOW_FELT = """() => new MutationObserver(() => {
    requestAnimationFrame(() => setTimeout(() => { window.drawnAt ||= Date.now(); }));
}).observe(document.querySelector("#felt"), { childList: true })"""
TAP = """() => {
    const start = Date.now();
    [...document.querySelectorAll("#main button")].at(-1).click();  // Stand, No or Deal.
    return start;
}"""


@contextmanager
def serving() -> Iterator[tuple[str, str, int]]:
    """Gives the host's address, the guests', and the process's number."""
    command = ours(f"web --port 0 --no-browser --pace 0 {EVENING}")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            host, guests = (re.search(r"http\S+", server.stdout.readline())[0] for _ in range(2))
            yield host, guests, server.pid
        finally:
            server.terminate()


def moves(browser: Browser) -> list[float]:
    with serving() as (hosts_address, invitation, _), ExitStack() as contexts:
        pages = []
        for name in ("", *NAMES):
            page = contexts.enter_context(browser.new_context(viewport=PHONE)).new_page()
            page.goto(invitation if name else hosts_address)
            if name:
                page.get_by_role("button", name=name).click()
            page.locator("#flow").wait_for()
            page.evaluate(FOLLOW_FELT)
            pages.append(page)
        times: list[float] = []
        while len(times) < MOVES:
            time.sleep(0.5)  # A person's least time to think, in which cards come to rest.
            mover = next(page for page in pages if page.locator("#main button").count())
            for page in pages:
                page.evaluate("window.drawnAt = 0")
            start = mover.evaluate(TAP)
            time.sleep(0.3)  # Or to ask the pages would slow them.
            drawn = [page.wait_for_function("() => window.drawnAt").json_value() for page in pages]
            if mover is not pages[0]:
                times.append(max(drawn) - start)
        return times


def memory_over_rounds(marks: list[int]) -> Iterator[float]:
    """In MB, after each number of saved and graded rounds."""
    with serving() as (hosts_address, invitation, process), ExitStack() as open_sockets:
        place = urlsplit(hosts_address).netloc
        connection = HTTPConnection(place)
        tokens = {name: f"{invitation.partition('=')[2]}.{name * 8}" for name in NAMES}
        tokens[""] = hosts_address.partition("=")[2]

        def post(name: str, action: str, /, **fields: object) -> None:
            headers = {"Authorization": f"Bearer {tokens[name]}"}
            connection.request("POST", f"/_/{action}", urlencode(fields), headers)
            response = connection.getresponse()
            text = response.read()
            assert response.status == 200, text

        def next_question(name: str, answered: int) -> dict:
            while True:
                news = json.loads(sockets[name].recv())
                if news.get("prompt", {}).get("number", 0) > answered:
                    return news

        for name in NAMES:
            post(name, "join", name=name)
        sockets = {
            name: open_sockets.enter_context(
                connect(f"ws://{place}/_/watch?token={token}", proxy=None)
            )
            for name, token in tokens.items()
        }
        number = rounds = 0
        while rounds <= marks[-1]:
            tables = {name: next_question(name, number) for name in tokens}
            name, table = next(each for each in tables.items() if each[1]["buttons"])
            if table["prompt"]["kind"] == "play":
                if rounds in marks:
                    status = Path(f"/proc/{process}/status").read_text()
                    yield int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000
                rounds += 1
            number = table["prompt"]["number"]
            answer = [each["answer"] for each in table["buttons"] if each["is_main"]][-1]
            post(name, "answer", flow="table", answer=answer, number=number)


def measure() -> None:
    with sync_playwright() as playwright:
        times = moves(playwright.chromium.launch(executable_path=CHROMIUM))
    report("A guest's move on all five pages, median ms", statistics.median(times), at_most=150)
    report("The slowest move, ms", max(times))
    # The calculator's caches, which are bounded, fill up over the first thousands of rounds.
    early, middle, late = memory_over_rounds([1_000, 5_000, 10_000])
    report("Memory after 1,000 rounds, MB", early)
    report("Memory after 5,000 rounds, MB", middle)
    report("Memory after 10,000 rounds, MB", late)
    report("Growth of memory", late / early, at_most=1.1)


if __name__ == "__main__":
    main(measure)

"""Drives Firefox and WebKit, as Debian packages them. Playwright drives only its own builds."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

_PATIENCE = 60  # Seconds.
_CENTRE_OF_BUTTON = """(name => {
    const named = [...document.querySelectorAll("button:enabled, a")].find(each =>
        each.offsetParent && (each.getAttribute("aria-label") ?? each.textContent)
            .trim().replace(/\\s+/g, " ").startsWith(name));
    named?.scrollIntoView({ block: "center" });
    const box = named?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
})"""


def wait_for(find, what):
    deadline = time.monotonic() + _PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"{what} did not come"
        time.sleep(0.05)
    return found


@contextmanager
def running(command, **options):
    """The browser's helpers are ended with it."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Browser:
    """A kind of browser fills in `open`, `evaluate` and `act`."""

    _last_place = None

    def text(self):
        return self.evaluate("document.querySelector('main')?.innerText ?? ''")

    def sees(self, *texts):
        for text in texts:
            wait_for(lambda text=text: text.lower() in self.text().lower(), repr(text))

    def can_press(self, name):
        return self.evaluate(f"{_CENTRE_OF_BUTTON}({json.dumps(name)})")

    def press(self, *names):
        """With the mouse, so that a button that is covered or off the screen is not pressed."""
        for name in names:
            x, y = wait_for(lambda name=name: self.can_press(name), f"the button {name!r}")
            pause = 700 if (x, y) == self._last_place else 0  # Or they would be a double click.
            self._last_place = x, y
            steps = [
                {"type": "pause", "duration": pause},
                {"type": "pointerMove", "x": x, "y": y},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            ]
            self.act([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Browser):
    """Over WebDriver BiDi."""

    def __init__(self, connection):
        self._connection, self._numbers = connection, count(1)
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
        size = {"width": 360, "height": 640}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def _call(self, method, **params):
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv(_PATIENCE))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address):
        self._call("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, script):
        found = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({script}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        return json.loads(found["result"]["value"])

    def act(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)


class WebKit(Browser):
    """Over WebDriver."""

    def __init__(self, port):
        self._port, self._session = port, ""
        (program,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self._session = "/" + self._call("", capabilities={"alwaysMatch": options})["sessionId"]

    def _call(self, path, **fields):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)
        try:
            connection.request("POST", f"/session{self._session}{path}", json.dumps(fields))
            response = connection.getresponse()
            reply = json.load(response)
        finally:
            connection.close()
        assert response.status == 200, reply
        return reply["value"]

    def open(self, address):
        self._call("/url", url=address)

    def evaluate(self, script):
        return self._call("/execute/sync", script=f"return {script}", args=[])

    def act(self, actions):
        self._call("/actions", actions=actions)


@contextmanager
def firefox(folder):
    log = folder / "log"
    command = ["firefox-esr", "--headless", "--remote-debugging-port=0", "--profile", str(folder)]
    with (
        log.open("w") as file,
        running(command, stderr=file, env=os.environ | {"HOME": str(folder)}),
    ):
        address = wait_for(lambda: re.search(r"ws://\S+\n", log.read_text()), "Firefox")[0]
        with connect(f"{address.strip()}/session", proxy=None) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    environment = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)}
    with running(command, stderr=subprocess.DEVNULL, env=environment):
        wait_for(is_listening, "WebKit")
        yield WebKit(port)

"""Opens the port, says where it is, and serves until Ctrl-C."""

import asyncio
import threading
import webbrowser
from collections.abc import Sequence
from types import FrameType
from typing import NamedTuple

import uvicorn

from blackjack.app.app import App
from blackjack.app.flows.table import TableFlow
from blackjack.app.invitation import Invitation
from blackjack.core.errors import Failure
from blackjack.reports.figures import needs_ascii
from blackjack.ui.server.guard import Guard
from blackjack.ui.server.network import LOOPBACK, lan_addresses, listen
from blackjack.ui.server.routes import LONGEST_REQUEST, make_routes
from blackjack.ui.server.threads import ThreadedApp

_NOT_ENCRYPTED = (
    "The traffic is not encrypted. Anyone who can watch this network can see your games and play\n"
    "as you, so use --lan only on a network that you trust."
)


class Ending(NamedTuple):
    last_words: list[str]  # For the terminal.
    is_still_working: bool  # Whether a job has not yet heeded its stop.


def serve(
    flow: TableFlow, warnings: list[str], port: int | None, opens_browser: bool, on_lan: bool
) -> Ending:
    """`warnings` are shown as the store adds them."""
    neighbours = lan_addresses() if on_lan else []
    if on_lan and not neighbours:
        raise Failure("--lan found no local network: connect this computer to the phone's Wi-Fi")
    with listen(port, neighbours) as listener:
        port = listener.getsockname()[1]
        nearest = neighbours[0] if neighbours else LOOPBACK
        invitation = Invitation(f"http://{nearest}:{port}", reaches_phones=on_lan)
        app = ThreadedApp(flow, warnings, invitation)
        app.in_turn(App.open)
        hosts = [LOOPBACK, "localhost", *neighbours]
        guard = Guard(make_routes(app), hosts, port, invitation)
        server = _Server(guard)
        _announce(guard, neighbours)
        if opens_browser:  # A browser for the terminal would not return until it is closed.
            address = guard.one_time_address(LOOPBACK)
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        asyncio.run(server.serve([listener]))
    return Ending(app.in_turn(App.close), app.jobs_running > 0)


def _announce(guard: Guard, neighbours: Sequence[str]) -> None:
    print(f"Blackjack is at {guard.address(LOOPBACK)}")
    for host in neighbours or [LOOPBACK]:
        print(f"Guests join at {guard.guests_address(host)}")
    if neighbours:
        print("Their code to scan is on the page, under Play with friends.")
        print("\nOn your own phone, as the host, scan this code, or open:")
        for neighbour in neighbours:
            print(f"  {guard.address(neighbour)}")
        _print_code(guard.address(neighbours[0]))
        print(_NOT_ENCRYPTED)
    else:
        print("For guests on their own phones, start with --lan.")
    print("Whoever has your address can play as you. Ctrl-C stops the program.", flush=True)


def _print_code(address: str) -> None:
    import segno

    segno.make_qr(address).terminal(compact=not needs_ascii(asked=False), border=2)


class _Server(uvicorn.Server):
    def __init__(self, app: Guard) -> None:
        config = uvicorn.Config(
            app,
            ws="websockets-sansio",
            ws_max_size=LONGEST_REQUEST,
            lifespan="off",
            log_level="error",
            server_header=False,
            proxy_headers=False,
            limit_concurrency=200,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C is the usual way to end, so it is not raised again as an interruption."""
        self.should_exit = True

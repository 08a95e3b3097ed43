"""Gives the app one request at a time, and runs its slow work on threads."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from blackjack.app.app import App
from blackjack.app.flows.table import TableFlow
from blackjack.app.invitation import Invitation
from blackjack.app.requests import Fields, Request, Response

Outcome = TypeVar("Outcome")

_PATIENCE = 0.1  # Seconds that a request waits for its page, before it is told the progress.


class ThreadedApp:
    """Any thread may call it."""

    def __init__(self, table: TableFlow, warnings: list[str], invitation: Invitation) -> None:
        self._turn = threading.Condition()
        self.jobs_running = 0
        self._app = App(table, self, warnings, invitation)

    def in_turn(self, act: Callable[[App], Outcome]) -> Outcome:
        with self._turn:
            return act(self._app)

    def handle(self, request: Request) -> Response:
        deadline = time.monotonic() + _PATIENCE
        with self._turn:
            response = self._app.handle(request)
            while "job" in response and (time_left := deadline - time.monotonic()) > 0:
                self._turn.wait(time_left)
                asked_again = request._replace(
                    action="job", fields=Fields(job=str(response["job"]))
                )
                response = self._app.handle(asked_again)
            return response

    def start(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        """As the app's `Runner`."""

        def run() -> None:
            work()
            with self._turn:
                self.jobs_running -= 1
                self._turn.notify_all()
                then()

        self.jobs_running += 1
        threading.Thread(target=run, daemon=True).start()

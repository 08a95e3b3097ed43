"""Starts the app, and gives the terminal back however it ends."""

import gc
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack.app.flows.table import TableFlow
from blackjack.core.errors import Failure
from blackjack.ui.tui.pages.welcome import Welcome
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page

if TYPE_CHECKING:
    from blackjack.app.flows.training import Activity, DrillOptions


def play_app(flow: TableFlow) -> BlackjackApp:
    def first_page(app: BlackjackApp) -> Page:
        welcome = Welcome(app, flow)
        return welcome.table() if flow.options.games else welcome

    return BlackjackApp(flow.options.ascii, first_page)


def warner(app: BlackjackApp, otherwise: Callable[[str], None]) -> Callable[[str], None]:
    """Closing the session may warn too, once the screen has gone."""

    def warn(text: str) -> None:
        if app.is_running:
            app.warn(text)
        else:
            otherwise(text)

    return warn


def training_app(activity: "Activity", options: "DrillOptions", ascii_only: bool) -> BlackjackApp:
    from blackjack.ui.tui.pages.course import CoursePage
    from blackjack.ui.tui.pages.drills import DrillMenu
    from blackjack.ui.tui.pages.training import TrainingPage

    def first_page(app: BlackjackApp) -> Page:
        if activity.kind == "drill":
            return DrillMenu(app, None, options, [options.name], activity.name)
        back = CoursePage(app, None, options, [options.name]) if activity.kind == "lesson" else None
        return TrainingPage(app, back, activity, options)

    return BlackjackApp(ascii_only, first_page)


def run(app: BlackjackApp) -> None:
    def stop(number: int, frame: object) -> None:
        app.failure = KeyboardInterrupt() if number == signal.SIGINT else SystemExit(128 + number)
        app.exit_from_outside()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    if hasattr(select, "poll"):
        threading.Thread(target=_end_with_terminal, daemon=True).start()
    # A full collection that walks all that was imported holds up a key for tens of ms.
    gc.freeze()
    sys.setswitchinterval(0.0005)  # Or each sum in the background would hold a key up in turn.
    app.run()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for text in app.warnings:
        print(f"blackjack: warning: {text}", file=sys.stderr)
    if isinstance(app.failure, Exception) and not isinstance(app.failure, Failure):
        raise Failure(f"the full screen failed ({app.failure!r}); try --plain")
    if app.failure:
        raise app.failure
    for words in app.farewell:
        words()


def _end_with_terminal() -> None:
    """Where the hang-up signal is ignored, Textual would read a dead terminal for ever."""
    watch = select.poll()
    watch.register(0, 0)
    if any(event & select.POLLHUP for _, event in watch.poll()):
        os._exit(128 + signal.SIGHUP)

"""`blackjack [play]`."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing

from blackjack import __version__
from blackjack.app.flows.table import TableFlow
from blackjack.reports.figures import is_terminal
from blackjack.ui.cli import COMMANDS
from blackjack.ui.cli.options import PLAIN, Parser
from blackjack.ui.cli.output import progress_bar, wants_full_screen, warn
from blackjack.ui.cli.table_options import open_session, read_options


def _describe(parser: Parser) -> None:
    width = max(map(len, COMMANDS))
    commands = [f"  {command:<{width}} {job}" for command, job in COMMANDS.items()]
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n".join(
        [
            "At any question, type ? for the rules or q to quit. At a move, type hint.\n",
            "commands (each has its own --help):",
            *commands,
        ]
    )
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    parser.add(PLAIN)


def play(parser: Parser, arguments: list[str]) -> None:
    _describe(parser)
    options, typed = read_options(parser, arguments)
    full_screen = wants_full_screen(typed["plain"])
    # The ledger comes first, and its warnings go to the full screen once there is one.
    warn_of_store: Callable[[str], None] = warn
    session = open_session(options, full_screen, lambda text: warn_of_store(text))
    with closing(session):
        if full_screen:
            from blackjack.ui.tui import launch

            app = launch.play_app(TableFlow(session))
            warn_of_store = launch.warner(app, otherwise=warn)
            launch.run(app)
        else:
            from blackjack.ui.plain import run_flow

            flow = TableFlow(session, is_attended=is_terminal(sys.stdin))
            run_flow(flow, options.ascii, progress_bar)

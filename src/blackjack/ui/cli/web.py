"""`blackjack web`."""

import os
import sys
from contextlib import closing

from blackjack.app.flows.table import TableFlow
from blackjack.core.numbers import whole
from blackjack.history import recall
from blackjack.play.evening import ROUNDS, evening_for
from blackjack.ui.cli.options import Parser, reader
from blackjack.ui.cli.output import warn
from blackjack.ui.cli.table_options import open_session, read_options


def web(parser: Parser, arguments: list[str]) -> None:
    add = parser.add_argument_group("the server").add_argument
    add("--port", type=reader(whole(0, 65_535)), metavar="N", help="0 takes any free port")
    add("--no-browser", action="store_true", help="only print the address")
    add("--lan", action="store_true", help="serve the local network too, with no encryption")
    add(ROUNDS.flag, type=reader(ROUNDS.read), metavar="N", help=ROUNDS.help)
    options, typed = read_options(parser, arguments)
    warnings: list[str] = []  # Those that no page has been sent yet.
    with closing(open_session(options, True, warnings.append)) as session:
        from blackjack.ui.server.launch import serve

        flow = TableFlow(session, deals_on_request=True)
        memory = recall() if options.saves else {}
        if evening := evening_for(session.settings, typed[ROUNDS.name], memory):
            flow.begin_evening(evening)
        ending = serve(flow, warnings, typed["port"], not typed["no_browser"], typed["lan"])
    for text in warnings:
        warn(text)
    print("", *ending.last_words, sep="\n", flush=True)
    if ending.is_still_working:  # Python cannot shut down under the simulator's compiler.
        sys.stderr.flush()
        os._exit(0)

"""`blackjack simulate`."""

import argparse
import json

from blackjack.analysis import Request, SimulationError, Study, read_request
from blackjack.core.errors import printable
from blackjack.core.progress import Cancelled
from blackjack.reports.figures import needs_ascii
from blackjack.reports.simulation import report_lines
from blackjack.strategy.indices import COMPUTED_INDICES
from blackjack.ui.cli.compiling import prepare_kernel
from blackjack.ui.cli.count_options import add_count
from blackjack.ui.cli.options import (
    COMPUTED,
    Parser,
    add_flags,
    add_rules,
    add_strategy,
    read_strategy,
    strategy_words,
)
from blackjack.ui.cli.output import cancelled_by_ctrl_c, progress_bar, warn


def _add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--rounds", required=True, metavar="N", help="such as 1e8 or 100M")
    add_rules(parser)
    add_strategy(parser, "play this, not the computed chart")
    add_count(parser, "hi-lo, if another option needs a count")
    add(
        "--spread",
        help="the best ramp in a range, such as 1-12, or bets by count: 0:0,1:1,2:4,4:2x6,"
        " where 2x6 is two spots of 6",
    )
    add("--leave", metavar="COUNT", help="go to a fresh shoe at this count or lower")
    add("--walk", metavar="MINUTES", help="what a change of table costs (default: 3)")
    add("--indices", metavar="FILE", help=f"play by the count: a file, or {COMPUTED_INDICES}")
    add("--top", metavar="N", help="play by the count: the N best index plays, or all")
    add("--insure", metavar="COUNT", help="insure from this count up")
    add("--computers", metavar="N", help="0 to 6 other players, who play the chart")
    add("--unit", metavar="MONEY", help="the money for a bet of 1")
    add("--speed", metavar="N", help="rounds an hour (default: 100)")
    add("--hours", metavar="N", help="the length of a trip")
    add("--bankroll", metavar="BETS", help="show the risk of losing so many bets of 1")
    add("--money", metavar="MONEY", help="the bankroll in money, in place of --bankroll")
    add("--threads", metavar="N", help="at most one for each core (default: all cores)")
    add("--seed", metavar="N", help="repeat a result, on any thread count")
    add_flags(parser, "--json", "--ascii")


def _read(parser: Parser, options: argparse.Namespace) -> Request:
    given = dict(vars(options))
    if options.strategy is not None:
        given["strategy"] = read_strategy(parser, options.strategy, options.rules)
    notes: list[str] = []  # They wait, so that a refusal is the only line printed.
    try:
        if options.indices == COMPUTED_INDICES or (options.top and not options.indices):
            with progress_bar("Computing indices") as progress:
                request = read_request(given, notes.append, progress)
        else:
            request = read_request(given, notes.append)
    except SimulationError as error:
        parser.error(f"argument --{error}")
    for note in notes:
        warn(printable(note))
    return request


def run(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    options = parser.parse_args(arguments)
    request = _read(parser, options)
    prepare_kernel(request.scenario.rules.game)
    study = Study(request)
    with progress_bar("Simulating") as bar, cancelled_by_ctrl_c(bar) as progress:
        found = study.run_until_cancelled(progress)

    if options.json:
        print(json.dumps(found.as_json()))
    else:
        strategy = printable(strategy_words(options.strategy or COMPUTED))
        print(*report_lines(request, found, strategy, needs_ascii(options.ascii)), sep="\n")
    if found.interrupted:
        raise Cancelled

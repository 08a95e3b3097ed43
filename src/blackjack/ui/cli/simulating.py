"""`blackjack simulate` and `plan`."""

import json

from blackjack.analysis import plan_bets, read_request, run_simulation
from blackjack.analysis.options import PLAN_OPTIONS, SIMULATION_OPTIONS
from blackjack.analysis.planner.checks import check_plan
from blackjack.analysis.strategies import strategy_words
from blackjack.core.errors import printable
from blackjack.core.progress import Cancelled
from blackjack.reports import plan as plan_report, simulation as simulation_report
from blackjack.reports.card import card_html
from blackjack.reports.figures import needs_ascii
from blackjack.ui.cli.cards import card_option, write_card
from blackjack.ui.cli.compiling import prepare_kernel
from blackjack.ui.cli.options import ASCII, JSON, Parser
from blackjack.ui.cli.output import cancelled_by_ctrl_c, progress_bar, warnings_after


def simulate(parser: Parser, arguments: list[str]) -> None:
    parser.add_table(SIMULATION_OPTIONS.values())
    parser.add(JSON, ASCII)
    given = parser.parse_args(arguments)
    options = SIMULATION_OPTIONS.with_values(vars(given))
    with warnings_after() as warn_later, progress_bar("Computing indices") as progress:
        request = read_request(options, warn_later, progress)
    prepare_kernel(options.rules)
    with progress_bar("Simulating") as bar, cancelled_by_ctrl_c(bar) as progress:
        found = run_simulation(request, progress)

    if given.json:
        print(json.dumps(found.as_json()))
    else:
        strategy = printable(strategy_words(getattr(given, "strategy", None)))
        lines = simulation_report.report_lines(request, found, strategy, needs_ascii(given.ascii))
        print(*lines, sep="\n")
    if found.interrupted:
        raise Cancelled


def plan(parser: Parser, arguments: list[str]) -> None:
    card_help = "Write one page to print: chart, tags, bets and rules."
    parser.add_table(PLAN_OPTIONS.values())
    parser.add(card_option(card_help), JSON, ASCII)
    given = parser.parse_args(arguments)
    options = PLAN_OPTIONS.with_values(vars(given))
    check_plan(options)  # To refuse without waiting for the compiler.
    prepare_kernel(options.rules)
    with warnings_after() as warn_later, progress_bar("Planning") as progress:
        found = plan_bets(options, warn_later, progress)

    if given.json:
        print(json.dumps(found.as_json()))
    else:
        print(*map(printable, plan_report.report_lines(found, needs_ascii(given.ascii))), sep="\n")
    if given.card:
        write_card(given.card, card_html(found), says_so=not given.json)

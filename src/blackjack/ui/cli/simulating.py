"""`blackjack simulate` and `plan`."""

import json
import os
from pathlib import Path

from blackjack.analysis import plan_bets, read_request, run_simulation
from blackjack.analysis.options import PLAN_OPTIONS, SIMULATION_OPTIONS
from blackjack.analysis.planner.checks import check_plan
from blackjack.analysis.strategies import strategy_words
from blackjack.core.errors import file_failure, printable, quote
from blackjack.core.options import Option
from blackjack.core.progress import Cancelled
from blackjack.reports import plan as plan_report, simulation as simulation_report
from blackjack.reports.card import CARD_MARK, card_html
from blackjack.reports.figures import needs_ascii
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


def _read_card_path(path: str) -> str:
    """It is checked before the long work. An earlier card may be replaced, but no other file."""
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise ValueError(f"the folder of {quote(path)} does not exist")
    if not path or os.path.isdir(path):
        raise ValueError(f"{quote(path)} is not a file's name, like card.html")
    if os.path.isfile(path):
        try:
            with open(path, "rb") as file:
                start = file.read(1000)
        except OSError as error:
            raise file_failure("read", path, error) from None
        if start and CARD_MARK.encode() not in start:
            raise ValueError(f"{quote(path)} exists and is no card; choose a new name")
    return path


def plan(parser: Parser, arguments: list[str]) -> None:
    card_help = "Write one page to print: chart, tags, bets and rules."
    parser.add_table(PLAN_OPTIONS.values())
    parser.add(Option("Card", card_help, _read_card_path, "FILE.html", name="card"), JSON, ASCII)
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
        try:
            Path(given.card).write_text(card_html(found), "utf-8")
        except OSError as error:
            raise file_failure("write", given.card, error) from None
        if not given.json:
            print(printable(f"Wrote {given.card}. Open it in a browser to print it."))

"""`blackjack trip`."""

import json

from blackjack.analysis import budget_trip, check_trip
from blackjack.analysis.options import TRIP_OPTIONS
from blackjack.reports.budget import report_lines
from blackjack.reports.figures import needs_ascii
from blackjack.ui.cli.compiling import prepare_kernel
from blackjack.ui.cli.options import ASCII, JSON, Parser
from blackjack.ui.cli.output import progress_bar


def trip(parser: Parser, arguments: list[str]) -> None:
    parser.add_table(TRIP_OPTIONS.values())
    parser.add(JSON, ASCII)
    given = parser.parse_args(arguments)
    options = TRIP_OPTIONS.with_values(vars(given))
    check_trip(options)  # To refuse without waiting for the compiler.
    prepare_kernel(options.rules)
    with progress_bar("Dealing trips") as progress:
        found = budget_trip(options, progress)

    if given.json:
        print(json.dumps(found.as_json()))
    else:
        print(*report_lines(options, found, needs_ascii(given.ascii)), sep="\n")

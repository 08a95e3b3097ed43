"""`blackjack plan`."""

import json
import os
from pathlib import Path

from blackjack.analysis import SimulationError, plan_bets, read_goal
from blackjack.core.errors import file_failure, printable, quote
from blackjack.play.options import read_limits
from blackjack.reports.card import CARD_MARK, card_html
from blackjack.reports.figures import needs_ascii
from blackjack.reports.plan import report_lines
from blackjack.strategy.repertoire import USUAL_PLAYS
from blackjack.ui.cli.compiling import prepare_kernel
from blackjack.ui.cli.count_options import add_count
from blackjack.ui.cli.options import Parser, add_flags, add_rules, reader
from blackjack.ui.cli.output import progress_bar, warn


def _add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--money", required=True, help="your bankroll, such as 10000")
    add(
        "--limits",
        required=True,
        type=reader(read_limits),
        metavar="15-500",
        help="the table's least and most bet, for each spot",
    )
    add("--risk", help="the chance of ever losing it all that you accept (default: 5%%)")
    add("--chip", metavar="MONEY", help="bets are whole chips of this size (default: 5)")
    add("--spots", metavar="N", help="play at most so many, up to 3 (default: 1)")
    add("--max-spread", metavar="N", help="the largest total bet over the least (default: any)")
    add_rules(parser, offers_lab=False)
    add_count(parser)
    add("--indices", metavar="FILE", help="your own index plays, in place of the computed ones")
    add("--top", metavar="N", help=f"the N best index plays, or all (default: {USUAL_PLAYS})")
    add("--computers", metavar="N", help="0 to 6 other players, who play the chart")
    add("--speed", metavar="N", help="rounds an hour (default: 100)")
    add("--walk", metavar="MINUTES", help="what a change of table costs (default: 3)")
    add("--hours", metavar="N", help="also show the risk and the range of a trip this long")
    add("--rounds", metavar="N", help="to measure each plan; more are slower and more exact")
    add("--seed", metavar="N", help="repeat a result")
    add("--card", metavar="FILE.html", help="write one page to print: chart, tags, bets and rules")
    add_flags(parser, "--json", "--ascii")


def _check_card(parser: Parser, path: str) -> None:
    """Before the long work. An earlier card may be replaced, but no other file."""
    if not os.path.isdir(os.path.dirname(path) or "."):
        parser.error(f"argument --card: the folder of {quote(path)} does not exist")
    if not path or os.path.isdir(path):
        parser.error(f"argument --card: {quote(path)} is not a file's name, like card.html")
    if os.path.isfile(path):
        try:
            with open(path, "rb") as file:
                start = file.read(1000)
        except OSError as error:
            raise file_failure("read", path, error) from None
        if start and CARD_MARK.encode() not in start:
            parser.error(f"argument --card: {quote(path)} exists and is no card; choose a new name")


def _write_card(path: str, html: str) -> None:
    try:
        Path(path).write_text(html, "utf-8")
    except OSError as error:
        raise file_failure("write", path, error) from None


def run(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    given = vars(parser.parse_args(arguments))
    # These three are for the output. All the others go to the planner.
    card = given.pop("card")
    as_json = given.pop("json")
    ascii_only = given.pop("ascii")
    if card is not None:
        _check_card(parser, card)
    notes: list[str] = []  # They wait, so that a refusal is the only line printed.
    try:
        read_goal(given)  # To refuse without waiting for the compiler.
        prepare_kernel()
        with progress_bar("Planning") as progress:
            found = plan_bets(**given, warn=notes.append, progress=progress)
    except SimulationError as error:
        option, _, cause = str(error).partition(":")
        parser.error(f"argument --{option.replace('_', '-')}:{cause}")
    for note in notes:
        warn(printable(note))

    if as_json:
        print(json.dumps(found.as_json()))
    else:
        print(*map(printable, report_lines(found, needs_ascii(ascii_only))), sep="\n")
    if card is not None:
        _write_card(card, card_html(found))
        if not as_json:
            print(printable(f"Wrote {card}. Open it in a browser to print it."))

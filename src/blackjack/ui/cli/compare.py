"""`blackjack compare`."""

import json

from blackjack import analysis, casino
from blackjack.core.parallel import all_cores
from blackjack.games import read_rules
from blackjack.reports.comparison import change_lines, json_of_table, table_lines
from blackjack.ui.cli.options import Parser, add_flags, reader, whole_number
from blackjack.ui.cli.output import progress_bar


def _read_table(text: str) -> casino.Rules:
    rules = read_rules(text)
    if not isinstance(rules, casino.Rules):
        raise ValueError("the lab has no bets, so it is no table; the command `edge` values it")
    return rules


def _read_rounds(text: str) -> int:
    return analysis.read_rounds(text)  # The simulator loads only if rounds are given.


def _add_options(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "tables",
        nargs="+",
        type=reader(_read_table),
        metavar="RULES",
        help='a whole table each: a preset, or words in quotes such as "2D H17 LS"',
    )
    add(
        "--rounds",
        type=reader(_read_rounds),
        default=0,
        metavar="N",
        help="sample at least N, as in 100M",
    )
    add("--seed", type=whole_number(0), default=0, metavar="N", help="sample other rounds")
    add_flags(parser, "--json")


def run(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    options = parser.parse_intermixed_args(arguments)
    tables = options.tables
    with progress_bar("Valuing tables") as progress:
        ratings = analysis.rate_tables(tables, progress, options.rounds, options.seed)
    gains = []
    if len(tables) == 1:
        with all_cores(), progress_bar("Changing rules") as progress:
            gains = analysis.changes_of(tables[0], progress)

    if options.json:
        report: dict[str, object] = {"tables": [json_of_table(rating) for rating in ratings]}
        if gains:
            report["changes"] = {change.word: gain for change, gain in gains}
        print(json.dumps(report))
        return
    print(*table_lines(ratings), sep="\n")
    if gains:
        print("", *change_lines(gains), sep="\n")

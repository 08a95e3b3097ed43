"""`blackjack compare`."""

import json
import secrets

from blackjack import analysis, casino
from blackjack._cli.counting import share_bar
from blackjack._cli.options import Parser, add_flags, reader, whole_number
from blackjack._cli.output import progress_bar
from blackjack._cores import all_cores
from blackjack._games import read_rules
from blackjack._text.comparison import change_lines, json_of_table, table_lines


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
    add("--rounds", type=reader(_read_rounds), metavar="N", help="also simulate, as in 100M")
    add("--seed", type=whole_number(0), metavar="N", help="repeat a simulated result")
    add_flags(parser, "--json")


def run(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    options = parser.parse_intermixed_args(arguments)
    tables, rounds = options.tables, options.rounds
    if options.seed is not None and not rounds:
        parser.error("--seed needs --rounds: without it nothing is simulated")
    seed = secrets.randbits(48) if options.seed is None else options.seed

    ratings = []
    with progress_bar("Valuing tables", len(tables)) as advance:
        for table in tables:
            ratings.append(analysis.rate_table(table))
            advance(1)
    ratings = analysis.best_tables_first(ratings)
    gains = []
    if len(tables) == 1:
        with all_cores(), share_bar("Changing rules") as move_on:
            gains = analysis.changes_of(tables[0], move_on)
    if rounds:
        with progress_bar("Simulating", rounds * len(ratings)) as advance:
            ratings = [analysis.with_cut_card(each, rounds, seed, advance) for each in ratings]

    if options.json:
        report: dict[str, object] = {"tables": [json_of_table(rating) for rating in ratings]}
        if gains:
            report["changes"] = {change.word: gain for change, gain in gains}
        print(json.dumps(report))
        return
    print(*table_lines(ratings, rounds, seed), sep="\n")
    if gains:
        print("", *change_lines(gains), sep="\n")

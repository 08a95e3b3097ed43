"""`blackjack stats`."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from blackjack._cli.options import Parser, add_flags, add_player, add_rules
from blackjack._cli.output import reporting_bar, warn
from blackjack._cores import all_cores
from blackjack._queries.records import JUDGING, Selection, Summary, statistics
from blackjack._text.figures import needs_ascii
from blackjack._text.history import no_games, selection_line, stats_lines


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, None)
    add_player(parser, "only this person's hands, with their own graph")
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    selection = Selection(options.rules, options.player)
    with all_cores(), reporting_bar(JUDGING) as report:
        summaries = statistics(selection, report, warn).summaries
    if options.json:
        print(json.dumps(_as_json(summaries)))
        return
    print(selection_line(selection))
    if not summaries:
        print(no_games(selection))
    for line in stats_lines(summaries, needs_ascii(options.ascii)):
        print(line)


def _as_json(summaries: Mapping[str, Summary]) -> dict[str, object]:
    totals = {}
    for key in ("games", "wins", "pushes", "losses", "hands"):
        totals[key] = sum(getattr(summary, key) for summary in summaries.values())
    return totals | {kind: asdict(summary) for kind, summary in summaries.items()}

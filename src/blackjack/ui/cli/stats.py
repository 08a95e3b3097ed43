"""`blackjack stats`."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from blackjack.app.queries.records import JUDGING, Selection, Summary, statistics
from blackjack.core.parallel import all_cores
from blackjack.reports.figures import needs_ascii
from blackjack.reports.history import no_games, selection_line, stats_lines
from blackjack.ui.cli.options import Parser, add_flags, add_player, add_rules
from blackjack.ui.cli.output import progress_bar, warn


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, None)
    add_player(parser, "only this person's hands, with their own graph")
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    selection = Selection(options.rules, options.player)
    with all_cores(), progress_bar(JUDGING) as progress:
        summaries = statistics(selection, progress, warn).summaries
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

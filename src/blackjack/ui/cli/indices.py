"""`blackjack indices`."""

import argparse
import json
from dataclasses import asdict

from blackjack import analysis
from blackjack.core.parallel import all_cores
from blackjack.reports.chart import coloured, index_chart
from blackjack.reports.figures import needs_ascii
from blackjack.reports.game import rules_heading
from blackjack.reports.indices import gain_lines, how_counted, play_lines, tag_lines
from blackjack.strategy.chart import VALUE_NAMES
from blackjack.strategy.counting import HI_LO, LARGEST_COUNT
from blackjack.strategy.indices import COMPUTED_INDICES, plays_to_csv
from blackjack.strategy.repertoire import read_top
from blackjack.ui.cli.count_options import add_count, chosen_system, read_index_file
from blackjack.ui.cli.options import Parser, add_flags, add_rules, reader
from blackjack.ui.cli.output import progress_bar, warn


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, offers_lab=False)
    add_count(parser)
    parser.add_argument("--indices", metavar="FILE", help="show this file's plays instead")
    parser.add_argument("--top", type=reader(read_top), metavar="N", help="the first N, or all")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="print an index file")
    form.add_argument("--json", action="store_true", help="print JSON")
    add_flags(parser, "--ascii")
    options = parser.parse_args(arguments)
    if not options.rules.has_bets:
        parser.error(analysis.NO_SHOE)
    if options.indices is None or options.indices == COMPUTED_INDICES:
        _show_computed(parser, options)
    else:
        _show_file(parser, options)


def _show_computed(parser: Parser, options: argparse.Namespace) -> None:
    rules = options.rules
    system = chosen_system(parser, options.count) or HI_LO
    try:
        with all_cores(), progress_bar("Finding the indices") as progress:
            found = analysis.indices(rules=rules, count=system, top=options.top, progress=progress)
    except analysis.OddsError as error:
        parser.error(str(error))
    if max(map(abs, found.counts)) >= LARGEST_COUNT:
        warn(f"this count strays over {LARGEST_COUNT} from 0, and indices out there are left out")
    plays = [row.play for row in found.indices]
    gains = [row.gain for row in found.indices]
    if options.csv:
        print(found.to_csv(), end="")
    elif options.json:
        fields = asdict(found)
        del fields["chart"]
        print(json.dumps(fields))
    else:
        print(rules_heading(rules), f"Count: {how_counted(system, rules.decks)}", sep="\n")
        print(*tag_lines(system), "", *gain_lines(gains, found.spread), sep="\n")
        if plays:
            print("", *play_lines(plays, gains), "", sep="\n")
            grid = index_chart(found.chart, plays, needs_ascii(options.ascii))
            print(coloured(grid), end="")


def _show_file(parser: Parser, options: argparse.Namespace) -> None:
    if options.count is not None:
        parser.error("--count is for computed indices: a file's plays are shown as they are")
    rules = options.rules
    plays = read_index_file(parser, options.indices, rules)[: options.top]
    if options.csv:
        print(plays_to_csv(plays), end="")
    elif options.json:
        rows = [asdict(play) | {"up": VALUE_NAMES[play.up]} for play in plays]
        print(json.dumps({"rules": str(rules), "indices": rows}))
    else:
        print(rules_heading(rules), "", *play_lines(plays), "", sep="\n")
        grid = index_chart(analysis.chart(rules=rules), plays, needs_ascii(options.ascii))
        print(coloured(grid), end="")

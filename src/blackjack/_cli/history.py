"""`blackjack history`."""

import sys
from contextlib import closing

from blackjack._arguments import Parser, whole_number
from blackjack._cli.shared import add_rules
from blackjack._history import archive
from blackjack._history.spreadsheet import write_csv
from blackjack._history.store import Store
from blackjack._play.answers import YES_OR_NO
from blackjack._reports.history import listing_heading, listing_line, no_games
from blackjack._reports.numbers import counted
from blackjack._terminal import Terminal


def _clear(store: Store) -> None:
    games = archive.count_games(store)
    if not games:
        print(no_games())
        return
    terminal = Terminal(True, "Yes deletes the finished games for good. Chips and drills stay.")
    if terminal.choose(f"Delete {counted(games, 'game')} for good? [y]es or [n]o:", YES_OR_NO):
        archive.clear(store)
        print("The history is cleared. Chips and drills are kept.")
    else:
        print("Nothing was deleted.")


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, None)
    parser.add_argument(
        "--last", type=whole_number(1, 10**9), metavar="N", help="list N games (default: 20)"
    )
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--json", action="store_true", help="print every game, one JSON a line")
    modes.add_argument("--csv", action="store_true", help="print every hand, for a spreadsheet")
    modes.add_argument("--clear", action="store_true", help="delete every game, after asking")
    options = parser.parse_args(arguments)
    if options.clear and options.rules:
        parser.error("--clear deletes every game, so it takes no --rules")
    if options.last and (options.json or options.csv or options.clear):
        parser.error("--last is for the list; --json, --csv and --clear take every game")

    with closing(Store()) as store:
        if options.clear:
            _clear(store)
        elif options.json:
            sys.stdout.writelines(
                f"{line}\n" for line in archive.record_lines(store, options.rules)
            )
        elif options.csv:
            write_csv(store, options.rules, sys.stdout)
        else:
            print(f"Rules: {options.rules or 'all'}")
            games = archive.recent_games(store, options.rules, options.last or 20)
            lines = [listing_heading(), *map(listing_line, reversed(games))]
            print("\n".join(lines) if games else no_games(options.rules))

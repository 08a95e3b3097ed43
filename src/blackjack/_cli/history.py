"""`blackjack history`."""

import sys
from contextlib import closing

from blackjack._cli.options import Parser, add_rules, whole_number
from blackjack._history import Store, clear, count_games, recent_games, record_lines, write_csv
from blackjack._plain.terminal import Terminal
from blackjack._play.answers import YES_OR_NO
from blackjack._text.figures import counted
from blackjack._text.history import listing_heading, listing_line, no_games


def _clear(store: Store) -> None:
    games = count_games(store)
    if not games:
        print(no_games())
        return
    terminal = Terminal(
        True, lambda: "Yes deletes the finished games for good. Chips and drills stay."
    )
    if terminal.choose(f"Delete {counted(games, 'game')} for good? [y]es or [n]o:", YES_OR_NO):
        clear(store)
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
            sys.stdout.writelines(f"{line}\n" for line in record_lines(store, options.rules))
        elif options.csv:
            write_csv(store, options.rules, sys.stdout)
        else:
            print(f"Rules: {options.rules or 'all'}")
            games = recent_games(store, options.rules, options.last or 20)
            lines = [listing_heading(), *map(listing_line, reversed(games))]
            print("\n".join(lines) if games else no_games(options.rules))

"""`blackjack history`."""

import io
import sys
from contextlib import closing

from blackjack.app.flows.confirm import ConfirmFlow
from blackjack.app.queries.records import JUDGING, judge_new_games
from blackjack.core.parallel import all_cores
from blackjack.history import Reader, Selection, delete_finished_games, write_csv
from blackjack.reports.figures import can_print, counted, is_terminal
from blackjack.reports.history import listing_lines, no_games, selection_line
from blackjack.ui.cli.options import Parser, add_player, add_rules, whole_number
from blackjack.ui.cli.output import progress_bar, warn
from blackjack.ui.plain import run_flow

LISTED = 20


def _clear(reader: Reader) -> None:
    games = reader.count()
    if not games:
        print(no_games(reader.selection))
        return
    question = ConfirmFlow(
        f"Delete {counted(games, 'game')} for good?",
        help="Yes deletes the finished games for good. Chips and drills stay.",
    )
    run_flow(question, ascii_only=True, progress_bar=progress_bar)
    if question.is_confirmed:
        delete_finished_games()
        print("The history is cleared. Chips and drills are kept.")
    else:
        print("Nothing was deleted.")


def _judge(reader: Reader, first: int = 0) -> None:
    with all_cores(), progress_bar(JUDGING) as progress:
        judge_new_games(reader, progress, warn, first)


def _list(reader: Reader, last: int) -> None:
    # The latest games are judged, to be marked. All of them could take minutes.
    _judge(reader, reader.first_of_last(min(last, LISTED)))
    lines = listing_lines(reader.listings(last))
    print(selection_line(reader.selection))
    print(next(lines, no_games(reader.selection)))
    for line in lines:
        print(line)


def _export(reader: Reader, for_excel: bool) -> None:
    # Excel reads UTF-8 only after a byte order mark, which a script would trip over.
    loses_a_name = not can_print("".join(reader.people())) and not is_terminal(sys.stdout)
    if (for_excel or loses_a_name) and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
        sys.stdout.write("\N{BYTE ORDER MARK}")
    write_csv(reader, sys.stdout)


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, None)
    add_player(parser, "only this person's games")
    parser.add_argument("--mistakes", action="store_true", help="only games with a mistake")
    parser.add_argument(
        "--last", type=whole_number(1, 10**9), metavar="N", help="list N games (default: 20)"
    )
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--json", action="store_true", help="print every game, one JSON a line")
    modes.add_argument("--csv", action="store_true", help="print every hand, for a spreadsheet")
    modes.add_argument("--excel", action="store_true", help="as --csv, marked as UTF-8 for Excel")
    modes.add_argument("--clear", action="store_true", help="delete every game, after asking")
    options = parser.parse_args(arguments)
    selection = Selection(options.rules, options.player, options.mistakes)
    if options.clear and selection != Selection():
        parser.error("--clear deletes every game, so it takes no --rules, --player or --mistakes")
    if options.last and (options.json or options.csv or options.excel or options.clear):
        parser.error("--last is for the list; an export and --clear take every game")

    with closing(Reader(selection, warn)) as reader:
        if options.mistakes:
            _judge(reader)
        if options.clear:
            _clear(reader)
        elif options.json:
            sys.stdout.writelines(reader.record_lines())
        elif options.csv or options.excel:
            _export(reader, options.excel)
        else:
            _list(reader, options.last or LISTED)

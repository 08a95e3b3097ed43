"""`blackjack history`, `stats` and `replay`."""

import io
import json
import sys
import textwrap
from collections.abc import Mapping
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from blackjack.app.queries.records import (
    JUDGING,
    judge_latest,
    read_game_id,
    statistics,
    stored_game,
)
from blackjack.core.numbers import whole
from blackjack.core.options import Option
from blackjack.core.parallel import all_cores
from blackjack.history import (
    Reader,
    Selection,
    Summary,
    delete_finished_games,
    record_lines,
    write_csv,
)
from blackjack.reports.figures import can_print, counted, is_terminal, needs_ascii
from blackjack.reports.history import (
    listing_lines,
    no_games,
    replay_lines,
    selection_line,
    stats_lines,
)
from blackjack.strategy.options import RULES
from blackjack.ui.cli.options import ASCII, CSV, JSON, PLAYER, Parser, reader as argument_reader
from blackjack.ui.cli.output import progress_bar, warn
from blackjack.ui.plain import run_flow

LISTED = 20

_RULES = RULES._replace(help=f"{RULES.help} (default: all)", default=None)
_MISTAKES = Option("Mistakes", "Only games with a mistake.", name="mistakes")
_LAST = Option("Last", f"List N games. (default: {LISTED})", whole(1, 10**9), name="last")
_MODES = (
    JSON._replace(help="Print every game, one JSON a line."),
    CSV._replace(help="Print every hand, for a spreadsheet."),
    Option("Excel", "As --csv, marked as UTF-8 for Excel.", name="excel"),
    Option("Clear", "Delete every game, after asking.", name="clear"),
    Option(
        "Export", "Copy all games, chips and lessons to a new file.", Path, "FILE", name="export"
    ),
    Option("Import", "Use such a file. What it replaces is kept.", Path, "FILE", name="import"),
)


def _clear(reader: Reader) -> None:
    games = reader.count()
    if not games:
        print(no_games(reader.selection))
        return
    from blackjack.app.flows.confirm import ConfirmFlow  # A listing need not load the flows.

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


def _list(reader: Reader, last: int) -> None:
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
    write_csv(reader, reader.games(), sys.stdout)


def _move_store(target: Path | None, source: Path | None) -> None:
    from blackjack.history import moving  # A listing need not wait for this.

    if target:
        moving.export_store(target.expanduser())
        print(f"All games, chips and lessons are copied to {str(target)!r}.")
    elif source:
        with moving.checked_copy(source.expanduser(), source.name) as copy:
            kept = moving.replace_store(copy)
        print("The history is imported.")
        if kept:
            print(f"The one that was here is kept as {str(kept)!r}.")


def history(parser: Parser, arguments: list[str]) -> None:
    parser.add(_RULES, PLAYER, _MISTAKES, _LAST)
    parser.add_one_of(*_MODES)
    given = parser.parse_args(arguments)
    selection = Selection(given.rules, given.player, given.mistakes)
    target, source = given.export, getattr(given, "import")
    if target or source:
        if selection != Selection() or given.last:
            raise ValueError("--export and --import move the whole history, with no other option")
        _move_store(target, source)
        return
    is_list = not (given.json or given.csv or given.excel or given.clear)
    if given.clear and selection != Selection():
        raise ValueError(
            "--clear deletes all games, so it takes no --rules, --player or --mistakes"
        )
    if given.last and not is_list:
        raise ValueError("--last is for the list; an export and --clear take every game")

    last = given.last or LISTED
    with closing(Reader(selection, warn)) as reader:
        if is_list or given.mistakes:
            with all_cores(), progress_bar(JUDGING) as progress:
                judge_latest(reader, min(last, LISTED), progress, warn)
        if is_list:
            _list(reader, last)
        elif given.clear:
            _clear(reader)
        elif given.json:
            sys.stdout.writelines(record_lines(reader.games()))
        else:
            _export(reader, given.excel)


def stats(parser: Parser, arguments: list[str]) -> None:
    parser.add(_RULES, PLAYER, JSON, ASCII)
    given = parser.parse_args(arguments)
    selection = Selection(given.rules, given.player)
    with all_cores(), progress_bar(JUDGING) as progress:
        summaries = statistics(selection, progress, warn).summaries
    if given.json:
        print(json.dumps(_json_of_stats(summaries)))
        return
    print(selection_line(selection))
    if not summaries:
        print(no_games(selection))
    for line in stats_lines(summaries, needs_ascii(given.ascii)):
        print(line)


def _json_of_stats(summaries: Mapping[str, Summary]) -> dict[str, object]:
    totals = {}
    for key in ("games", "wins", "pushes", "losses", "hands"):
        totals[key] = sum(getattr(summary, key) for summary in summaries.values())
    return totals | {kind: asdict(summary) for kind, summary in summaries.items()}


def replay(parser: Parser, arguments: list[str]) -> None:
    read = argument_reader(read_game_id)
    parser.add_argument("id", metavar="ID", type=read, help="A game's ID, from `history`.")
    parser.add(ASCII)
    given = parser.parse_args(arguments)
    game = stored_game(given.id, warn)
    if not game:
        raise ValueError(f"there is no game {given.id}; the command `history` lists the games")
    for line in replay_lines(given.id, game, needs_ascii(given.ascii)):
        if line.startswith(" "):  # The coach's verdict, which may be long.
            line = textwrap.fill(line, 79, subsequent_indent="    ")
        print(line)

"""`blackjack stats`."""

import json
from contextlib import closing
from dataclasses import asdict

from blackjack._cli.options import Parser, add_flags, add_player, add_rules
from blackjack._cli.output import progress_bar, warn
from blackjack._cores import all_cores
from blackjack._history import (
    Reader,
    Selection,
    StoreError,
    Summary,
    count_unjudged,
    judge_games,
    summarise,
)
from blackjack._text.figures import needs_ascii
from blackjack._text.history import no_games, selection_line, stats_lines


def judge_with_bar(reader: Reader, first: int = 0) -> None:
    try:
        with (
            all_cores(),
            progress_bar("Judging new games", count_unjudged(reader, first)) as advance,
        ):
            judge_games(reader, lambda done, total: advance(1), first)
    except StoreError as error:
        warn(f"{error}. New games are left unjudged.")


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, None)
    add_player(parser, "only this person's hands, with their own graph")
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    with closing(Reader(Selection(options.rules, options.player), warn)) as reader:
        judge_with_bar(reader)
        summaries = summarise(reader)
    if options.json:
        print(json.dumps(_as_json(summaries)))
        return
    print(selection_line(reader.selection))
    if not summaries:
        print(no_games(reader.selection))
    for line in stats_lines(summaries, needs_ascii(options.ascii)):
        print(line)


def _as_json(summaries: dict[str, Summary]) -> dict[str, object]:
    totals = {}
    for key in ("games", "wins", "pushes", "losses", "hands"):
        totals[key] = sum(getattr(summary, key) for summary in summaries.values())
    return totals | {kind: asdict(summary) for kind, summary in summaries.items()}

"""`blackjack stats`."""

import json
from contextlib import closing
from dataclasses import asdict

from blackjack._cli.options import Parser, add_flags, add_rules
from blackjack._cli.output import progress_bar, warn
from blackjack._games import Rules
from blackjack._history import Store, StoreError, count_unjudged, judge_games, summarise
from blackjack._text.figures import needs_ascii
from blackjack._text.history import no_games, stats_lines


def judge_with_bar(store: Store, rules: Rules | None) -> None:
    try:
        with progress_bar("Judging new games", count_unjudged(store, rules)) as advance:
            for _ in judge_games(store, rules):
                advance(1)
    except StoreError as error:
        warn(f"{error}. New games are left unjudged.")


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, None)
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    with closing(Store()) as store:
        judge_with_bar(store, options.rules)
        summaries = summarise(store, options.rules)
    if not options.json:
        print(f"Rules: {options.rules or 'all'}")
        print(
            "\n".join(stats_lines(summaries, needs_ascii(options.ascii))) or no_games(options.rules)
        )
        return
    kinds = {kind: asdict(summary) for kind, summary in summaries.items()}
    totals = {
        key: sum(kind[key] for kind in kinds.values())
        for key in ("games", "wins", "pushes", "losses")
    }
    hands = totals["wins"] + totals["pushes"] + totals["losses"]
    print(json.dumps(totals | {"hands": hands} | kinds))

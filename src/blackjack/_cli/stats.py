"""`blackjack stats`."""

import json
from contextlib import closing
from dataclasses import asdict

from blackjack._arguments import Parser
from blackjack._cli.progress import progress_bar
from blackjack._cli.shared import add_flags, add_rules, warn
from blackjack._games import GameRules
from blackjack._history.judging import count_unjudged, judge_games
from blackjack._history.stats import summarise
from blackjack._history.store import Store, StoreError
from blackjack._reports.history import no_games, stats_lines
from blackjack._reports.numbers import needs_ascii


def judge_with_bar(store: Store, rules: GameRules | None) -> None:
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

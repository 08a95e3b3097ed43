"""`blackjack edge`."""

import json

from blackjack.analysis import OddsError, chart_value, read_values
from blackjack.core.errors import CardError
from blackjack.reports.advice import chances, edge_in_words, edge_limits, json_of
from blackjack.reports.figures import signed
from blackjack.reports.game import rules_heading
from blackjack.ui.cli.options import (
    Parser,
    add_flags,
    add_rules,
    add_seen,
    add_strategy,
    read_strategy,
    strategy_words,
)


def run(parser: Parser, arguments: list[str]) -> None:
    add_seen(parser)
    add_rules(parser)
    add_strategy(parser, "play this, not best play")
    add_flags(parser, "--json")
    options = parser.parse_args(arguments)
    rules, strategy = options.rules, options.strategy
    seen = ",".join(options.seen)
    try:
        (gone,) = read_values(rules.decks, seen)
        chart = None if strategy is None else read_strategy(parser, strategy, rules)
        value = chart_value(rules, chart, seen)
    except (CardError, OddsError) as error:
        parser.error(str(error))
    if options.json:
        print(json.dumps({"rules": str(rules)} | json_of(value)))
        return
    play = "best play" if strategy is None else strategy_words(strategy)
    print(rules_heading(rules))
    print(f"With {play} a round is worth {signed(value.ev, 6)} of the bet.")
    print(edge_in_words(rules, value.ev))
    if value.win is not None:
        print(chances(value))
    print("", *edge_limits(rules, best_play=chart is None, gone=len(gone)), sep="\n")

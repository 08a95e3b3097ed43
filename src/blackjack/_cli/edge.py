"""`blackjack edge`."""

import json

from blackjack._cli.options import Parser, add_flags, add_rules, add_seen
from blackjack._errors import CardError
from blackjack._text.advice import chances, edge_in_words, json_of
from blackjack._text.figures import signed
from blackjack.analysis import OddsError, edge


def run(parser: Parser, arguments: list[str]) -> None:
    add_seen(parser)
    add_rules(parser)
    add_flags(parser, "--json")
    options = parser.parse_args(arguments)
    try:
        value = edge(rules=options.rules, seen=",".join(options.seen))
    except (CardError, OddsError) as error:
        parser.error(str(error))
    if options.json:
        print(json.dumps({"rules": str(options.rules)} | json_of(value)))
        return
    print(f"Rules: {options.rules}")
    print(f"With best play a round is worth {signed(value.ev, 6)} of the bet.")
    print(edge_in_words(options.rules, value.ev))
    if value.win is not None:
        print(chances(value))

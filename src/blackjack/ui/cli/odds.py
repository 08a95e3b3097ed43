"""`blackjack odds`."""

import json

from blackjack import analysis
from blackjack.core.errors import CardError
from blackjack.reports.advice import dealer_lines, json_of, move_lines, query_lines
from blackjack.reports.figures import needs_ascii
from blackjack.reports.game import rules_heading
from blackjack.ui.cli.options import Parser, add_flags, add_rules, add_seen


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument(
        "hand",
        nargs="+",
        metavar="HAND",
        help='your cards, as in "T 6", A7, 8-8, or a total: 16, s18',
    )
    parser.add_argument("--vs", required=True, metavar="CARD", help="the dealer's up card")
    add_seen(parser)
    add_rules(parser)
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    rules = options.rules
    hand, seen = " ".join(options.hand), ",".join(options.seen)
    try:
        query = analysis.read_query(rules, hand, options.vs, seen)
        odds = analysis.odds_for(query)
    except (CardError, analysis.OddsError) as error:
        parser.error(str(error))
    if options.json:
        actions = {move: json_of(value) for move, value in odds.actions.items()}
        fields = {"best": odds.best, "actions": actions, "dealer": odds.dealer}
        print(json.dumps({"rules": str(rules)} | fields))
        return

    print(rules_heading(rules), *query_lines(query), sep="\n")
    print("\nEach move per unit bet, best first", *move_lines(odds.actions), sep="\n")
    finals = dealer_lines(odds.dealer, needs_ascii(options.ascii))
    print("\nThe dealer's final total, if you take no card", *finals, sep="\n")

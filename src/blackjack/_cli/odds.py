"""`blackjack odds`."""

import json

from blackjack._cli.options import Parser, add_flags, add_rules, add_seen
from blackjack._errors import CardError
from blackjack._strategy.chart import VALUE_NAMES, row_words, total_row
from blackjack._text.advice import dealer_lines, json_of, move_lines
from blackjack._text.figures import counted, needs_ascii
from blackjack.analysis import OddsError, odds, read_values


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help='your cards: "T 6", A7, "AS 7h"')
    parser.add_argument("--vs", required=True, metavar="CARD", help="the dealer's up card")
    add_seen(parser)
    add_rules(parser)
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    typed, rules = " ".join(options.hand), options.rules
    try:
        answer = odds(typed, options.vs, rules=rules, seen=",".join(options.seen))
    except (CardError, OddsError) as error:
        parser.error(str(error))
    if options.json:
        actions = {move: json_of(value) for move, value in answer.actions.items()}
        fields = {"best": answer.best, "actions": actions, "dealer": answer.dealer}
        print(json.dumps({"rules": str(rules)} | fields))
        return

    hand, (up,), seen = read_values(rules.decks, typed, options.vs, ",".join(options.seen))
    names = " ".join(VALUE_NAMES[value] for value in hand)
    gone = f", with {counted(len(seen), 'other card')} gone" if seen else ""
    print(f"Rules: {rules}")
    print(f"{names} ({row_words(total_row(hand))}) against {VALUE_NAMES[up]}{gone}")
    if rules.peek and up in (1, 10):
        print("The dealer has checked, and has no blackjack.")
    print("\nEach move per unit bet, best first", *move_lines(answer.actions), sep="\n")
    finals = dealer_lines(answer.dealer, needs_ascii(options.ascii))
    print("\nThe dealer's final total, if you take no card", *finals, sep="\n")

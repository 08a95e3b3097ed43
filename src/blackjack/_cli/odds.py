"""`blackjack odds`."""

import json

from blackjack import analysis
from blackjack._cli.options import Parser, add_flags, add_rules, add_seen
from blackjack._errors import CardError
from blackjack._text.advice import dealer_lines, json_of, move_lines, question_lines, rules_heading
from blackjack._text.figures import needs_ascii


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
    typed, rules = " ".join(options.hand), options.rules
    try:
        question = analysis.read_question(rules, typed, options.vs, ",".join(options.seen))
        answer = analysis.answer(question)
    except (CardError, analysis.OddsError) as error:
        parser.error(str(error))
    if options.json:
        actions = {move: json_of(value) for move, value in answer.actions.items()}
        fields = {"best": answer.best, "actions": actions, "dealer": answer.dealer}
        print(json.dumps({"rules": str(rules)} | fields))
        return

    print(rules_heading(rules), *question_lines(question), sep="\n")
    print("\nEach move per unit bet, best first", *move_lines(answer.actions), sep="\n")
    finals = dealer_lines(answer.dealer, needs_ascii(options.ascii))
    print("\nThe dealer's final total, if you take no card", *finals, sep="\n")

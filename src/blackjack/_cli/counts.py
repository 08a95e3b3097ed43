"""`blackjack counts`."""

import json
from dataclasses import asdict

from blackjack._cli.counting import add_count, chosen_system, share_bar
from blackjack._cli.options import Parser, add_flags, add_rules
from blackjack._text.counting import effect_lines, rules_line
from blackjack.analysis import OddsError, effects_of_removal


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser, "casino")
    add_count(parser, "all that have a name")
    add_flags(parser, "--json")
    options = parser.parse_args(arguments)
    system = chosen_system(parser, options.count)
    try:
        with share_bar("Removing each card") as advance:
            found = effects_of_removal(rules=options.rules, count=system, progress=advance)
    except OddsError as error:
        parser.error(str(error))
    if options.json:
        print(json.dumps(asdict(found)))
    else:
        print(rules_line(options.rules), "", *effect_lines(found), sep="\n")

"""`blackjack progress`."""

import json
import textwrap

from blackjack.app.queries.progress import PersonsProgress, mastery_map, progress_of_person
from blackjack.app.queries.records import JUDGING
from blackjack.core.rounds import FIRST_PERSON
from blackjack.reports.chart import coloured
from blackjack.reports.figures import needs_ascii
from blackjack.reports.game import rules_heading
from blackjack.reports.trend import trend_lines
from blackjack.ui.cli.options import Parser, add_flags, add_player, add_rules
from blackjack.ui.cli.output import progress_bar, warn


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser)
    add_player(parser, "whose progress to show (default: Player 1)")
    add_flags(parser, "--json", "--ascii")
    options = parser.parse_args(arguments)
    name = options.player or FIRST_PERSON
    with progress_bar(JUDGING) as progress:
        found = progress_of_person(options.rules, name, progress, warn)
    if options.json:
        print(json.dumps({"rules": str(options.rules), "player": name} | _as_json(found)))
        return
    print(f"{rules_heading(options.rules)}\nPlayer: {name}\n")
    print(coloured(mastery_map(found.progress)))
    print(*(textwrap.fill(line, 79) for line in found.summary), sep="\n")
    if trend := found.trend:
        lines = trend_lines(trend.days, trend.accuracy, trend.seconds, needs_ascii(options.ascii))
        print("", *lines, sep="\n")


def _as_json(found: PersonsProgress) -> dict[str, object]:
    weak = sorted((cell for cell in found.cells if cell.cost), key=lambda cell: -cell.cost)
    weaknesses = [{"hand": cell.hand, "up": cell.up, "cost": cell.cost} for cell in weak]
    cells = [
        {"hand": cell.hand, "up": cell.up, "level": cell.level, "due": cell.due}
        for cell in found.cells
    ]
    return {"weaknesses": weaknesses, "cells": cells}

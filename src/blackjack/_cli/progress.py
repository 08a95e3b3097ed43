"""`blackjack progress`."""

import json
import textwrap
from contextlib import closing

from blackjack._cli.options import Parser, add_flags, add_player, add_rules
from blackjack._cli.output import warn
from blackjack._cli.stats import judge_with_bar
from blackjack._history import Reader, Selection
from blackjack._rounds import FIRST_PERSON
from blackjack._strategy.chart import VALUE_NAMES
from blackjack._text.advice import rules_heading
from blackjack._text.chart import coloured
from blackjack._training.progress import mastery_map, progress_of, summary_lines


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser)
    add_player(parser, "whose progress to show (default: Player 1)")
    add_flags(parser, "--json")
    options = parser.parse_args(arguments)
    name = options.player or FIRST_PERSON
    with closing(Reader(Selection(options.rules, name), warn)) as reader:
        judge_with_bar(reader)
        progress = progress_of(reader, options.rules)
    if options.json:
        cells = [
            {"hand": row, "up": VALUE_NAMES[up], "level": level.name.lower()}
            for (row, up), level in progress.levels.items()
        ]
        weaknesses = [
            {"hand": row, "up": VALUE_NAMES[up], "cost": cost}
            for (row, up), cost in progress.costs.items()
        ]
        about = {"rules": str(options.rules), "player": name}
        print(json.dumps(about | {"weaknesses": weaknesses, "cells": cells}))
        return
    print(f"{rules_heading(options.rules)}\nPlayer: {name}\n")
    print(coloured(mastery_map(progress)))
    print(*(textwrap.fill(line, 79) for line in summary_lines(progress)), sep="\n")

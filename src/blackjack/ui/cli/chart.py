"""`blackjack chart`."""

import json
import textwrap

from rich.text import Text

from blackjack import analysis
from blackjack.analysis.strategies import STRATEGY, is_computed, read_strategy
from blackjack.core.options import Option
from blackjack.games import Rules
from blackjack.reports.advice import surrender_note
from blackjack.reports.chart import ChartLayout, coloured, differences
from blackjack.reports.game import rules_heading
from blackjack.strategy.chart import Chart, as_played
from blackjack.strategy.options import RULES
from blackjack.ui.cli.options import ASCII, CSV, JSON, Parser
from blackjack.ui.cli.output import warn


def chart(parser: Parser, arguments: list[str]) -> None:
    parser.add(RULES, STRATEGY._replace(help=f"{STRATEGY.help} Its mistakes are marked."))
    parser.add_one_of(CSV, Option("Sentences", "Print rules to remember.", name="sentences"))
    parser.add(JSON._replace(help="With --sentences: print JSON."), ASCII)
    options = parser.parse_args(arguments)
    if options.json and not options.sentences:
        raise ValueError("--json needs --sentences; for the grid, use --csv")
    rules = options.rules
    chart = read_strategy(options.strategy, rules, warn)
    if options.csv:
        print(chart.to_csv(), end="")
        return
    if options.sentences:
        _print_sentences(as_played(chart, rules), rules, options.json)
        return

    best = None
    if not is_computed(options.strategy):
        best = analysis.chart(rules=rules)
        # A move that the table lacks is no mistake: its fallback is what gets played.
        chart = as_played(chart, rules)
    layout = ChartLayout(chart, rules)
    print(f"{rules_heading(rules)}\nYour hand is on the left, and the dealer's card on top.\n")
    print(coloured([*layout.rows(best=best), Text(), *layout.legend()]), end="")
    if note := surrender_note(rules):
        print(note)
    if best:
        print("", *differences(chart, best, rules), sep="\n")


def _print_sentences(chart: Chart, rules: Rules, as_json: bool) -> None:
    from blackjack.app.queries.course import sentences

    found = sentences(rules, chart)
    if as_json:
        listed = []
        for sentence in found.sentences:
            cells = [{"hand": hand, "up": up} for hand, up in sentence.cells]
            listed.append({"text": sentence.text, "cells": cells})
        print(json.dumps({"rules": str(rules), "sentences": listed, "notes": found.notes}))
        return
    print(f"{rules_heading(rules)}\n")
    for number, sentence in enumerate(found.sentences, 1):
        print(textwrap.fill(f"{number:2}. {sentence.text}", 79, subsequent_indent="    "))
    print(
        "", *(textwrap.fill(note, 79, subsequent_indent="    ") for note in found.notes), sep="\n"
    )

"""`blackjack chart`."""

from rich.text import Text

from blackjack import analysis
from blackjack._cli.options import (
    Parser,
    add_flags,
    add_rules,
    add_strategy,
    is_computed,
    read_strategy,
)
from blackjack._strategy.chart import as_played
from blackjack._text.advice import rules_heading, surrender_note
from blackjack._text.chart import ChartLayout, coloured, differences


def run(parser: Parser, arguments: list[str]) -> None:
    add_rules(parser)
    add_strategy(parser, "mark where this differs from best play")
    parser.add_argument("--csv", action="store_true", help="print CSV")
    add_flags(parser, "--ascii")
    options = parser.parse_args(arguments)
    rules = options.rules
    chart = read_strategy(parser, options.strategy, rules)
    if options.csv:
        print(chart.to_csv(), end="")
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

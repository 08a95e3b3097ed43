"""`blackjack rules`: the presets and words, or some rules in sentences."""

from textwrap import fill

from blackjack.casino import PRESETS, RULES, Rules, choices_of
from blackjack.games import read_rules
from blackjack.reports.game import describe, rules_heading
from blackjack.ui.cli.options import Parser

_MOST_WORDS = 5  # A longer run of numbers is cut short.


def _list_all() -> None:
    print(f"Tables, for --rules\n  {'lab':<15}the lab game, which is the default to play")
    for name, shorthand in PRESETS.items():
        print(f"  {name:<15}{shorthand}")
    print("\nWords, in any order, alone or to change a table (* is the default)")
    for rule in RULES.values():
        default = f"{rule.default}*"
        words = [default if word == rule.default else word for word in rule.choices if word]
        if len(words) > _MOST_WORDS:
            words = [words[0], "...", default, "...", words[-1]]
        print(f"  {' '.join(words):<28}{rule.topic}")
    print('\nPlain words and survey codes work too. To see them spelt out, add "6 decks, h17, ds".')


def rules(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument("words", nargs="*", help="The rules to spell out.")
    parser.add_argument("--rules", help="The same, as other commands take them.")
    options = parser.parse_args(arguments)
    words = list(options.words)
    if options.rules is not None:
        words.append(options.rules)
    if not words:
        _list_all()
        return
    table = read_rules(" ".join(words))
    print(rules_heading(table))
    if isinstance(table, Rules):
        for choice in choices_of(table).values():
            print(fill(f"  {choice.word:<10}{choice.sentence}", 100, subsequent_indent=" " * 12))
    else:
        print(describe(table).how_to_play)

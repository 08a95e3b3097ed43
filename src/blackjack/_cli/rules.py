"""`blackjack rules`: the presets and words, or some rules in sentences."""

from blackjack._cli.options import Parser
from blackjack._games import read_rules
from blackjack._text.game import how_to_play
from blackjack.casino import PRESETS, RULES, Rules, RulesError, choices_of


def _list_all() -> None:
    print(f"Tables, for --rules\n  {'lab':<15}the lab game, which is the default")
    for name, words in PRESETS.items():
        print(f"  {name:<15}{words}")
    print("\nWords, in any order, alone or to change a table (* is the default)")
    for topic, default, known in RULES.values():
        choices = [word + "*" * (word == default) for word in known if word]
        if len(choices) > 5:
            choices = [choices[0], "...", f"{default}*", "...", choices[-1]]
        print(f"  {' '.join(choices):<28}{topic}")
    print('\nPlain words and survey codes work too. To see them spelt out, add "6 decks, h17, ds".')


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument("words", nargs="*", help="the rules to spell out")
    parser.add_argument("--rules", help="the same, as other commands take them")
    options = parser.parse_args(arguments)
    words = options.words + ([] if options.rules is None else [options.rules])
    if not words:
        _list_all()
        return
    try:
        rules = read_rules(" ".join(words))
    except RulesError as error:
        parser.error(str(error))
    print(f"Rules: {rules}")
    if isinstance(rules, Rules):
        for word, *_, sentence in choices_of(rules).values():
            print(f"  {word:<10}{sentence}")
    else:
        print(how_to_play(rules))

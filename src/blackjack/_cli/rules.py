"""`blackjack rules`: the presets and words, or some rules in sentences."""

from blackjack._arguments import Parser
from blackjack._games import read_rules
from blackjack.casino import Rules, RulesError
from blackjack.casino._rules import PRESETS, WORDS
from blackjack.casino._wording import TOPICS, spell_out
from blackjack.lab._display import RULES


def _list_all() -> None:
    print(f"Tables, for --rules\n  {'lab':<15}the lab game, which is the default")
    for name, words in PRESETS.items():
        print(f"  {name:<15}{words}")
    print("\nWords, in any order, alone or to change a table (* is the default)")
    for field, (default, _) in spell_out(Rules()).items():
        choices = [word + "*" * (word == default) for word in WORDS[field] if word]
        if len(choices) > 3:
            choices = [choices[0], "...", f"{default}*", "...", choices[-1]]
        print(f"  {' '.join(choices):<28}{TOPICS[field]}")
    print('\nTo have rules spelt out: blackjack rules "2D H17 LS"')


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
        for word, sentence in spell_out(rules).values():
            print(f"  {word:<10}{sentence}")
    else:
        print(RULES)

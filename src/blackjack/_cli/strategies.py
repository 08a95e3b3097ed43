"""The --strategy option of `chart` and `simulate`."""

from blackjack import analysis
from blackjack._arguments import Parser
from blackjack._games import GameRules
from blackjack._strategy.chart import Chart, habits
from blackjack._strategy.reading import read_chart
from blackjack._terminal import Failure
from blackjack.casino import Rules

_HABITS = ", ".join(habits(False))


def add_strategy(parser: Parser, effect: str) -> None:
    parser.add_argument("--strategy", metavar="FILE", help=f"{effect}: a file, or {_HABITS}")


def read_strategy(parser: Parser, name: str | None, rules: GameRules) -> Chart:
    """The named habit or file or, without a name, the computed chart."""
    if name is None:
        return analysis.chart(rules=rules)
    built_in = habits(isinstance(rules, Rules) and rules.hits_soft_17)
    try:
        return built_in.get(name) or read_chart(name, rules)
    except ValueError as error:
        parser.error(str(error))
    except Failure as failure:
        raise Failure(f"{failure} (the built-in strategies are {_HABITS})") from None

"""Reading the command line, and the options that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from typing import NoReturn, TypeVar

from blackjack.core.errors import Failure, printable, quote
from blackjack.core.numbers import is_decimal, whole
from blackjack.games import LAB, Rules, read_rules
from blackjack.play.names import read_name
from blackjack.strategy.chart import Chart, simple_charts
from blackjack.strategy.repertoire import read_top

Value = TypeVar("Value")
COMPUTED = "chart"  # The name of the chart that is computed for the rules.


class Parser(argparse.ArgumentParser):
    """Takes options only as they are spelt, and refuses in one line."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description=description, allow_abbrev=False)

    def take_negative_values(self) -> None:
        """Let a value start with a minus sign, as in --spread -1:0,1:2."""
        self._negative_number_matcher = re.compile(r"-\.?[0-9]")

    def note(self, text: str) -> None:
        """Say on standard error what was assumed."""
        print(f"{self.prog}: {printable(text)}", file=sys.stderr)

    def error(self, message: str) -> NoReturn:
        """Exit with status 2, keeping control characters off the screen."""
        self.exit(2, f"{self.prog}: {printable(message)}\n")


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """A reader for an option that takes a whole number within limits."""
    return reader(whole(least, most))


def reader(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """An option's reader that refuses in its own words, not in argparse's."""

    def read_option(text: str) -> Value:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_option


def seconds(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not (is_decimal(text) and least <= float(text) <= most):
            raise ValueError(f"{quote(text)} is not a number of seconds from {least} to {most}")
        return float(text)

    return reader(read)


def add_player(parser: Parser, effect: str) -> None:
    parser.add_argument("--player", type=reader(read_name), metavar="NAME", help=effect)


def add_rules(parser: Parser, default: str | None = "casino", offers_lab: bool = True) -> None:
    games = "casino, lab" if offers_lab else "casino"
    parser.add_argument(
        "--rules",
        type=reader(read_rules),
        default=default,
        help=f'{games}, a preset, or words such as "2D H17 LS" (default: {default or "all"});'
        " the command `rules` lists them",
    )


def add_repertoire(add: Callable[..., object]) -> None:
    add("--indices", metavar="FILE", help="count, and go by your own index plays")
    add("--top", type=reader(read_top), metavar="N", help="count, with N index plays, or all")


def add_seen(parser: Parser) -> None:
    parser.add_argument(
        "--seen", action="append", default=[], metavar="CARDS", help="other cards that are gone"
    )


_FLAGS = {
    "--json": "print JSON",
    "--ascii": "draw with ASCII characters only",
    "--plain": "lines of text, not the full screen",
    "--no-save": "keep nothing in the history",
}


def add_flags(parser: Parser, *flags: str) -> None:
    for flag in flags:
        parser.add_argument(flag, action="store_true", help=_FLAGS[flag])


def add_strategy(parser: Parser, effect: str) -> None:
    names = ", ".join([COMPUTED, *simple_charts(LAB)])
    parser.add_argument("--strategy", metavar="FILE", help=f"{effect}: a file, or {names}")


def is_computed(name: str | None) -> bool:
    """Whether `--strategy` asks for the computed chart. A user's file of that name comes first."""
    return name is None or (name == COMPUTED and not os.path.isfile(name))


def strategy_words(name: str) -> str:
    if is_computed(name):
        return "the computed chart"
    return name if name in simple_charts(LAB) else f"the chart in {name!r}"


def read_strategy(parser: Parser, name: str | None, rules: Rules) -> Chart:
    """The named chart or file or, without a name, the computed chart."""
    from blackjack import analysis

    if name is None or is_computed(name):
        return analysis.chart(rules=rules)
    from blackjack.strategy.files import read_chart

    built_in = simple_charts(rules)
    try:
        return built_in.get(name) or read_chart(name, rules, parser.note)
    except ValueError as error:
        parser.error(str(error))
    except Failure as failure:
        names = ", ".join([COMPUTED, *built_in])
        raise Failure(f"{failure} (the built-in strategies are {names})") from None

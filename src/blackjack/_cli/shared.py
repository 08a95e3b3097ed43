"""Options and output that several commands share."""

import argparse
import os
import sys
from collections.abc import Callable
from typing import TypeVar

from blackjack._arguments import Parser
from blackjack._games import read_rules

Value = TypeVar("Value")


def reader(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """An option's reader that refuses in its own words, not in argparse's."""

    def read_option(text: str) -> Value:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_option


def add_rules(parser: Parser, default: str | None = "lab") -> None:
    parser.add_argument(
        "--rules",
        type=reader(read_rules),
        default=default,
        help=f'lab, casino, a preset, or words such as "2D H17 LS" (default: {default or "all"});'
        " see `blackjack rules`",
    )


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


def warn(text: str) -> None:
    sys.stdout.flush()
    print(f"blackjack: warning: {text}", file=sys.stderr)


def wants_full_screen(plain: bool) -> bool:
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return at_terminal and not plain and os.environ.get("TERM") != "dumb"

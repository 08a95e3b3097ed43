"""Reading the command line."""

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from blackjack._quoting import printable, quote


class Parser(argparse.ArgumentParser):
    """Takes options only as they are spelt, and refuses in one line."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        """Exit with status 2, keeping control characters off the screen."""
        self.exit(2, f"{self.prog}: {printable(message)}\n")


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """A reader for an option that takes a whole number within limits."""

    def read(text: str) -> int:
        if re.fullmatch("[0-9]{1,100}", text):
            number = int(text)
            if least <= number and (most is None or number <= most):
                return number
        limits = f"from {least} up" if most is None else f"from {least} to {most:,}"
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number {limits}")

    return read

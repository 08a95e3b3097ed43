"""Reading the command line, and the options that only commands have."""

import argparse
import re
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from blackjack.core.errors import printable
from blackjack.core.options import Option
from blackjack.play.names import read_name
from blackjack.play.options import OPTIONS

ASCII = OPTIONS["ascii"]
JSON = Option("JSON", "Print JSON.", name="json")
CSV = Option("CSV", "Print CSV.", name="csv")
PLAIN = Option("Plain", "Lines of text, not the full screen.", name="plain")
PLAYER = Option("Person", "Whose games and progress.", read_name, "NAME", name="player")


class Parser(argparse.ArgumentParser):
    """Takes options only as they are spelt, and refuses in one line."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description=description, allow_abbrev=False)
        # A value may start with a minus sign, as in --spread -1:0,1:2.
        self._negative_number_matcher = re.compile(r"-\.?[0-9]")

    def add(self, *options: Option) -> None:
        for option in options:
            self.add_argument(option.flag, **_settings_of(option))

    def add_one_of(self, *options: Option) -> None:
        group = self.add_mutually_exclusive_group()
        for option in options:
            group.add_argument(option.flag, **_settings_of(option))

    def add_table(self, options: Iterable[Option]) -> None:
        """Only those that are typed get into the result. Their table knows the defaults."""
        groups = {
            None: self,
            "lab": self.add_argument_group("in the lab game"),
            "casino": self.add_argument_group("at a casino table"),
        }
        for option in options:
            settings = _settings_of(option)
            settings["default"] = argparse.SUPPRESS
            group = self if option.is_required else groups[option.game]
            group.add_argument(option.flag, **settings)

    def error(self, message: str) -> NoReturn:
        """Exit with status 2, keeping control characters off the screen."""
        self.exit(2, f"{self.prog}: {printable(message)}\n")


def _settings_of(option: Option) -> dict[str, Any]:
    """For `add_argument`."""
    words = option.help
    if option.default and (default := option.text_of(option.default)):
        words += f" (default: {default})"
    if option.is_required:
        words += " (required)"
    words = words.replace("%", "%%")
    if option.is_switch:
        return {"help": words, "action": "store_true"}
    read = reader(option.read)
    return {"help": words, "type": read, "metavar": option.metavar, "default": option.default}


def reader(read: Callable[[str], Any]) -> Callable[[str], Any]:
    """For argparse, which would put its own words in place of a ValueError's."""

    def read_argument(text: str) -> Any:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_argument

"""The option --card, which writes a card to print."""

import os
from pathlib import Path

from blackjack.core.errors import file_failure, printable, quote
from blackjack.core.options import Option


def _read_card_path(path: str) -> str:
    """It is checked before the long work. An earlier card may be replaced, but no other file."""
    from blackjack.reports.templating import CARD_MARK  # Only a card waits for Jinja.

    if not os.path.isdir(os.path.dirname(path) or "."):
        raise ValueError(f"the folder of {quote(path)} does not exist")
    if not path or os.path.isdir(path):
        raise ValueError(f"{quote(path)} is not a file's name, like card.html")
    if os.path.isfile(path):
        try:
            with open(path, "rb") as file:
                start = file.read(1000)
        except OSError as error:
            raise file_failure("read", path, error) from None
        if start and CARD_MARK.encode() not in start:
            raise ValueError(f"{quote(path)} exists and is no card; choose a new name")
    return path


def card_option(words: str) -> Option:
    return Option("Card", words, _read_card_path, "FILE.html", name="card")


def write_card(path: str, html: str, says_so: bool = True) -> None:
    try:
        Path(path).write_text(html, "utf-8")
    except OSError as error:
        raise file_failure("write", path, error) from None
    if says_so:
        print(printable(f"Wrote {path}. Open it in a browser to print it."))

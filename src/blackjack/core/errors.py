"""What can go wrong, for every layer, and how a message shows what the user typed."""

LONGEST_QUOTE = 40
_JOINERS = "\u200c\u200d"  # Unseen, but a part of some names.


class CardError(ValueError):
    """Cards that cannot be read, or that the deck does not hold."""


class IllegalAction(ValueError):
    """An action that the rules forbid now. The game is left as it was."""


class Quit(Exception):
    """The user asked to leave."""


class Failure(Exception):
    """The program cannot go on, for the reason given."""


class GameTakenOver(Failure):
    """Another table has moved in the game in hand, so it cannot go on at this one."""


def file_failure(action: str, path: object, error: OSError) -> Failure:
    return Failure(f"cannot {action} {str(path)!r}: {error.strerror or error}")


def printable(text: str) -> str:
    """The text with a question mark in place of each control character."""
    return "".join(char if char.isprintable() or char in _JOINERS else "?" for char in text)


def quote(text: str) -> str:
    """The text in quotes, cut short, with control characters spelt out."""
    ending = "..." if len(text) > LONGEST_QUOTE else ""
    return repr(text[:LONGEST_QUOTE] + ending)

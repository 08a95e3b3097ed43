"""Showing what the user typed."""

LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """The text with a question mark in place of each control character."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quote(text: str) -> str:
    """The text in quotes, cut short, with control characters spelt out."""
    ending = "..." if len(text) > LONGEST_QUOTE else ""
    return repr(text[:LONGEST_QUOTE] + ending)

"""The report's conclusions: a sample, or the author's own from a text file."""

import re

from blackjack.core.text_files import read_text

SAMPLE_CONCLUSIONS = (
    "The hardest problem in this program is the ace. Its value cannot be fixed when it is "
    "dealt, because a later card can change it: an ace and an 8 make 19, but another 8 turns "
    "the hand into 17, not 27. A running total would have to remember whether an ace still "
    "counts 11 and take 10 off at the right moment, which is easy to get wrong with several "
    "aces. So the program keeps no total from one card to the next. The function low_total adds "
    "the whole hand each time with every ace as 1, and hand_total then adds 10 for an ace if the "
    "total does not pass 21. That can happen only once, since two aces at 11 already make 22. "
    "The dealer and the players share these functions, so their hands are added up alike.",
    "A second problem is that a random game is hard to test. A mistake at a limit, such as "
    "going bust on 21, shows only in a hand that lands exactly there, and a hand of four aces "
    "may not come up in thousands of games. The solution is to let deal_card take fixed cards "
    "first, and mark them in the array with the same line that marks a random card. Any "
    "situation can then be set up on purpose and repeated, which is how the test plan tries "
    "both 21 and 22.",
)
MOST_PARAGRAPHS = 200

# Documents that are made of text, by how they begin. Their markup would get into the report.
_MARKED_UP = {
    "{\\rtf": "an RTF document",
    "%pdf-": "a PDF document",
    "<!doctype html": "an HTML page",
    "<html": "an HTML page",
    "<?xml": "an XML document",
    "\\documentclass": "a LaTeX document",
}


def read_conclusions(path: str) -> list[str]:
    """The paragraphs of a text file. ValueError if it is something else, or empty."""
    text = read_text(path).strip()
    if not text:
        raise ValueError(f"{path!r} is empty, and the report needs conclusions")
    for start, kind in _MARKED_UP.items():
        if text.lower().startswith(start):
            raise ValueError(
                f"{path!r} is not plain text but {kind}; save it as plain text (.txt), which "
                "in TextEdit is Format > Make Plain Text"
            )
    paragraphs = [" ".join(block.split()) for block in re.split(r"\n\s*\n", text)]
    if len(paragraphs) > MOST_PARAGRAPHS:
        raise ValueError(f"{path!r} is over the limit of {MOST_PARAGRAPHS} paragraphs")
    return paragraphs

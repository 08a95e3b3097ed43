"""The source file: the lab program, with the author's name in its header."""

import unicodedata
from dataclasses import dataclass
from importlib.resources import files

from blackjack._errors import quote

LONGEST_NAME = 100
PUNCTUATION = " '\N{RIGHT SINGLE QUOTATION MARK}-.,\N{MIDDLE DOT}"
SUFFIXES = {"jr", "sr", "jnr", "snr", "ii", "iii", "iv", "2nd", "3rd", "esq"}
SUFFIXES |= {"phd", "md", "mba", "bsc", "msc", "dds", "rn", "cpa"}


@dataclass(frozen=True)
class Author:
    name: str
    last_name: str


def read_author(text: str) -> Author:
    """Read "Ada Lovelace", "Lovelace, Ada" or "Martin King, Jr."; refuse what is no name."""
    name = unicodedata.normalize("NFC", text)
    for char in name:
        if unicodedata.category(char)[0] not in "LMN" and char not in PUNCTUATION:
            raise ValueError(
                f"the name {quote(text)} holds {quote(char)}; a name may have letters, "
                "digits, spaces, apostrophes, hyphens, commas and full stops"
            )
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise ValueError(f"the name is longer than {LONGEST_NAME} characters")
    # Whether a comma brings a first name or a suffix, the last name is before it.
    words = [word.strip(PUNCTUATION) for word in name.split(",")[0].split()]
    words = [word for word in words if word]
    while len(words) > 1 and words[-1].lower().replace(".", "") in SUFFIXES:
        words.pop()
    if not words:
        raise ValueError(f"the name {quote(text)} has no last name in it")
    return Author(name, words[-1])


def build_source(author: Author) -> bytes:
    program = files("blackjack").joinpath("lab1.py").read_text("ascii")
    # Older Notepads need both characters at the end of a line.
    return program.replace("(your name)", author.name, 1).replace("\n", "\r\n").encode()

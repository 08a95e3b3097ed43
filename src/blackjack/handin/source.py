"""The source file: the lab program, with the author's name in its header."""

import unicodedata
from dataclasses import dataclass
from importlib.resources import files

from blackjack.core.errors import quote

LONGEST_NAME = 100
PUNCTUATION = " '\N{RIGHT SINGLE QUOTATION MARK}-.,\N{MIDDLE DOT}"
SUFFIXES = {"jr", "sr", "jnr", "snr", "ii", "iii", "iv", "2nd", "3rd", "esq"}
SUFFIXES |= {"phd", "md", "mba", "bsc", "msc", "dds", "rn", "cpa"}
# What the manual, the assignment and forms put where a name belongs, without their spaces.
PLACEHOLDERS = {"name", "yourname", "yournamehere", "yourfullname", "myname", "fullname"}
PLACEHOLDERS |= {"lastname", "yourlastname", "firstlast", "firstnamelastname"}


@dataclass(frozen=True)
class Author:
    name: str
    last_name: str

    @property
    def file_stem(self) -> str:
        return f"{self.last_name.replace(' ', '')}_Lab1"


def _read_name(text: str, what: str) -> str:
    """The name with single spaces. It goes into source code and file names, so little else may."""
    name = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    for char in name:
        if unicodedata.category(char)[0] not in "LMN" and char not in PUNCTUATION:
            raise ValueError(
                f"the {what} {quote(text)} holds {quote(char)}; a name may have letters, "
                "digits, spaces, apostrophes, hyphens, commas and full stops"
            )
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise ValueError(f"the {what} is longer than {LONGEST_NAME} characters")
    letters = "".join(char for char in name.lower() if char not in PUNCTUATION)
    if not letters:
        raise ValueError(f"the {what} {quote(text)} has no letter in it")
    if letters in PLACEHOLDERS:
        raise ValueError(f"{quote(text)} is only a placeholder: give your own {what}")
    return name


def _guess_last_name(name: str) -> str:
    """From "Ada Lovelace", "Lovelace, Ada" or "Martin King, Jr."."""
    # Whether a comma brings a first name or a suffix, the last name is before it.
    words = [word.strip(PUNCTUATION) for word in name.split(",")[0].split()]
    words = [word for word in words if word]
    while len(words) > 1 and words[-1].lower().replace(".", "") in SUFFIXES:
        words.pop()
    if not words:
        raise ValueError(f"the name {quote(name)} has no last name in it")
    return words[-1]


def read_author(name: str, last_name: str | None = None) -> Author:
    """ValueError for what is no name."""
    name = _read_name(name, "name")
    if last_name is None:
        return Author(name, _guess_last_name(name))
    return Author(name, _read_name(last_name, "last name").strip(PUNCTUATION))


def build_source(author: Author) -> bytes:
    """ValueError if the program was edited, and saved in a way that Python cannot read."""
    try:
        # Notepad may put a byte-order mark first.
        program = files("blackjack").joinpath("lab1.py").read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("lab1.py is not in UTF-8, which Python needs; save it so") from None
    # Older Notepads need both characters at the end of a line.
    return program.replace("(your name)", author.name, 1).replace("\n", "\r\n").encode()

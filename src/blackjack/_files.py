"""Reading the text files that users bring."""

import re

from blackjack._errors import file_failure

SIZE_LIMIT = 1_000_000  # Bytes. A strategy chart or a page of prose is a few thousand.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(path: str) -> str:
    """A file's text, with every line end as \\n. ValueError if it is too big or not text."""
    from charset_normalizer import from_bytes

    try:
        with open(path, "rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise file_failure("read", path, error) from None
    if len(data) > SIZE_LIMIT:
        raise ValueError(f"{path!r} is over the limit of {SIZE_LIMIT:,} bytes")
    decoded = from_bytes(data, cp_isolation=_ENCODINGS).best()
    # DOS tools end a file with Ctrl-Z.
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", str(decoded).rstrip("\x1a"))
    if decoded is None or re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise ValueError(f"{path!r} is not plain text; save it as text, in UTF-8")
    return text

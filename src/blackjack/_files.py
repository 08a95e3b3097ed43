"""Reading the text files that users bring."""

import codecs
import re

from blackjack._terminal import Failure

SIZE_LIMIT = 1_000_000  # Bytes. A strategy chart or a page of prose is a few thousand.

# UTF-32 comes first, since its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def file_failure(action: str, path: object, error: OSError) -> Failure:
    return Failure(f"cannot {action} {str(path)!r}: {error.strerror or error}")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Latin text in UTF-16 has a zero in every other byte.
    if data[1::2].count(0) > len(data) / 4:
        return ["utf-16-le"]
    if data[0::2].count(0) > len(data) / 4:
        return ["utf-16-be"]
    return ["utf-8-sig", "cp1252"]


def read_text(path: str) -> str:
    """A file's text, with every line end as \\n. ValueError if it is too big or not text."""
    try:
        with open(path, "rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise file_failure("read", path, error) from None
    if len(data) > SIZE_LIMIT:
        raise ValueError(f"{path!r} is over the limit of {SIZE_LIMIT:,} bytes")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        # DOS tools end a file with Ctrl-Z.
        text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.rstrip("\x1a"))
        if not re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text):
            return text
    raise ValueError(f"{path!r} is not plain text; save it as text, in UTF-8")

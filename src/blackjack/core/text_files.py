"""Reading the text files that users bring."""

import re
from typing import NamedTuple

from blackjack.core.errors import file_failure

SIZE_LIMIT = 1_000_000  # Bytes. A strategy chart or a page of prose is a few thousand.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


class FileContents(NamedTuple):
    """A file that has been read, or that was sent from a page. Its name is only for messages."""

    name: str
    data: bytes
    sheet: str = ""  # Of a workbook, if one alone is meant.


def read_file(path: str, limit: int) -> FileContents:
    """It stops one byte past the limit, which is enough to tell that a file is too big."""
    try:
        with open(path, "rb") as file:
            return FileContents(path, file.read(limit + 1))
    except OSError as error:
        raise file_failure("read", path, error) from None


def read_text(path: str) -> str:
    return text_of(read_file(path, SIZE_LIMIT))


def text_of(file: FileContents) -> str:
    """The text, with every line end as \\n. ValueError if it is too big or not text."""
    import chardet

    data = file.data
    if len(data) > SIZE_LIMIT:
        raise ValueError(f"{file.name!r} is over the limit of {SIZE_LIMIT:,} bytes")
    not_text = ValueError(f"{file.name!r} is not plain text; save it as text, in UTF-8")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=SIZE_LIMIT)["encoding"]
    if encoding is None:
        raise not_text
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise not_text from None
    text = text.rstrip("\x1a")  # DOS tools end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text)
    if _CONTROL_CHARACTER.search(text):
        raise not_text
    return text

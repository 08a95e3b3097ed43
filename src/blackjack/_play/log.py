"""The file of --log."""

import json
import os

from blackjack._files import file_failure
from blackjack._games import View
from blackjack._record import record_of


class Log:
    """Opens the file at once, so that a bad path fails before any game is played."""

    def __init__(self, path: str) -> None:
        self._path = path
        try:
            self._file = open(path, "ab", buffering=0)  # noqa: SIM115
        except OSError as error:
            raise file_failure("write the log", path, error) from None
        self._start = b"\n" if _ends_mid_line(path) else b""

    def append(self, view: View) -> None:
        # One write a line keeps the lines of two games whole in a shared log.
        line = self._start + json.dumps(record_of(view)).encode() + b"\n"
        self._start = b""
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError as error:
            raise file_failure("write the log", self._path, error) from None

    def close(self) -> None:
        self._file.close()


def _ends_mid_line(path: str) -> bool:
    if not (os.path.isfile(path) and os.path.getsize(path) and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"

"""Puts a set of files in place all together, or leaves the folder as it was."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from blackjack._errors import file_failure


class Drafts:
    """Drafts are ordinary files beside their targets, and so get the folder's permissions."""

    def __init__(self) -> None:
        self._targets: list[Path] = []

    def write(self, target: Path, data: bytes) -> Path:
        """The draft's path."""
        with _blaming(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            self._targets.append(target)
            _beside(target, "new").write_bytes(data)
        return _beside(target, "new")

    def put_in_place(self) -> None:
        with ExitStack() as undo:
            for target in self._targets:
                with _blaming(target):
                    # Windows will not move a file that another program has open.
                    if os.path.lexists(target):
                        undo.callback(target.replace(_beside(target, "old")).replace, target)
                    undo.callback(_beside(target, "new").replace(target).unlink)
            undo.pop_all()
        self._remove("old")

    def close(self) -> None:
        self._remove("new")

    def _remove(self, age: str) -> None:
        for target in self._targets:
            with suppress(OSError):
                _beside(target, age).unlink()


def _beside(target: Path, age: str) -> Path:
    return target.with_name(f"~{age}{os.getpid()}{target.suffix}")


@contextmanager
def _blaming(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_failure("write", target, error) from None

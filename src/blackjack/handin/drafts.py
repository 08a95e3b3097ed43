"""Puts a set of files in place all together, or leaves the folder as it was. None is lost."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from blackjack.core.errors import file_failure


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
            _draft(target).write_bytes(data)
        return _draft(target)

    def put_in_place(self) -> dict[Path, Path]:
        """Gives the new name of each file that was in the way."""
        number = self._free_number()
        kept = {}
        with ExitStack() as undo:
            for target in self._targets:
                with _blaming(target):
                    # Windows will not move a file that another program has open.
                    if os.path.lexists(target):
                        kept[target] = target.replace(_old(target, number))
                        undo.callback(kept[target].replace, target)
                    _draft(target).replace(target)
                    undo.callback(target.unlink)
            undo.pop_all()
        return kept

    def close(self) -> None:
        for target in self._targets:
            with suppress(OSError):
                _draft(target).unlink()

    def _free_number(self) -> int:
        """Files that belong together are kept under the same number."""
        number = 1
        while any(os.path.lexists(_old(target, number)) for target in self._targets):
            number += 1
        return number


def _draft(target: Path) -> Path:
    return target.with_name(f"~new{os.getpid()}{target.suffix}")


def _old(target: Path, number: int) -> Path:
    return target.with_stem(f"{target.stem}_old{number}")


@contextmanager
def _blaming(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_failure("write", target, error) from None

"""Keeps the program's folders, and its files in them, for their user alone."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

FOLDER_NAME = "blackjack-lab"  # In the user's folders for data and for caches.
_FOR_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_private_folder(folder: Path) -> None:
    """Any missing folder above it is made private too, as the XDG specification asks."""
    missing_parents = [parent for parent in folder.parents if not parent.exists()]
    for each in [*reversed(missing_parents), folder]:
        each.mkdir(mode=0o700, exist_ok=True)


def open_privately(path: str, flags: int) -> int:
    """An `opener` for `open`. A file that it makes is private from the start."""
    return os.open(path, flags, 0o600)


def make_private(path: Path) -> None:
    """The user's own rights stay as they are. A disk that has no such rights is left alone."""
    with suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & _FOR_OTHERS:
            path.chmod(mode & ~_FOR_OTHERS)


def make_all_private(folder: Path, patterns: Sequence[str]) -> None:
    """The files that match, which an earlier release or a copy may have left open to others.

    The folder is made private too, unless the user chose one that serves other things as well.
    """
    with suppress(OSError):
        paths = list(folder.iterdir())
        ours = [path for path in paths if any(fnmatch(path.name, each) for each in patterns)]
        for path in ours:
            if not path.is_symlink():
                make_private(path)
        is_for_everyone = folder.stat().st_mode & stat.S_ISVTX  # Such as the temporary folder.
        if (folder.name == FOLDER_NAME or ours == paths) and not is_for_everyone:
            make_private(folder)

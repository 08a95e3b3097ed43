"""Imports from the site's archives, which are never unpacked: that would take seconds."""

import sys
import zipfile
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from tempfile import gettempdir


class _CompiledModules(MetaPathFinder):
    """Python imports bytecode from an archive, but machine code only from a file of its own."""

    def __init__(self, archive: str) -> None:
        self._archive = zipfile.ZipFile(archive)
        self._members = set(self._archive.namelist())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        member = name.replace(".", "/") + EXTENSION_SUFFIXES[0]
        if member not in self._members:
            return None
        return spec_from_file_location(name, self._archive.extract(member, gettempdir()))


def add_libraries(archive: str) -> None:
    sys.path.append(archive)
    sys.meta_path.insert(0, _CompiledModules(archive))

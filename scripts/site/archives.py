"""Gets Python and NumPy for the browser, and packs them and the app as the site's archives."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

HERE = Path(__file__).parent
PACKAGE = HERE.parent.parent / "src" / "blackjack"

PYODIDE = "314.0.8"
PYODIDE_HASH = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PYODIDE_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"
NUMPY = "2.6.0"
NUMPY_HASH = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
NUMPY_PLATFORM = "pyemscripten_2026_0_wasm32"

# These are plain Python, or work as that, so they are taken from this environment.
FOR_PLAY = "jinja2", "markupsafe", "cloudpickle", "rich"
FOR_FILES = "chardet", "openpyxl", "et_xmlfile", "markdown-it-py", "mdurl"
UNUSED_FOLDERS = {"__pycache__", "..", "tests", "f2py", "include", "testing", "_examples"}
UNUSED_ENDINGS = {".pyi", ".pxd", ".a", ".c", ".pyd", ".typed"}
UNUSED_PARTS = "ui/browser/", "ui/tui/", "ui/server/", "ui/site/js/", "ui/site/css/", "handin/"
UNUSED_STANDARD = (
    *("_pydecimal", "_pydatetime", "_pyio", "_pyrepl/", "dbm/", "doctest", "imaplib", "mailbox"),
    *("multiprocessing/", "pdb", "smtplib", "unittest/", "wsgiref/", "xmlrpc/"),
)

Members = Iterable[tuple[str, bytes]]


def fetched(path: Path, command: list[str], sha256: str) -> Path:
    if not path.exists():
        subprocess.run(command, cwd=path.parent, check=True, stdout=subprocess.DEVNULL)
    if hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
        sys.exit(f"{path} is not the file that was expected. Remove it, and try again.")
    return path


def unpack_pyodide(downloads: Path, folder: Path) -> None:
    command = ["npm", "pack", "--silent", f"pyodide@{PYODIDE}"]
    package = fetched(downloads / f"pyodide-{PYODIDE}.tgz", command, PYODIDE_HASH)
    with tarfile.open(package) as archive:
        for name in (*PYODIDE_FILES, "python_stdlib.zip"):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def standard_members(path: Path) -> Members:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.startswith(UNUSED_STANDARD)]
        return [(name, archive.read(name)) for name in names]


def numpy_members(downloads: Path) -> Iterator[tuple[str, bytes]]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", f"numpy=={NUMPY}"]
    command += ["--only-binary=:all:", "--python-version=3.14", f"--platform={NUMPY_PLATFORM}"]
    wheel = downloads / f"numpy-{NUMPY}-cp314-cp314-{NUMPY_PLATFORM}.whl"
    with zipfile.ZipFile(fetched(wheel, command, NUMPY_HASH)) as archive:
        for name in archive.namelist():
            if is_used(name) and "_tests." not in name:
                yield name, archive.read(name)


def installed_members(names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """With their licences, and without their machine code, which is for this computer."""
    for name in names:
        for file in distribution(name).files or ():
            if is_used(file.as_posix()) and file.suffix != ".so":
                yield file.as_posix(), file.read_binary()


def is_used(name: str) -> bool:
    path = PurePosixPath(name)
    if ".dist-info" in name:
        return "licen" in name.lower()
    return not (UNUSED_FOLDERS & set(path.parts) or path.suffix in UNUSED_ENDINGS)


def app_members(*folders: Path) -> Iterator[tuple[str, bytes]]:
    for folder in (PACKAGE, *folders):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_file() and is_used(name) and not name.startswith(UNUSED_PARTS):
                yield f"blackjack/{name}", path.read_bytes()


def pack(path: Path, *groups: Members) -> Path:
    with zipfile.ZipFile(path, "w") as archive:
        for members in groups:
            for name, content in members:
                archive.writestr(zipfile.ZipInfo(name), content)
    return path


def write_archives(target: Path, built: Path, downloads: Path, scratch: Path) -> None:
    """`built` has the files that go into the app's package besides its source."""
    unpack_pyodide(downloads, scratch)
    sources = [
        pack(scratch / "python_stdlib.zip", standard_members(scratch / "python_stdlib.zip")),
        pack(scratch / "app.zip", app_members(built), installed_members(FOR_PLAY)),
        pack(scratch / "libraries.zip", numpy_members(downloads), installed_members(FOR_FILES)),
    ]
    target.mkdir(parents=True)
    paths = [path for source in sources for path in (source, target / source.name)]
    subprocess.run(["node", HERE / "bytecode.mjs", scratch, *paths], check=True)
    for name in PYODIDE_FILES:
        shutil.copy(scratch / name, target)

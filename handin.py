"""`blackjack handin`, straight from a clone, with only requirements-handin.txt installed."""

import sys
from importlib.util import find_spec
from pathlib import Path

CLONE = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 10)
LIBRARIES = ["chardet", "docx"]


def start() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("handin.py needs Python 3.10 or later. The lab program alone needs only 3.8.")
    if not all(map(find_spec, LIBRARIES)):
        python = "py" if sys.platform == "win32" else "python3"
        sys.exit(f"First run, in {CLONE}: {python} -m pip install -r requirements-handin.txt")

    # The clone's own lab1.py is handed in, even where another copy is installed.
    sys.path.insert(0, str(CLONE / "src"))
    from blackjack.ui.cli import main

    sys.argv.insert(1, "handin")
    return main()


if __name__ == "__main__":
    sys.exit(start())

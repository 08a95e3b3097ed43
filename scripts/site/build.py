"""Writes the static site into the folder that is given, in place of an earlier one."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from archives import HERE, PACKAGE, PYODIDE, write_archives
from pages import write_pages

DOWNLOADS = Path(sys.prefix, "site-downloads")
CREDITS = f"""\
Blackjack is under the MIT licence.
The folder python holds Pyodide {PYODIDE}, under the Mozilla Public License 2.0, whose source is at
github.com/pyodide/pyodide. It includes CPython, under the Python Software Foundation License.
The libraries in app.zip and libraries.zip have their licences beside them, in those archives.
"""


def copy_script_and_styles(folder: Path) -> None:
    no_python = shutil.ignore_patterns("*.py", "__pycache__", "*.d.ts")
    for part in ("browser", "site"):
        shutil.copytree(PACKAGE / "ui" / part, folder / part, ignore=no_python)
    connection = 'export * from "../../site/js/connection.js";\n'
    (folder / "browser" / "js" / "server.js").write_text(connection, "utf-8")


def main(target: Path) -> None:
    if target.exists() and any(target.iterdir()) and not (target / "service-worker.js").exists():
        sys.exit(f"{target} holds something other than the site, and is left alone.")
    DOWNLOADS.mkdir(exist_ok=True)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        built, site = scratch / "built", scratch / "site"
        built.mkdir()
        steps = [[HERE / "kernel.py", built], [HERE / "solve.py", built / "solved.json"]]
        running = [subprocess.Popen([sys.executable, *step]) for step in steps]
        statuses = [step.wait() for step in running]
        if any(statuses):
            sys.exit("The site could not be built.")
        write_archives(site / "new" / "python", built, DOWNLOADS, scratch)
        copy_script_and_styles(site / "new")
        write_pages(site / "new")
        (site / "credits.txt").write_text(CREDITS, "utf-8")
        shutil.rmtree(target, ignore_errors=True)
        shutil.move(site, target)
    print(f"The site is in {target}. Any static host can serve it, over https.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

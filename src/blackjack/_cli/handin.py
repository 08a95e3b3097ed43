"""`blackjack handin`: write the source file and the report."""

import re
import tempfile
from pathlib import Path

from blackjack._arguments import Parser
from blackjack._cli.shared import warn
from blackjack._files import file_failure, read_text
from blackjack._handin.author import read_author
from blackjack._handin.plan import CASES, run_case
from blackjack._handin.report import CONCLUSIONS, build_report
from blackjack._handin.source import build_source
from blackjack._quoting import printable
from blackjack._terminal import Failure


def _read_conclusions(path: str) -> list[str]:
    blocks = re.split(r"\n\s*\n", read_text(path))
    paragraphs = [" ".join(block.split()) for block in blocks if block.strip()]
    if not paragraphs:
        raise ValueError(f"{path!r} is empty, and the report needs conclusions")
    return paragraphs


def _write(contents: dict[Path, bytes], folder: Path) -> None:
    """Write the files whole before any takes its name, so a full disk loses no older one."""
    path = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as drafts:
            for path, data in contents.items():
                Path(drafts, path.name).write_bytes(data)
            for path in contents:
                Path(drafts, path.name).replace(path)
    except OSError as error:
        raise file_failure("write", path, error) from None


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument("--name", required=True, help='your name, such as "Ada Lovelace"')
    parser.add_argument("--out", metavar="DIR", default=".", help="the folder to write to")
    parser.add_argument(
        "--conclusions", metavar="FILE", help="a text file of your own, for the conclusions"
    )
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    options = parser.parse_args(arguments)
    try:
        author = read_author(options.name)
        own_words = options.conclusions is not None
        conclusions = _read_conclusions(options.conclusions) if own_words else CONCLUSIONS
    except ValueError as error:
        parser.error(str(error))

    source_path = Path(options.out, f"{author.last_name}_Lab1.txt")
    report_path = source_path.with_suffix(".docx")
    for path in (source_path, report_path):
        if (path.exists() or path.is_symlink()) and not options.force:
            raise Failure(f"{str(path)!r} exists; add --force to replace it")

    # Older Notepads need both characters at the end of a line.
    source = build_source(author.name, source_path.name).replace("\n", "\r\n").encode()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "lab.txt")
        program.write_bytes(source)
        trials = [run_case(program, case) for case in CASES]
    report = build_report(author.name, source_path.name, trials, conclusions)
    _write({source_path: source, report_path: report}, source_path.parent)

    for path in (source_path, report_path):
        print(printable(f"Wrote {path}"))
    different = [str(number) for number, trial in enumerate(trials, 1) if not trial.matches]
    print(f"{len(trials) - len(different)} of {len(trials)} test cases ran as predicted.")
    if different:
        warn(
            f"these test cases differ: {', '.join(different)}. "
            "You must explain each in the report's summary."
        )

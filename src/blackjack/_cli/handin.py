"""`blackjack handin`: write the source file and the report."""

import os
import re
import shlex
from contextlib import closing
from pathlib import Path

from blackjack._cli.options import Parser
from blackjack._cli.output import warn
from blackjack._errors import Failure, printable
from blackjack._files import read_text
from blackjack._handin.drafts import Drafts
from blackjack._handin.plan import CASES, run_case, sample_game
from blackjack._handin.report import CONCLUSIONS, build_report
from blackjack._handin.source import build_source, read_author

MOST_PARAGRAPHS = 200


def _read_conclusions(path: str) -> list[str]:
    blocks = re.split(r"\n\s*\n", read_text(path))
    paragraphs = [" ".join(block.split()) for block in blocks if block.strip()]
    if not paragraphs:
        raise ValueError(f"{path!r} is empty, and the report needs conclusions")
    if len(paragraphs) > MOST_PARAGRAPHS:
        raise ValueError(f"{path!r} is over the limit of {MOST_PARAGRAPHS} paragraphs")
    return paragraphs


def _as_typed(options: str) -> str:
    """More options, as the user must add them: `make handin` takes them in ARGS."""
    given = os.environ.get("HANDIN_ARGS")
    return options if given is None else f"ARGS={shlex.quote(f'{given} {options}'.strip())}"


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

    source = Path(options.out, f"{author.last_name}_Lab1.txt")
    report = source.with_suffix(".docx")
    for path in (source, report):
        if os.path.lexists(path) and not options.force:
            raise Failure(f"{str(path)!r} exists; to replace it, add {_as_typed('--force')}")

    with closing(Drafts()) as drafts:
        program = drafts.write(source, build_source(author))
        trials = [run_case(program, case) for case in CASES]
        sample = sample_game(program)
        drafts.write(report, build_report(author.name, source.name, sample, trials, conclusions))
        drafts.put_in_place()

    for path in (source, report):
        print(printable(f"Wrote {path}"))
    different = [str(number) for number, trial in enumerate(trials, 1) if not trial.matches]
    print(f"{len(trials) - len(different)} of {len(trials)} test cases ran as predicted.")
    if not own_words:
        print("The report's conclusions are a sample. To put your own there, write them")
        print(f"in a text file and add {_as_typed('--conclusions FILE --force')}")
    if different:
        warn(
            f"these test cases differ: {', '.join(different)}. "
            "You must explain each in the report's summary."
        )

"""`blackjack handin`: write the source file and the report."""

import os
import shlex
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from blackjack.core.errors import Failure, printable
from blackjack.handin.conclusions import SAMPLE_CONCLUSIONS, read_conclusions
from blackjack.handin.drafts import Drafts
from blackjack.handin.plan import CASES, SAMPLE
from blackjack.handin.report import build_report
from blackjack.handin.source import build_source, read_author
from blackjack.handin.trials import Trial, run_cases, screen
from blackjack.ui.cli.options import Parser
from blackjack.ui.cli.output import warn


def _as_typed(options: str) -> str:
    """More options, as the user must add them: `make handin` takes them in ARGS."""
    given = os.environ.get("HANDIN_ARGS")
    if given is None:
        return options
    together = f"{given} {options}".strip()
    return f"ARGS={shlex.quote(together)}"


def _add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--name", required=True, help='Your name, such as "Ada Lovelace".')
    add("--last-name", metavar="NAME", help="For the files' names, where the guess is wrong.")
    add("--out", metavar="DIR", default=".", help="The folder to write to.")
    add("--conclusions", metavar="FILE", help="A text file of your own, for the conclusions.")
    add("--force", action="store_true", help="Write anew, and keep old files under another name.")


def _tell_results(trials: Sequence[Trial]) -> None:
    different = [str(number) for number, trial in enumerate(trials, 1) if not trial.matches]
    print(f"{len(trials) - len(different)} of {len(trials)} test cases ran as predicted.")
    if different:
        warn(
            f"these test cases differ: {', '.join(different)}. "
            "You must explain each in the report's summary."
        )


def handin(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    options = parser.parse_args(arguments)
    conclusions: Sequence[str] = SAMPLE_CONCLUSIONS
    author = read_author(options.name, options.last_name)
    if options.conclusions is not None:
        conclusions = read_conclusions(options.conclusions)
    code = build_source(author)

    source = Path(options.out, f"{author.file_stem}.txt")
    report = source.with_suffix(".docx")
    for path in (source, report):
        if os.path.lexists(path) and not options.force:
            raise Failure(
                f"{str(path)!r} exists; to keep it under another name and write a new one, "
                f"add {_as_typed('--force')}"
            )

    with closing(Drafts()) as drafts:
        program = drafts.write(source, code)
        trials = run_cases(program, CASES)
        sample = screen(program, SAMPLE)
        drafts.write(report, build_report(author.name, source.name, sample, trials, conclusions))
        kept = drafts.put_in_place()

    for path in (source, report):
        print(printable(f"Wrote {path}"))
    _tell_results(trials)
    for path, old in kept.items():
        print(printable(f"Kept the old {path.name} as {old}"))
    print(f"The last name is {author.last_name}.")
    if options.last_name is None:
        option = _as_typed('--last-name "Your Last Name"')
        print(f"That is a guess. If it is wrong, add {option}")
    if options.conclusions is None:
        print("The report's conclusions are a sample. To put your own there, write them")
        print(f"in a text file and add {_as_typed('--conclusions FILE --force')}")

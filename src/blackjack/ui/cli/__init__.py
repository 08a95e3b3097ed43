"""The `blackjack` command. Only the module of the command in use is loaded."""

import errno
import io
import os
import re
import sys
from collections.abc import Callable
from importlib import import_module

from blackjack.core.errors import Failure, Quit, printable, quote
from blackjack.core.options import OptionError
from blackjack.core.progress import Cancelled
from blackjack.ui.cli.options import Parser

# By module. A command is the function of its name there, which parses, queries and prints.
_MODULES = {
    "play": {"play": "Play the lab game, or casino blackjack with --rules casino."},
    "web": {"web": "Play, learn and measure in a browser, or on a phone."},
    "handin": {"handin": "Write the lab's source file and Word report."},
    "rules": {"rules": "List the casino tables and rule words, or spell out some rules."},
    "chart": {"chart": "Show the strategy chart, computed for the rules."},
    "trip": {"trip": "Show what to bring, what a trip costs, and whether a betting system helps."},
    "odds": {
        "odds": "Show the exact value of each move for a hand.",
        "edge": "Show the exact value of a round under best play.",
        "compare": "Rank casino tables, or show what each change of rule is worth at one.",
        "side-bets": "Show what each side bet is worth, exactly.",
    },
    "counting": {
        "counts": "Show the effects of removal, and how well each counting system follows them.",
        "indices": "Show the counts at which the chart's move changes, computed for the rules.",
    },
    "history": {
        "history": "List past games.",
        "stats": "Sum up past games: results, accuracy, skill and luck.",
        "replay": "Show a past game move by move.",
    },
    "training": {
        "learn": "Take the course, from the first card to counting.",
        "practice": "Practise for a few minutes: what is due, then your costliest weaknesses.",
        "drill": "Practise strategy or card counting.",
        "progress": "Show what you have mastered, and what to practise next.",
    },
    "simulating": {
        "simulate": "Measure a strategy over many rounds.",
        "plan": "Find a counter's best bets for a bankroll and a risk, and write a card to print.",
    },
}
COMMANDS = {command: job for jobs in _MODULES.values() for command, job in jobs.items()}


def _dispatch(arguments: list[str]) -> None:
    """A command raises ValueError for what the user must correct. Here that becomes status 2."""
    command, program = "play", "blackjack"
    if arguments and arguments[0] in COMMANDS:
        command, *arguments = arguments
        program += f" {command}"
    elif arguments and not arguments[0].startswith("-"):
        reason = f"{quote(arguments[0])} is not a command; they are {', '.join(COMMANDS)}"
        Parser(program, "").error(reason)
    parser = Parser(program, COMMANDS[command])
    for argument in arguments:
        if re.fullmatch("--[^=]+=--", argument):  # Before Python 3.13, argparse makes a list of it.
            parser.error(f"{quote(argument)} gives the option no value")
    module = next(module for module, jobs in _MODULES.items() if command in jobs)
    run = getattr(import_module(f"{__name__}.{module}"), command.replace("-", "_"))
    try:
        run(parser, arguments)
    except OptionError as error:
        parser.error(f"argument {error.option.flag}: {error.reason}")
    except ValueError as error:
        parser.error(str(error))


def run_safely(program: Callable[[], None]) -> int:
    """Run the program and give its exit status, never a traceback."""
    # A closed stream acts as an empty one, and bad bytes as a bad answer.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="backslashreplace")
    try:
        try:
            program()
        finally:
            sys.stdout.flush()
    except (Quit, EOFError):
        return 0
    except (KeyboardInterrupt, Cancelled):
        print("\nblackjack: interrupted", file=sys.stderr)
        return 130
    except Failure as failure:
        print(f"blackjack: {failure}", file=sys.stderr)
        return 1
    except OSError as error:
        # Python would try the unwritten output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        closed_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        if not (isinstance(error, BrokenPipeError) or error.errno == closed_pipe):
            print(f"blackjack: cannot read or write: {error}", file=sys.stderr)
            return 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print(f"blackjack: {_bug_report(error)}", file=sys.stderr)
        return 1
    return 0


def _bug_report(error: Exception) -> str:
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    where = f"{os.path.basename(place.filename)}, line {place.lineno}"
    return printable(f"a bug in this program stopped it: {repr(error)[:200]} in {where}")


def main() -> int:
    # The odds use small matrices, for which starting BLAS threads costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not os.environ.get("NO_COLOR"):  # An empty value asks for nothing, which Textual misreads.
        os.environ.pop("NO_COLOR", None)
    return run_safely(lambda: _dispatch(sys.argv[1:]))

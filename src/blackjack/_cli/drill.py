"""`blackjack drill`."""

import re
from contextlib import closing, suppress
from random import Random

from blackjack._cli.options import Parser, add_flags, add_rules, reader, whole_number
from blackjack._cli.output import wants_full_screen, warn
from blackjack._cli.stats import judge_with_bar
from blackjack._errors import quote
from blackjack._history import Reader, Selection, StoreError
from blackjack._plain.drill import ask_kind, run_drill
from blackjack._plain.terminal import Terminal
from blackjack._play.session import Options
from blackjack._rounds import FIRST_PERSON
from blackjack._training import DRILLS, HELP, PACE, NothingToDrill, make_drill


def _read_pace(text: str) -> float:
    if not (re.fullmatch(r"[0-9]*\.?[0-9]+", text) and 0.05 <= float(text) <= 10):
        raise ValueError(f"{quote(text)} is not a number of seconds from 0.05 to 10")
    return float(text)


def run(parser: Parser, arguments: list[str]) -> None:
    add = parser.add_argument
    add("kind", nargs="?", choices=DRILLS, help="the drill (default: choose from a list)")
    add_rules(parser)
    add("--questions", type=whole_number(1), metavar="N", help="stop after N questions")
    add("--pace", type=reader(_read_pace), default=PACE, help="seconds for each card to be counted")
    add("--seed", type=whole_number(0), metavar="N", help="the same questions each time, unsaved")
    add_flags(parser, "--plain", "--ascii", "--no-save")
    given = parser.parse_args(arguments)
    options = Options(given.rules, seed=given.seed, no_save=given.no_save, ascii=given.ascii)
    if wants_full_screen(given.plain):
        from blackjack._tui import launch

        launch.run(launch.drill_app(options, given.kind, given.questions, given.pace))
        return

    terminal = Terminal(options.ascii, lambda: HELP)
    print(f"Rules: {options.rules}\nType ? for help or q to quit.")
    kind = given.kind or ask_kind(terminal)
    if kind == "mistakes" and options.saves:
        # The drill opens the store too, and gives the one warning.
        with (
            suppress(StoreError),
            closing(Reader(Selection(options.rules, FIRST_PERSON), warn)) as history,
        ):
            judge_with_bar(history)
    try:
        chosen = make_drill(kind, options.rules, Random(options.seed), options.saves, warn)
    except NothingToDrill as reason:
        terminal.say(str(reason))
        return
    with closing(chosen):
        run_drill(terminal, chosen, given.questions, given.pace)

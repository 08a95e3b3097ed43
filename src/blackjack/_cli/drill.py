"""`blackjack drill`."""

from contextlib import closing, suppress

from blackjack._cli.counting import add_count, chosen_system
from blackjack._cli.options import (
    Parser,
    add_flags,
    add_player,
    add_rules,
    reader,
    seconds,
    whole_number,
)
from blackjack._cli.output import wants_full_screen, warn
from blackjack._cli.stats import judge_with_bar
from blackjack._games import LAB
from blackjack._history import Reader, Selection, StoreError
from blackjack._plain.drill import ask_kind, run_drill
from blackjack._plain.terminal import Terminal
from blackjack._play.options import UNIT
from blackjack._rounds import FIRST_PERSON
from blackjack._strategy.spreads import read_spread
from blackjack._text.advice import rules_heading
from blackjack._training import (
    DRILLS,
    HELP,
    PACE,
    SPEED,
    Lesson,
    NothingToDrill,
    make_drill,
    needs_shoe,
)


def run(parser: Parser, arguments: list[str]) -> None:
    add = parser.add_argument
    add("kind", nargs="?", choices=DRILLS, help="the drill (default: choose from a list)")
    add_rules(parser)
    parser.set_defaults(rules=None)
    add_player(parser, "whose progress this is (default: Player 1)")
    add_count(parser, "hi-lo, and no counting in the exam")
    add("--spread", type=reader(read_spread), help='bets by count, such as "1:1,2:2,4:8"')
    add("--questions", type=whole_number(1), metavar="N", help="stop after N questions")
    add("--pace", type=seconds(0.05, 10), default=PACE, help="seconds for each card to be counted")
    add(
        "--unit",
        type=whole_number(1, 10**9),
        default=UNIT,
        metavar="N",
        help="exam: your usual bet",
    )
    add(
        "--speed",
        type=whole_number(1, 1000),
        default=SPEED,
        metavar="N",
        help="exam: hands an hour",
    )
    add("--seed", type=whole_number(0), metavar="N", help="the same questions each time, unsaved")
    add_flags(parser, "--plain", "--ascii", "--no-save")
    given = parser.parse_args(arguments)
    lesson = Lesson(
        given.rules or LAB,
        given.player or FIRST_PERSON,
        chosen_system(parser, given.count),
        *(given.spread, given.questions, given.pace, given.unit, given.speed, given.seed),
        saves=given.seed is None and not given.no_save,
    )
    if given.kind and given.rules == LAB and needs_shoe(given.kind, lesson):
        parser.error("this drill needs --rules casino: the lab has no shoe to count")
    if wants_full_screen(given.plain):
        from blackjack._tui import launch

        launch.run(launch.drill_app(lesson, given.kind, given.ascii))
        return

    terminal = Terminal(given.ascii, lambda: HELP)
    kind = given.kind or ask_kind(terminal)
    if kind == "mistakes" and lesson.saves:
        # The drill opens the store too, and gives the one warning.
        selection = Selection(lesson.rules, lesson.name)
        with suppress(StoreError), closing(Reader(selection, warn)) as history:
            judge_with_bar(history)
    try:
        drill = make_drill(kind, lesson, warn)
    except NothingToDrill as reason:
        terminal.say(str(reason))
        return
    with closing(drill):
        keys = "? for help, t for the chart" if drill.gives_help else "? for help"
        print(f"{rules_heading(drill.lesson.rules)}\nType {keys} or q to quit.")
        run_drill(terminal, drill)

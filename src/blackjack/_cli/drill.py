"""`blackjack drill`."""

import sys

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
from blackjack._cli.output import progress_bar, wants_full_screen, warn
from blackjack._flows.drill import DrillFlow
from blackjack._games import LAB
from blackjack._plain import run_flow
from blackjack._play.options import UNIT
from blackjack._rounds import FIRST_PERSON
from blackjack._strategy.spreads import read_spread
from blackjack._text.figures import is_terminal
from blackjack._training import DRILLS, PACE, SPEED, DrillOptions, needs_shoe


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
    options = DrillOptions(
        rules=given.rules or LAB,
        name=given.player or FIRST_PERSON,
        counts_by=chosen_system(parser, given.count),
        spread=given.spread,
        questions=given.questions,
        pace=given.pace,
        unit=given.unit,
        speed=given.speed,
        seed=given.seed,
        saves=given.seed is None and not given.no_save,
    )
    if given.kind and given.rules == LAB and needs_shoe(given.kind, options):
        parser.error("this drill needs --rules casino: the lab has no shoe to count")
    if wants_full_screen(given.plain):
        from blackjack._tui import launch

        launch.run(launch.drill_app(options, given.kind, given.ascii))
    else:
        flow = DrillFlow(options, given.kind, warn, is_attended=is_terminal(sys.stdin))
        run_flow(flow, given.ascii, progress_bar)

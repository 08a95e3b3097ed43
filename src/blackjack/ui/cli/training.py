"""What `learn`, `practice` and `drill` share: the learner's options, and the choice of screen."""

import argparse
import sys

from blackjack.app.flows.training import Activity, DrillOptions, training_flow
from blackjack.core.rounds import FIRST_PERSON
from blackjack.games import Rules
from blackjack.learn import PACE, SPEED
from blackjack.play.options import UNIT
from blackjack.reports.figures import is_terminal
from blackjack.strategy.counting import HI_LO
from blackjack.strategy.spreads import read_spread
from blackjack.ui.cli.count_options import add_count, chosen_repertoire, chosen_system
from blackjack.ui.cli.options import (
    Parser,
    add_flags,
    add_player,
    add_repertoire,
    reader,
    seconds,
    whole_number,
)
from blackjack.ui.cli.output import progress_bar, wants_full_screen, warn
from blackjack.ui.plain import run_flow


def add_learner(parser: Parser) -> None:
    add_player(parser, "whose progress this is (default: Player 1)")
    parser.add_argument(
        "--seed", type=whole_number(0), metavar="N", help="the same questions each time, unsaved"
    )
    add_flags(parser, "--plain", "--ascii", "--no-save")


def learner_of(given: argparse.Namespace, rules: Rules) -> DrillOptions:
    saves = given.seed is None and not given.no_save
    return DrillOptions(rules, given.player or FIRST_PERSON, seed=given.seed, saves=saves)


def add_counting_and_money(parser: Parser, default_count: str) -> None:
    add = parser.add_argument
    add_count(parser, default_count)
    add("--spread", type=reader(read_spread), help='bets by count, such as "1:1,2:2,4:8"')
    add_repertoire(add)
    add("--pace", type=seconds(0.05, 10), default=PACE, help="seconds for each card to be counted")
    chips, hands = whole_number(1, 10**9), whole_number(1, 1000)
    add("--unit", type=chips, default=UNIT, metavar="N", help="to price errors: your usual bet")
    add("--speed", type=hands, default=SPEED, metavar="N", help="to price errors: hands an hour")


def with_counting_and_money(
    parser: Parser, given: argparse.Namespace, options: DrillOptions
) -> DrillOptions:
    options = options._replace(
        counts_by=chosen_system(parser, given.count),
        spread=given.spread,
        pace=given.pace,
        unit=given.unit,
        speed=given.speed,
    )
    if given.spread:  # Or an exam would pass a counter without asking for a bet.
        options = options._replace(counts_by=options.counts_by or HI_LO)
    repertoire = chosen_repertoire(parser, given.indices, given.top, options.rules, given.count)
    if repertoire:
        return options._replace(repertoire=repertoire, counts_by=options.counts_by or HI_LO)
    return options


def train(
    parser: Parser, given: argparse.Namespace, activity: Activity, options: DrillOptions
) -> None:
    try:
        flow = training_flow(activity, options, warn, is_attended=is_terminal(sys.stdin))
    except ValueError as error:
        parser.error(str(error))
    if wants_full_screen(given.plain):
        from blackjack.ui.tui import launch

        # The full screen makes a flow of its own, whose warnings it can show.
        launch.run(launch.training_app(activity, options, given.ascii))
    else:
        run_flow(flow, given.ascii, progress_bar)

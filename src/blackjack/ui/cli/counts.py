"""`blackjack counts`."""

import argparse
import json
from dataclasses import asdict

from blackjack import analysis
from blackjack.core.parallel import all_cores
from blackjack.reports.game import rules_heading
from blackjack.reports.indices import effect_lines
from blackjack.strategy.counting import System
from blackjack.ui.cli.count_options import add_count, chosen_system
from blackjack.ui.cli.options import Parser, add_flags, add_rules
from blackjack.ui.cli.output import progress_bar

_WITH_SPREAD = ("top", "computers", "rounds", "seed")


def _add_options(parser: Parser) -> None:
    add = parser.add_argument
    add_rules(parser, offers_lab=False)
    add_count(parser, "all that have a name")
    add(
        "--spread",
        metavar="1-12",
        help="also simulate each system's SCORE, with bets in this range",
    )
    add("--top", metavar="N", help="with --spread: each system's N best index plays, or all")
    add("--computers", metavar="N", help="with --spread: 0 to 6 other players")
    add("--rounds", metavar="N", help="with --spread: for each system (default: 100M)")
    add("--seed", metavar="N", help="with --spread: repeat a result")
    add_flags(parser, "--json")


def _contest(
    parser: Parser, options: argparse.Namespace, system: System | None
) -> "analysis.Contest | None":
    if options.spread is None:
        for name in _WITH_SPREAD:
            if getattr(options, name) is not None:
                parser.error(f"argument --{name}: it is for a simulation; add --spread 1-12")
        return None
    try:
        return analysis.read_contest(vars(options), analysis.systems_by_name(system))
    except analysis.SimulationError as error:
        parser.error(f"argument --{error}")


def run(parser: Parser, arguments: list[str]) -> None:
    _add_options(parser)
    options = parser.parse_args(arguments)
    system = chosen_system(parser, options.count)
    try:
        contest = _contest(parser, options, system)
        with all_cores(), progress_bar("Removing each card") as progress:
            found = analysis.effects_of_removal(
                rules=options.rules, count=system, progress=progress
            )
    except analysis.OddsError as error:
        parser.error(str(error))
    fields = asdict(found)
    lines = [rules_heading(options.rules), "", *effect_lines(found)]

    if contest:
        from blackjack.reports.scores import score_lines
        from blackjack.ui.cli.compiling import prepare_kernel

        prepare_kernel()
        with progress_bar("Simulating") as progress:
            scores = analysis.score_systems(contest, progress)
        fields |= {"rounds": contest.rounds, "seed": contest.seed}
        for name, score in scores.items():
            fields["systems"][name] |= asdict(score)
        lines += ["", *score_lines(contest, scores)]

    if options.json:
        print(json.dumps(fields))
    else:
        print(*lines, sep="\n")

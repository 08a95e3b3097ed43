"""`blackjack counts` and `indices`."""

import argparse
import json
from dataclasses import asdict

from blackjack import analysis
from blackjack.analysis.options import SCORE_OPTIONS, ScoreOptions, seed_or_random
from blackjack.core.errors import Failure
from blackjack.core.options import OptionError
from blackjack.core.parallel import all_cores
from blackjack.reports.figures import needs_ascii
from blackjack.reports.game import rules_heading
from blackjack.reports.indices import effect_lines, gain_lines, how_counted, play_lines, tag_lines
from blackjack.strategy.chart import VALUE_NAMES, Chart
from blackjack.strategy.counting import HI_LO, LARGEST_COUNT
from blackjack.strategy.indices import COMPUTED_INDICES, IndexPlay, plays_to_csv
from blackjack.strategy.options import CASINO_RULES, COUNT, INDICES, TOP
from blackjack.ui.cli.options import ASCII, CSV, JSON, Parser
from blackjack.ui.cli.output import progress_bar, warn


def counts(parser: Parser, arguments: list[str]) -> None:
    parser.add_table(option._replace(is_required=False) for option in SCORE_OPTIONS.values())
    parser.add(COUNT, JSON)
    given = parser.parse_args(arguments)
    rules = getattr(given, "rules", CASINO_RULES.default)
    systems, options = analysis.systems_by_name(given.count), _score_options(given)
    if options and rules.why_no_count:
        raise ValueError(rules.why_no_count)
    with all_cores(), progress_bar("Removing each card") as progress:
        found = analysis.effects_of_removal(rules=rules, count=given.count, progress=progress)
    fields = asdict(found)
    lines = [rules_heading(rules), "", *effect_lines(found)]

    if options:
        from blackjack.analysis.planner.scores import check_systems, score_systems
        from blackjack.reports.scores import score_lines
        from blackjack.ui.cli.compiling import prepare_kernel

        check_systems(options, systems)
        prepare_kernel(rules)
        with progress_bar("Simulating") as progress:
            scores = score_systems(options, systems, progress)
        fields |= {"rounds": options.rounds, "seed": options.seed}
        for name, score in scores.items():
            fields["systems"][name] |= asdict(score)
        lines += ["", *score_lines(options, scores)]

    if given.json:
        print(json.dumps(fields))
    else:
        print(*lines, sep="\n")


def _score_options(given: argparse.Namespace) -> ScoreOptions | None:
    """None if no simulation was asked for."""
    if "spread" in given:
        options = SCORE_OPTIONS.with_values(vars(given))
        return options._replace(seed=seed_or_random(options.seed))
    for name, option in SCORE_OPTIONS.items():
        if name in given and name != "rules":
            raise OptionError(option, "it is for a simulation; add --spread 1-12")
    return None


def indices(parser: Parser, arguments: list[str]) -> None:
    parser.add(CASINO_RULES, COUNT, INDICES, TOP, ASCII)
    parser.add_one_of(CSV, JSON)
    given = parser.parse_args(arguments)
    if given.rules.why_no_count:
        raise ValueError(given.rules.why_no_count)
    if given.indices in (None, COMPUTED_INDICES):
        _show_computed(given)
    else:
        _show_file(given)


def _show_computed(given: argparse.Namespace) -> None:
    rules, system = given.rules, given.count or HI_LO
    with all_cores(), progress_bar("Finding the indices") as progress:
        found = analysis.indices(rules=rules, count=system, top=given.top, progress=progress)
    if max(map(abs, found.counts)) >= LARGEST_COUNT:
        warn(f"this count strays over {LARGEST_COUNT} from 0, and indices out there are left out")
    plays = tuple(row.play for row in found.indices)
    gains = [row.gain for row in found.indices]
    if given.csv:
        print(found.to_csv(), end="")
    elif given.json:
        fields = asdict(found)
        del fields["chart"]
        print(json.dumps(fields))
    else:
        print(rules_heading(rules), f"Count: {how_counted(system, rules.decks)}", sep="\n")
        print(*tag_lines(system), "", *gain_lines(gains, found.spread), sep="\n")
        if plays:
            print("", *play_lines(plays, gains), "", sep="\n")
            _print_on_chart(found.chart, plays, given.ascii)


def _show_file(given: argparse.Namespace) -> None:
    from blackjack.strategy.files import read_indices

    if given.count:
        raise ValueError("--count is for computed indices: a file's plays are shown as they are")
    rules = given.rules
    with INDICES.at_fault(Failure):
        plays = read_indices(given.indices, rules, warn).plays[: given.top]
    if given.csv:
        print(plays_to_csv(plays), end="")
    elif given.json:
        rows = [asdict(play) | {"up": VALUE_NAMES[play.up]} for play in plays]
        print(json.dumps({"rules": str(rules), "indices": rows}))
    else:
        print(rules_heading(rules), "", *play_lines(plays), "", sep="\n")
        _print_on_chart(analysis.chart(rules=rules), plays, given.ascii)


def _print_on_chart(chart: Chart, plays: tuple[IndexPlay, ...], ascii_only: bool) -> None:
    from blackjack.reports.chart import coloured, index_chart  # Only this needs Rich.

    print(coloured(index_chart(chart, plays, needs_ascii(ascii_only))), end="")

"""`blackjack drill`."""

from blackjack.app.flows.training import Activity
from blackjack.games import LAB
from blackjack.learn import DRILLS, needs_shoe
from blackjack.ui.cli import training
from blackjack.ui.cli.options import Parser, add_rules, whole_number


def run(parser: Parser, arguments: list[str]) -> None:
    add = parser.add_argument
    add("kind", nargs="?", choices=DRILLS, help="the drill (default: choose from a list)")
    add_rules(parser)
    add("--questions", type=whole_number(1), metavar="N", help="stop after N questions")
    training.add_learner(parser)
    training.add_counting_and_money(parser, "hi-lo, and no counting in an exam")
    given = parser.parse_args(arguments)

    has_repertoire = (given.indices, given.top) != (None, None)
    if has_repertoire and given.kind and not DRILLS[given.kind].has_index_plays:
        kinds = ", ".join(name for name, kind in DRILLS.items() if kind.has_index_plays)
        parser.error(f"--indices and --top are for the drills that have index plays: {kinds}")
    options = training.learner_of(given, given.rules)._replace(questions=given.questions)
    options = training.with_counting_and_money(parser, given, options)
    if given.kind and given.rules == LAB and needs_shoe(given.kind, options):
        parser.error("this drill needs --rules casino: the lab has no shoe")
    training.train(parser, given, Activity("drill", given.kind or ""), options)

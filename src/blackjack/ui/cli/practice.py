"""`blackjack practice`."""

from blackjack.app.flows.training import Activity
from blackjack.core.errors import quote
from blackjack.core.numbers import is_decimal
from blackjack.learn import MINUTES
from blackjack.ui.cli import training
from blackjack.ui.cli.options import Parser, add_rules, reader

_MOST_MINUTES = 120


def _read_minutes(text: str) -> float:
    if not (is_decimal(text) and 0 < float(text) <= _MOST_MINUTES):
        raise ValueError(f"{quote(text)} is not a number of minutes above 0, up to {_MOST_MINUTES}")
    return float(text)


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument(
        "--minutes",
        type=reader(_read_minutes),
        default=MINUTES,
        metavar="N",
        help=f"the longest that it takes (default: {MINUTES})",
    )
    add_rules(parser)
    training.add_learner(parser)
    given = parser.parse_args(arguments)
    activity = Activity("practice", minutes=given.minutes)
    training.train(parser, given, activity, training.learner_of(given, given.rules))

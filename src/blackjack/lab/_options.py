"""Options that skip a question or make a game repeatable."""

from blackjack._arguments import Parser, whole_number
from blackjack._outcome import MAX_PLAYERS
from blackjack.lab._game import MAX_DEALER_DRAWS


def add_game_options(parser: Parser) -> None:
    """Add the options. None of them is needed to play."""
    for option, reader, effect in (
        ("--players", whole_number(1, MAX_PLAYERS), "skip the question: N players"),
        ("--games", whole_number(1), "play N games without asking, then exit"),
        ("--seed", whole_number(0), "deal the same games each time"),
        ("--dealer-draws", whole_number(0, MAX_DEALER_DRAWS), "fix the dealer's number"),
    ):
        parser.add_argument(option, type=reader, metavar="N", help=effect)
    parser.add_argument("--cards", help='deal these first, such as "AS 10h K"')
    parser.add_argument("--show-deck", action="store_true", help="lab: show the array after a game")
    parser.add_argument("--ascii", action="store_true", help="show suits as letters")

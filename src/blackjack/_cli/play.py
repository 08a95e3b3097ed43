"""`blackjack [play]`."""

import argparse
from contextlib import closing

from blackjack import __version__
from blackjack._cli import COMMANDS
from blackjack._cli.options import Parser, add_flags, add_rules, whole_number
from blackjack._cli.output import wants_full_screen, warn
from blackjack._errors import CardError
from blackjack._play.session import Options, Session
from blackjack._rounds import MAX_PLAYERS
from blackjack.casino import FIRST_BANKROLL, MAX_BANKROLL
from blackjack.lab import MAX_DEALER_DRAWS

_NEEDS_CASINO = "needs --rules casino: the lab game has no bets"
# Without and with bets: the options of the other game, and why each is refused.
_MISPLACED = {
    False: {"bet": _NEEDS_CASINO, "bankroll": _NEEDS_CASINO},
    True: {
        "dealer_draws": "is for the lab game: a casino dealer draws to 17",
        "show_deck": "is for the lab game: a casino shoe is no array",
    },
}


def _read_options(parser: Parser, arguments: list[str]) -> tuple[Options, bool]:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n".join(
        [
            "At any question, type ? for the rules or q to quit. At a move, type hint.\n",
            "commands (each has its own --help):",
            *(f"  {command:<10}{job}" for command, job in COMMANDS.items()),
        ]
    )
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    add_rules(parser)
    for option, reader, effect in (
        ("--players", whole_number(1, MAX_PLAYERS), "skip the question: N players"),
        ("--games", whole_number(1), "play N games without asking, then exit"),
        ("--seed", whole_number(0), "deal the same games each time"),
        ("--dealer-draws", whole_number(0, MAX_DEALER_DRAWS), "fix the dealer's number"),
    ):
        parser.add_argument(option, type=reader, metavar="N", help=effect)
    parser.add_argument("--cards", help='deal these first, such as "AS 10h K"')
    parser.add_argument("--show-deck", action="store_true", help="lab: show the array after a game")
    add_flags(parser, "--ascii", "--plain", "--no-save")
    chips = whole_number(1, MAX_BANKROLL)
    parser.add_argument(
        "--bet", type=chips, metavar="N", help="casino: skip the question, and bet N"
    )
    parser.add_argument(
        "--bankroll",
        type=chips,
        metavar="N",
        help=f"casino: start with N chips, up to {MAX_BANKROLL:,}, and leave the saved ones alone"
        f" (default: the saved chips, at first {FIRST_BANKROLL:,})",
    )
    parser.add_argument("--coach", action="store_true", help="show odds, and what mistakes cost")
    parser.add_argument("--log", metavar="FILE", help="append each finished game as JSON")
    known, others = parser.parse_known_args(arguments)
    if late := [word for word in others if word in COMMANDS]:
        parser.error(f"the command goes before the options: blackjack {late[0]} ...")
    if others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    given = vars(known)
    plain = given.pop("plain")
    options = Options(**given)
    for name, reason in _MISPLACED[options.rules.has_bets].items():
        if given[name] is not parser.get_default(name):
            parser.error(f"--{name.replace('_', '-')} {reason}")
    return options, plain


def run(parser: Parser, arguments: list[str]) -> None:
    options, plain = _read_options(parser, arguments)
    try:
        session = Session(options, warn)
    except CardError as error:
        parser.error(f"argument --cards: {error}")
    with closing(session):
        if wants_full_screen(plain):
            from blackjack._tui import launch

            launch.run(launch.play_app(session))
        else:
            from blackjack._plain.play import PlainPlay

            PlainPlay(session).run()

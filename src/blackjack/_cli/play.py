"""`blackjack [play]`."""

import argparse
from contextlib import closing

from blackjack import __version__
from blackjack._arguments import Parser, whole_number
from blackjack._cli import COMMANDS
from blackjack._cli.shared import add_flags, add_rules, wants_full_screen, warn
from blackjack._games import LAB
from blackjack._notation import CardError
from blackjack._play.options import Options
from blackjack._play.session import Session
from blackjack.casino._table import FIRST_BANKROLL, MAX_BANKROLL
from blackjack.lab._options import add_game_options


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
    add_game_options(parser)
    add_flags(parser, "--plain", "--no-save")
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
    if options.rules == LAB and (options.bet or options.bankroll):
        option = "--bet" if options.bet else "--bankroll"
        parser.error(f"{option} needs --rules casino: the lab game has no bets")
    if options.rules != LAB and options.dealer_draws is not None:
        parser.error("--dealer-draws is for the lab game: a casino dealer draws to 17")
    if options.rules != LAB and options.show_deck:
        parser.error("--show-deck is for the lab game: a casino shoe is no array")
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

"""The options of play, for every front end, and the session that they open."""

import argparse
from collections.abc import Callable
from typing import Any

from blackjack.casino import FIRST_BANKROLL, MAX_BANKROLL, MAX_SEATS, MAX_SPOTS, SIDE_BETS
from blackjack.core.errors import CardError
from blackjack.core.rounds import MAX_PLAYERS
from blackjack.lab import MAX_DEALER_DRAWS
from blackjack.play.ledger import open_ledger
from blackjack.play.memory import with_memory
from blackjack.play.names import read_names
from blackjack.play.options import Options, read_limits, tidy_side_bets
from blackjack.play.session import Session
from blackjack.ui.cli import COMMANDS
from blackjack.ui.cli.options import (
    Parser,
    add_flags,
    add_repertoire,
    add_rules,
    reader,
    seconds,
    whole_number,
)

_NEEDS_CASINO = "needs --rules casino: the lab game has no bets and no shoe"
_COUNTING = ("counting", "spread", "unit", "leave")
_FOR_THE_CASINO = ("bet", "bankroll", "computers", "limits", "spots", "side_bets", *_COUNTING)
# The lab's own options, and why a casino table has no use for each.
_FOR_THE_LAB = {
    "dealer_draws": "a casino dealer draws to 17",
    "show_deck": "a casino shoe is no array",
}
_NOT_GIVEN = object()


def _read_count(text: str) -> int:
    from blackjack.strategy.counting import read_count

    return read_count(text)


def _add_game_options(parser: Parser) -> None:
    add = parser.add_argument
    add_rules(parser, "lab")
    add(
        "--players",
        type=whole_number(1, MAX_PLAYERS),
        metavar="N",
        help="skip the question: N players",
    )
    add("--games", type=whole_number(1), metavar="N", help="play N games without asking, then exit")
    add("--seed", type=whole_number(0), metavar="N", help="deal the same games each time")
    add(
        "--dealer-draws",
        type=whole_number(0, MAX_DEALER_DRAWS),
        metavar="N",
        help="lab: fix the dealer's number",
    )
    add("--cards", help='deal these first, such as "AS 10h K"')
    add("--show-deck", action="store_true", help="lab: show the array after a game")
    add("--names", type=reader(read_names), help='the people who play, such as "Ada,Ben"')
    add("--pace", type=seconds(0, 1), metavar="S", help="seconds for each card dealt; 0 for none")
    add("--log", metavar="FILE", help="append each finished game as JSON")
    add_flags(parser, "--ascii", "--no-save")


def _add_casino_options(parser: Parser) -> None:
    chips = whole_number(1, MAX_BANKROLL)
    add = parser.add_argument_group("at a casino table").add_argument
    add("--bet", type=chips, metavar="N", help="skip the question, and bet N")
    add(
        "--bankroll",
        type=chips,
        metavar="N",
        help=f"start with N chips, up to {MAX_BANKROLL:,}, and leave the saved ones alone"
        f" (default: the saved chips, at first {FIRST_BANKROLL:,})",
    )
    add("--computers", type=whole_number(0, MAX_SEATS - 1), metavar="N", help="N computer players")
    add("--limits", type=reader(read_limits), metavar="10-500", help="the least and the most bet")
    add("--spots", type=whole_number(1, MAX_SPOTS), metavar="N", help="each person plays N hands")
    add(
        "--side-bets",
        type=reader(tidy_side_bets),
        metavar="BETS",
        help='NAME[=PAYS][:STAKE], such as "perfect-pairs:5,21+3";'
        f" the names are {', '.join(SIDE_BETS)}",
    )


def _add_learning_options(parser: Parser) -> None:
    chips = whole_number(1, MAX_BANKROLL)
    add = parser.add_argument_group("to learn").add_argument
    add("--coach", action="store_true", help="show odds, and what mistakes cost")
    add("--train", action="store_true", help="move first, and be corrected afterwards")
    add(
        "--count",
        dest="counting",
        metavar="SYSTEM",
        help="casino: practise counting, by hi-lo, ko or another",
    )
    add("--spread", help='with --count: the bets to be graded against, such as "1:1,2:2,4:8"')
    add_repertoire(add)
    add("--unit", type=chips, metavar="N", help="with --count: the chips in the spread's bet of 1")
    add(
        "--leave",
        type=reader(_read_count),
        metavar="COUNT",
        help="with --count: be graded on changing shoes at this count or lower",
    )
    add("--hide-totals", action="store_true", help="add up the hands yourself")
    parser.take_negative_values()


def _read_given(parser: Parser, arguments: list[str]) -> dict[str, Any]:
    """An option that was not typed is left out, so that what is remembered can take its place."""
    blank = argparse.Namespace(**dict.fromkeys(Options._fields, _NOT_GIVEN))
    known, unknown = parser.parse_known_args(arguments, blank)
    for word in unknown:
        if word in COMMANDS:
            parser.error(f"the command goes before the options: blackjack {word} ...")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return {name: value for name, value in vars(known).items() if value is not _NOT_GIVEN}


def read_options(parser: Parser, arguments: list[str]) -> tuple[Options, dict[str, Any]]:
    """Also gives the values of those options that the caller has added to the parser."""
    _add_game_options(parser)
    _add_casino_options(parser)
    _add_learning_options(parser)
    typed = _read_given(parser, arguments)
    given = {name: value for name, value in typed.items() if name in Options._fields}
    indices, top = typed["indices"], typed["top"]
    if indices is not None or top is not None:
        from blackjack.ui.cli.count_options import chosen_repertoire

        chosen = Options(**given)
        given["repertoire"] = chosen_repertoire(parser, indices, top, chosen.rules, chosen.counting)
        given.setdefault("counting", "hi-lo")
    return Options(**given, given=frozenset(given)), typed


def _flag(name: str) -> str:
    """How a field of `Options` is typed."""
    if name == "counting":
        return "--count"
    return "--" + name.replace("_", "-")


def _check_game(options: Options) -> None:
    """ValueError for an option of the other game."""
    if options.rules.has_bets:
        for name, reason in _FOR_THE_LAB.items():
            if name in options.given:
                raise ValueError(f"{_flag(name)} is for the lab game: {reason}")
        return
    if options.repertoire:
        raise ValueError(f"--indices or --top {_NEEDS_CASINO}")
    for name in _FOR_THE_CASINO:
        if name in options.given:
            raise ValueError(f"{_flag(name)} {_NEEDS_CASINO}")


def _check_counting(parser: Parser, options: Options) -> None:
    given = [name for name in _COUNTING if name in options.given]
    if not given:
        return
    from blackjack.strategy.spreads import read_spread
    from blackjack.ui.cli.count_options import chosen_system

    if not chosen_system(parser, options.counting):
        raise ValueError(f"{_flag(given[0])} needs --count, such as --count hi-lo")
    if options.spread is not None:
        read_spread(options.spread)


def _check(parser: Parser, options: Options) -> None:
    if options.coach and options.train:
        parser.error("--coach shows the odds before a move, and --train hides them: choose one")
    try:
        _check_game(options)
        _check_counting(parser, options)
        options.check_table()
    except ValueError as error:
        parser.error(str(error))


def open_session(
    parser: Parser, options: Options, has_menus: bool, warn_of_store: Callable[[str], None]
) -> Session:
    """A front end with menus remembers what was chosen in them."""
    # A number of games is a script's, which must not depend on what was played before.
    remembers = has_menus and options.saves and not options.games
    if remembers:
        from blackjack.history import recall

        options = with_memory(options, recall())
    _check(parser, options)
    try:
        return Session(options, open_ledger(options.saves, warn_of_store), remembers)
    except CardError as error:
        parser.error(f"argument --cards: {error}")

"""The options of play, for every front end, and the session that they open."""

from collections.abc import Callable
from typing import Any

from blackjack.core.errors import CardError
from blackjack.core.options import OptionError
from blackjack.play.ledger import open_ledger
from blackjack.play.memory import with_memory
from blackjack.play.options import OPTIONS, Options
from blackjack.play.session import Session
from blackjack.strategy.counting import HI_LO
from blackjack.ui.cli import COMMANDS
from blackjack.ui.cli.options import Parser
from blackjack.ui.cli.output import warn


def read_options(parser: Parser, arguments: list[str]) -> tuple[Options, dict[str, Any]]:
    """Also gives the values of those options that the caller has added to the parser."""
    parser.add_table(OPTIONS.values())
    known, unknown = parser.parse_known_args(arguments)
    for word in unknown:
        if word in COMMANDS:
            raise ValueError(f"the command goes before the options: blackjack {word} ...")
    if unknown:
        raise ValueError(f"unrecognized arguments: {' '.join(unknown)}")
    typed = vars(known)
    given = frozenset(typed.keys() & OPTIONS.keys())
    return OPTIONS.with_values(typed)._replace(given=given), typed


def open_session(
    options: Options, has_menus: bool, warn_of_store: Callable[[str], None]
) -> Session:
    """A front end with menus remembers what was chosen in them."""
    # A number of games is a script's, which must not depend on what was played before.
    remembers = has_menus and options.saves and not options.games
    if remembers:
        from blackjack.history import recall

        options = with_memory(options, recall())
    _check_given(options)
    options = _with_index_plays(options)
    options.check_table()
    try:
        return Session(options, open_ledger(options.saves, warn_of_store), remembers)
    except CardError as error:
        raise OptionError(OPTIONS["cards"], str(error)) from None


def _check_given(options: Options) -> None:
    """A remembered option may be for the other game or lack a count, but a typed one may not."""
    if options.coach and options.train:
        raise ValueError("--coach shows the odds before a move, and --train hides them: choose one")
    counts = options.count or options.given & {"indices", "top"}
    for name, option in OPTIONS.items():
        if name in options.given:
            option.check_counting(options.rules)
        if name in options.given and not option.is_for(options.rules):
            raise ValueError(f"{option.flag} needs --rules {option.game}")
        if name in options.given and option.goes_by_count and not counts:
            raise ValueError(f"{option.flag} needs --count, such as --count hi-lo")


def _with_index_plays(options: Options) -> Options:
    if options.indices is None and options.top is None:
        return options
    from blackjack.analysis.strategies import read_repertoire

    plays = read_repertoire(options.indices, options.top, options.rules, options.count, warn)
    return options._replace(repertoire=plays, count=options.count or HI_LO)

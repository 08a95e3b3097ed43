"""The options that the counting commands share."""

from blackjack.core.errors import Failure
from blackjack.games import Rules, read_rules
from blackjack.strategy.counting import SYSTEMS, System, read_typed_system
from blackjack.strategy.indices import COMPUTED_INDICES, IndexPlay
from blackjack.strategy.repertoire import Repertoire
from blackjack.ui.cli.options import Parser


def add_count(parser: Parser, default: str = "hi-lo") -> None:
    """Adds --count, for `chosen_system` to read. `default` is only what the help says."""
    parser.take_negative_values()
    parser.add_argument(
        "--count",
        metavar="SYSTEM",
        help=f"{', '.join(SYSTEMS)}, tags by rank such as 2-6:1,T:-1,A:-1,"
        f" or ten tags for A, 2 to 9 and T (default: {default})",
    )


def chosen_system(parser: Parser, text: str | None) -> System | None:
    """The system of --count, if it was given."""
    if text is None:
        return None
    try:
        return read_typed_system(text)
    except ValueError as error:
        parser.error(f"argument --count: {error}")


def read_index_file(parser: Parser, path: str, rules: Rules) -> tuple[IndexPlay, ...]:
    """The plays as they stand, whichever count they are for."""
    from blackjack.strategy.files import read_indices

    try:
        return read_indices(path, rules, parser.note).plays
    except (ValueError, Failure) as error:
        parser.error(str(error))


def chosen_repertoire(
    parser: Parser, path: str | None, top: int | None, rules: Rules, count: str | None
) -> Repertoire | None:
    """From --indices, --top and --count. None if neither of the first two was given."""
    if path is None and top is None:
        return None
    if path is None or path == COMPUTED_INDICES:
        return Repertoire(top=top)
    from blackjack.analysis import read_index_list

    table = rules if rules.has_bets else read_rules("casino")
    try:
        plays = read_index_list(path, table, chosen_system(parser, count), parser.note)
    except (ValueError, Failure) as error:
        parser.error(str(error))
    return Repertoire(plays, top)

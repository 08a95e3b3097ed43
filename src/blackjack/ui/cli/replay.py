"""`blackjack replay`."""

import textwrap
from contextlib import closing

from blackjack.history import Reader, Selection
from blackjack.reports.figures import needs_ascii
from blackjack.reports.history import replay_lines
from blackjack.ui.cli.options import Parser, add_flags, whole_number
from blackjack.ui.cli.output import warn


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument(
        "id", metavar="ID", type=whole_number(1, 10**18), help="a game's ID, from `history`"
    )
    add_flags(parser, "--ascii")
    options = parser.parse_args(arguments)
    with closing(Reader(Selection(), warn)) as reader:
        game = reader.load(options.id)
    if not game:
        parser.error(f"there is no game {options.id}; the command `history` lists the games")
    for line in replay_lines(options.id, game, needs_ascii(options.ascii)):
        if line.startswith(" "):  # The coach's verdict, which may be long.
            line = textwrap.fill(line, 79, subsequent_indent="    ")
        print(line)

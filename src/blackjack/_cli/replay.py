"""`blackjack replay`."""

import textwrap
from contextlib import closing

from blackjack._cli.options import Parser, add_flags, whole_number
from blackjack._cli.output import warn
from blackjack._history import Reader, Selection
from blackjack._text.figures import needs_ascii
from blackjack._text.history import replay_lines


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

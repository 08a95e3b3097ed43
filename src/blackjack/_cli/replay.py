"""`blackjack replay`."""

import textwrap
from contextlib import closing

from blackjack._arguments import Parser, whole_number
from blackjack._cli.shared import add_flags
from blackjack._history.archive import load_replay
from blackjack._history.store import Store
from blackjack._reports.numbers import needs_ascii
from blackjack._reports.replay import replay_lines


def run(parser: Parser, arguments: list[str]) -> None:
    parser.add_argument(
        "id", metavar="ID", type=whole_number(1, 10**18), help="a game's ID, from `history`"
    )
    add_flags(parser, "--ascii")
    options = parser.parse_args(arguments)
    with closing(Store()) as store:
        replay = load_replay(store, options.id)
    if not replay:
        parser.error(f"there is no game {options.id}; `blackjack history` lists the games")
    for line in replay_lines(replay, needs_ascii(options.ascii)):
        print(textwrap.fill(line, 79, subsequent_indent="    ") if line[:1] == " " else line)

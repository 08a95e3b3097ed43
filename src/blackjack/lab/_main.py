"""The start of the program."""

import sys

from blackjack._arguments import Parser
from blackjack._dialogue import Dialogue
from blackjack._notation import CardError, read_cards
from blackjack._terminal import Terminal, run_safely
from blackjack.lab._console import WELCOME, LabConsole
from blackjack.lab._display import RULES
from blackjack.lab._game import Series
from blackjack.lab._options import add_game_options


def main() -> None:
    """Read the options, then play until the user leaves."""
    parser = Parser("blackjack", "Blackjack for a dealer and one to four players.")
    add_game_options(parser)
    options = parser.parse_args()
    try:
        cards = read_cards(options.cards or "")
    except CardError as error:
        parser.error(str(error))

    terminal = Terminal(options.ascii, RULES)
    series = Series(options.seed, cards, options.dealer_draws)
    dialogue = Dialogue(terminal, options.players)
    console = LabConsole(terminal)

    def play_game() -> None:
        console.play_out(series.new_game(dialogue.ask_players()))

    terminal.say(WELCOME)
    dialogue.run(options.games, play_game)


if __name__ == "__main__":
    sys.exit(run_safely(main))

"""The questions around a game: play or exit, and how many players."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from blackjack._outcome import MAX_PLAYERS, Result
from blackjack._terminal import Failure, Terminal

PLAY_OR_EXIT = {"p play y yes": True, "e exit n no": False}
PLAYER_COUNTS = {str(count): count for count in range(1, MAX_PLAYERS + 1)}
RESULT_VERBS = {Result.WIN: "wins", Result.LOSE: "loses", Result.PUSH: "pushes"}


def player_name(index: int) -> str:
    """The name of the player at this place in a list, which starts at 0."""
    return f"Player {index + 1}"


@contextmanager
def game_in_progress() -> Iterator[None]:
    """Input may end between games, but in a game its end is a failure."""
    try:
        yield
    except EOFError:
        raise Failure("the input ended in the middle of a game") from None


class Dialogue:
    """Offers one game after another."""

    def __init__(self, terminal: Terminal, players: int | None) -> None:
        self.terminal = terminal
        self.players = players

    def run(self, games: int | None, play_game: Callable[[], None]) -> None:
        """Play that many games, or else ask before each one."""
        if games:
            for _ in range(games):
                play_game()
            return
        while self.ask_to_play():
            play_game()
        print("Thanks for playing.")

    def ask_to_play(self) -> bool:
        """Whether the user wants to play rather than exit (point 4)."""
        print()
        question = "Play a game of Blackjack? [p]lay or [e]xit:"
        return self.terminal.choose(question, PLAY_OR_EXIT)

    def ask_players(self) -> int:
        """The number of players, asked unless an option gave it (point 5)."""
        question = f"How many players? [1] to [{MAX_PLAYERS}]:"
        return self.players or self.terminal.choose(question, PLAYER_COUNTS)

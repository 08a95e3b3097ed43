"""One game at the terminal, from the deal to the score."""

from blackjack._cards import is_soft
from blackjack._dialogue import game_in_progress, player_name
from blackjack._terminal import Terminal
from blackjack.lab._display import Score, explain_dealer, explain_results, print_table
from blackjack.lab._game import Game
from blackjack.lab._view import MAX_CARDS, Hand, Move, View

WELCOME = "Blackjack, lab rules. Type ? for the rules or q to quit."
LAB_MOVES = {"d draw hit": Move.DRAW, "h hold s stand": Move.HOLD}


class LabConsole:
    """Asks the players for their moves and shows what comes of them."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.score = Score()

    def play_out(self, game: Game) -> None:
        """Take turns until the game ends, showing the table every round."""
        shown_round = 0
        with game_in_progress():
            while (turn := game.view.turn) is not None:
                if game.view.round != shown_round:  # Point 12.
                    print_table(self.terminal, game.view)
                    shown_round = game.view.round
                self.take_turn(game, turn)
        self.show_results(game.view)

    def take_turn(self, game: Game, turn: int) -> None:
        """Let one player draw or hold (point 8)."""
        game.apply(self.ask_move(game.view.hands[turn], turn))
        self.show_move(game.view.hands[turn], turn)

    def ask_move(self, hand: Hand, turn: int) -> Move:
        """Ask a player for a move."""
        soft = "soft " if is_soft(hand.cards) else ""
        question = f"{player_name(turn)}, you have {soft}{hand.total}. [d]raw or [h]old:"
        return self.terminal.choose(question, LAB_MOVES)

    def show_move(self, hand: Hand, turn: int) -> None:
        """Say what a player's move did."""
        if hand.held:
            print(f"{player_name(turn)} holds on {hand.total}.")
            return
        card = self.terminal.show_card(hand.cards[-1])
        ending = ""
        if hand.is_bust:
            ending = ": bust"
        elif len(hand.cards) == MAX_CARDS:
            ending = ": five cards, the limit"
        print(f"{player_name(turn)} draws {card} and has {hand.total}{ending}.")

    def show_results(self, view: View) -> None:
        """Reveal the dealer's hand (point 1d), then each result and the score."""
        print(f"\nThe dealer turns over {self.terminal.show_card(view.dealer[0])}.")
        self.terminal.say(explain_dealer(view))
        print_table(self.terminal, view)
        print("\n".join(explain_results(view)))
        self.score.add(view)
        print("\nScore")
        for index in self.score.results:
            print(f"  {player_name(index)}: {self.score.describe(index)}")

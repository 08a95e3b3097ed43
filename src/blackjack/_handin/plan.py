"""The report's test plan: predictions from the assignment, checked by running the source file."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from blackjack._handin import observing as see


@dataclass(frozen=True)
class Setup:
    """How to make the program play one situation."""

    options: Sequence[str]
    answers: str
    repeats: int = 1  # How often the answers are typed.

    def run(self, program: Path) -> str:
        """What the program prints, with no installed package in reach. ValueError if it fails."""
        done = subprocess.run(
            [sys.executable, "-I", "-S", "-X", "utf8", str(program.absolute()), *self.options],
            input="\n".join(self.answers.split() * self.repeats) + "\n",
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            last_words = done.stderr.strip().rpartition("\n")[2]
            raise ValueError(f"Stops with exit status {done.returncode}: {last_words}")
        return done.stdout


@dataclass(frozen=True)
class Case:
    points: str
    situation: str
    predicted: str
    observe: see.Observer
    setup: Setup


@dataclass(frozen=True)
class Trial:
    case: Case
    actual: str

    @property
    def matches(self) -> bool:
        return self.actual == self.case.predicted


def _game(cards: str, answers: str, players: int = 1, roll: int = 0, deck: bool = False) -> Setup:
    fixed = f"--games 1 --players {players} --dealer-draws {roll}{' --show-deck' * deck}"
    return Setup([*fixed.split(), "--cards", cards], answers)


SAMPLE = Setup(
    ["--dealer-draws", "1", "--show-deck", "--cards", "AS 10D KC 5H 6C 4S 3D 9H 3S"],
    "play 2 draw draw hold exit",
)
_CORNERS = _game("2D 10H AS JC", "hold", deck=True)
_MANY = Setup(["--games", "200", "--players", "4", "--seed", "1", "--show-deck"], "hold", 800)

# fmt: off
CASES = (
    Case("4", "The program is started, and the answer is exit.",
         "Asks play or exit, and ends.",
         see.questions, Setup([], "exit")),
    Case("4, 5", "One game is played with one player, who holds. Then the answer is exit.",
         "Asks play or exit, then how many players, then draw or hold, then play or exit, "
         "and ends.",
         see.questions, Setup([], "play 1 hold exit")),
    Case("2, 5", "The number of players is given as 0, then 5, then 4.",
         'Refuses "0" and "5", and asks again.\nDeals to 4 players.',
         see.both(see.refusals, see.seats), Setup(["--games", "1"], "0 5 4 hold hold hold hold")),
    Case("1, 1a, 2a, 6", "The dealer is dealt K♣ 4♠, Player 1 A♠ 7♥, and Player 2 5♦ 9♣.",
         "Dealer shows ?? 4♠.\nPlayer 1 shows A♠ 7♥.\nPlayer 2 shows 5♦ 9♣.",
         see.deal, _game("AS 5D KC 7H 9C 4S", "hold hold", 2)),
    Case("1d, 12", "Player 1 draws in two rounds, and holds in the third.",
         "Shows the hands 4 times. The dealer's first card and total are in display 4 only.",
         see.reveal, _game("2 K 3 9 4 5", "draw draw hold")),
    Case("3a, 3b", "The array is shown after a game in which four cards were dealt.",
         "4 rows of 13 elements, of which 48 are still spaces.",
         see.array_shape, _CORNERS),
    Case("3c, 3e, 3i", "Player 1 is dealt 2♦ and A♠, and the dealer 10♥ and J♣.",
         "Element [0][0] holds 1.\nElement [1][8] holds 0.\nElement [2][9] holds 0.\n"
         "Element [3][12] holds 1.",
         see.array_owners, _CORNERS),
    Case("3, 3d, 3i, 3j", "Four players play 200 random games.",
         "52 different cards are seen, and none twice in a game. In all 200 games the array "
         "marks that game's cards and no others.",
         see.decks, _MANY),
    Case("3f", "The dealer has 9 and 8. Player 1 has 3 and 7.",
         "Dealer has 17.\nPlayer 1 has 10.",
         see.totals, _game("3 9 7 8", "hold")),
    Case("3g", "The dealer has a queen and 9. Player 1 has a jack and a king.",
         "Dealer has 19.\nPlayer 1 has 20.",
         see.totals, _game("J Q K 9", "hold")),
    Case("3h", "The dealer has an ace and 6. Player 1 has an ace and 8.",
         "Dealer has 17.\nPlayer 1 has 19.",
         see.totals, _game("A A 8 6", "hold")),
    Case("3h", "The dealer has an ace and 5, and draws a 10. Player 1 has an ace and 8, and "
         "draws an 8.",
         "Dealer has 16.\nPlayer 1 has 17.",
         see.totals, _game("A A 8 5 8 10", "draw hold", roll=1)),
    Case("3h", "The dealer has 6 and 7. Player 1 gets all four aces.",
         "Dealer has 13.\nPlayer 1 has 14.",
         see.totals, _game("A 6 A 7 A A", "draw draw hold")),
    Case("1c, 7", "The dealer's random number (the roll) is noted in 200 games.",
         "The rolls seen are 0, 1, 2 and 3.",
         see.rolls, _MANY),
    Case("1c, 7", "The dealer has 2 and 2, and rolls 0.",
         "The dealer draws no cards and has 4.",
         see.dealer, _game("10 2 7 2", "hold")),
    Case("1b, 7", "The dealer has 2 and 2, and rolls 3. The next cards are 3, 4 and 5.",
         "The dealer draws three cards and has 16.",
         see.dealer, _game("10 2 7 2 3 4 5", "hold", roll=3)),
    Case("1c, 9", "The dealer has a king and 9, and rolls 3. The next card is 5.",
         "The dealer draws one card and is bust with 24.",
         see.dealer, _game("10 K 2 9 5", "hold", roll=3)),
    Case("8", 'Player 1 has 10 and 9, and answers "maybe", then hold.',
         'Refuses "maybe", and asks again.\nPlayer 1 holds on 19, and is not asked again.',
         see.both(see.refusals, see.turns(1)), _game("10 9 9 8", "maybe hold")),
    Case("8, 9", "Player 1 has 10 and 6, and draws a king. Player 2 plays another round.",
         "Player 1 is bust with 26, and is not asked again.",
         see.turns(1), _game("10 5 9 6 6 8 K 9", "draw draw hold", 2)),
    Case("2, 10", "Player 1 has 10 and 8, and holds. Player 2 plays two more rounds.",
         "Player 1 holds on 18, and is not asked again.",
         see.turns(1), _game("10 2 9 8 3 9 4 5", "hold draw draw hold", 2)),
    Case("11", "Three players hold at once, on 19, 18 and 17. The dealer has 18.",
         "The game ends after round 1. The largest player's hand has 2 cards.\n"
         "Dealer stops with 18.\nPlayer 1 wins with 19.\nPlayer 2 ties with 18.\n"
         "Player 3 loses with 17.",
         see.both(see.ending, see.results), _game("K Q J 10 9 8 7 8", "hold hold hold", 3)),
    Case("11a", "Two players and the dealer have 16 each, and each draws a king.",
         "Dealer is bust with 26.\nPlayer 1 loses with 26.\nPlayer 2 loses with 26.",
         see.results, _game("10 10 10 6 6 6 K K K", "draw draw", 2, roll=1)),
    Case("11b", "Of three players, one holds at once. The other two draw low cards in every round, "
         "and stay under 21.",
         "The game ends after round 3. The largest player's hand has 5 cards.",
         see.ending, _game("10 2 2 9 9 3 3 8 2 2 3 3 4 4", "hold" + " draw" * 6, 3)),
    Case("11c", "Player 1 holds. Player 2 has 10 and 6, and draws a queen.",
         "The game ends after round 1. The largest player's hand has 3 cards.",
         see.ending, _game("10 10 9 9 6 8 Q", "hold draw", 2)),
)
# fmt: on


def run_case(program: Path, case: Case) -> Trial:
    try:
        output = case.setup.run(program)
    except ValueError as failure:
        return Trial(case, str(failure))
    try:
        return Trial(case, case.observe(output))
    except (LookupError, ValueError):
        return Trial(case, "The output lacks what this case looks for.")


def sample_game(program: Path) -> str:
    """A game as the screen shows it, where each answer stands after its question."""
    answers = iter(SAMPLE.answers.split())
    try:
        lines = SAMPLE.run(program).splitlines()
    except ValueError as failure:
        return str(failure)
    return "\n".join(line + next(answers, "") if line.endswith(": ") else line for line in lines)

"""The report's test plan: predictions from the rules, checked by running the source file."""

import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_CARD = "(?:10|[2-9JQKA])[♦♥♣♠]"


@dataclass(frozen=True)
class Case:
    points: str
    purpose: str
    options: str
    cards: str
    answers: str
    predicted: str
    observe: Callable[[str], str]
    repeats: int = 1  # How often the answers are typed.


@dataclass(frozen=True)
class Trial:
    case: Case
    actual: str

    @property
    def matches(self) -> bool:
        return self.actual == self.case.predicted


def _tables(output: str) -> list[list[str]]:
    """Each table in the output, as its rows with single spaces."""
    blocks = [block.splitlines() for block in output.split("\n\n") if "Card 1" in block]
    return [[" ".join(row.split()) for row in block[1:]] for block in blocks]


def _first_table(output: str) -> str:
    return "; ".join(_tables(output)[0])


def _totals(output: str) -> str:
    return "; ".join(re.sub(f" {_CARD}", "", row) for row in _tables(output)[-1])


def _questions(output: str) -> str:
    kinds = {"Play a game": "play or exit", "How many": "players", "[d]raw": "move"}
    found = re.findall("|".join(map(re.escape, kinds)), output)
    return "Asked: " + ", ".join(kinds[text] for text in found)


def _turns(output: str) -> str:
    asked = ", ".join(re.findall(r"Player (\d), you have", output))
    return f"Players asked: {asked}. {_totals(output)}"


def _dealer_rows(output: str) -> str:
    return "; ".join(table[0] for table in _tables(output))


def _rolls(output: str) -> str:
    rolls = map(int, re.findall(r"dealer rolled (\d+)", output))
    return "Numbers rolled: " + ", ".join(map(str, sorted(set(rolls))))


def _cards_dealt(output: str) -> str:
    finals = [" ".join(table) for table in _tables(output) if "??" not in table[0]]
    games = [re.findall(_CARD, table) for table in finals]
    repeats = sum(len(cards) - len(set(cards)) for cards in games)
    different = len({card for cards in games for card in cards})
    return f"{len(games)} games, {different} different cards, {repeats} repeated in a game"


def _game(draws: int, players: int = 1) -> str:
    return f"--games 1 --players {players} --dealer-draws {draws}"


_MANY_GAMES = "--games 200 --players 4 --seed 1"

# fmt: off
CASES = (
    Case("4", "The first question is play or exit", "", "", "exit",
         "Asked: play or exit", _questions),
    Case("4, 5", "Players come next; the first question returns", "--seed 1", "",
         "play 1 hold exit", "Asked: play or exit, players, move, play or exit", _questions),
    Case("2, 5", "Only 1 to 4 players are taken", "--games 1 --seed 1", "", "0 5 two 1 hold",
         "Asked: players, players, players, players, move", _questions),
    Case("1a, 2a, 6", "Two cards each, with suits; one is hidden", _game(0, 2),
         "AS 5D KC 7H 9C 4S", "hold hold",
         "Dealer ?? 4♠; Player 1 A♠ 7♥ 18; Player 2 5♦ 9♣ 14", _first_table),
    Case("1d, 12", "A table each round; the reveal comes last", _game(0),
         "2S KH 3S 9D 4S 5S", "draw draw hold",
         "Dealer ?? 9♦; Dealer ?? 9♦; Dealer ?? 9♦; Dealer K♥ 9♦ 19", _dealer_rows),
    Case("3f", "Number cards count their number", _game(0), "3 9 7 8", "hold",
         "Dealer 17; Player 1 10 lose", _totals),
    Case("3g", "Face cards count 10", _game(0), "J Q K 9", "hold",
         "Dealer 19; Player 1 20 win", _totals),
    Case("3h", "An ace counts 11, for both sides", _game(0), "A A 8 8", "hold",
         "Dealer 19; Player 1 19 push", _totals),
    Case("3h", "An ace falls to 1, for both sides", _game(1), "A A 8 5 8 10", "draw hold",
         "Dealer 16; Player 1 17 win", _totals),
    Case("3h", "Four aces make 14", _game(0), "A 6 A 7 A A", "draw draw hold",
         "Dealer 13; Player 1 14 win", _totals),
    Case("3, 3d, 3i, 3j", "A new deck of 52; no card twice", _MANY_GAMES, "", "hold",
         "200 games, 52 different cards, 0 repeated in a game", _cards_dealt, 800),
    Case("1c, 7", "The dealer's number is random, 0 to 3", _MANY_GAMES, "", "hold",
         "Numbers rolled: 0, 1, 2, 3", _rolls, 800),
    Case("1b, 7", "The dealer draws the number rolled", _game(3), "10S 2H 7S 2D 3C 4C 5C", "hold",
         "Dealer ?? 2♦; Dealer 2♥ 2♦ 3♣ 4♣ 5♣ 16", _dealer_rows),
    Case("9", "A bust dealer draws no more", _game(3), "10S KH 2S 9D 5C", "hold",
         "Dealer ?? 9♦; Dealer K♥ 9♦ 5♣ 24 bust", _dealer_rows),
    Case("9", "A bust player is not asked again", _game(0, 2), "10 5 9 9 6 8 K 9",
         "draw draw hold",
         "Players asked: 1, 2, 2. Dealer 17; Player 1 29 lose; Player 2 20 win", _turns),
    Case("2, 8, 10", "A player who holds is not asked again", _game(0, 2), "10 2 9 8 3 9 4 5",
         "hold draw draw hold",
         "Players asked: 1, 2, 2, 2. Dealer 18; Player 1 18 push; Player 2 14 lose", _turns),
    Case("1, 11", "Four players hold, and the game ends", _game(0, 4), "K Q J 9 10 9 8 7 2 8",
         "hold hold hold hold",
         "Players asked: 1, 2, 3, 4. Dealer 18; Player 1 19 win; Player 2 18 push; "
         "Player 3 17 lose; Player 4 11 lose", _turns),
    Case("11a", "Everyone goes over 21", _game(1), "10 10 6 6 K Q", "draw",
         "Dealer 26 bust; Player 1 26 lose", _totals),
    Case("11b", "A fifth card ends the game", _game(0), "2 10 3 10 2 4 5", "draw draw draw",
         "Players asked: 1, 1, 1. Dealer 20; Player 1 16 lose", _turns),
    Case("8", "A bad answer is asked again", _game(0), "10 9 9 8", "maybe hold",
         "Players asked: 1, 1. Dealer 17; Player 1 19 win", _turns),
)
# fmt: on


def run_case(program: Path, case: Case) -> Trial:
    """Run the program, isolated from every installed package, and read what it did."""
    options = case.options.split() + (["--cards", case.cards] if case.cards else [])
    run = subprocess.run(
        [sys.executable, "-I", "-S", "-X", "utf8", str(program), *options],
        input="\n".join(case.answers.split() * case.repeats) + "\n",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if run.returncode:
        last_words = run.stderr.strip().rpartition("\n")[2]
        return Trial(case, f"Exit status {run.returncode}: {last_words}")
    try:
        return Trial(case, case.observe(run.stdout))
    except IndexError:
        return Trial(case, "No table was shown")

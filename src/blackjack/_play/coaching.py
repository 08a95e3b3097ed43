"""The coach's advice in words, and its tally of a player's moves."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from blackjack._games import View
from blackjack._reports.numbers import percent, small

if TYPE_CHECKING:
    from blackjack.analysis._coach import Advice

DOING = {
    "draw": "drawing",
    "hold": "holding",
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining",
}


def advice_for(view: View) -> "Advice":
    from blackjack.analysis._coach import advise  # NumPy loads only if advice is wanted.

    return advise(view)


def why(advice: "Advice", made: str | None = None) -> str:
    """The fact that speaks for the best move, or against the move that was made."""
    facts, best = advice.facts, advice.best
    if "ten" in facts:
        return f"{percent(facts['ten'])} of the unseen cards are tens, and insurance needs a third"
    if "surrender" in (best, made):
        values = {move: -value.ev for move, value in advice.actions.items()}
        given_up = values.pop("surrender")
        played = min(values.values())
        if played <= 0:
            return "this hand wins on average if it is played"
        return f"a surrender loses {given_up:.3f} on average, and playing on {played:.3f}"
    if "split" in (best, made):
        return f"these cards are worth more {'apart' if best == 'split' else 'together'}"
    if best == "double":
        return "one more card leaves you ahead often enough to raise the bet"
    if made == "double" and best == "hit":
        return "a double risks two bets and gives up any further card"
    wins = percent(facts["stand wins"], 0)
    busts = f"{percent(facts['bust'], 0)} of cards bust you" if facts["bust"] else "you cannot bust"
    if best == "hit" and facts["to charlie"] == 1:
        return f"{percent(1 - facts['bust'], 0)} of cards make a Charlie, which wins"
    if best in ("hit", "draw"):
        charlie = ", and a Charlie is two cards away" if facts["to charlie"] == 2 else ""
        if facts["bust"]:
            return f"though {busts}, this total wins only {wins} of the time as it is{charlie}"
        return f"{busts}, and this total wins {wins} of the time as it is{charlie}"
    if not facts["bust"]:
        return f"this total already wins {wins} of the time, and most cards would not improve it"
    return f"{busts}, and the dealer busts {percent(facts['dealer bust'], 0)} of the time"


def recommendation(advice: "Advice") -> str:
    return f"{DOING[advice.best].capitalize()} is best: {why(advice)}."


def caveat(advice: "Advice") -> str:
    return f"Not exact: {advice.caveat}." if advice.caveat else ""


def verdict(advice: "Advice", made: str) -> str:
    """What a worse move cost and why, or nothing for a best move."""
    cost = advice.cost(made)
    if not cost:
        return ""
    price = f"{'about ' if advice.caveat else ''}{small(cost)} of a bet"
    if advice.bet:
        price += f" ({small(cost * advice.bet, 2)} chips)"
    doing, better = DOING[made].capitalize(), DOING[advice.best]
    return f"{doing} cost {price} against {better}: {why(advice, made)}."


@dataclass
class Tally:
    moves: int = 0
    mistakes: int = 0
    bets: float = 0.0
    chips: float = 0.0

    def add(self, advice: "Advice", made: str) -> None:
        cost = advice.cost(made)
        self.moves += 1
        self.mistakes += cost > 0
        self.bets += cost
        self.chips += cost * (advice.bet or 0)

    def __str__(self) -> str:
        best = self.moves - self.mistakes
        chips = f" ({small(self.chips, 2)} chips)" if self.chips else ""
        return (
            f"Best moves: {best} of {self.moves}, accuracy {percent(best / self.moves, 0)}. "
            f"Total cost: {small(self.bets)} bets{chips}."
        )

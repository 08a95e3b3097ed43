"""The words and keys that answer the table's questions."""

import re
from collections.abc import Mapping
from typing import TypeVar

from blackjack import casino, lab
from blackjack.casino import Bet
from blackjack.core.errors import quote
from blackjack.core.numbers import whole_in
from blackjack.core.rounds import Phase
from blackjack.games import Move, Rules, View
from blackjack.reports.game import bet_range

Answer = TypeVar("Answer")

# Each key lists the words for one meaning. The first is the key that the full screen takes.
PLAY_OR_EXIT = {"p play y yes": "play", "e exit n no": "exit"}
AGAIN = "a again"
EXIT = "e exit"
REJOIN = "r rejoin"
WATCH, LEAVE = "w watch", "l leave"
SHOW_DECK = "deck"  # No d, which a script may have left over from a game.
YES, NO = "y yes", "n no"
YES_OR_NO = {YES: True, NO: False}
_LAB_MOVES = {"d draw hit": lab.Move.DRAW, "h hold s stand": lab.Move.HOLD}
_CASINO_MOVES = {
    "h hit draw": casino.Move.HIT,
    "s stand hold": casino.Move.STAND,
    "d double": casino.Move.DOUBLE,
    "p split": casino.Move.SPLIT,
    "r surrender": casino.Move.SURRENDER,
}
_PLAYING_MOVES: dict[str, Mapping[str, Move]] = {"lab": _LAB_MOVES, "casino": _CASINO_MOVES}
_BY_PHASE = {
    Phase.EARLY_SURRENDER: {f"{YES} r surrender": casino.Move.SURRENDER, NO: casino.Move.DECLINE},
    Phase.INSURANCE: {YES: casino.Move.INSURE, NO: casino.Move.DECLINE},
    Phase.FRESH_START: {YES: casino.Move.REBUY, NO: casino.Move.LEAVE},
}


def player_counts(most: int) -> dict[str, int]:
    return {str(count): count for count in range(1, most + 1)}


def is_among(answer: str, words: str) -> bool:
    return answer.lower() in words.split()


def look_up(answer: str, meanings: Mapping[str, Answer]) -> Answer:
    """What an answer means. Each key lists the words for one meaning."""
    for words, meaning in meanings.items():
        if is_among(answer, words):
            return meaning
    problem = f"{quote(answer)} is not an answer" if answer else "Nothing was typed"
    keys = ", ".join(words.split()[0] for words in meanings)
    raise ValueError(f"{problem}: type {keys}, ? or q")


def move_answers(rules: Rules, phase: Phase = Phase.PLAY) -> Mapping[str, Move]:
    """Every move that a question understands, legal now or not."""
    if phase in _BY_PHASE:
        return _BY_PHASE[phase]
    return _PLAYING_MOVES[rules.game]


def legal_answers(view: View) -> dict[str, Move]:
    answers = move_answers(view.rules, view.phase)
    return {words: move for words, move in answers.items() if move in view.moves}


def read_move(answer: str, view: View) -> Move:
    """An illegal move is read too, since the engine knows why it is refused."""
    answers = move_answers(view.rules, view.phase)
    is_move = any(is_among(answer, words) for words in answers)
    return look_up(answer, answers if is_move else legal_answers(view))


def read_spots(answer: str) -> int | None:
    """The number in "spots 2", or None for another kind of answer."""
    match = re.fullmatch(r"spots?\s*(.*)", answer.lower())
    if not match:
        return None
    if not re.fullmatch("[0-9]{1,9}", match[1]):
        raise ValueError(f"Type spots and a number from 1 to {casino.MAX_SPOTS}, like spots 2")
    return int(match[1])


def last_stake(view: casino.View) -> int | None:
    """What the seat that is asked staked on the same bet in the last round, if it did."""
    if view.offer:
        return view.offer.last_stake
    return view.seats[view.turn or 0].bet or None


def read_bet(answer: str, view: casino.View) -> Bet:
    if is_among(answer, AGAIN):
        stake = last_stake(view)
        if stake is None:
            raise ValueError("There is no last bet yet: type a number")
        return Bet(stake)
    if view.offer and is_among(answer, NO):
        return Bet(0)
    chips = whole_in(answer)
    if chips is None:
        problem = f"{quote(answer)} is not a bet" if answer else "Nothing was typed"
        raise ValueError(f"{problem}: type whole chips, from {bet_range(view)}")
    return Bet(chips)

"""The words and keys that answer the table's questions."""

import re
from collections.abc import Mapping

from blackjack import casino, lab
from blackjack._games import Move
from blackjack._quoting import quote
from blackjack.casino import Bet, Phase, Seat
from blackjack.lab._console import LAB_MOVES

YES, NO = "y yes", "n no"
YES_OR_NO = {YES: True, NO: False}
CASINO_MOVES = {
    "h hit draw": casino.Move.HIT,
    "s stand hold": casino.Move.STAND,
    "d double": casino.Move.DOUBLE,
    "p split": casino.Move.SPLIT,
    "r surrender": casino.Move.SURRENDER,
}
_BY_PHASE = {
    Phase.PLAY: CASINO_MOVES,
    Phase.INSURANCE: {YES: casino.Move.INSURE, NO: casino.Move.DECLINE},
    Phase.FRESH_START: {YES: casino.Move.REBUY, NO: casino.Move.LEAVE},
}


def answers_for(view: lab.View | casino.View) -> Mapping[str, Move]:
    """Every move that the question understands, legal now or not. The first word is its key."""
    return LAB_MOVES if isinstance(view, lab.View) else _BY_PHASE[view.phase]


def mark_key(key: str, word: str) -> str:
    """A word with its key marked: s[p]lit, or [k] count."""
    return word.replace(key, f"[{key}]", 1) if key in word else f"[{key}] {word}"


def spell_keys(answers: Mapping[str, object]) -> str:
    """The answers with their keys marked: "[h]it, [s]tand or s[p]lit"."""
    *most, last = (mark_key(*words.split()[:2]) for words in answers)
    return f"{', '.join(most)} or {last}"


def read_bet(answer: str, seat: Seat) -> Bet:
    if answer.lower() in ("a", "again"):
        if not seat.bet:
            raise ValueError("There is no last bet yet: type a number")
        return Bet(seat.bet)
    if not re.fullmatch("[0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+", answer):
        problem = f"{quote(answer)} is not a bet" if answer else "Nothing was typed"
        raise ValueError(f"{problem}: type whole chips, from 1 to {int(seat.bankroll):,}")
    return Bet(int(answer.replace(",", "")))

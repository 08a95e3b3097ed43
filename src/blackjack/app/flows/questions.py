"""The table's questions in words."""

from collections.abc import Sequence

from blackjack.app.flows.prompts import (
    AGAIN,
    EXIT,
    PLAY,
    Choice,
    Kind,
    Prompt,
    SpotRange,
    Words,
    choices_of,
    spell_keys,
)
from blackjack.games import View, hand_in_play
from blackjack.play.answers import YES_OR_NO, legal_answers, player_counts
from blackjack.reports import game as words
from blackjack.reports.game import total_with_kind

RESULT_SECONDS = 1.8  # With --games, before the next game.


def play_or_exit(has_played: bool, has_last_bets: bool, spots: SpotRange | None) -> Prompt:
    choices = [PLAY, AGAIN, EXIT] if has_last_bets else [PLAY, EXIT]
    question = "Play again, or exit?" if has_played else "Play a game of Blackjack?"
    line = f"Play a game of Blackjack? {spell_keys(choices)}:"
    default = AGAIN if has_last_bets else PLAY
    return Prompt(Kind.PLAY, question, [line], choices, default.key, spots=spots)


def deal(may_change_bets: bool, spots: SpotRange | None) -> Prompt:
    """To deal is to make the last bets again, where there are any to make."""
    choices = [Choice(PLAY.key, "deal")]
    if may_change_bets:
        choices = [Choice(AGAIN.key, "deal"), Choice(PLAY.key, "new bet")]
    return Prompt(Kind.PLAY, "", [f"{spell_keys(choices)}:"], choices, choices[0].key, spots=spots)


def how_many_players(most: int) -> Prompt:
    line = f"How many players? [1] to [{most}]:"
    return Prompt(Kind.CHOICE, "How many players?", [line], choices_of(player_counts(most)))


def resume() -> Prompt:
    question = "This game was cut off. Resume it? If not, every hand stands."
    line = "Resume it? [y]es, or [n]o to stand on every hand:"
    return Prompt(Kind.MOVE, question, [line], choices_of(YES_OR_NO), default="y")


def way_on(practice_chips: int) -> Prompt:
    choices = [
        Choice("p", f"use {practice_chips:,} practice chips"),
        Choice("n", "lift the limits"),
    ]
    question = "Practice chips leave your own as they are."
    return Prompt(Kind.CHOICE, question, [f"{question} {spell_keys(choices)}:"], choices)


def after_evening() -> Prompt:
    choices = [Choice("a", "another evening"), Choice("p", "play on")]
    return Prompt(Kind.CHOICE, "", [f"{spell_keys(choices)}:"], choices)


def running_count() -> Prompt:
    return Prompt(Kind.NUMBER, "The running count:", ["What is the running count?"])


def after_result() -> Prompt:
    return Prompt(Kind.PAUSE, "Any key goes on.", seconds=RESULT_SECONDS)


def move(view: View, question: str, in_a_line: Words) -> Prompt:
    choices = choices_of(legal_answers(view))
    line = [*in_a_line, f"{spell_keys(choices)}:"]
    return Prompt(Kind.MOVE, question, line, choices, in_hand=True)


def yes_or_no(question: str, default: str = "") -> Prompt:
    choices = choices_of(YES_OR_NO)
    return Prompt(Kind.MOVE, question, [f"{question} {spell_keys(choices)}:"], choices, default)


def your_hand(view: View, names: Sequence[str], hides_totals: bool) -> str:
    name = words.mover(view, names)
    if hides_totals:
        return f"{name}, your move."
    total = total_with_kind(hand_in_play(view).cards)
    if name in words.seat_labels(names):
        return f"{name}, you have {total}."
    return f"{name}: {total}."  # The name says which of several hands it is.

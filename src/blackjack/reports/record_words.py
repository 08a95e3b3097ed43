"""What the pages say of past games and their statistics."""

from blackjack.history import Habit, Listing, Summary
from blackjack.reports.advice import DOING
from blackjack.reports.figures import counted, percent, small
from blackjack.reports.game import chips
from blackjack.reports.history import net_parts
from blackjack.strategy.chart import VALUE_NAMES, row_words

_PART_NAMES = {"The game's edge": "House edge", "Betting": "Bet spread"}


def headline(summary: Summary, person: str | None, in_chips: bool) -> str:
    """Such as: Ben is down 40 chips after 12 rounds, with 90% of the moves right."""
    subject = f"{person} is" if person else "Together, the players are"
    rounds = counted(summary.games, "round")
    sentence = f"{subject} {_standing(summary.net, in_chips)} after {rounds}"
    if summary.chart_accuracy is None:
        return f"{sentence}."
    if summary.chart_accuracy == 1:
        return f"{sentence}, with no mistakes."
    # A few mistakes in many moves must not be rounded away.
    accuracy = percent(min(summary.chart_accuracy, 0.99), 0)
    return f"{sentence}, with {accuracy} of the moves right."


def _standing(net: float, in_chips: bool) -> str:
    if not net:
        return "even"
    direction = "up" if net > 0 else "down"
    noun = "chip" if in_chips else "hand"
    plural = "" if abs(net) == 1 else "s"
    return f"{direction} {chips(abs(net))} {noun}{plural}"


def result_parts(summary: Summary) -> dict[str, float]:
    return {_PART_NAMES.get(name, name): amount for name, amount in net_parts(summary).items()}


def habit_title(habit: Habit) -> str:
    doing = DOING.get(habit.made, habit.made).capitalize()
    hand = f" with {row_words(habit.hand)}" if habit.hand else ""
    up = VALUE_NAMES.get(habit.up, "").replace("T", "10")
    return f"{doing}{hand} against {up}"


def habit_cost(habit: Habit) -> str:
    times, bets = counted(habit.times, "time"), small(habit.bets, 2)
    return f"The right move is to {habit.best}. {times}, at a cost of {bets} bets."


def outcome(game: Listing) -> str:
    if not any(game.seats.values()):
        return "Sat out"
    if not game.net:
        return "Even"
    verb = "Won" if game.net > 0 else "Lost"
    return f"{verb} {chips(abs(game.net))}" if game.rules.has_bets else verb


def when(game: Listing) -> str:
    return f"{game.played_at.day} {game.played_at:%b %Y, %H:%M}"

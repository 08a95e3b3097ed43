"""Past games, their replays and their statistics as lines of text."""

from collections.abc import Iterator, Mapping, Sequence

from blackjack._cards import Card
from blackjack._coach import advise
from blackjack._errors import printable
from blackjack._games import SeatedGame, hand_in_play
from blackjack._history import Habit, Listing, Selection, Summary
from blackjack._strategy.chart import VALUE_NAMES, row_words
from blackjack._text.advice import DOING, verdict
from blackjack._text.figures import LEVELS, bar, counted, percent, signed, small
from blackjack._text.game import mover, outcome_lines, short_rules

_CHART_HEIGHT = 6
_UNITS = {"lab": "hands won less hands lost", "casino": "chips"}


def no_games(selection: Selection) -> str:
    return "No stored game has these rules." if selection.rules else "No games are stored yet."


def listing_heading(wide: bool = True) -> str:
    return f"{'ID':>6}  " + f"{'When':<18}{'Rules':<14}" * wide + f"{'Net':>7}  Dealer  Hands"


def listing_line(game: Listing, wide: bool = True) -> str:
    seats = " | ".join(
        " + ".join(f"{total} {result}" for total, result in hands) or "out" for hands in game.seats
    )
    setting = f"{game.played_at:%Y-%m-%d %H:%M}  {short_rules(game.rules):<14}" * wide
    net = signed(game.net, 1).removesuffix(".0")
    return printable(f"{game.id:>6}  {setting}{net:>7}  {game.dealer:>6}  {seats}")


def judge_step(game: SeatedGame, step: int) -> str:
    view, move = game.steps[step]
    advice = advise(view)
    worth = f"Best move, worth {signed(advice.actions[move.value].ev)}."
    words = verdict(advice, move.value) or worth
    return words if game.is_own(step) else f"The game was not resumed. {words}"


def replay_lines(number: int, game: SeatedGame, ascii_only: bool) -> Iterator[str]:
    def shown(cards: Sequence[Card | None]) -> str:
        return " ".join(card.label(ascii_only) for card in cards if card)

    end = game.engine.view
    yield f"Rules: {end.rules}"
    yield f"Game {number}\n"
    for step, (view, move) in enumerate(game.steps):
        name, hand, up = mover(view, game.names), hand_in_play(view), shown(view.dealer[-1:])
        yield f"{name}: {shown(hand.cards)} ({hand.total}) against {up}: {move.value}"
        yield f"    {judge_step(game, step)}"
    yield f"\n{'Dealer':<10}{shown(end.dealer)} ({end.dealer_total})"
    for seat, name in enumerate(game.names):
        yield from (f"{name:<10}{shown(h.cards)} ({h.total})" for h in end.seats[seat].hands)
    yield ""
    yield from outcome_lines(end, game.names)


def stats_lines(
    summaries: Mapping[str, Summary], ascii_only: bool, width: int = 60
) -> Iterator[str]:
    for kind, summary in summaries.items():
        yield from _summary_lines(kind, summary, ascii_only, width)


def _summary_lines(kind: str, summary: Summary, ascii_only: bool, width: int) -> Iterator[str]:
    hands = summary.wins + summary.pushes + summary.losses
    yield f"\n{kind.upper()}: {counted(summary.games, 'game')}, {counted(hands, 'hand')}"
    results = {"Won": summary.wins, "pushed": summary.pushes, "lost": summary.losses}
    yield ", ".join(f"{word} {n:,} ({percent(n / hands, 0)})" for word, n in results.items())
    now = summary.current_streak
    yield (
        f"Longest streaks: {summary.longest_winning_streak} won, "
        f"{summary.longest_losing_streak} lost"
        + (f"; now {abs(now)} {'won' if now > 0 else 'lost'}" if now else "")
    )

    yield f"\nNet result, in {_UNITS[kind]}"
    edge, mistakes = round(summary.edge, 2), round(summary.mistakes, 2)
    # Luck is what is left, so the printed parts add up too.
    parts = {
        "The game's edge": edge,
        "Mistakes": mistakes,
        "Luck": summary.net - edge - mistakes,
        "Net": summary.net,
    }
    yield from (f"  {name:<16}{signed(amount, 2):>14}" for name, amount in parts.items())
    if summary.unjudged:
        yield f"  Not judged, and so counted as luck: {counted(summary.unjudged, 'game')}"

    yield f"\n{summary.curve_of}'s bankroll" if summary.curve_of else "\nThe net result over time"
    stride = -(-len(summary.curve) // max(width - 12, 1))
    yield from _area_chart(summary.curve[::-stride][::-1], ascii_only)

    yield "\nAccuracy: the share of best moves"
    for period in summary.accuracy:
        if period.decisions:
            share = 1 - period.mistakes / period.decisions
            games = "-".join(map(str, sorted({period.first_game, period.last_game})))
            shown = bar(share, min(width - 28, 24), ascii_only)
            yield f"  Game {games:<14}{percent(share, 0):>5} {shown}".rstrip()

    if summary.habits:
        yield "\nCostliest habits"
        yield from (printable(f"  {_habit(habit)}") for habit in summary.habits)


def _habit(habit: Habit) -> str:
    doing = DOING.get(habit.made, habit.made).capitalize()
    hand = f" with {row_words(habit.hand)}" if habit.hand else ""
    return (
        f"{doing}{hand} vs {VALUE_NAMES.get(habit.up)} (best: {habit.best}): "
        f"{counted(habit.times, 'time')}, {small(habit.bets, 2)} bets"
    )


def _area_chart(points: Sequence[float], ascii_only: bool) -> Iterator[str]:
    low, high = min(points), max(points)
    steps = 8 * _CHART_HEIGHT - 1
    heights = [1 + round((point - low) / (high - low or 1) * steps) for point in points]
    levels = " ...::###" if ascii_only else LEVELS
    labels = {_CHART_HEIGHT - 1: high, 0: low}
    for row in reversed(range(_CHART_HEIGHT if high > low else 1)):
        label = f"{round(labels[row]):,}" if row in labels else ""
        cells = "".join(levels[min(max(height - 8 * row, 0), 8)] for height in heights)
        yield f"{label:>9} |{cells}".rstrip()

"""Past games, their replays and their statistics as lines of text."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from blackjack.analysis.coach import grade
from blackjack.casino import SIDE_BETS
from blackjack.core.cards import Card
from blackjack.core.errors import printable, quote
from blackjack.core.rounds import seat_names
from blackjack.games import SeatedGame, hand_in_play
from blackjack.history import Habit, Listing, Selection, Summary
from blackjack.reports.advice import DOING, correction, remark
from blackjack.reports.figures import LEVELS, bar, counted, padded, percent, signed, small, width_of
from blackjack.reports.game import (
    dealer_total,
    mover,
    outcome_lines,
    seat_labels,
    short_rules,
    signed_chips,
)
from blackjack.strategy.chart import VALUE_NAMES, row_words

_CHART_HEIGHT = 6
PARTS_EXPLAINED = (
    "The edge is what basic strategy brings on average. Betting is what you were expected to gain "
    "by betting more on a good shoe. Mistakes are what your moves against the chart cost. Luck is "
    "the rest."
)
UNITS = {"lab": "hands won less hands lost", "casino": "chips"}


def no_games(selection: Selection) -> str:
    wanted = []
    if selection.rules:
        wanted.append("these rules")
    if selection.player:
        wanted.append(f"a player named {quote(selection.player)}")
    if selection.with_mistakes:
        wanted.append("a mistake")
    if wanted:
        return f"No stored game has {' and '.join(wanted)}."
    return "No games are stored yet."


def selection_line(selection: Selection) -> str:
    line = f"Rules: {selection.rules or 'all'}"
    if selection.player:
        line += f"; player: {selection.player}"
    return line


def listing_cells(game: Listing) -> dict[str, str]:
    has_names = list(game.seats) != seat_names(len(game.seats))
    seats = []
    for name, hands in game.seats.items():
        results = " + ".join(f"{hand.total} {hand.result}" for hand in hands) or "out"
        seats.append(f"{name} {results}" if has_names else results)
    return {
        "ID": str(game.id),
        "When": f"{game.played_at:%Y-%m-%d %H:%M}",
        "Rules": short_rules(game.rules),
        "Net": signed_chips(game.net),
        "Dealer": str(game.dealer.total),
        "Hands": printable(" | ".join(seats)),
        "Mistakes": f"! {counted(game.mistakes, 'mistake')}" if game.mistakes else "",
    }


def listing_lines(games: Iterable[Listing]) -> Iterator[str]:
    row = "{ID:>6}  {When:<18}{Rules:<14}{Net:>7}  {Dealer:>6}  {Hands}  {Mistakes}"
    for number, cells in enumerate(map(listing_cells, games)):
        if number == 0:
            headings = {name: name for name in cells} | {"Mistakes": ""}
            yield row.format_map(headings).rstrip()
        yield row.format_map(cells).rstrip()


def judge_step(game: SeatedGame, step: int) -> str:
    view, move = game.steps[step]
    if view.turn not in game.people:
        return "A computer plays the chart."
    graded = grade(view, move.value, game)
    worth = f"Best move, worth {signed(graded.advice.actions[move.value].ev)}."
    words = correction(graded) or remark(graded) or worth
    return words if game.is_own(step) else f"The game was not resumed. {words}"


def replay_lines(number: int, game: SeatedGame, ascii_only: bool) -> Iterator[str]:
    def shown(cards: Sequence[Card | None]) -> str:
        return " ".join(card.label(ascii_only) for card in cards if card)

    end = game.engine.view
    yield f"Rules: {end.rules}"
    yield f"Game {number}\n"
    for step, (view, move) in enumerate(game.steps):
        name = mover(view, game.names)
        hand = hand_in_play(view)
        up = shown(view.dealer[-1:])
        yield f"{name}: {shown(hand.cards)} ({hand.total}) against {up}: {move.value}"
        yield f"    {judge_step(game, step)}"

    labels = seat_labels(game.names)
    width = 2 + max(8, *map(width_of, labels))
    yield f"\n{'Dealer':<{width}}{shown(end.dealer)} ({dealer_total(end)})"
    for index, name in enumerate(labels):
        for hand in end.seats[index].hands:
            yield f"{padded(name, width)}{shown(hand.cards)} ({hand.total})"
    yield ""
    yield from outcome_lines(end, game.names)


def stats_lines(summaries: Mapping[str, Summary], ascii_only: bool) -> Iterator[str]:
    for kind, summary in summaries.items():
        games, hands = counted(summary.games, "game"), counted(summary.hands, "hand")
        yield f"\n{kind.upper()}: {games}, {hands}"
        for name, text in result_figures(summary).items():
            yield f"{name}: {text}"
        yield f"\nNet result, in {UNITS[kind]}"
        for name, text in net_figures(summary).items():
            yield f"  {name:<16}{text:>14}"
        yield from timeline_lines(summary, ascii_only, 60)


def result_figures(summary: Summary) -> dict[str, str]:
    def with_share(hands: int) -> str:
        return f"{hands:,} ({percent(hands / (summary.hands or 1), 0)})"

    accuracy = "no move is graded"
    if summary.chart_accuracy is not None:
        accuracy = f"{percent(summary.chart_accuracy)} of {counted(summary.graded, 'move')}"
    won, lost = summary.longest_winning_streak, summary.longest_losing_streak
    return {
        "Accuracy by the chart": accuracy,
        "Won": with_share(summary.wins),
        "Pushed": with_share(summary.pushes),
        "Lost": with_share(summary.losses),
        "Longest streaks": f"{won} won, {lost} lost",
        "Streak now": _streak(summary.current_streak),
    }


def _streak(games: int) -> str:
    if games > 0:
        return f"{games} won"
    if games < 0:
        return f"{-games} lost"
    return "none"


def net_figures(summary: Summary) -> dict[str, str]:
    return {name: signed(amount, 2) for name, amount in net_parts(summary).items()}


def net_parts(summary: Summary) -> dict[str, float]:
    parts = {"The game's edge": round(summary.edge, 2)}
    if round(summary.betting, 2):
        parts["Betting"] = round(summary.betting, 2)
    parts["Mistakes"] = round(summary.mistakes, 2)
    # Luck is what is left, so the printed parts add up too.
    parts["Luck"] = summary.net - summary.side_net - sum(parts.values())
    if summary.side_bets:
        parts["Side bets"] = summary.side_net
    parts["Net"] = summary.net
    return parts


def timeline_lines(summary: Summary, ascii_only: bool, width: int) -> Iterator[str]:
    """The graph, and how the moves compare with the chart. A heading starts with a new line."""
    if summary.unjudged:
        yield f"  Not judged, and so counted as luck: {counted(summary.unjudged, 'game')}"

    if summary.side_bets:
        yield from _side_bet_lines(summary)

    yield "\nThe net result over time"
    room = max(width - 12, 1)
    yield from _area_chart(_thinned(summary.net_curve, room), ascii_only)
    if summary.fresh_starts:
        yield _fresh_start_marks(summary.fresh_starts, _thinned(summary.net_curve_games, room))
        yield f"{'^':>9} is a fresh start"

    yield "\nAccuracy by the chart"
    for period in summary.accuracy:
        if period.decisions:
            share = 1 - period.mistakes / period.decisions
            games = str(period.first_game)
            if period.last_game != period.first_game:
                games += f"-{period.last_game}"
            shown = bar(share, min(width - 28, 24), ascii_only)
            yield f"  Game {games:<14}{percent(share, 0):>5} {shown}".rstrip()

    if summary.habits:
        yield "\nCostliest habits"
        yield from (printable(f"  {habit_words(habit)}") for habit in summary.habits)


def side_bet_title(name: str) -> str:
    return SIDE_BETS[name].title


def _side_bet_lines(summary: Summary) -> Iterator[str]:
    yield "\nSide bets, in chips"
    for total in summary.side_bets:
        title = side_bet_title(total.name)
        yield f"  {title}: {total.staked:,.0f} staked, {total.wins:,} of {total.bets:,} won"
        yield f"    Expected {signed(total.expected, 2)}, and got {signed(total.net, 2)}"


def habit_words(habit: Habit) -> str:
    doing = DOING.get(habit.made, habit.made).capitalize()
    hand = f" with {row_words(habit.hand)}" if habit.hand else ""
    return (
        f"{doing}{hand} vs {VALUE_NAMES.get(habit.up)} (the chart: {habit.best}): "
        f"{counted(habit.times, 'time')}, {small(habit.bets, 2)} bets"
    )


def _thinned(points: Sequence[float], most: int) -> Sequence[float]:
    """Evenly spaced points, of which the latest is always one."""
    stride = ceil(len(points) / most)
    first = (len(points) - 1) % stride
    return points[first::stride]


def _fresh_start_marks(fresh_starts: Sequence[int], games: Sequence[float]) -> str:
    """Each stands under the first column that comes after it."""
    columns = {bisect_right(games, games_before) for games_before in fresh_starts}
    marks = "".join("^" if column in columns else " " for column in range(len(games)))
    return f"{'':>9}  {marks}".rstrip()


def _area_chart(points: Sequence[float], ascii_only: bool) -> Iterator[str]:
    """Gains stand on a line at 0, and losses hang from it."""
    high, low = max(*points, 0), min(*points, 0)
    row_height = (high - low) / _CHART_HEIGHT or 1
    rising = " ...::###" if ascii_only else LEVELS
    hanging = " '#" if ascii_only else " ▀█"

    def bars(sizes: Sequence[float], glyphs: str) -> list[str]:
        """From the line outward. Any size above 0 shows."""
        steps_a_row = len(glyphs) - 1
        steps = [ceil(round(size / row_height * steps_a_row, 9)) for size in sizes]
        return [
            "".join(glyphs[min(max(each - done, 0), steps_a_row)] for each in steps)
            for done in range(0, max(steps), steps_a_row)
        ]

    def row(level: float | None, cells: str) -> str:
        label = "" if level is None else f"{round(level):,}"
        return f"{label:>9} |{cells}".rstrip()

    gains = bars(points, rising)[::-1]
    losses = bars([-point for point in points], hanging)
    for number, cells in enumerate(gains, 1):
        yield row(high if number == 1 else None, cells)
    yield row(0, ("-" if ascii_only else "─") * len(points))
    for number, cells in enumerate(losses, 1):
        yield row(low if number == len(losses) else None, cells)

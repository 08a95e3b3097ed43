"""An evening in words: the standings, the winner, and who played best and was luckiest."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from blackjack.app.flows.scenes import Block, Heading, Paragraph, Standings
from blackjack.core.rounds import person_key
from blackjack.play.evening import Evening, Standing
from blackjack.reports.bars import Bar
from blackjack.reports.figures import counted
from blackjack.reports.game import chips, signed_chips
from blackjack.reports.sentences import listed


def so_far(evening: Evening, is_in_round: bool) -> str:
    """One line, with the leader first."""
    if is_in_round or not evening.played:
        progress = f"Round {evening.played + 1:,} of {evening.rounds:,}"
    else:
        progress = f"After round {evening.played:,} of {evening.rounds:,}"
    scores = [
        f"{each.name}:\N{NO-BREAK SPACE}{chips(_score(evening, each))}" for each in _ranked(evening)
    ]
    what = "Chips" if evening.first_chips else "Games won"
    return f"{progress}. {' · '.join([what, *scores])}"


def ending(evening: Evening) -> list[Block]:
    played = [standing for standing in _ranked(evening) if standing.rounds]
    if not played:
        return [Heading("The evening ended before its first round.")]
    winners = _leaders(played, lambda standing: _score(evening, standing))
    verb = "wins" if len(winners) == 1 else "share"
    bars = [_bar(evening, standing) for standing in played]
    blocks: list[Block] = [Heading(f"{_names(winners)} {verb} the evening."), Standings(bars)]
    if evening.ungraded:
        return [*blocks, Paragraph("Checking the moves...")]
    return [*blocks, Paragraph(_best(played)), Paragraph(_luckiest(evening, played))]


def ending_in_lines(evening: Evening) -> str:
    lines = []
    for block in ending(evening):
        if isinstance(block, Standings):
            lines += [f"{bar.label}: {bar.words}" for bar in block.bars]
        elif isinstance(block, Heading | Paragraph):
            lines.append(block.text)
    return "\n".join(lines)


def _ranked(evening: Evening) -> list[Standing]:
    """All who have played, and those who have a seat and are yet to."""
    everyone = {person_key(name): Standing(name) for name in evening.names} | evening.standings
    return sorted(everyone.values(), key=lambda standing: -_score(evening, standing))


def _score(evening: Evening, standing: Standing) -> Decimal:
    return evening.chips_of(standing.name) if evening.first_chips else Decimal(standing.wins)


def _bar(evening: Evening, standing: Standing) -> Bar:
    if not evening.first_chips:
        return Bar(standing.name, standing.wins, f"won {standing.wins:,} of {standing.rounds:,}")
    words = f"{chips(evening.chips_of(standing.name))} chips ({signed_chips(standing.net)})"
    return Bar(standing.name, float(standing.net), words)


def _best(played: Sequence[Standing]) -> str:
    """By the cost of a move, so that neither large bets nor sitting out make a difference."""
    movers = [standing for standing in played if standing.moves]
    if not movers:
        return "Nobody had a move to make."
    best = _leaders(movers, lambda standing: -standing.cost / standing.moves)
    moves = counted(sum(standing.moves for standing in best), "move")
    mistakes = sum(standing.mistakes for standing in best)
    found = counted(mistakes, "mistake") if mistakes else "no mistake"
    return f"{_names(best)} played best, with {found} in {moves}."


def _luckiest(evening: Evening, played: Sequence[Standing]) -> str:
    luckiest = _leaders(played, lambda standing: standing.luck)
    luck = round(luckiest[0].luck, 1)
    unit = "chips" if evening.first_chips else "wins"
    if not evening.first_chips:  # A loss that turns into a win is worth two points.
        luck = round(luck / 2, 1)
    verb = "was" if len(luckiest) == 1 else "were"
    how = f"{chips(abs(luck))} {unit} {'below' if luck < 0 else 'above'}"
    return f"{_names(luckiest)} {verb} luckiest, at {how} the average for such play."


def _leaders(
    standings: Sequence[Standing], measure: Callable[[Standing], float | Decimal]
) -> list[Standing]:
    most = max(map(measure, standings))
    return [standing for standing in standings if measure(standing) == most]


def _names(standings: Sequence[Standing]) -> str:
    return listed([standing.name for standing in standings])

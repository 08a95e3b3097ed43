"""A stored game move by move, with the coach's verdicts."""

from collections.abc import Iterator, Sequence

from blackjack._cards import Card
from blackjack._dialogue import player_name
from blackjack._games import hands_by_seat, rules_of
from blackjack._history.archive import Replay
from blackjack._play.coaching import verdict
from blackjack._reports.game import mover, outcome_lines
from blackjack._reports.numbers import signed
from blackjack.analysis._coach import advise


def judge_step(replay: Replay, step: int) -> str:
    view, move = replay.steps[step]
    advice = advise(view)
    words = (
        verdict(advice, move.value) or f"Best move, worth {signed(advice.actions[move.value].ev)}."
    )
    return words if step < replay.own_moves else f"The game was not resumed. {words}"


def replay_lines(replay: Replay, letters: bool) -> Iterator[str]:
    def shown(cards: Sequence[Card | None], total: int | None) -> str:
        return f"{' '.join(card.label(letters) for card in cards if card)} ({total})"

    end = replay.end
    yield f"Rules: {rules_of(end)}"
    yield f"Game {replay.id}\n"
    for step, (view, move) in enumerate(replay.steps):
        (name, hand), up = mover(view), view.dealer[-1]
        assert up
        yield f"{name}: {shown(hand.cards, hand.total)} against {up.label(letters)}: {move.value}"
        yield f"    {judge_step(replay, step)}"
    yield f"\n{'Dealer':<10}{shown(end.dealer, end.dealer_total)}"
    for index, hands in enumerate(hands_by_seat(end)):
        yield from (f"{player_name(index):<10}{shown(hand.cards, hand.total)}" for hand in hands)
    yield ""
    yield from outcome_lines(end)

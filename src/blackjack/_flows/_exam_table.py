"""The table exam's rounds, shown as a real table is, but with no totals and no chips to mind."""

from collections.abc import Iterator

from blackjack._flows import _questions as questions
from blackjack._flows._narration import Narrator, narrator_for
from blackjack._flows.events import Event, Frame, told
from blackjack._flows.prompts import Prompt
from blackjack._flows.scenes import Felt
from blackjack._flows.staging import Moment, Stagehand, moments_of
from blackjack._play.options import PACE
from blackjack._text.game import outcome_lines
from blackjack._training import AtTable, DrillOptions


def _stagehand(table: AtTable, counts: bool) -> Stagehand:
    return Stagehand(table.game, hides_totals=True, shows_tray=counts)


def _narrator(table: AtTable, counts: bool) -> Narrator:
    return narrator_for(_stagehand(table, counts), PACE)


def _without_purses(felt: Felt) -> Felt:
    seats = [seat._replace(chips=None, detail=()) for seat in felt.seats]
    return felt._replace(seats=seats, profits=())


def felt_of(table: AtTable, counts: bool) -> Felt:
    return _without_purses(_stagehand(table, counts).felt(Moment(table.view)))


def events_of(table: AtTable, counts: bool) -> Iterator[Event]:
    """What has happened since the last question."""
    view, stagehand, narrator = table.view, _stagehand(table, counts), _narrator(table, counts)
    if not view.dealer:  # A counter is about to bet.
        yield from narrator.opening(view, elsewhere={})
    for step in table.steps:
        for moment in moments_of(step, table.game):
            yield Frame(_without_purses(stagehand.felt(moment)), moment.beats * PACE)
        yield from narrator.step(step)
        if step.before and step.is_move:
            yield from narrator.changes(step.before, step.after)
    if view.over:
        yield narrator.table(view)
        yield from map(told, outcome_lines(view, table.game.names))


def move_prompt(table: AtTable) -> Prompt:
    line = _narrator(table, counts=False).question(table.view)
    prompt = questions.move(table.view, table.game.names, hides_totals=True, told=line)
    return prompt._replace(in_hand=False)  # To leave an exam cuts off no game that is kept.


def seconds_for_result(options: DrillOptions) -> float | None:
    """A counter says when the last cards are counted."""
    return None if options.counts_by else questions.RESULT_SECONDS

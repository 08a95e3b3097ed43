"""The table exam's rounds, shown as a real table is, but with no totals and no chips to mind."""

from collections.abc import Iterator

from blackjack.app.flows import questions
from blackjack.app.flows.casino_narration import CasinoNarrator
from blackjack.app.flows.events import Event, Frame, line_of
from blackjack.app.flows.felts import FeltBuilder, Moment, moments_of
from blackjack.app.flows.prompts import Prompt
from blackjack.app.flows.scenes import Felt
from blackjack.learn import AtTable, DrillOptions
from blackjack.play.options import PACE
from blackjack.reports.game import outcome_lines


def _felt_builder(table: AtTable, counts: bool) -> FeltBuilder:
    return FeltBuilder(table.game, hides_totals=True, shows_tray=counts)


def _narrator(table: AtTable, counts: bool) -> CasinoNarrator:
    return CasinoNarrator(_felt_builder(table, counts), PACE)


def _without_purses(felt: Felt) -> Felt:
    seats = [seat._replace(chips=None, detail=()) for seat in felt.seats]
    return felt._replace(seats=seats, profits=())


def felt_of(table: AtTable, counts: bool) -> Felt:
    return _without_purses(_felt_builder(table, counts).felt(Moment(table.view)))


def events_of(table: AtTable, counts: bool) -> Iterator[Event]:
    """What has happened since the last question."""
    view = table.game.casino_engine.view
    felt_builder, narrator = _felt_builder(table, counts), _narrator(table, counts)
    if not view.dealer:  # A counter is about to bet.
        yield from narrator.opening(view, elsewhere={})
    for step in table.steps:
        for moment in moments_of(step, table.game):
            yield Frame(_without_purses(felt_builder.felt(moment)), moment.beats * PACE)
        yield from narrator.step(step)
        yield from narrator.after_move(step)
    if view.over:
        yield narrator.table(view)
        yield from map(line_of, outcome_lines(view, table.game.names))


def move_prompt(table: AtTable) -> Prompt:
    prompt = _narrator(table, counts=False).prompt(table.game.casino_engine.view)
    return prompt._replace(in_hand=False)  # To leave an exam cuts off no game that is kept.


def seconds_for_result(options: DrillOptions) -> float | None:
    """A counter says when the last cards are counted."""
    return None if options.counts_by else questions.RESULT_SECONDS

"""The chart as an aid beside a hand."""

from collections.abc import Sequence

from blackjack import casino
from blackjack.analysis.coach import Playbook, playbook
from blackjack.app.flows.flow import EventQueue
from blackjack.app.flows.scenes import ChartScene, Place
from blackjack.core.cards import Card, values_of
from blackjack.core.rounds import Phase
from blackjack.games import Rules, View, hand_in_play
from blackjack.strategy.chart import ROWS, parts_of, row_of, row_words, total_row, with_case
from blackjack.strategy.counted_chart import chart_at_count
from blackjack.strategy.counting import System, signed_count
from blackjack.strategy.indices import insures
from blackjack.strategy.repertoire import ALL_PLAYS, Repertoire


def place_of(view: View) -> Place | None:
    """Where the hand in play stands on the chart."""
    if view.phase not in (Phase.PLAY, Phase.EARLY_SURRENDER):
        return None
    up = view.dealer[-1]
    assert up
    may_split = casino.Move.SPLIT in view.moves or view.phase is Phase.EARLY_SURRENDER
    return place_of_cards(hand_in_play(view).cards, up, may_split, view.case)


def place_of_cards(cards: Sequence[Card], up: Card, may_split: bool, case: casino.Case) -> Place:
    values = values_of(cards)
    row = total_row(values)
    if may_split or row not in ROWS:  # Hard 4 and soft 12 have no row but their pair's.
        row = row_of(values)
    return Place(with_case(row, case), len(values), up.value)


def chart_scene(rules: Rules, book: Playbook, place: Place | None, count: int | None) -> ChartScene:
    """For a counter, the chart is the one that grades them: its index plays are written in."""
    if count is None:
        has_case = place and parts_of(place.row)[1]
        note = f"For {row_words(place.row)}." if place and has_case else ""
        return ChartScene(rules, book.chart, place, note)
    insurance = "take" if insures(book.plays, count) else "no"
    note = f"At a count of {signed_count(count)}: {insurance} insurance."
    return ChartScene(rules, chart_at_count(book.chart, book.plays, rules, count), place, note)


class Charts:
    """Each table's playbook, which a job works out when it is first wanted."""

    def __init__(self, events: EventQueue, repertoire: Repertoire | None) -> None:
        self._events, self._repertoire = events, repertoire or ALL_PLAYS
        self._books: dict[tuple[Rules, System | None], Playbook | None] = {}

    def prepare(self, rules: Rules, system: System | None) -> None:
        def keep(book: Playbook) -> None:
            self._books[rules, system] = book

        if (rules, system) not in self._books:
            self._books[rules, system] = None
            self._events.start_job(lambda: playbook(rules, system, self._repertoire), keep)

    def scene(
        self, rules: Rules, system: System | None, place: Place | None, count: int | None
    ) -> ChartScene:
        book = self._books.get((rules, system))
        if not book:
            return ChartScene(rules, None)
        return chart_scene(rules, book, place, count)

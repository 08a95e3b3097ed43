"""What is shown at the table, and what may be said at any of its questions."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack import casino
from blackjack.app.flows.betting import BetQuestions
from blackjack.app.flows.events import Refusal, Reply
from blackjack.app.flows.felts import FeltBuilder, Moment
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.games import part_for
from blackjack.app.flows.narration import Narrator
from blackjack.app.flows.scenes import (
    Aid,
    Block,
    Count,
    Felt,
    Notice,
    Paragraph,
    Remark,
    Scene,
)
from blackjack.app.flows.side_bet_values import SideBetValues
from blackjack.games import Rules, View
from blackjack.play.options import Options
from blackjack.play.plans import Plan
from blackjack.play.session import Session
from blackjack.reports import game as words

if TYPE_CHECKING:
    from blackjack.app.flows.charts import Charts
    from blackjack.app.flows.coaching import Coach
    from blackjack.app.flows.count_trainer import CountingTrainer
    from blackjack.strategy.counting import System

_CHANGE_FOLLOWS = "Your change follows this hand."


class Change(NamedTuple):
    """What a page asks for: other settings, another table, or a plan to practise."""

    settings: Mapping[str, Any] = {}
    rules: Rules | None = None
    plan: Plan | None = None


class TableInView(Flow):
    """`TableFlow` adds the order of the questions."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shows_game = False
        self._notice = ""  # In place of the felt, while no game is shown. Without one, the rules.
        self._changes: list[Change] = []  # They wait for the hand in play to end.
        self._counting: CountingTrainer | None = None
        self._betting = BetQuestions(session, self._events)
        self._side_bet_values = SideBetValues(self._events)

    @property
    def options(self) -> Options:
        return self._session.options

    @property
    def rules(self) -> Rules:
        return self._session.rules

    @property
    def plan(self) -> Plan | None:
        return self._session.plan

    # What may be said at any question.

    def _asides(self) -> Mapping[str, Callable[[], None]]:
        asides = {**super()._asides(), "hint": self._tell_hint}
        if self._is_in_round and self._casino_view:
            asides["count"] = self._tell_count
        return asides

    def _who_may_answer(self) -> Sequence[str]:
        turn = self._session.view.turn if self._shows_game else None
        return () if turn is None else [self._session.names[turn]]

    def _tell_help(self) -> None:
        text = self._help() + part_for(self._rules_in_force).typed_help
        self._events.add(Reply(text, to=self._answering))

    def _tell_count(self) -> None:
        self._events.add(Reply(self._count_in_words(), to=self._answering))

    def _tell_hint(self) -> None:
        if self._move_asked:
            self._helped.add(self._answering)
            self._coach.hint(self._move_asked, self._answering)
        else:
            self._events.add(Refusal("There is no move to advise on."))

    # What is shown.

    def scene(self, viewer: str = "", next_bet: int = 0) -> Scene:
        """`next_bet` is drawn as the stake of the person who is asked for one."""
        rules, aids = self.rules_shown, self.aids_of(viewer)
        description = words.describe(rules)
        blocks: list[Block] = [Notice(self._notice or description.sentences)]
        if self._shows_game:
            blocks = self._game_blocks(next_bet, has_coach_open=Aid.COACH in aids)
        name = description.name or description.summary.capitalize()
        return Scene(
            title=self.plan.title if self.plan else name,
            status=self._plan_and_score(),
            help=self._help(),
            blocks=blocks,
            panels=self._panels(aids),
            aids=[Aid.COACH, Aid.CHART, part_for(rules).own_aid],
            gives_hints=True,
        )

    def _plan_and_score(self) -> str:
        return self._counting.plan_and_score() if self._counting and self.plan else ""

    def _game_blocks(self, next_bet: int, has_coach_open: bool) -> list[Block]:
        session, view = self._session, self._session.view
        felt = self._felt(next_bet)
        notes = list(felt.notes)
        if not view.dealer:
            notes += words.open_hand_lines(session.elsewhere)
        if self._counting and self._counting.count_so_far:
            notes.append(self._counting.count_so_far)
        if self._changes:
            notes.append(_CHANGE_FOLLOWS)
        # The coach's own panel has its last word in full.
        remarks = self._coach.remarks(view.over, in_full=not has_coach_open)
        results = words.outcome_lines(view, session.names) if view.over and view.dealer else []
        return [felt._replace(notes=notes), *map(Paragraph, results), *map(Remark, remarks)]

    def _panels(self, aids: Set[Aid]) -> list[Block]:
        panels: list[Block] = []
        if Aid.COUNT in aids and self._casino_view:
            panels.append(Count(self._count_in_words()))
        if Aid.COACH in aids:
            # The side bets' values are for the cards seen before the deal.
            is_betting = self._shows_game and not self._session.view.dealer
            panels.append(self._coach.scene(self._side_bet_values.in_words() if is_betting else ""))
        if Aid.CHART in aids:
            panels.append(self._chart_beside_hand())
        return panels

    def _chart_beside_hand(self) -> Block:
        from blackjack.app.flows.charts import place_of

        rules, system, view = self.rules_shown, self._system_shown, self._move_asked
        count = None
        if view and system and self._casino_view:
            count = system.count(self._casino_view.seen, rules.decks)
        return self._charts.scene(rules, system, place_of(view) if view else None, count)

    def _helpful_aids(self) -> Set[Aid]:
        return {Aid.COACH, Aid.CHART}

    def _fill_aids(self) -> None:
        if self._shows_game:
            self._coach.watch(self._move_asked, Aid.COACH in self._open_aids)
            self._value_side_bets()
        if Aid.CHART in self._open_aids:
            self._charts.prepare(self.rules_shown, self._system_shown)

    def _value_side_bets(self) -> None:
        is_wanted = Aid.COACH in self._open_aids
        self._side_bet_values.follow(self._session.game, self._casino_view, is_wanted)

    def _help(self) -> str:
        rules = self._rules_in_force
        text = words.describe(rules).how_to_play
        if rules.has_bets:
            text += f"\n{self._betting.help(self._casino_view)}"
        return text

    def _count_in_words(self) -> str:
        from blackjack.strategy.counting import HI_LO, describe_count

        system = self._counting.system if self._counting else HI_LO
        return describe_count(self._session.game.casino_engine.view, system)

    def _felt(self, next_bet: int = 0) -> Felt:
        return self._felt_builder().felt(Moment(self._session.view), next_bet)

    def _felt_builder(self) -> FeltBuilder:
        session = self._session
        return FeltBuilder(
            session.game,
            session.scores,
            session.profits,
            hides_totals=session.options.hide_totals,
            shows_tray=self._counting is not None,
            side_bet_values=self._side_bet_values.by_name,
        )

    def _narrator(self) -> Narrator[Any, Any]:
        narrator = part_for(self._session.view.rules).narrator
        return narrator(self._felt_builder(), self.options.pace)

    @property
    def _casino_view(self) -> casino.View | None:
        """Of the round that is shown. A resumed game need not be of the table's own kind."""
        if self._shows_game and isinstance(view := self._session.view, casino.View):
            return view
        return None

    @property
    def _is_in_round(self) -> bool:
        return self._shows_game and not self._session.view.over

    @property
    def _rules_in_force(self) -> Rules:
        """A resumed game may have other rules than the table."""
        return self._session.view.rules if self._is_in_round else self.rules

    @property
    def rules_shown(self) -> Rules:
        """A game's, for as long as its cards stay on the felt."""
        return self._session.view.rules if self._shows_game else self.rules

    @property
    def _system_shown(self) -> "System | None":
        """The count whose index plays are written into the chart."""
        if self._counting and (self._casino_view or not self._shows_game):
            return self._counting.system
        return None

    @property
    def _move_asked(self) -> View | None:
        return self._session.view if self._prompt.in_hand else None

    # The first question does not wait for these to load.

    @cached_property
    def _coach(self) -> "Coach":
        from blackjack.app.flows.coaching import Coach

        return Coach(self._events)

    @cached_property
    def _charts(self) -> "Charts":
        from blackjack.app.flows.charts import Charts

        return Charts(self._events, self.options.repertoire)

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
from blackjack.app.flows.open_bets import OpenBets
from blackjack.app.flows.prompts import Kind, Prompt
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
from blackjack.core.rounds import person_key, seat_names
from blackjack.games import Rules, View
from blackjack.play.options import Options
from blackjack.play.plans import Plan
from blackjack.play.seating import Seating
from blackjack.play.session import Session
from blackjack.reports import game as words
from blackjack.reports.sentences import listed

if TYPE_CHECKING:
    from blackjack.app.flows.charts import Charts
    from blackjack.app.flows.coaching import Coach
    from blackjack.app.flows.count_trainer import CountingTrainer
    from blackjack.play.evening import Evening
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
        self._open_bets = OpenBets(session, self._betting)
        self._side_bet_values = SideBetValues(self._events)
        self._guests_coaches: dict[str, Coach] = {}  # By viewer.
        self._is_seated = False
        self._shows_standings = False

    @property
    def options(self) -> Options:
        return self._session.options

    @property
    def rules(self) -> Rules:
        return self._session.rules

    @property
    def plan(self) -> Plan | None:
        return self._session.plan

    @property
    def seating(self) -> Seating:
        return self._session.seating

    @property
    def evening(self) -> "Evening | None":
        return self._session.evening

    @property
    def seated(self) -> Sequence[str]:
        """The people who have a seat, whether or not they are in the round in hand."""
        if self.options.people:
            return self.options.names or seat_names(self.options.people)
        return self._session.game.persons if self._is_seated else seat_names(1)

    # Who is asked what.

    def prompts(self) -> Sequence[Prompt]:
        return [bet.prompt for bet in self._open_bets.by_name.values()] or [self._prompt]

    def prompt_for(self, viewer: str) -> Prompt:
        prompts = self.prompts()
        for prompt in prompts:
            if prompt.kind is Kind.WAIT or self.seating.may_answer(viewer, prompt.who):
                return prompt
        return Prompt(Kind.OTHERS, self._waiting_words(viewer), number=prompts[0].number)

    @property
    def awaited(self) -> list[str]:
        return [name for prompt in self.prompts() for name in prompt.who]

    def _waiting_words(self, viewer: str) -> str:
        if self._shows_standings:
            return ""
        if self._prompt.kind is Kind.OVER:
            return "The host has closed the table."
        if self.awaited:
            what = "bet" if self._open_bets.by_name else "play"
            waiting = f"Waiting for {listed(self.awaited)} to {what}."
        else:
            waiting = f"Waiting for the host{' to deal' if self._prompt.kind is Kind.PLAY else ''}."
        return f"{self._own_part(viewer)} {waiting}".strip()

    def _own_part(self, viewer: str) -> str:
        """What a guest should know of their own seat, while they wait."""
        session = self._session
        if viewer not in self.seating.guests:
            return ""
        if not session.can_pay(viewer):
            return "You are out of chips for this evening."
        if viewer in self.seating.sitting_out:
            return "You are sitting out."
        if not self._shows_game:
            return ""
        game, view = session.game, session.view
        own = next((name for name in game.persons if person_key(name) == viewer), None)
        if not own:
            return "You are dealt in at the next round."
        spots = game.seats_of(own)
        has_result = view.over and any(view.seats[spot].hands for spot in spots)
        return words.round_sum(view, own, spots) if has_result else ""

    # What may be said at any question.

    def _asides(self) -> Mapping[str, Callable[[], None]]:
        asides = {**super()._asides(), "hint": self._tell_hint}
        if self._is_in_round and self._casino_view:
            asides["count"] = self._tell_count
        return asides

    def _who_may_answer(self) -> Sequence[str]:
        """Whether to resume a game is for the whole table to say."""
        if not self._is_in_round or (self._session.view.dealer and not self._asked.in_hand):
            return ()
        return [self._name_in_turn]

    @property
    def _name_in_turn(self) -> str:
        turn = self._session.view.turn
        assert turn is not None
        return self._session.names[turn]

    def _tell_help(self) -> None:
        text = self._help() + part_for(self._rules_in_force).typed_help
        self._events.add(Reply(text, to=self._answering))

    def _tell_count(self) -> None:
        self._events.add(Reply(self._count_in_words(), to=self._answering))

    def _tell_hint(self) -> None:
        if self._move_asked:
            self._helped.add(self._answering)
            self._coach_of(self._answering).hint(self._move_asked, self._answering)
        else:
            self._events.add(Refusal("There is no move to advise on."))

    # What is shown.

    def scene(self, viewer: str = "", next_bet: int = 0) -> Scene:
        """`next_bet` is drawn as the stake of the person who is asked for one."""
        rules, aids = self.rules_shown, self.aids_of(viewer)
        description = words.describe(rules)
        blocks: list[Block] = [Notice(self._notice or description.sentences)]
        if self._shows_standings and self.evening:
            from blackjack.app.flows.standings import ending

            blocks = ending(self.evening)
        elif self._shows_game:
            blocks = self._game_blocks(viewer, next_bet)
        name = description.name or description.summary.capitalize()
        return Scene(
            title=self.plan.title if self.plan and not self.evening else name,
            status=self._status(),
            help=self._help(),
            blocks=blocks,
            panels=self._panels(aids, viewer),
            aids=[Aid.COACH, Aid.CHART, part_for(rules).own_aid],
            gives_hints=True,
        )

    def _status(self) -> str:
        if self._shows_standings:
            return self._notice
        if self.evening:
            return self.evening_so_far
        if self._counting and self.plan:
            return self._counting.plan_and_score()
        on_the_felt = self._session.game.persons if self._shows_game else []
        if self.seating.guests and list(self.seated) != on_the_felt:
            return f"At the table: {listed(self.seated)}."
        return ""

    @property
    def evening_so_far(self) -> str:
        """Empty unless one is under way."""
        if not self.evening or self._shows_standings:
            return ""
        from blackjack.app.flows.standings import so_far

        return so_far(self.evening, self._is_in_round)

    def _game_blocks(self, viewer: str, next_bet: int) -> list[Block]:
        session, view = self._session, self._session.view
        if bettor := self._open_bets.name_asked(self.prompt_for(viewer).number):
            view = self._open_bets.by_name[bettor].view
        felt = self._felt_builder().felt(Moment(view), next_bet)
        notes = list(felt.notes)
        if not view.dealer:
            notes += words.open_hand_lines(session.elsewhere)
        if self._counting and self._counting.count_so_far:
            notes.append(self._counting.count_so_far)
        if self._changes:
            notes.append(_CHANGE_FOLLOWS)
        # The coach's own panel has its last word in full.
        has_coach_open = Aid.COACH in self.aids_of(viewer)
        remarks = self._coach_of(viewer).remarks(view.over, in_full=not has_coach_open)
        results = words.outcome_lines(view, session.names) if view.over and view.dealer else []
        return [felt._replace(notes=notes), *map(Paragraph, results), *map(Remark, remarks)]

    def _panels(self, aids: Set[Aid], viewer: str) -> list[Block]:
        panels: list[Block] = []
        if Aid.COUNT in aids and self._casino_view:
            panels.append(Count(self._count_in_words()))
        if Aid.COACH in aids:
            # The side bets' values are for the cards seen before the deal.
            is_betting = self._shows_game and not self._session.view.dealer
            on_side_bets = self._side_bet_values.in_words() if is_betting else ""
            panels.append(self._coach_of(viewer).scene(on_side_bets))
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
            for viewer in ["", *self.seating.guests]:
                is_own_move = self.seating.may_answer(viewer, self._prompt.who)
                asked = self._move_asked if is_own_move else None
                self._coach_of(viewer).watch(asked, self._has_coach_open(viewer))
            self._value_side_bets()
        if Aid.CHART in self._open_aids:
            self._charts.prepare(self.rules_shown, self._system_shown)

    def _has_coach_open(self, viewer: str) -> bool:
        """All who are not guests share the host's coach."""
        guests = self.seating.guests
        if viewer in guests:
            return Aid.COACH in self.aids_of(viewer)
        chosen = [aids for each, aids in self._aids.items() if each not in guests]
        return Aid.COACH in self._usual_aids.union(*chosen)

    def _coach_of(self, viewer: str) -> "Coach":
        if viewer not in self.seating.guests:
            return self._coach
        if viewer not in self._guests_coaches:
            from blackjack.app.flows.coaching import Coach

            self._guests_coaches[viewer] = Coach(self._events)
        return self._guests_coaches[viewer]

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

    def _felt(self) -> Felt:
        return self._felt_builder().felt(Moment(self._session.view))

    def _felt_builder(self) -> FeltBuilder:
        session = self._session
        return FeltBuilder(
            session.game,
            session.scores,
            session.profits,
            hides_totals=session.options.hide_totals,
            shows_tray=self._counting is not None,
            # Everyone sees the felt, and what the coach says is private.
            side_bet_values={} if self.seating.guests else self._side_bet_values.by_name,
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

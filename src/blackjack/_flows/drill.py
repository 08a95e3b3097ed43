"""A drill or the exam: from the choice of one, through its questions, to the summary."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress

from blackjack._cards import Card
from blackjack._coach import playbook
from blackjack._errors import Quit
from blackjack._flows._charts import Charts, chart_scene, place_of_cards
from blackjack._flows._narration import spaced
from blackjack._flows.events import ChartShown, Closing, Farewell, Report, TrayShown, told
from blackjack._flows.flow import Flow, Script
from blackjack._flows.prompts import Choice, Kind, Prompt, choices_of, spell_keys
from blackjack._flows.scenes import Aid, Felt, Flash, HandScene, Mark, Place, Scene, SeatScene
from blackjack._games import Rules
from blackjack._history import Reader, Selection, StoreError, count_unjudged, judge_games
from blackjack._play.answers import look_up
from blackjack._play.options import UNIT, Options
from blackjack._strategy.counting import System, read_system
from blackjack._strategy.spreads import read_spread
from blackjack._text.advice import rules_heading
from blackjack._text.game import rules_in_words, table_name, total_with_kind
from blackjack._training import (
    DRILLS,
    HELP,
    Drill,
    DrillOptions,
    Feedback,
    NothingToDrill,
    Question,
    make_drill,
)

__all__ = ["DRILL_TITLES", "HELP", "DrillFlow", "DrillOptions", "drill_options", "table_words"]

DRILL_TITLES = {name: kind.title for name, kind in DRILLS.items()}
_EXAM_HELP = "The exam gives no help, and tells nothing until its end."
_PREPARING = "Preparing the questions..."


def drill_options(rules: Rules, options: Options) -> DrillOptions:
    """For a drill that is started from a first page, with the options that were chosen there."""
    return DrillOptions(
        rules,
        counts_by=read_system(options.counting) if options.counting else None,
        spread=read_spread(options.spread) if options.spread else None,
        unit=options.limits[0] if options.limits else UNIT,
        seed=options.seed,
        saves=options.saves,
    )


def table_words(rules: Rules) -> str:
    if not rules.has_bets:
        return "the lab game, not a casino"
    return table_name(rules) or rules_in_words(rules)


class DrillFlow(Flow):
    def __init__(
        self,
        options: DrillOptions,
        name: str | None,
        warn: Callable[[str], None],
        is_attended: bool = True,
    ) -> None:
        """Without a name, it asks which drill. Answers that are not attended are not timed."""
        super().__init__()
        self._options, self._name = options, name
        self._warn, self._is_attended = warn, is_attended
        self._drill: Drill | None = None
        self._question: Question | None = None
        self._feedback: Feedback | None = None  # On the last answer.
        self._verdict: list[str] = []
        self._charts = Charts(self._outbox, None)

    @property
    def has_answers(self) -> bool:
        return bool(self._drill and self._drill.answers)

    # The order of the questions.

    def _script(self) -> Script[None]:
        self._name = self._name or (yield from self._ask_which())
        if self._name == "mistakes" and self._options.saves:
            yield from self._wait_for(self._judge_new_games, "Judging new games")
        try:
            self._drill = drill = make_drill(self._name, self._options, self._warn)
            keys = "? for help, t for the chart" if drill.gives_help else "? for help"
            self._outbox.add(told(rules_heading(self._rules)), told(f"Type {keys} or q to quit."))
            while not drill.is_over:
                yield from self._ask_next(drill)
        except NothingToDrill as reason:
            self._outbox.add(Closing(str(reason), may_choose_again=True))
            raise Quit from None
        if not drill.gives_help:
            yield from self._give_verdict(drill)

    def _ask_which(self) -> Script[str]:
        numbered = dict(enumerate(DRILL_TITLES, 1))
        for number, name in numbered.items():
            self._outbox.add(told(f"{f'[{number}]':>6} {DRILL_TITLES[name]}"))
        choices = [Choice(str(number), DRILL_TITLES[name]) for number, name in numbered.items()]
        line = f"Which drill? [1] to [{len(numbered)}]:"
        meanings = {f"{number} {name}": name for number, name in numbered.items()}
        chosen = yield from self._ask(
            Prompt(Kind.CHOICE, "Which drill?", [line], choices),
            lambda typed: look_up(typed, meanings),
        )
        assert chosen
        return chosen

    def _ask_next(self, drill: Drill) -> Script[None]:
        question = yield from self._wait_for(lambda report: drill.ask(), _PREPARING)
        self._question = question
        self._outbox.add(told(question.news, starts_paragraph=bool(question.news)))
        if question.up:
            self._outbox.add(told(*spaced(question.cards), " against ", question.up))
        elif question.cards:
            yield Prompt(Kind.FLASH, "Keep the count.")
        if question.tray is not None:
            self._outbox.add(TrayShown(question.tray, is_picture=True))

        drill.start_clock()
        self._feedback = feedback = yield from self._ask(_prompt_for(question), drill.answer)
        assert feedback
        if feedback.right is not None:
            time = f" ({feedback.seconds:.1f} s)" if self._is_attended else ""
            self._outbox.add(told(f"{feedback}{time}"))
        if feedback.right is False:  # A right answer goes straight on.
            yield Prompt(Kind.PAUSE)
            self._feedback = None

    def _give_verdict(self, drill: Drill) -> Script[None]:
        timed = self._is_attended
        self._verdict = yield from self._wait_for(lambda report: drill.summary(timed), "Marking...")
        yield Prompt(Kind.PAUSE)

    def _judge_new_games(self, report: Report) -> None:
        selection = Selection(self._options.rules, self._options.name)
        # The drill opens the store too, and gives the one warning.
        with suppress(StoreError), closing(Reader(selection, self._warn)) as reader:
            total = count_unjudged(reader)
            for done, _ in enumerate(judge_games(reader), 1):
                report(done, max(total, done))  # Another run may be adding games.

    def _sum_up(self) -> None:
        if self._drill:
            with closing(self._drill) as drill:
                self._outbox.add(Farewell("\n".join(drill.summary(self._is_attended))))

    # What may be said at any question.

    def _asides(self) -> Mapping[str, Callable[[], None]]:
        asides = dict(super()._asides())
        if self._gives_help:
            asides |= {"t": self._tell_chart, "chart": self._tell_chart}
        return asides

    def _tell_chart(self) -> None:
        rules, system, count = self._rules, self._system, self._count
        self._outbox.start_job(
            lambda: chart_scene(rules, playbook(rules, system), None, count),
            lambda chart: self._outbox.add(ChartShown(chart)),
        )

    # What is shown.

    def scene(self) -> Scene:
        title = DRILL_TITLES[self._name] if self._name else "Drills"
        is_exam = self._drill and not self._drill.gives_help
        scene = Scene(
            title=f"{title}: {table_words(self._rules)}",
            help=_EXAM_HELP if is_exam else HELP,
            status=self._drill.score if self._drill else "",
            aids=[Aid.CHART] if self._gives_help else [],
        )
        if Aid.CHART in self.open_aids and self._gives_help:
            chart = self._charts.scene(self._rules, self._system, self._place, self._count)
            scene = scene._replace(chart=chart)
        if self._verdict:
            return scene._replace(lines=self._verdict)
        if not self._question:
            return scene._replace(headline=_PREPARING if self._name else "")
        return self._with_feedback(self._with_question(scene, self._question))

    def _with_question(self, scene: Scene, question: Question) -> Scene:
        if question.up:
            return scene._replace(felt=_felt_for(question.cards, question.up))
        if self._prompt.kind is Kind.FLASH:
            flash = Flash(question.cards, self._options.pace)
            return scene._replace(news=question.news, flash=flash)
        return scene._replace(news=question.news, tray=question.tray, headline=question.prompt)

    def _with_feedback(self, scene: Scene) -> Scene:
        feedback = self._feedback
        if not feedback or feedback.right is None:
            return scene
        remarks = [feedback.comment] if feedback.comment else []
        return scene._replace(remarks=remarks, mark=Mark(feedback.right, feedback.seconds))

    def _fill_aids(self) -> None:
        if Aid.CHART in self.open_aids and self._gives_help:
            self._charts.prepare(self._rules, self._system)

    @property
    def _gives_help(self) -> bool:
        return bool(self._drill and self._drill.gives_help)

    @property
    def _rules(self) -> Rules:
        """A drill that needs a shoe has left the lab's rules for a casino's."""
        return self._drill.options.rules if self._drill else self._options.rules

    @property
    def _count(self) -> int | None:
        """The count at which the hand in view is to be played, if it goes by one."""
        return self._question.at_count if self._question else None

    @property
    def _system(self) -> System | None:
        return None if self._count is None else self._options.system

    @property
    def _place(self) -> Place | None:
        question = self._question
        if not (question and question.up) or "insure" in question.moves.values():
            return None
        return place_of_cards(question.cards, question.up, may_split=True)


def _prompt_for(question: Question) -> Prompt:
    if not question.moves:
        return Prompt(Kind.NUMBER, "Your answer:", [question.prompt])
    choices = choices_of(question.moves)
    return Prompt(
        Kind.MOVE, question.prompt, [f"{question.prompt} {spell_keys(choices)}:"], choices
    )


def _felt_for(cards: tuple[Card, ...], up: Card) -> Felt:
    hand = HandScene(cards, total_with_kind(cards))
    return Felt(HandScene([None, up]), [SeatScene("You", [hand])])

"""What drills, lessons and daily practice share: they show pages, and ask a drill's questions."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import cached_property

from blackjack.analysis.coach import Playbook, playbook
from blackjack.app.flows import exam_table, posing
from blackjack.app.flows.charts import Charts, chart_scene, place_of_cards
from blackjack.app.flows.events import Refusal, Reply, line_of
from blackjack.app.flows.flow import Flow, Script
from blackjack.app.flows.prompts import Choice, Kind, Prompt
from blackjack.app.flows.scenes import Aid, Block, Mark, Notice, Place, Remark, Scene
from blackjack.history import AnswerStore, open_answer_store
from blackjack.learn import HELP, Drill, DrillOptions, Exam, Feedback, Picker, Question
from blackjack.learn.course import LessonPage
from blackjack.learn.mastery import LearnerRecord
from blackjack.learn.past import read_past
from blackjack.reports.game import describe
from blackjack.strategy.counting import System

_NO_HELP = "There is no help here, and no mark until the end."
_LOOKING_BACK = "Looking over your past hands..."
_PREPARING = "Preparing the questions..."


class TrainingFlow(Flow):
    def __init__(
        self, options: DrillOptions, warn: Callable[[str], None], is_attended: bool
    ) -> None:
        """Answers that are not attended are not timed, and no page waits for them."""
        super().__init__()
        self._options, self._warn, self._is_attended = options, warn, is_attended
        self._picker = Picker(options.seed)
        self._charts = Charts(self._events, options.repertoire)
        self._title = ""
        self._drill: Drill | None = None
        self._feedback: Feedback | None = None  # On the last answer.
        # One of these is in view, or neither while the first is being prepared.
        self._page: LessonPage | None = None
        self._question: Question | None = None

    @cached_property
    def _answer_store(self) -> AnswerStore:
        options = self._options
        return open_answer_store(options.saves, options.name, options.rules, self._warn)

    def _sum_up(self) -> None:
        self._answer_store.close()

    # For a script.

    def _read_past(self) -> Script[LearnerRecord]:
        options = self._options
        warnings: list[str] = []
        record = yield from self._wait_for(
            lambda progress: read_past(options, progress, warnings.append), _LOOKING_BACK
        )
        for warning in warnings:  # Not from the job's thread.
            self._warn(warning)
        return record

    def _put_up(self, page: LessonPage) -> None:
        self._page, self._question, self._feedback = page, None, None

    def _tell(self, page: LessonPage) -> None:
        self._put_up(page)
        self._events.add(*posing.page_blocks(page))

    def _pause(self, choices: Sequence[Choice] = (), onward: str = "next") -> Script[str]:
        """Until the person has read what there is, even where lines stay on the screen."""
        line = ["(Enter goes on)"] if self._is_attended else []
        return (yield Prompt(Kind.PAUSE, line=line, choices=choices, onward=onward))

    def _ask_all(
        self, drill: Drill, after_answer: Callable[[], None] = lambda: None
    ) -> Script[None]:
        self._drill, self._feedback = drill, None
        while not drill.is_over:
            question = yield from self._wait_for(lambda progress: drill.ask(), _PREPARING)
            yield from self._pose(question)
            if not question.prompt:  # A round's result.
                yield Prompt(Kind.PAUSE, seconds=exam_table.seconds_for_result(drill.options))
                continue
            yield from self._flash_and_start_clock(drill, question)
            self._feedback = yield from self._ask(
                posing.prompt_for(question), lambda typed: drill.answer(typed, self._was_helped)
            )
            after_answer()
            yield from self._give_feedback()

    def _pose(self, question: Question) -> Script[None]:
        self._page, self._question = None, question
        self._events.add(*posing.question_events(question))
        if question.table:
            self._events.add(*exam_table.events_of(question.table, self._counts_at_table))
        if question.waits:
            self._question = Question("Ready?", news=question.news)
            yield from self._pause(onward="start")
            self._question = question

    def _flash_and_start_clock(self, drill: Drill, question: Question) -> Script[None]:
        """In a race the cards are timed. Elsewhere it is the answer, from the last card on."""
        drill.start_clock()
        if not question.flash:
            return
        yield Prompt(Kind.FLASH, "Keep the count.")
        if question.pace is None:
            drill.stop_clock()
        else:
            drill.start_clock()

    def _give_feedback(self) -> Script[None]:
        feedback = self._feedback
        assert feedback
        if feedback.right is not None:
            time = f" ({feedback.seconds:.1f} s)" if self._is_attended else ""
            self._events.add(line_of(f"{feedback}{time}"))
        if feedback.right is False:  # A right answer goes straight on.
            yield Prompt(Kind.PAUSE)
            self._feedback = None

    def _mark(self, exam: Exam) -> Script[LessonPage]:
        timed = self._is_attended
        score, headline, *rest = yield from self._wait_for(
            lambda progress: exam.summary(timed), "Marking..."
        )
        return LessonPage(headline, [score, *rest])

    # What may be said at any question.

    def _asides(self) -> Mapping[str, Callable[[], None]]:
        asides = {**super()._asides(), "hint": self._tell_hint}
        if self._offers_chart:
            asides |= {"t": self._tell_chart, "chart": self._tell_chart}
        return asides

    def _tell_hint(self) -> None:
        is_asking = self._prompt.kind in (Kind.MOVE, Kind.CHOICE, Kind.NUMBER)
        if is_asking and self._gives_help and self._drill:
            self._helped.add(self._answering)
            self._events.add(Reply(self._drill.hint))
        else:
            self._events.add(Refusal("There is no hint just now."))

    def _tell_chart(self) -> None:
        rules, system, count = self._options.rules, self._system, self._count
        repertoire = self._options.repertoire

        def show(book: Playbook) -> None:
            self._events.add(chart_scene(rules, book, None, count))

        self._helped.add(self._answering)
        self._events.start_job(lambda: playbook(rules, system, repertoire), show)

    def _who_may_answer(self) -> Sequence[str]:
        return [self._options.name]

    def _helpful_aids(self) -> Set[Aid]:
        return {Aid.CHART} if self._offers_chart else set()

    def _fill_aids(self) -> None:
        if Aid.CHART in self._open_aids and self._offers_chart:
            self._charts.prepare(self._options.rules, self._system)

    # What is shown.

    def scene(self, viewer: str = "") -> Scene:
        rules = self._options.rules
        scene = Scene(f"{self._title}: {describe(rules).title}", self._help, list(self._blocks()))
        if not (self._drill and self._question):
            return scene
        panels = []
        if self._offers_chart and Aid.CHART in self.aids_of(viewer):
            panels.append(self._charts.scene(rules, self._system, self._place, self._count))
        return scene._replace(
            panels=panels,
            aids=[Aid.CHART] if self._offers_chart else [],
            status=self._drill.status,
            share_done=self._drill.share_done,
            gives_hints=self._gives_help,
            quit_question=self._quit_question,
        )

    def _blocks(self) -> Iterator[Block]:
        question, feedback = self._question, self._feedback
        if self._page:
            yield from posing.page_blocks(self._page)
        elif not question:
            yield Notice(_PREPARING)
        elif question.table:
            felt = exam_table.felt_of(question.table, self._counts_at_table)
            yield felt._replace(notes=[*felt.notes, question.news]) if question.news else felt
        else:
            is_flashing = self._prompt.kind is Kind.FLASH
            yield from posing.question_blocks(question, self._options.rules, is_flashing)
            if feedback and feedback.right is not None:
                yield Mark(feedback.right, feedback.seconds)
                if feedback.comment:
                    yield Remark(feedback.comment)

    @property
    def _help(self) -> str:
        return _NO_HELP if self._question and not self._gives_help else HELP

    @property
    def _gives_help(self) -> bool:
        return bool(self._question and self._drill and self._drill.gives_help)

    @property
    def _offers_chart(self) -> bool:
        """Not beside a question that it cannot answer."""
        return self._gives_help and bool(self._question and self._question.up)

    @property
    def _quit_question(self) -> str:
        if self._drill and self._drill.is_over:
            return ""
        if isinstance(self._drill, Exam):
            return "Quit the exam? You would have to start it again."
        return "" if self._gives_help else "Quit the check? The lesson is not passed yet."

    @property
    def _counts_at_table(self) -> bool:
        return bool(self._drill and self._drill.options.counts_by)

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
        if not (question and question.up) or question.is_insurance:
            return None
        return place_of_cards(question.hand, question.up, may_split=True)

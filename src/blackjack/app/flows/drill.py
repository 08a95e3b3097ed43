"""A drill or an exam: from the choice of one, through its questions, to the summary."""

from collections.abc import Callable, Sequence

from blackjack.app.flows.events import Closing, Farewell, line_of
from blackjack.app.flows.flow import Script
from blackjack.app.flows.prompts import Choice, Kind, Prompt
from blackjack.app.flows.quizzing import TrainingFlow
from blackjack.core.errors import Quit
from blackjack.learn import (
    DRILLS,
    Drill,
    DrillOptions,
    Exam,
    NothingToDrill,
    Setting,
    cell_drill,
    options_for,
    why_refused,
)
from blackjack.learn.course import LessonPage, note_verdict
from blackjack.learn.mastery import LearnerRecord
from blackjack.play.answers import look_up
from blackjack.reports.game import rules_heading
from blackjack.reports.sentences import Cell

DRILL_TITLES = {name: kind.title for name, kind in DRILLS.items()}


class DrillFlow(TrainingFlow):
    def __init__(
        self,
        options: DrillOptions,
        warn: Callable[[str], None],
        is_attended: bool,
        name: str = "",
        cells: Sequence[Cell] = (),
    ) -> None:
        """With neither a name nor cells, it asks which drill."""
        super().__init__(options, warn, is_attended)
        self._name, self._cells = name, cells
        self._title = "Chosen hands" if cells else DRILL_TITLES.get(name, "Drills")

    def _script(self) -> Script[None]:
        try:
            drill = yield from self._make_drill()
            keys = self._keys_of(drill)
            heading = rules_heading(self._options.rules)
            self._events.add(line_of(heading))
            if self._goes_by_a_count:
                self._events.add(line_of(f"Count: {self._options.system.name}"))
            self._events.add(line_of(f"Type {keys} or q to quit."))
            yield from self._ask_all(drill)
        except NothingToDrill as reason:
            self._events.add(Closing(str(reason), may_choose_again=True))
            raise Quit from None
        # Lines of text get the verdict or the score as the farewell.
        if isinstance(drill, Exam):
            self._put_up((yield from self._mark(drill)))
            note_verdict(self._name, drill)
            yield Prompt(Kind.PAUSE)
        elif not self._options.questions:
            self._put_up(LessonPage("Done", drill.summary(self._is_attended)))
            yield Prompt(Kind.PAUSE)

    def _keys_of(self, drill: Drill) -> str:
        if not drill.gives_help:
            return "? for help"
        if self._name and not DRILLS[self._name].asks_hands:
            return "? for help, hint"
        return "? for help, hint, t for the chart"

    @property
    def _goes_by_a_count(self) -> bool:
        """Whether the right answers depend on a system that no question names."""
        if self._name in ("exam", "table-exam"):
            return bool(self._options.counts_by)
        return self._name in ("indices", "bets")

    def _make_drill(self) -> Script[Drill]:
        record = LearnerRecord(self._options.rules)
        if self._cells:
            return cell_drill(self._setting(record), self._cells)
        if not self._name:
            self._name = yield from self._ask_which()
        kind = DRILLS[self._name]
        self._title = kind.title
        self._options = options_for(self._name, self._options)
        if reason := why_refused(self._name, self._options):
            raise NothingToDrill(f"{reason[0].upper()}{reason[1:]}.")
        if kind.is_a_race and not self._is_attended:  # A script would set a time for ever.
            raise NothingToDrill("This drill is timed, so it needs a person at the keyboard.")
        if kind.reads_past:
            record = yield from self._read_past()
        return kind.make(self._setting(record))

    def _setting(self, record: LearnerRecord) -> Setting:
        return Setting(self._options, self._picker, self._answer_store, record)

    def _ask_which(self) -> Script[str]:
        self._put_up(LessonPage("Drills", []))
        numbered = dict(enumerate(DRILL_TITLES, 1))
        for number, name in numbered.items():
            key = f"[{number}]"
            self._events.add(line_of(f"{key:>6} {DRILL_TITLES[name]}"))
            self._events.add(line_of(f"{'':7}{DRILLS[name].trains}"))
        choices = [Choice(str(number), DRILL_TITLES[name]) for number, name in numbered.items()]
        line = f"Which drill? [1] to [{len(numbered)}]:"
        meanings = {f"{number} {name}": name for number, name in numbered.items()}
        chosen = yield from self._ask(
            Prompt(Kind.CHOICE, "Which drill?", [line], choices),
            lambda typed: look_up(typed, meanings),
        )
        assert chosen
        return chosen

    def _sum_up(self) -> None:
        drill = self._drill
        if drill:
            self._events.add(Farewell("\n".join(drill.summary(self._is_attended))))
        if isinstance(drill, Exam) and drill.is_over and not self._page:  # Left while marking.
            note_verdict(self._name, drill)
        super()._sum_up()

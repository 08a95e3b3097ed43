"""Today's practice: it ends by itself, with what got better and the trend over the days."""

from collections.abc import Callable, Iterator

from blackjack.app.flows.events import Farewell, line_of
from blackjack.app.flows.flow import Script
from blackjack.app.flows.prompts import Kind, Prompt
from blackjack.app.flows.quizzing import TrainingFlow
from blackjack.app.flows.scenes import Block, Felt, Trend
from blackjack.learn import DrillOptions, Practice, Setting
from blackjack.learn.course import LessonPage
from blackjack.learn.mastery import LearnerRecord, trend_of
from blackjack.reports.game import rules_heading


def trend_scene(record: LearnerRecord) -> Trend | None:
    days = trend_of(record)
    if not days:
        return None
    return Trend(
        days=[each.day.isoformat() for each in days],
        answers=[each.answers for each in days],
        accuracy=[each.accuracy for each in days],
        seconds=[each.seconds for each in days],
    )


class PracticeFlow(TrainingFlow):
    def __init__(
        self, options: DrillOptions, warn: Callable[[str], None], is_attended: bool, minutes: float
    ) -> None:
        super().__init__(options, warn, is_attended)
        self._title, self._minutes = "Today's practice", minutes
        self._is_summed_up = False
        self._trend: Trend | None = None

    def _script(self) -> Script[None]:
        options = self._options
        record = yield from self._read_past()
        setting = Setting(options, self._picker, self._answer_store, record)
        practice = yield from self._wait_for(
            lambda progress: Practice(setting, self._minutes),
            "Choosing today's hands...",
        )
        self._events.add(
            line_of(rules_heading(options.rules)),
            line_of(practice.opening),
            line_of("Type ? for help, hint, t for the chart or q to quit."),
        )
        yield from self._ask_all(practice)

        self._tell(LessonPage("That is all for today", practice.summary(self._is_attended)))
        self._is_summed_up, self._trend = True, trend_scene(practice.record)
        if self._trend:
            self._events.add(self._trend)
        yield Prompt(Kind.PAUSE)

    def _blocks(self) -> Iterator[Block]:
        practice = self._drill
        for block in super()._blocks():
            if isinstance(block, Felt) and isinstance(practice, Practice) and not practice.marked:
                yield block._replace(notes=[practice.opening])
            else:
                yield block
        if self._trend:
            yield self._trend

    def _sum_up(self) -> None:
        if self._drill and not self._is_summed_up:
            self._events.add(Farewell("\n".join(self._drill.summary(self._is_attended))))
        super()._sum_up()

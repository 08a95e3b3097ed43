"""The drills on the full screen."""

from collections.abc import Sequence

from rich.style import Style
from textual.containers import Center
from textual.timer import Timer
from textual.widget import Widget

from blackjack._errors import Failure
from blackjack._games import Rules
from blackjack._history import Selection
from blackjack._play.options import UNIT, Options
from blackjack._play.scene import HandScene, Scene, SeatScene
from blackjack._strategy.counting import read_system
from blackjack._strategy.spreads import read_spread
from blackjack._text.figures import tray_rows
from blackjack._text.game import rules_in_words, table_name, total_with_kind
from blackjack._training import (
    DRILLS,
    HELP,
    Drill,
    Feedback,
    Lesson,
    NothingToDrill,
    Question,
    make_drill,
)
from blackjack._tui.pages import panels
from blackjack._tui.pages.records import StorePage
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.cards import COMPACT, SIZES, draw_card
from blackjack._tui.toolkit.felt import paint_scene
from blackjack._tui.toolkit.keys import ARROWS, BACK, GO_ON, Button, Entry, button
from blackjack._tui.toolkit.widgets import Menu

_PACES = (0.25, 0.4, 0.6, 0.8, 1.0, 1.5, 2.0, 3.0)
_KINDS = dict(zip("1234567890x", DRILLS, strict=False))  # By key.


def lesson_for(rules: Rules, options: Options) -> Lesson:
    return Lesson(
        rules,
        counts_by=read_system(options.counting) if options.counting else None,
        spread=read_spread(options.spread) if options.spread else None,
        unit=options.limits[0] if options.limits else UNIT,
        seed=options.seed,
        saves=options.saves,
    )


def _table_words(rules: Rules) -> str:
    return (
        table_name(rules) or rules_in_words(rules)
        if rules.has_bets
        else "the lab game, not a casino"
    )


class DrillMenu(StorePage):
    def __init__(
        self,
        app: BlackjackApp,
        back: Page | None,
        lesson: Lesson,
        names: Sequence[str],
        kind: str | None = None,
    ) -> None:
        super().__init__(app, back, Selection(lesson.rules, names[0]))
        self.lesson, self.people, self._kind = lesson, list(names), kind
        self.menu = Menu([])

    def title(self) -> str:
        return f"Drills for {_table_words(self.lesson.rules)}"

    def help(self) -> str:
        return HELP

    def widgets(self) -> Sequence[Widget]:
        keys = {kind: f"[{key}]" for key, kind in _KINDS.items()}
        self.menu = Menu(
            (f"{keys.get(kind, ''):<4}{each.title} " for kind, each in DRILLS.items()),
            self.menu.cursor,
        )
        self.menu.styles.width = 33
        return [Center(self.menu)]

    def enter(self) -> None:
        if self._kind:
            self.app.call_later(self._choose, self._kind)
            self._kind = None

    def prompt(self) -> str:
        pace = f"{self.lesson.system.name} at {self.lesson.pace:g} s a card"
        return f"Which drill, {self.selection.player}?\nCounting is by {pace}."

    def choices(self) -> Sequence[Button]:
        paces = [button("f", "faster"), button("s", "slower")]
        return [Button("enter", "[Enter] start"), *paces, *super().choices()]

    def uses_key(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        now = self.lesson.pace
        if key in _KINDS or key in GO_ON:
            self._choose(_KINDS.get(key) or list(DRILLS)[self.menu.cursor])
        elif key == "f":
            self.lesson = self.lesson._replace(
                pace=max((p for p in _PACES if p < now), default=now)
            )
        elif key == "s":
            self.lesson = self.lesson._replace(
                pace=min((p for p in _PACES if p > now), default=now)
            )
        elif not self.menu.press(key):
            super().press(key)

    def _choose(self, kind: str) -> None:
        self.notice = ""
        if kind == "mistakes" and self.lesson.saves:
            self.load(self.judge, lambda _: self._start(kind))
        else:
            self._start(kind)

    def _start(self, kind: str) -> None:
        try:
            drill = make_drill(
                kind, self.lesson._replace(name=self.selection.player or ""), self.app.warn
            )
        except NothingToDrill as reason:
            self.app.message = str(reason)
            self.app.redraw()
        else:
            self.app.show(DrillPage(self.app, self, DRILLS[kind].title, drill))


class DrillPage(Page):
    question: Question | None = None

    def __init__(self, app: BlackjackApp, back: Page, name: str, drill: Drill) -> None:
        super().__init__(app, back)
        self.name, self.drill = name, drill
        self.feedback: Feedback | None = None  # On the last answer.
        self.summary: list[str] = []
        self.entry, self.charts = Entry(), panels.Charts(app)
        self.flashed = 0
        self._flashing: Timer | None = None
        self._is_asking = False

    def title(self) -> str:
        return f"{self.name}: {_table_words(self.drill.lesson.rules)}"

    def help(self) -> str:
        return (
            HELP
            if self.drill.gives_help
            else "The exam gives no help, and tells nothing until its end."
        )

    def status(self) -> str:
        return self.drill.score

    def enter(self) -> None:
        self._go_on()

    def leave(self) -> None:
        self._stop_flashing()
        if self.drill.answers:
            self.app.farewell.append(
                lambda: print(f"{self.name}:", "\n".join(self.drill.summary(True)))
            )
        self.drill.close()

    def paint(self, canvas: Canvas) -> None:
        question, feedback = self.question, self.feedback
        comment = feedback.comment if feedback else ""
        if self.summary or not question:
            canvas.write(
                1,
                self.summary or ["Preparing the questions..."],
                palette.BOLD,
                max((canvas.width - 78) // 2, 1),
            )
        elif question.up:
            hand = HandScene(question.cards, total_with_kind(question.cards))
            paint_scene(
                canvas,
                Scene(
                    HandScene([None, question.up]), [SeatScene("You", [hand])], remarks=[comment]
                ),
            )
        elif self._flashing:
            canvas.centre_wrapped(1, question.news, palette.QUIET)
            size = next((size for size in SIZES if size.height + 4 <= canvas.height), COMPACT)
            # Each card stands further right, so that two alike are seen as two.
            x = (canvas.width - size.width) // 2 + 2 * self.flashed - len(question.cards)
            draw_card(
                canvas,
                x,
                max((canvas.height - size.height) // 2, 3),
                question.cards[self.flashed],
                size,
            )
        else:
            y = canvas.centre_wrapped(int(canvas.height > 14), question.news, palette.QUIET)
            if question.tray is not None:
                for row in tray_rows(
                    question.tray, max(min(canvas.height - 7, 12), 4), canvas.ascii_only
                ):
                    canvas.centre(y, row)
                    y += 1
            y = canvas.centre_wrapped(max(y, canvas.height // 3), question.prompt, palette.BOLD)
            canvas.centre_wrapped(y, comment, palette.GOLD)

    def paint_panel(self, name: str, canvas: Canvas) -> None:
        question = self.question
        up = question.up if question else None
        place = panels.place_of_cards(question.cards, up, True) if question and up else None
        self.charts.paint(canvas, self.drill.lesson.rules, place)

    def banner(self) -> tuple[str, Style]:
        if not self.feedback or self.feedback.right is None:
            return super().banner()
        time = f"{self.feedback.seconds:.1f} s"
        if self.feedback.right:
            return f"{'+' if self.app.ascii_only else '✓'} Right, in {time}", palette.GOOD
        mark = "x" if self.app.ascii_only else "✗"
        return f"  {mark} Wrong, in {time} {mark}  ", palette.BAD + palette.BADGE

    def prompt(self) -> str:
        if not (self.question and self._is_asking):
            return "Keep the count." if self._flashing else ""
        return self.question.prompt if self.question.moves else f"Your answer: {self.entry}"

    def choices(self) -> Sequence[Button]:
        if self._is_waiting:
            return [Button("space", "[Space] next")]
        if not (self.question and self._is_asking):
            return []
        moves = [button(*words.split()[:2]) for words in self.question.moves]
        return moves or self.entry.buttons("answer")

    def tools(self) -> Sequence[Button]:
        return [*[button("t", "chart")] * self.drill.gives_help, BACK]

    def uses_key(self, key: str) -> bool:
        return key in ARROWS and self._is_asking and not (self.question and self.question.moves)

    def press(self, key: str) -> None:
        if key in ("b", BACK.key):
            self.go_back()
        elif key == "t" and self.drill.gives_help:
            self.app.toggle("chart")
        elif self._is_waiting:
            if key not in ("n", *GO_ON):
                super().press(key)
            elif not self.app.guard.is_repeat:
                self.feedback = None
                (self._end if self.summary else self._go_on)()
        elif not (self.question and self._is_asking):
            raise ValueError(
                "Wait for the last card" if self._flashing else "Wait for the question"
            )
        elif self.question.moves:
            self.app.guard.check()
            self._answer(key)
        elif self.entry.answers(key):
            self._answer(self.entry.text)

    @property
    def _is_waiting(self) -> bool:
        """Whether a correction or a verdict is there to be read."""
        return bool(self.summary or (self.feedback and self.feedback.right is False))

    def _answer(self, typed: str) -> None:
        self.feedback, self._is_asking = self.drill.answer(typed), False
        if not self._is_waiting:
            self._go_on()

    def _go_on(self) -> None:
        if not self.drill.is_over:
            self.app.in_background(self._next_question, self._ask)
        elif self.drill.gives_help:
            self._end()
        else:
            self.app.in_background(lambda: self.drill.summary(True), self.summary.extend)

    def _end(self) -> None:
        (self.app.exit if self.drill.lesson.questions else self.go_back)()

    def _next_question(self) -> Question | Failure:
        try:
            return self.drill.ask()
        except Failure as failure:
            return failure

    def _ask(self, question: Question | Failure) -> None:
        if self.app.page is not self:
            return
        if isinstance(question, Failure):
            self.summary = [f"Sorry: {question}."]
            return
        self.question, self.entry, self.flashed = question, Entry(), 0
        if question.cards and not question.up:
            self._flashing = self.app.set_interval(self.drill.lesson.pace, self._flash_next)
        else:
            self._open()

    def _open(self) -> None:
        self._is_asking = True
        self.drill.start_clock()
        self.app.new_question()

    def _flash_next(self) -> None:
        self.flashed += 1
        if self._flashing and self.question and self.flashed >= len(self.question.cards):
            self._stop_flashing()
            self._open()
        self.app.redraw()

    def _stop_flashing(self) -> None:
        if self._flashing:
            self._flashing.stop()
            self._flashing = None

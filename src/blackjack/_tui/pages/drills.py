"""The drills on the full screen."""

from collections.abc import Sequence
from random import Random

from textual.timer import Timer

from blackjack._games import Rules
from blackjack._history import Selection
from blackjack._play.scene import HandScene, Scene, SeatScene
from blackjack._rounds import FIRST_PERSON
from blackjack._text.game import total_with_kind
from blackjack._training import DRILLS, HELP, PACE, Drill, NothingToDrill, Question, make_drill
from blackjack._tui.pages.records import StorePage
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.cards import COMPACT, SIZES, draw_card
from blackjack._tui.toolkit.felt import paint_scene
from blackjack._tui.toolkit.keys import ARROWS, BACK, Button, Entry, Menu, button

_PACES = (0.25, 0.4, 0.6, 0.8, 1.0, 1.5, 2.0, 3.0)


class DrillMenu(StorePage):
    def __init__(
        self,
        app: BlackjackApp,
        rules: Rules,
        back: Page | None,
        kind: str | None = None,
        questions: int | None = None,
        pace: float = PACE,
    ) -> None:
        super().__init__(app, back)
        self.rules, self.questions, self.pace = rules, questions, pace
        self.menu = Menu(len(DRILLS))
        self._kind = kind
        self.selection = Selection(rules, FIRST_PERSON)

    def title(self) -> str:
        return f"Drills: {self.rules}"

    def help(self) -> str:
        return HELP

    def enter(self) -> None:
        if self._kind:
            self.app.call_later(self._choose, self._kind)
            self._kind = None

    def paint_loaded(self, canvas: Canvas) -> None:
        items = [f"[{number}] {title}" for number, title in enumerate(DRILLS.values(), 1)]
        y = self.menu.paint(canvas, max((canvas.height - len(items)) // 2 - 1, 0), items)
        canvas.centre(y + 1, f"Counting pace: {self.pace:g} s a card", palette.QUIET)

    def prompt(self) -> str:
        return "Which drill?"

    def choices(self) -> Sequence[Button]:
        paces = [button("f", "faster"), button("s", "slower")]
        return [Button("enter", "[Enter] start"), *paces, *super().choices()]

    def uses_key(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        kinds = {str(number): kind for number, kind in enumerate(DRILLS, 1)}
        if key in kinds or key == "enter":
            self._choose(kinds.get(key) or list(DRILLS)[self.menu.cursor])
        elif key == "f":
            self.pace = max((pace for pace in _PACES if pace < self.pace), default=self.pace)
        elif key == "s":
            self.pace = min((pace for pace in _PACES if pace > self.pace), default=self.pace)
        elif not self.menu.press(key):
            super().press(key)

    def _choose(self, kind: str) -> None:
        self.notice = ""
        if kind == "mistakes" and self.app.options.saves:
            self.load(self.judge, lambda _: self._start(kind))
        else:
            self._start(kind)

    def _start(self, kind: str) -> None:
        options = self.app.options
        try:
            drill = make_drill(kind, self.rules, Random(options.seed), options.saves, self.app.warn)
        except NothingToDrill as reason:
            self.app.message = str(reason)
            self.app.redraw()
        else:
            self.app.show(DrillPage(self, DRILLS[kind], drill))


class DrillPage(Page):
    question: Question

    def __init__(self, menu: DrillMenu, name: str, drill: Drill) -> None:
        super().__init__(menu.app)
        self.menu, self.name, self.drill = menu, name, drill
        self.feedback = ""
        self.entry = Entry()
        self.flashed = 0
        self._flashing: Timer | None = None

    def title(self) -> str:
        return f"{self.name}: {self.menu.rules}"

    def help(self) -> str:
        return HELP

    def status(self) -> str:
        return self.drill.score

    def enter(self) -> None:
        self.question, self.feedback, self.entry = self.drill.ask(), "", Entry()
        if self.question.cards and not self.question.up:
            self.flashed = 0
            self._flashing = self.app.set_interval(self.menu.pace, self._flash_next)
        self.app.new_question()

    def leave(self) -> None:
        self._stop_flashing()
        self.drill.close()
        if self.drill.asked:
            self.app.farewell.append(lambda: print(f"{self.name}: {self.drill.score}."))

    def paint(self, canvas: Canvas) -> None:
        question = self.question
        if question.up:
            hand = HandScene(question.cards, total_with_kind(question.cards))
            scene = Scene(
                HandScene([None, question.up]), [SeatScene("You", [hand])], [self.feedback]
            )
            paint_scene(canvas, scene)
            return
        canvas.centre_wrapped(1, question.news, palette.QUIET)
        if self._flashing:
            size = next((size for size in SIZES if size.height + 4 <= canvas.height), COMPACT)
            # Each card stands further right, so that two alike are seen as two.
            x = (canvas.width - size.width) // 2 + 2 * self.flashed - len(question.cards)
            y = max((canvas.height - size.height) // 2, 3)
            draw_card(canvas, x, y, question.cards[self.flashed], size)
        else:
            canvas.centre_wrapped(
                canvas.height // 2, self.feedback or question.prompt, palette.BOLD
            )

    def prompt(self) -> str:
        if self.feedback or self._flashing:
            return "" if self.feedback else "Keep the count."
        return self.question.prompt if self.question.moves else f"Your answer: {self.entry}"

    def choices(self) -> Sequence[Button]:
        if self.feedback:
            return [button("n", "next")]
        if self.question.moves:
            return [button(*words.split()[:2]) for words in self.question.moves]
        return [] if self._flashing else self.entry.buttons("answer")

    def tools(self) -> Sequence[Button]:
        return [BACK]

    def uses_key(self, key: str) -> bool:
        return key in ARROWS and not self.question.moves

    def press(self, key: str) -> None:
        if key in (BACK.key, "escape"):
            self.app.show(self.menu)
        elif self._flashing:
            raise ValueError("Wait for the last card")
        elif self.feedback:
            if key not in ("n", "enter", "space"):
                super().press(key)
            elif not self.app.guard.is_repeat:
                (self.app.exit if self.drill.asked == self.menu.questions else self.enter)()
        elif self.question.moves:
            self.app.guard.check()
            self.feedback = self.drill.answer(key)
        elif key in ARROWS:
            self.entry.step(ARROWS[key], -999, 999)
        elif key == "enter":
            self.entry.typed = False
            self.feedback = self.drill.answer(self.entry.text)
        elif not self.entry.press(key):
            super().press(key)

    def _flash_next(self) -> None:
        self.flashed += 1
        if self.flashed >= len(self.question.cards):
            self._stop_flashing()
        self.app.redraw()

    def _stop_flashing(self) -> None:
        if self._flashing:
            self._flashing.stop()
            self._flashing = None

"""Any flow on the full screen: its scene is painted, its frames paced, and keys are its answers."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from rich.style import Style
from textual.timer import Timer

from blackjack.app.flows import events
from blackjack.app.flows.flow import Flow
from blackjack.app.flows.prompts import AGAIN, PLAY, Kind, Prompt, StakeRange
from blackjack.app.flows.scenes import (
    Aid,
    ChartScene,
    CoachScene,
    Count,
    Felt,
    Flash,
    Mark,
    Remark,
    Scene,
)
from blackjack.app.jobs import Job
from blackjack.ui.tui.pages import panels, scenery
from blackjack.ui.tui.toolkit import palette
from blackjack.ui.tui.toolkit.app import BlackjackApp, Page
from blackjack.ui.tui.toolkit.canvas import Canvas
from blackjack.ui.tui.toolkit.felt import paint_felt
from blackjack.ui.tui.toolkit.keys import ARROWS, CHIPS, GO_ON, BetEntry, Button, Entry, button

_AID_KEYS = {Aid.COACH: "c", Aid.CHART: "t", Aid.COUNT: "k", Aid.ARRAY: "g"}
_HINT = button("i", "hint")
_SPOTS = button("o", "spots")  # Not s, which may be pressed once too often to stand.
_BET_STEPS = {"left": -1, "right": 1, "down": -10, "up": 10}


class FlowPage(Page):
    scene: Scene  # As of the last update.

    def __init__(self, app: BlackjackApp, back: Page | None, flow: Flow) -> None:
        super().__init__(app, back)
        self.flow = flow
        self.frame: events.Frame | None = None  # Shown in place of the scene's felt, for a moment.
        self.closing: events.Closing | None = None
        self.entry, self.bet = Entry(), BetEntry()
        self._frames: deque[events.Frame] = deque()
        self._timer: Timer | None = None
        self._opened = 0  # The number of the prompt that is open.
        self._flashed = 0
        self._shows_count = False

    def end(self) -> None:
        """The flow is over."""
        raise NotImplementedError

    def current_scene(self) -> Scene:
        return self.flow.scene()

    # How a flow goes on.

    def start(self) -> None:
        self.closing = None
        happened = self.flow.start()
        self.app.panels = [aid.value for aid in self.flow.aids_of()]
        self.take(happened)

    def leave(self) -> None:
        self._stop_timer()
        self._frames.clear()
        self.frame = None

    def answer(self, typed: str) -> None:
        self.take(self.flow.answer(typed))

    def take(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            match event:
                case events.Frame():
                    self._frames.append(event)
                case events.Refusal(text) | events.Reply(text):
                    self.app.message = text
                case events.Closing():
                    self.closing = event
                case Job():
                    # What led to the job is drawn first, so that it never holds up a key.
                    self.app.call_after_refresh(self._run, event)
        if not self.frame:
            self.next_frame()

    def next_frame(self) -> None:
        """After the last frame comes the prompt."""
        self.frame = self._frames.popleft() if self._frames else None
        if self.frame:
            self._after(self.frame.seconds, self.next_frame)
        elif self.flow.prompt().number != self._opened:
            self._open(self.flow.prompt())

    def skip_wait(self) -> bool:
        if not self._is_pausing:
            return False
        self._stop_timer()
        if self.frame:
            self._frames.clear()
            self.next_frame()
        else:
            self.answer("")
        return True

    def _open(self, prompt: Prompt) -> None:
        self._stop_timer()
        self._opened, self.notice = prompt.number, ""
        self._flashed = 0
        self.entry = Entry()
        self.bet = BetEntry(prompt.bet.offered if prompt.bet else None)
        if prompt.kind is Kind.OVER:
            self.end()
        elif prompt.kind is Kind.FLASH:
            self._flash(0)
        elif prompt.seconds:
            self._after(prompt.seconds, lambda: self.answer(""))
        elif prompt.kind is not Kind.WAIT:
            self.app.new_question()

    def _flash(self, number: int) -> None:
        flash = self.flow.scene().find(Flash)
        if not flash or number == len(flash.glances):
            self.answer("")
            return
        self._flashed = number
        if flash.seconds is not None:
            seconds = flash.seconds * len(flash.glances[number].cards)
            self._after(seconds, lambda: self._flash(number + 1))

    @property
    def _turns_the_cards(self) -> bool:
        flash = self.flow.scene().find(Flash)
        return flash is not None and flash.seconds is None

    def _run(self, job: Job) -> None:
        progress = self.progress_shown(job.words, lambda: self.is_shown)

        def finish(job: Job) -> None:
            happened = self.flow.finish(job)
            if self.app.page is self:
                self.take(happened)

        self.app.in_background(lambda: job.run(progress), finish)

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        def go_on() -> None:
            if self._timer is timer:  # A key may have skipped the pause just as it ended.
                self._timer = None
                then()
                self.app.redraw()

        self._stop_timer()
        self._timer = timer = self.app.set_timer(seconds, go_on)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    @property
    def _is_pausing(self) -> bool:
        return bool(self.frame or self.flow.prompt().seconds)

    @property
    def _is_typing_bet(self) -> bool:
        """Letters are then typed too, so that 2k is refused, and not bet as 2."""
        return bool(self.flow.prompt().bet and self.bet.typed and self.bet.text)

    # What is shown.

    def update(self) -> None:
        wanted = {aid for aid in Aid if aid.value in self.app.panels}
        if self._shows_count:
            wanted.add(Aid.COUNT)
        if wanted != self.flow.aids_of():
            self.take(self.flow.show_aids(wanted))
        self.scene = self.current_scene()

    @property
    def felt(self) -> Felt | None:
        return self.frame.felt if self.frame else self.scene.felt

    def title(self) -> str:
        return self.scene.title

    def help(self) -> str:
        return self.scene.help

    def status(self) -> str:
        if self.scene.status or not self.felt:
            return self.scene.status
        return scenery.status_of(self.felt, self.app.size.width, self.app.ascii_only)

    def paint(self, canvas: Canvas) -> None:
        if self.felt:
            paint_felt(canvas, self.felt, self.scene.texts(Remark))
        else:
            scenery.paint_blocks(canvas, self.scene, self._flashed)

    def paint_panel(self, name: str, canvas: Canvas) -> None:
        # While the cards are coming, a panel must not speak of a hand that is not yet seen.
        shows_hand = not self.frame
        if name == Aid.COACH.value and (coach := self.scene.find(CoachScene)):
            panels.paint_coach(canvas, coach, shows_hand)
        elif name == Aid.CHART.value and (chart := self.scene.find(ChartScene)):
            panels.paint_chart(canvas, chart, shows_hand)
        elif name == Aid.ARRAY.value:
            panels.paint_array(canvas, self.felt.array if self.felt else ())

    def banner(self) -> tuple[str, Style]:
        if mark := self.scene.find(Mark):
            return scenery.mark_banner(mark, self.app.ascii_only)
        if (count := self.scene.find(Count)) and not self.frame:
            return count.text, palette.QUIET
        return super().banner()

    def prompt(self) -> str:
        prompt = self.flow.prompt()
        if self.frame:
            return self.frame.words
        if prompt.kind is Kind.BET:
            return f"{prompt.words} {self.bet}"
        if prompt.kind is Kind.NUMBER:
            return f"{prompt.words} {self.entry}"
        return prompt.words

    def choices(self) -> Sequence[Button]:
        prompt = self.flow.prompt()
        if self._is_pausing:
            return [Button("space", "[Space] skip")]
        if prompt.kind is Kind.PAUSE:
            others = [button(*choice) for choice in prompt.choices]
            return [Button("space", f"[Space] {prompt.onward}"), *others]
        if prompt.kind is Kind.FLASH and self._turns_the_cards:
            return [Button("space", "[Space] next")]
        if prompt.kind is Kind.NUMBER:
            return self.entry.buttons("answer")
        if self._is_typing_bet:
            return self.bet.buttons("bet")
        buttons = [button(*choice) for choice in prompt.choices]
        if prompt.spots and prompt.spots.most > 1:
            buttons.append(_SPOTS)
        if prompt.kind is Kind.PLAY and AGAIN in prompt.choices:
            buttons.remove(button(*AGAIN))
            return [Button("space", "[Space] same bet"), *buttons]
        if prompt.kind is Kind.BET:
            return [*self.bet.buttons("bet"), *buttons]
        return buttons

    def tools(self) -> Sequence[Button]:
        if self._is_typing_bet:
            return []
        tools = [button(_AID_KEYS[aid], aid.value) for aid in self.scene.aids]
        if self.scene.gives_hints:
            tools.insert(1, _HINT)
        return [*tools, self.way_back()]

    def way_back(self) -> Button:
        raise NotImplementedError

    # What the keys do.

    def uses_key(self, key: str) -> bool:
        steps_a_number = self.flow.prompt().kind in (Kind.BET, Kind.NUMBER)
        return self._is_pausing or (steps_a_number and key in ARROWS)

    def press(self, key: str) -> None:
        prompt = self.flow.prompt()
        if key == "escape":
            self.go_back()
        elif key in (tool.key for tool in self.tools()):
            self._use_tool(key)
        elif prompt.spots and key == _SPOTS.key and _SPOTS in self.choices():
            one_more = prompt.spots.now + 1
            self.answer(f"spots {one_more if one_more <= prompt.spots.most else 1}")
        elif prompt.bet:
            self._press_for_bet(key, prompt.bet)
        elif prompt.kind is Kind.NUMBER:
            if self.entry.answers(key):
                self.answer(self.entry.text)
        elif prompt.kind is Kind.MOVE:
            self.app.guard.check()
            self.answer(prompt.default if key in GO_ON and prompt.default else key)
        elif prompt.kind is Kind.FLASH:
            self._press_in_flash(key)
        elif prompt.kind is Kind.WAIT:
            raise ValueError("Wait for the question")
        elif (typed := _answer_of(key, prompt)) is None:
            super().press(key)
        elif not self.app.guard.is_repeat or prompt.kind is Kind.CHOICE:
            self.answer(typed)  # A held key must not sweep on through results and corrections.

    def _press_in_flash(self, key: str) -> None:
        if not self._turns_the_cards:
            raise ValueError("Wait for the last card")
        if key in GO_ON:
            self._flash(self._flashed + 1)

    def _use_tool(self, key: str) -> None:
        aids = {key: aid for aid, key in _AID_KEYS.items()}
        if key == _HINT.key:
            self.answer("hint")
        elif key not in aids:
            self.go_back()
        elif aids[key] is Aid.COUNT:  # It needs one line, and no panel.
            self._shows_count = not self._shows_count
        else:
            self.app.toggle(aids[key].value)

    def _press_for_bet(self, key: str, limits: StakeRange) -> None:
        keys = [AGAIN.key, *(choice.key for choice in self.flow.prompt().choices)]
        is_choice = key in keys and not self._is_typing_bet
        if key in _BET_STEPS:
            self.bet.step(_BET_STEPS[key], limits.least, limits.most)
        elif key in CHIPS:
            self.bet.add_chip(CHIPS[key], limits.most)
        elif key in GO_ON or is_choice:
            if not self.app.guard.is_repeat:  # A held Enter must not bet for every seat in turn.
                self.bet.typed = False
                self.answer(key if is_choice else self.bet.text)
        elif (key == PLAY.key and not self.bet.typed) or not self.bet.press(key):
            raise ValueError("Type a bet or build it with chips, then press Enter")


def _answer_of(key: str, prompt: Prompt) -> str | None:
    """What a key answers. Here n never exits, since elsewhere it means "next" or "no"."""
    if prompt.kind is Kind.PAUSE and key in ("n", *GO_ON):
        return ""
    if prompt.kind is Kind.PLAY and key in ("enter", "y"):
        return PLAY.key
    if prompt.kind is Kind.PLAY and key in ("space", AGAIN.key):
        return prompt.default
    if key in (choice.key for choice in prompt.choices):
        return key
    return None

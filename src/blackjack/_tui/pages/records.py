"""The pages of past games: the list, a replay, and the statistics."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TypeVar

from blackjack._errors import Failure
from blackjack._history import (
    Listing,
    Reader,
    Selection,
    StoreError,
    count_unjudged,
    judge_games,
    summarise,
)
from blackjack._play.scene import Scene, scene_of
from blackjack._text.figures import bar
from blackjack._text.game import mover
from blackjack._text.history import judge_step, listing_heading, listing_line, no_games, stats_lines
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.felt import paint_scene
from blackjack._tui.toolkit.keys import BACK, Button, Menu, button

Found = TypeVar("Found")

LISTED_GAMES = 200


class StorePage(Page):
    """A page that reads the store off the UI thread, and shows a notice until it has."""

    def __init__(self, app: BlackjackApp, back: Page | None) -> None:
        super().__init__(app)
        self.back = back
        self.notice = ""
        self.selection = Selection()

    def load(self, read: Callable[[Reader], Found], then: Callable[[Found], None]) -> None:
        def warn(text: str) -> None:
            self.app.call_later(self.app.warn, text)

        def work() -> Found | Failure:
            try:
                with closing(Reader(self.selection, warn)) as reader:
                    return read(reader)
            except Failure as error:
                return error

        def finish(found: Found | Failure) -> None:
            self.notice = f"Sorry: {found}." if isinstance(found, Failure) else ""
            if self.app.page is self and not isinstance(found, Failure):
                then(found)

        self.notice = "Reading the history..."
        self.app.in_background(work, finish)

    def judge(self, reader: Reader) -> None:
        """Judge new games with a progress bar, for as long as the page is shown."""
        total = count_unjudged(reader)
        for done, _ in enumerate(judge_games(reader), 1):
            if self.app.page is not self or not self.app.is_running:
                return
            total = max(total, done)  # Another run may be adding games.
            filled = bar(done / total, 20, self.app.ascii_only)
            self.notice = f"Judging new games\n[{filled:<20}] {done:,} of {total:,}"
            if done % 5 == 1:
                self.app.call_later(self.app.redraw)

    def paint(self, canvas: Canvas) -> None:
        if not self.notice:
            self.paint_loaded(canvas)
            return
        canvas.centre_wrapped(canvas.height // 3, self.notice)

    def paint_loaded(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def choices(self) -> Sequence[Button]:
        return [BACK] if self.back else []

    def press(self, key: str) -> None:
        if self.back and key in (BACK.key, "escape"):
            self.app.show(self.back)
        else:
            super().press(key)


class StatsPage(StorePage):
    lines: Sequence[str] = ()

    def title(self) -> str:
        return "Statistics, all rules"

    def help(self) -> str:
        return (
            "The edge is what best play would bring on average, and mistakes are what your moves "
            "cost against it. Luck is the rest. The arrow keys scroll."
        )

    def enter(self) -> None:
        def read(reader: Reader) -> list[str]:
            try:
                self.judge(reader)
            except StoreError as error:
                self.app.call_later(self.app.warn, f"{error}. New games are left unjudged.")
            return list(stats_lines(summarise(reader), self.app.ascii_only, width)) or [
                no_games(self.selection)
            ]

        width = self.app.size.width - 2
        self.load(read, lambda lines: setattr(self, "lines", lines))

    def paint_loaded(self, canvas: Canvas) -> None:
        y = 0
        for line in self.lines:
            y = canvas.write(y, [line], palette.GOLD if line.startswith("\n") else canvas.ground)


class HistoryPage(StorePage):
    games: Sequence[Listing] = ()

    def title(self) -> str:
        return "Past games, newest first"

    def help(self) -> str:
        return "Choose a game with the arrow keys or the mouse, and press r to replay it."

    def enter(self) -> None:
        def keep(games: list[Listing]) -> None:
            self.games, self.menu = games, Menu(len(games))
            self.notice = "" if games else no_games(self.selection)

        if not self.games:
            self.load(lambda reader: list(reader.listings(LISTED_GAMES))[::-1], keep)

    def paint_loaded(self, canvas: Canvas) -> None:
        wide = canvas.width > len(listing_heading()) + 10
        lines = [listing_line(game, wide) for game in self.games]
        self.menu.paint(canvas, 1, lines, listing_heading(wide))

    def choices(self) -> Sequence[Button]:
        return [button("r", "replay")] * bool(self.games) + [BACK]

    def uses_key(self, key: str) -> bool:
        return bool(self.games)

    def press(self, key: str) -> None:
        if self.games and key in ("r", "enter"):
            self.app.show(ReplayPage(self.app, self, self.games[self.menu.cursor].id))
        elif not (self.games and self.menu.press(key)):
            super().press(key)


class ReplayPage(StorePage):
    def __init__(self, app: BlackjackApp, back: Page, number: int) -> None:
        super().__init__(app, back)
        self.number, self.step = number, 0
        self.rules = ""
        self.steps: list[tuple[Scene, str]] = []

    def title(self) -> str:
        return f"Game {self.number}  {self.rules}"

    def help(self) -> str:
        return "n or Right shows the next move, and p or Left the one before."

    def enter(self) -> None:
        self.load(self._read, self.steps.extend)

    def _read(self, reader: Reader) -> list[tuple[Scene, str]]:
        replay = reader.load(self.number)
        if not replay:
            raise Failure(f"game {self.number} is no longer stored")
        self.rules = str(replay.engine.view.rules)
        steps = []
        for step, (view, move) in enumerate(replay.steps):
            judged = scene_of(view, replay.names, {})._replace(notes=[judge_step(replay, step)])
            steps.append((judged, f"{mover(view, replay.names)} chose to {move.value}."))
        return [*steps, (scene_of(replay.engine.view, replay.names, {}), "The end of the game.")]

    def status(self) -> str:
        return f"{self.step + 1} of {len(self.steps)}" if self.steps else ""

    def paint_loaded(self, canvas: Canvas) -> None:
        paint_scene(canvas, self.steps[self.step][0])

    def prompt(self) -> str:
        return self.steps[self.step][1] if self.steps else ""

    def choices(self) -> Sequence[Button]:
        return [button("p", "previous"), button("n", "next"), BACK]

    def press(self, key: str) -> None:
        step = {"p": -1, "left": -1, "n": 1, "right": 1, "space": 1, "enter": 1}.get(key)
        if step:
            self.step = max(min(self.step + step, len(self.steps) - 1), 0)
        else:
            super().press(key)

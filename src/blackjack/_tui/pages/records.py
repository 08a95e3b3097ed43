"""The pages of past games: the list, a replay, and the statistics."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import TypeVar

from textual.containers import Center
from textual.widget import Widget

from blackjack._errors import Failure
from blackjack._flows.scenes import Felt
from blackjack._flows.staging import Moment, Stagehand
from blackjack._history import (
    Listing,
    Reader,
    Selection,
    StoreError,
    Summary,
    count_unjudged,
    judge_games,
    summarise,
)
from blackjack._rounds import person_key
from blackjack._text import history as words
from blackjack._text.figures import bar
from blackjack._text.game import mover
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.felt import paint_felt
from blackjack._tui.toolkit.keys import BACK, GO_ON, TURNS, Button, button
from blackjack._tui.toolkit.widgets import STEPS, figure_table, fill

Found = TypeVar("Found")

LISTED_GAMES = 200


class StorePage(Page):
    """A page that reads the store off the UI thread, and shows a notice until it has."""

    def __init__(
        self, app: BlackjackApp, back: Page | None, selection: Selection | None = None
    ) -> None:
        super().__init__(app, back)
        self.selection = selection or Selection()
        self.people: list[str | None] = []  # Those whom Left and Right go through.
        self.known_people: Sequence[str] = ()
        self._load = 0

    def load(self, read: Callable[[Reader], Found], then: Callable[[Found], None]) -> None:
        def warn(text: str) -> None:
            self.app.call_later(self.app.warn, text)

        def work() -> Found | Failure:
            try:
                with closing(Reader(selection, warn)) as reader:
                    self.known_people = reader.people()
                    return read(reader)
            except Failure as error:
                return error

        def finish(found: Found | Failure) -> None:
            if self.app.page is self and self._load == load:
                self.notice = f"Sorry: {found}." if isinstance(found, Failure) else ""
                if not isinstance(found, Failure):
                    then(found)

        self._load = load = self._load + 1
        self.notice, selection = "Reading the history...", self.selection
        self.app.in_background(work, finish)

    def judge(self, reader: Reader, first: int = 0) -> None:
        """Judge new games with a progress bar, for as long as the page wants them."""
        total, load = count_unjudged(reader, first), self._load
        try:
            for done, _ in enumerate(judge_games(reader, first), 1):
                if self.app.page is not self or not self.app.is_running or self._load != load:
                    return
                total = max(total, done)  # Another run may be adding games.
                filled = bar(done / total, 20, self.app.ascii_only)
                self.notice = f"Judging new games\n[{filled:<20}] {done:,} of {total:,}"
                if done % 5 == 1:
                    self.app.call_later(self.app.redraw)
        except StoreError as error:
            self.app.call_later(self.app.warn, f"{error}. New games are left unjudged.")

    def choices(self) -> Sequence[Button]:
        turns = [Button("left", "<"), Button("right", "> person")] * (len(self.people) > 1)
        return turns + [BACK] * bool(self.back)

    def press(self, key: str) -> None:
        if key in TURNS and len(self.people) > 1:
            keys = [person_key(name or "") for name in self.people]
            now = person_key(self.selection.player or "")
            place = keys.index(now) + TURNS[key] if now in keys else 0
            self.selection = self.selection._replace(player=self.people[place % len(keys)])
            self.enter()
        else:
            super().press("escape" if key == "b" else key)

    def offer_everyone_and_each(self) -> None:
        self.people = [None, *self.known_people] if len(self.known_people) > 1 else []


class StatsPage(StorePage):
    summaries: Mapping[str, Summary] = {}

    def title(self) -> str:
        return f"Statistics: {self.selection.player or 'everyone'}"

    def help(self) -> str:
        return (
            "The edge is what best play would bring on average, and mistakes are what your moves "
            "cost against it. Luck is the rest. Up and Down scroll, and Left and Right choose "
            "whose games these are."
        )

    def widgets(self) -> Sequence[Widget]:
        self._table = figure_table("figures")
        return [Center(self._table), self.app.board(self._paint_graphs)]

    def enter(self) -> None:
        def read(reader: Reader) -> dict[str, Summary]:
            self.judge(reader)
            return summarise(reader)

        self.load(read, self._keep)

    def _keep(self, summaries: dict[str, Summary]) -> None:
        self.offer_everyone_and_each()
        self.summaries = summaries
        self.notice = "" if summaries else words.no_games(self.selection)
        columns = [
            {"": kind.upper(), "Games": f"{summary.games:,}"}
            | words.result_figures(summary)
            | words.net_figures(summary)
            for kind, summary in reversed(summaries.items())
        ]
        if self.app.size.width >= 70:
            rows = [(name, *(each[name] for each in columns)) for name in next(iter(columns), ())]
        else:  # One kind of game below the other.
            rows = [
                (name.split(" by ")[0], text) for each in columns for name, text in each.items()
            ]
        if rows:
            fill(self._table, rows[0], rows[1:], figures=range(1, len(rows[0])))

    def _paint_graphs(self, canvas: Canvas) -> None:
        y, margin = 0, max((canvas.width - 62) // 2, 1)
        for kind, summary in reversed(list(self.summaries.items())):
            for line in words.course_lines(summary, canvas.ascii_only, canvas.width - 2):
                is_heading = line.startswith("\n")
                text = f"\n{kind.upper()}: {line.strip()}" if is_heading else line
                y = canvas.write(y, [text], palette.GOLD if is_heading else canvas.ground, margin)


class HistoryPage(StorePage):
    games: Sequence[Listing] = ()
    _cursor = 0

    def title(self) -> str:
        kind = "Games with mistakes" if self.selection.with_mistakes else "Past games"
        return f"{kind}: {self.selection.player or 'everyone'}"

    def help(self) -> str:
        return (
            "Choose a game with the arrow keys or the mouse, and press r to replay it. A ! marks a "
            "game with a mistake by the chart, and m shows only those."
        )

    def widgets(self) -> Sequence[Widget]:
        self._table = figure_table("games", has_cursor=True)
        return [Center(self._table)]

    def update(self) -> None:
        self._table.styles.height = self.app.body_height

    def enter(self) -> None:
        def read(reader: Reader) -> list[Listing]:
            self.judge(
                reader, 0 if reader.selection.with_mistakes else reader.first_of_last(LISTED_GAMES)
            )
            return list(reader.listings(LISTED_GAMES))[::-1]

        self.load(read, self._keep)

    def _keep(self, games: list[Listing]) -> None:
        self.offer_everyone_and_each()
        self.games = games
        self.notice = "" if games else words.no_games(self.selection)
        wide = ["When"] * (self.app.size.width >= 76) + ["Rules"] * (self.app.size.width >= 110)
        names = ["ID", *wide, "Net", "Dealer", "Hands"]
        rows = [
            ("!" * bool(game.mistakes), *map(words.listing_cells(game).get, names))
            for game in games
        ]
        figures = [1 + names.index(name) for name in ("ID", "Net", "Dealer")]
        fill(self._table, ["", *names], [[cell or "" for cell in row] for row in rows], figures)
        self._table.move_cursor(row=self._cursor)
        self._cursor = 0

    def choices(self) -> Sequence[Button]:
        only = button("m", "all games" if self.selection.with_mistakes else "mistakes")
        return [*[button("r", "replay")] * bool(self.games), only, *super().choices()]

    def uses_key(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        if self.games and not self.notice and key in ("r", *GO_ON):
            self._cursor = self._table.cursor_row
            self.app.show(ReplayPage(self.app, self, self.games[self._cursor].id))
        elif key == "m":
            self.selection = self.selection._replace(with_mistakes=not self.selection.with_mistakes)
            self.enter()
        elif key in STEPS:
            self._table.move_cursor(row=max(self._table.cursor_row + STEPS[key], 0))
        else:
            super().press(key)


class ReplayPage(StorePage):
    def __init__(self, app: BlackjackApp, back: Page, number: int) -> None:
        super().__init__(app, back)
        self.number, self.step = number, 0
        self.steps: list[tuple[Felt, str]] = []

    def title(self) -> str:
        return f"Game {self.number}"

    def help(self) -> str:
        return "Space, n or Right shows the next move, and p or Left the one before."

    def enter(self) -> None:
        self.load(self._read, self.steps.extend)

    def _read(self, reader: Reader) -> list[tuple[Felt, str]]:
        game = reader.load(self.number)
        if not game:
            raise Failure(f"game {self.number} is no longer stored")
        steps = [
            (
                Stagehand(game).felt(Moment(view))._replace(notes=[words.judge_step(game, step)]),
                f"{mover(view, game.names)} chose to {move.value}.",
            )
            for step, (view, move) in enumerate(game.steps)
        ]
        return [*steps, (Stagehand(game).felt(Moment(game.engine.view)), "The end of the game.")]

    def status(self) -> str:
        return f"{self.step + 1} of {len(self.steps)}" if self.steps else ""

    def paint(self, canvas: Canvas) -> None:
        paint_felt(canvas, self.steps[self.step][0])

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

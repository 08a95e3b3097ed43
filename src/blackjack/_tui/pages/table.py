"""The table: from "how many players" to the results, for both games."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from textual.timer import Timer

from blackjack import casino
from blackjack._games import Move, Rules, View, bettor, hand_in_play
from blackjack._play.answers import PLAYER_COUNTS, legal_answers, move_answers, read_bet
from blackjack._play.scene import Scene, scene_of
from blackjack._play.session import Session
from blackjack._strategy.counting import describe_count
from blackjack._text import game as words
from blackjack._text.figures import bar
from blackjack._tui.pages import panels
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.felt import paint_scene
from blackjack._tui.toolkit.keys import ARROWS, Button, Entry, button

KEYS_HELP = (
    "Press a key shown in brackets, or click it. Any key skips the dealer's pauses. A panel's key "
    "closes it again, and Page Up and Page Down scroll it."
)
CARD_PAUSE = 0.35  # Between the dealer's cards.
RESULT_PAUSE = 1.8  # With --games, before the next game.
FIRST_BET = BET_STEP = 10
_PANELS = {"c": "coach", "t": "chart", "g": "array"}


class Stage(Enum):
    PLAYERS = auto()
    RESUME = auto()
    ASKING = auto()
    REVEAL = auto()
    RESULTS = auto()


class TablePage(Page):
    def __init__(self, app: BlackjackApp, session: Session, menu: Page) -> None:
        super().__init__(app)
        self.session, self.menu = session, menu
        self.stage = Stage.PLAYERS
        self.coach = panels.Coach(app, self._move_asked)
        self.games = 0
        self.shown = 0  # The dealer's cards that are face up, during the reveal.
        self.bet = Entry()
        self.shows_count = False
        self._pause: Timer | None = None

    @property
    def view(self) -> View:
        return self.session.view

    # What is shown.

    @property
    def _rules(self) -> Rules:
        return self.session.rules if self.stage is Stage.PLAYERS else self.view.rules

    def title(self) -> str:
        return words.short_rules(self._rules) if self._rules.has_bets else "Lab rules"

    def help(self) -> str:
        return f"{words.how_to_play(self._rules)}\n\n{KEYS_HELP}"

    def status(self) -> str:
        if self.stage is Stage.PLAYERS:
            return ""
        scene = self.scene()
        filled = bar(scene.cards_left / (52 * self._rules.decks), 6, self.app.ascii_only)
        return f"Round {scene.round}" if scene.round else f"Shoe [{filled:<6}] {scene.cards_left}"

    def scene(self) -> Scene:
        view, shown = self.view, self.shown if self.stage is Stage.REVEAL else None
        scene = scene_of(view, self.session.names, self.session.scores, shown)
        if not view.dealer:
            open_hands = words.open_hand_lines(self.session.names, self.session.elsewhere)
            scene = scene._replace(notes=[*scene.notes, *open_hands])
        if self.shows_count and not shown and isinstance(view, casino.View):
            return scene._replace(notes=[*scene.notes, describe_count(view)])
        return scene

    def paint(self, canvas: Canvas) -> None:
        if self.stage is Stage.PLAYERS:
            canvas.centre(
                canvas.height // 2, "One to four players against the dealer", palette.QUIET
            )
        else:
            paint_scene(canvas, self.scene())

    def paint_panel(self, canvas: Canvas) -> None:
        if self.stage is Stage.PLAYERS:
            canvas.write(0, ["Waiting for the deal."], palette.QUIET)
        elif self.app.panel == "coach":
            self.coach.paint(canvas)
        elif self.app.panel == "array" and not self._rules.has_bets:
            panels.paint_array(canvas, self.scene())
        elif chart := self.coach.chart(self.view):
            panels.paint_chart(canvas, chart, self.view)
        else:
            canvas.write(0, ["Working out the chart..."], palette.QUIET)

    def prompt(self) -> str:
        if self.stage is Stage.ASKING:
            return self._question()
        return {
            Stage.PLAYERS: "How many players?",
            Stage.RESUME: "This game was cut off. Resume it? If not, every hand stands.",
            Stage.REVEAL: "The dealer plays.",
            Stage.RESULTS: "Any key goes on." if self._pause else "Play again, or exit?",
        }[self.stage]

    def choices(self) -> Sequence[Button]:
        if self.stage is Stage.PLAYERS:
            return [Button(key, f"[{key}]") for key in PLAYER_COUNTS]
        if self.stage is Stage.RESUME:
            return [button("y", "yes"), button("n", "no")]
        if self._pause:
            return [Button("space", "skip")]
        if self.stage is Stage.RESULTS:
            return [button("p", "play"), button("e", "exit")]
        if seat := self._bettor():
            again = [button("a", "again")] if 0 < seat.bet <= seat.bankroll else []
            return [*self.bet.buttons("bet", BET_STEP), *again]
        return [button(*answer.split()[:2]) for answer in legal_answers(self.view)]

    def tools(self) -> Sequence[Button]:
        tools = [button("c", "coach"), button("i", "hint"), button("t", "chart")]
        tools.append(button("k", "count") if self._rules.has_bets else button("g", "array"))
        between_games = self.stage in (Stage.PLAYERS, Stage.RESULTS)
        return tools + [button("m", "menu")] * (between_games and not self.app.options.games)

    def _move_asked(self) -> View | None:
        return self.view if self.stage is Stage.ASKING and self.view.dealer else None

    def _bettor(self) -> casino.Seat | None:
        return bettor(self.view) if self.stage is Stage.ASKING else None

    def _question(self) -> str:
        view, names = self.view, self.session.names
        name = words.mover(view, names)
        if seat := self._bettor():
            return f"{name}, your bet (1 to {int(seat.bankroll):,}): {self.bet}"
        if question := words.yes_or_no_question(view, names):
            return question
        total = words.total_with_kind(hand_in_play(view).cards)
        return f"{name}: {total}." if view.rules.has_bets else f"{name}, you have {total}."

    # What the keys do.

    def uses_key(self, key: str) -> bool:
        return bool(self._pause or (key in ARROWS and self._bettor()))

    def press(self, key: str) -> None:
        typing = self._bettor() and self.bet.typed and self.bet.text  # So that 2k is not bet as 2.
        if key in (tool.key for tool in self.tools()) and not typing:
            self._use_tool(key)
        elif self.stage is Stage.PLAYERS and key in PLAYER_COUNTS:
            self._deal(PLAYER_COUNTS[key])
        elif self.stage is Stage.RESUME and key in ("y", "n"):
            self.app.guard.check()
            if key == "n":
                self.session.stand_all()
            self._go_on()
        elif self.stage is Stage.RESULTS and key in ("p", "y", "enter"):
            if not self.app.guard.is_repeat:  # A held split key must not sweep the results away.
                self._start_game()
        elif self.stage is Stage.RESULTS and key in ("e", "n"):
            if not self.app.guard.is_repeat:
                self.app.exit()
        elif seat := self._bettor():
            self._press_for_bet(key, seat)
        elif self.stage is Stage.ASKING and (move := self._move_of(key)):
            self.app.guard.check()
            self._make(move)
        else:
            super().press(key)

    def _use_tool(self, key: str) -> None:
        if key in _PANELS:
            self.app.toggle(_PANELS[key])
        elif key == "i":
            self.coach.hint()
        elif key == "k":
            self.shows_count = not self.shows_count
        else:
            self.app.show(self.menu)

    def _press_for_bet(self, key: str, seat: casino.Seat) -> None:
        if key in ARROWS:
            step = BET_STEP if key in ("up", "down") else 1
            self.bet.step(ARROWS[key] * step, 1, int(seat.bankroll))
        elif key == "enter" or (key == "a" and not self.bet.typed):
            # A held Enter must not bet for every seat in turn.
            if not self.app.guard.is_repeat:
                answer, self.bet.typed = self.bet.text if key == "enter" else key, False
                self.session.apply(read_bet(answer, seat))
                self._go_on()
        elif (key == "p" and not self.bet.typed) or not self.bet.press(key):
            raise ValueError("Type a bet or use the arrow keys, then press Enter")

    def _move_of(self, key: str) -> Move | None:
        answers = move_answers(self.view.rules, self.view.phase).items()
        return next((move for answer, move in answers if answer.split()[0] == key), None)

    def _make(self, move: Move) -> None:
        before = self._move_asked()
        self.session.apply(move)
        if before and (self.app.options.coach or self.app.panel == "coach"):
            self.coach.judge(before, move)
        self._go_on()

    # How a game goes on.

    def enter(self) -> None:
        if self.app.options.coach:
            self.app.panel = "coach"
        elif self.app.options.show_deck:
            self.app.panel = "array"
        self._seated = False
        self._start_game()

    def skip_wait(self) -> bool:
        if not self._pause:
            return False
        self._pause.stop()
        self._pause = None
        (self._show_results if self.stage is Stage.REVEAL else self._next_game)()
        return True

    def _start_game(self) -> None:
        if self.session.resume():
            self.stage = Stage.RESUME
            self.app.new_question()
        elif self.app.options.players or (self._seated and not self.session.needs_players):
            self._deal(self.app.options.players)
        else:
            self.stage = Stage.PLAYERS

    def _deal(self, players: int | None) -> None:
        self._seated = True
        self.session.deal(players)
        self._go_on()

    def _go_on(self) -> None:
        self.stage = Stage.ASKING
        if not self.view.over:
            if seat := self._bettor():
                self.bet = Entry(min(seat.bet or FIRST_BET, int(seat.bankroll)))
            self.app.new_question()
        elif not self.view.dealer:
            self.stage = Stage.PLAYERS
            self.app.farewell.append(lambda: print("Nobody has chips left, so the table closes."))
            self.app.exit()
        else:
            self.stage, self.shown = Stage.REVEAL, 0
            self._reveal()

    def _reveal(self) -> None:
        self.shown += 1
        if self.shown > len(self.view.dealer):
            self._show_results()
        else:
            self._wait(CARD_PAUSE, self._reveal)

    def _show_results(self) -> None:
        self.stage = Stage.RESULTS
        self.games += 1
        if self.app.options.games:
            self._wait(RESULT_PAUSE, self._next_game)

    def _next_game(self) -> None:
        if self.games != self.app.options.games:
            self._start_game()
            return
        # The full screen takes the results with it when it goes.
        notes = scene_of(self.view, self.session.names, {}).notes
        self.app.farewell.insert(0, lambda: print(*notes, sep="\n"))
        self.app.exit()

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        def go_on() -> None:
            if self._pause is timer:  # A key may have skipped the pause just as it ended.
                self._pause = None
                then()
                self.app.redraw()

        self._pause = timer = self.app.set_timer(seconds, go_on)

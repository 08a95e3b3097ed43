"""The table: from "how many players" to the results, for both games."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto

from rich.style import Style
from textual.timer import Timer

from blackjack import casino
from blackjack._games import Action, Move, Rules, View, bet_limits, bettor
from blackjack._play.answers import legal_answers, move_answers, player_counts, read_bet
from blackjack._play.options import UNIT
from blackjack._play.scene import Frame, Scene, Stagehand, frames_of, question_of
from blackjack._play.session import Session, Step
from blackjack._rounds import person_key
from blackjack._strategy.counting import HI_LO, describe_count
from blackjack._text import game as words
from blackjack._text.figures import bar
from blackjack._tui.pages import panels
from blackjack._tui.pages.coaching import Coach
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp, Page
from blackjack._tui.toolkit.canvas import Canvas
from blackjack._tui.toolkit.felt import paint_scene
from blackjack._tui.toolkit.keys import ARROWS, CHIPS, GO_ON, BetEntry, Button, Entry, button

KEYS_HELP = (
    "Press a key shown in brackets, or click it. Any key skips the pauses, Space goes on, and Esc "
    "goes back. A panel's key closes it again, and Page Up and Page Down scroll it."
)
RESULT_PAUSE = 1.8  # With --games, before the next game.
_PANELS = {"c": "coach", "t": "chart", "g": "array"}


class Stage(Enum):
    PLAYERS = auto()
    PREPARING = auto()
    RESUME = auto()
    SHOWING = auto()
    ASKING = auto()
    RESULTS = auto()
    COUNT = auto()


class TablePage(Page):
    frame: Frame

    def __init__(self, app: BlackjackApp, session: Session, back: Page) -> None:
        super().__init__(app, back)
        self.session = session
        self.stage = Stage.PLAYERS
        self.coach = Coach(app, session, self._move_asked)
        self.charts = panels.Charts(app)
        self.games = 0
        self.bet, self.count = BetEntry(), Entry()
        self.shows_count = False
        self._reply = ""  # To the last check of the count.
        self._again = False
        self._frames: deque[Frame] = deque()
        self._pause: Timer | None = None
        self._players = session.options.last_players  # Good for the first sitting only.

    @property
    def view(self) -> View:
        return self.session.view

    # What is shown.

    @property
    def _has_game(self) -> bool:
        return self.stage not in (Stage.PLAYERS, Stage.PREPARING, Stage.COUNT)

    @property
    def _rules(self) -> Rules:
        return self.view.rules if self._has_game else self.session.rules

    def title(self) -> str:
        return words.table_name(self._rules) or words.rules_in_words(self._rules).capitalize()

    def help(self) -> str:
        return f"{words.how_to_play(self._rules)}\n\n{KEYS_HELP}"

    def status(self) -> str:
        if not self._has_game:
            return ""
        scene = self.scene()
        if scene.round:
            return f"Round {scene.round}"
        held_back = [] if self.frame.is_settled else self.session.game.people
        profit = self.session.profit - sum(self.view.seats[seat].net for seat in held_back)
        share = scene.cards_left / (52 * self._rules.decks) if scene.tray is None else scene.tray
        filled = f"[{bar(share, 6, self.app.ascii_only):<6}]"
        shoe = f"Shoe {filled} {scene.cards_left}" if scene.tray is None else f"Tray {filled}"
        return f"Profit {words.signed_chips(profit)}  {shoe}"

    def scene(self) -> Scene:
        session, view = self.session, self.frame.view
        stagehand = Stagehand(session.game, session.scores, session.options.hide_totals)
        asked = self._betting()
        scene = stagehand.scene(
            self.frame, min(self.bet.chips, bet_limits(asked)[1]) if asked else 0
        )
        notes = [
            *scene.notes,
            *words.open_hand_lines(session.names, {} if view.dealer else session.elsewhere),
        ]
        remarks = self.coach.remarks(self.frame.is_settled, "coach" not in self.app.panels)
        if self.coach.practice and isinstance(view, casino.View):
            scene = scene._replace(tray=len(view.discards) / (52 * view.rules.decks))
        return scene._replace(notes=notes, remarks=remarks)

    def paint(self, canvas: Canvas) -> None:
        if self._has_game:
            paint_scene(canvas, self.scene())
            return
        texts = {
            Stage.PLAYERS: "One to four players against the dealer",
            Stage.PREPARING: "The computers are learning the chart...",
            Stage.COUNT: self._reply or "What is the running count?",
        }
        canvas.centre_wrapped(canvas.height // 3, texts[self.stage], palette.BOLD)

    def paint_panel(self, name: str, canvas: Canvas) -> None:
        if name == "coach":
            self.coach.paint(canvas)
        elif name == "chart":
            self.charts.paint(canvas, self._rules, panels.place_of(self._move_asked()))
        elif self._has_game and not self._rules.has_bets:
            panels.paint_array(canvas, self.scene())
        else:
            canvas.write(0, ["Waiting for a lab game."], palette.QUIET)

    def banner(self) -> tuple[str, Style]:
        view, practice = self.view if self._has_game else None, self.coach.practice
        if self.shows_count and isinstance(view, casino.View) and not self.frame.beats:
            return describe_count(
                view, practice.lesson.system if practice else HI_LO
            ), palette.QUIET
        return super().banner()

    def prompt(self) -> str:
        if self.stage is Stage.ASKING:
            question = question_of(self.view, self.session.names, self.session.options.hide_totals)
            return f"{question} {self.bet}" if self._betting() else question
        if self.stage is Stage.SHOWING:
            return (
                "The dealer plays."
                if self.frame.shown and not (self.frame.dealt or self.frame.note)
                else ""
            )
        return {
            Stage.PLAYERS: "How many players?",
            Stage.RESUME: "This game was cut off. Resume it? If not, every hand stands.",
            Stage.RESULTS: "Any key goes on." if self._pause else "Play again, or exit?",
            Stage.COUNT: "" if self._reply else f"The running count: {self.count}",
        }.get(self.stage, "")

    def choices(self) -> Sequence[Button]:
        if self._pause:
            return [Button("space", "[Space] skip")]
        if self.stage is Stage.PLAYERS:
            return [Button(key, f"[{key}]") for key in player_counts(self.session.most_players)]
        if self.stage is Stage.RESUME:
            return [button("y", "yes"), button("n", "no")]
        if self.stage is Stage.COUNT:
            return (
                [Button("space", "[Space] go on")] if self._reply else self.count.buttons("answer")
            )
        if self.stage is Stage.RESULTS:
            again = [Button("space", "[Space] same bet")] * self.session.has_last_bets
            return [*again, button("p", "play"), button("e", "exit")]
        if asked := self._betting():
            seat = asked.seats[asked.turn or 0]
            return [
                *self.bet.buttons("bet"),
                *[button("a", "again")] * (0 < seat.bet <= seat.bankroll),
            ]
        answers = legal_answers(self.view) if self.stage is Stage.ASKING else {}
        return [button(*answer.split()[:2]) for answer in answers]

    def tools(self) -> Sequence[Button]:
        tools = [button("c", "coach"), button("i", "hint"), button("t", "chart")]
        return [
            *tools,
            button("k", "count") if self._rules.has_bets else button("g", "array"),
            button("m", "menu"),
        ]

    def _move_asked(self) -> View | None:
        return self.view if self.stage is Stage.ASKING and self.view.dealer else None

    def _betting(self) -> casino.View | None:
        view = self.view if self.stage is Stage.ASKING else None
        return view if isinstance(view, casino.View) and bettor(view) else None

    # What the keys do.

    def uses_key(self, key: str) -> bool:
        return bool(
            self._pause or (key in ARROWS and (self._betting() or self.stage is Stage.COUNT))
        )

    def press(self, key: str) -> None:
        stage, fresh = self.stage, not self.app.guard.is_repeat  # A held key must not sweep on.
        typing = self._betting() and self.bet.typed and self.bet.text  # So that 2k is not bet as 2.
        if key in (tool.key for tool in self.tools()) and not typing:
            self._use_tool(key)
        elif stage is Stage.PLAYERS and key in player_counts(self.session.most_players):
            self._deal(int(key))
        elif stage is Stage.RESUME and key in ("y", "n", *GO_ON):
            self.app.guard.check()
            if key == "n":
                self.session.stand_all()
            self._go_on([step for step in self.session.take_steps() if step.action])
        elif stage is Stage.RESULTS and key in ("p", "y", "a", *GO_ON):
            if fresh:
                self._start_game(again=key in ("a", "space"))
        elif stage is Stage.RESULTS and key == "e":
            if fresh:
                self.app.exit()
        elif stage is Stage.COUNT and key != "escape":
            self._press_for_count(key)
        elif (asked := self._betting()) and key != "escape":
            self._press_for_bet(key, asked)
        elif stage is Stage.ASKING and (move := self._move_of(key)):
            self.app.guard.check()
            self._act(move)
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
            self.go_back()

    def _press_for_bet(self, key: str, view: casino.View) -> None:
        if key in ARROWS:
            self.bet.step(ARROWS[key] * (UNIT if key in ("up", "down") else 1), *bet_limits(view))
        elif key in CHIPS and not self.bet.typed:
            self.bet.add_chip(CHIPS[key], bet_limits(view)[1])
        elif key in GO_ON or (key == "a" and not self.bet.typed):
            if not self.app.guard.is_repeat:  # A held Enter must not bet for every seat in turn.
                answer, self.bet.typed = key if key == "a" else self.bet.text, False
                self._act(read_bet(answer, view))
        elif (key == "p" and not self.bet.typed) or not self.bet.press(key):
            raise ValueError("Type a bet or build it with chips, then press Enter")

    def _press_for_count(self, key: str) -> None:
        assert self.coach.practice
        if self._reply and key in GO_ON:
            self._start_game(self._again)
        elif not self._reply and self.count.answers(key):
            reply = self.coach.practice.check(self.count.text)
            if reply.right:
                self._start_game(self._again)
                self.app.message = "The count is right."
            else:
                self._reply = str(reply)

    def _move_of(self, key: str) -> Move | None:
        answers = move_answers(self.view.rules, self.view.phase).items()
        return next((move for answer, move in answers if key in answer.split()), None)

    def _act(self, action: Action) -> None:
        try:
            self.session.apply(action)
        finally:
            self.frame = Frame(self.view)  # A refusal may come with news of the chips.
        self._go_on(self.session.take_steps())

    # How a game goes on.

    def enter(self) -> None:
        options = self.session.options
        if options.coach or (options.show_deck and not self.session.rules.has_bets):
            self.app.toggle("coach" if options.coach else "array")
        self.coach.sit_down()
        self._seated = False
        self._start_game()

    def leave(self) -> None:
        if self._pause:
            self._pause.stop()
        self._pause = None
        if self._has_game:
            self.session.take_back_bets()
        self.stage = Stage.PLAYERS

    def skip_wait(self) -> bool:
        if not self._pause:
            return False
        self._pause.stop()
        self._pause = None
        self._frames.clear()
        (self._next_frame if self.stage is Stage.SHOWING else self._next_game)()
        return True

    def _start_game(self, again: bool = False) -> None:
        session, practice = self.session, self.coach.practice
        remembered, self._players = self._players if session.rules.has_bets else None, None
        self._again, self._reply = again, ""
        if session.resume():
            self._seated, self.stage, self.frame = True, Stage.RESUME, Frame(self.view)
            self.app.new_question()
        elif practice and practice.is_check_due:
            self.stage, self.count = Stage.COUNT, Entry()
        elif session.options.people or (self._seated and not session.needs_players):
            self._deal(None)
        elif remembered and remembered <= session.most_players:
            self._deal(remembered)
        else:
            self.stage = Stage.PLAYERS

    def _deal(self, players: int | None) -> None:
        def deal() -> None:
            if self.app.page is self and self.stage is Stage.PREPARING:
                self._seated = True
                self.coach.new_round()
                self.session.deal(players, self._again)
                self._go_on(self.session.take_steps())

        self.stage = Stage.PREPARING
        if self.session.computers:
            self.charts.when_ready(self.session.rules, deal)
        else:
            deal()

    def _go_on(self, steps: Sequence[Step]) -> None:
        self.coach.follow(steps)
        self._frames = deque(
            frames_of(steps, self.session.game) if self.session.options.pace else ()
        )
        self._next_frame()

    def _next_frame(self) -> None:
        self._pause = None
        self.frame = self._frames.popleft() if self._frames else Frame(self.view)
        if self.frame.beats:
            self.stage = Stage.SHOWING
            self._wait(self.frame.beats * self.session.options.pace, self._next_frame)
        elif not self.view.over:
            self._ask()
        elif self.view.dealer:
            self._show_results()
        else:
            self._close_table()

    def _close_table(self) -> None:
        closing = words.table_closes(self.session.options.least_bet)
        self.stage = Stage.PLAYERS
        if self.session.options.limits and not self.session.options.games:
            self.session.choose(self.session.rules)  # Other limits may be chosen.
            self.go_back()
            self.app.message = closing
        else:
            self.app.farewell.append(lambda: print(closing))
            self.app.exit()

    def _ask(self) -> None:
        self.stage = Stage.ASKING
        if view := self._betting():
            turn, (least, most) = view.turn or 0, bet_limits(view)
            remembered = self.session.options.last_bets.get(person_key(self.session.names[turn]))
            self.bet = BetEntry(max(least, min(view.seats[turn].bet or remembered or UNIT, most)))
        self.app.new_question()

    def _show_results(self) -> None:
        self.stage = Stage.RESULTS
        self.games += 1
        if self.coach.practice and isinstance(self.view, casino.View):
            self.coach.practice.note_round(self.view)
        if self.session.options.games:
            self._wait(RESULT_PAUSE, self._next_game)

    def _next_game(self) -> None:
        if self.games < (self.session.options.games or 0):
            self._start_game()
            return
        # The full screen takes the results with it when it goes.
        results = words.outcome_lines(self.view, self.session.names)
        self.app.farewell.insert(0, lambda: print(*results, sep="\n"))
        self.app.exit()

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        def go_on() -> None:
            if self._pause is timer:  # A key may have skipped the pause just as it ended.
                self._pause = None
                then()
                self.app.redraw()

        self._pause = timer = self.app.set_timer(seconds, go_on)

"""The coach at the full-screen table. All its sums are done off the UI thread."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from blackjack import casino
from blackjack._coach import Accuracy, Advice, Grade, advise, grade
from blackjack._games import Move, View
from blackjack._play.session import Session, Step
from blackjack._text.advice import (
    accuracy_words,
    correction,
    mistake_in_brief,
    on_hand,
    recommendation,
    remark,
)
from blackjack._tui.pages.panels import paint_advice
from blackjack._tui.toolkit import palette
from blackjack._tui.toolkit.app import BlackjackApp
from blackjack._tui.toolkit.canvas import Canvas

if TYPE_CHECKING:
    from blackjack._training.table import CountingPractice


class _Graded:
    """A move, and its grade once that is worked out."""

    def __init__(self, work: Callable[[], Grade], name: str) -> None:
        self.work, self.name = work, name
        self.grade: Grade | None = None

    def words(self, in_full: bool) -> str:
        if not (graded := self.grade):
            return ""
        brief = mistake_in_brief(graded) * bool(graded.cost)
        words = correction(graded) or remark(graded) if in_full else brief
        return on_hand(graded, words, self.name)


class Coach:
    def __init__(
        self, app: BlackjackApp, session: Session, asking: Callable[[], View | None]
    ) -> None:
        """`asking` gives the view of the move that is being asked for, if one is."""
        self._app, self._session, self._asking = app, session, asking
        self._asked: View | None = None
        self._advice: Advice | None = None
        self._accuracy = Accuracy()
        self._ungraded: list[_Graded] = []
        self._round: list[_Graded] = []
        self._bet_remarks: list[str] = []
        self.practice: CountingPractice | None = None
        self._practised: object = None
        app.farewell.append(self._sum_up)

    def sit_down(self) -> None:
        """Take up the table and the options as they now are."""
        rules, options = self._session.rules, self._session.options
        if (wanted := (rules, options.counting, options.spread)) != self._practised:
            self._practised, self.practice = wanted, None
            if options.counting and isinstance(rules, casino.Rules):
                from blackjack._training.table import CountingPractice

                self.practice = CountingPractice(rules, options)

    def new_round(self) -> None:
        """A grade that comes late is shown in the next round, rather than never."""
        self._round, self._bet_remarks = list(self._ungraded), []

    def follow(self, steps: Sequence[Step]) -> None:
        """Grade what the people did."""
        game, options = self._session.game, self._session.options
        grades = options.coach or options.train or "coach" in self._app.panels
        for before, action, _ in steps:
            if not before or before.turn not in game.people or game.own_moves is not None:
                continue
            if before.dealer and isinstance(action, Move) and grades:
                name = game.people[before.turn] * (len(game.people) > 1)
                self._grade(_Graded(partial(grade, before, action.value, game.count), name))
            elif (
                self.practice and isinstance(before, casino.View) and isinstance(action, casino.Bet)
            ):
                work = partial(self.practice.grade_bet, before, action.chips)
                self._app.in_background(work, lambda words: self._bet_remarks.append(words))

    def remarks(self, is_settled: bool, in_full: bool) -> list[str]:
        """In play, the word on the last move. At the result, this round's mistakes."""
        earlier, last = self._round[:-1] * is_settled, self._round[-1:]
        words = [
            *(self._bet_remarks if is_settled or not last else []),
            *(move.words(False) for move in earlier),
            *(move.words(in_full) for move in last),
        ]
        if self._ungraded and not self._accuracy.moves:  # Only the first takes long.
            words.append("The coach is still working out the chart.")
        return list(filter(None, words))

    def hint(self) -> None:
        view = self._asking()
        if not view:
            raise ValueError("There is no move to advise on")

        def tell(advice: Advice) -> None:
            if self._asking() == view:
                self._app.message = recommendation(advice) + " Not exact." * bool(advice.caveat)

        self._app.in_background(lambda: advise(view), tell)

    def paint(self, canvas: Canvas) -> None:
        y = canvas.write(0, ["Coach: each move, per unit bet"], palette.GOLD)
        view = self._asking()
        if view and (advice := self._ready_advice(view)):
            y = paint_advice(canvas, y, advice)
        else:
            y = canvas.write(
                y, ["Working it out..." if view else "No move to make."], palette.QUIET
            )
        last = self._round[-1].grade if self._round else None
        if last and (words := correction(last) or remark(last)):
            y = canvas.write(
                y + 1, [f"Last move: {words}"], palette.BAD if last.cost else palette.QUIET
            )
        if self._accuracy.moves:
            canvas.write(y + 1, [accuracy_words(self._accuracy)], palette.QUIET)

    def _grade(self, move: _Graded) -> None:
        def keep(graded: Grade) -> None:
            move.grade = graded
            self._ungraded.remove(move)
            self._accuracy.add(graded)

        self._round.append(move)
        self._ungraded.append(move)
        # The move is drawn first, so that its grade never holds up a key.
        self._app.call_after_refresh(self._app.in_background, move.work, keep)

    def _ready_advice(self, view: View) -> Advice | None:
        def keep(advice: Advice) -> None:
            if self._asked == view:
                self._advice = advice

        if self._asked != view:
            self._asked, self._advice = view, None
            self._app.in_background(lambda: advise(view), keep)
        return self._advice

    def _sum_up(self) -> None:
        for move in self._ungraded:
            self._accuracy.add(move.work())
        if self.practice and (summary := self.practice.summary()):
            print(summary)
        if self._accuracy.moves:
            print(f"Coach: {accuracy_words(self._accuracy)}")

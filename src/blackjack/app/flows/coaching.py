"""The coach and the trainer at the table. All their sums are jobs, so no answer waits for one."""

from blackjack.analysis.coach import Accuracy, Advice, Grade, advise, grade
from blackjack.app.flows.events import Farewell, Reply, line_of
from blackjack.app.flows.flow import EventQueue
from blackjack.app.flows.scenes import CoachScene, MoveOdds
from blackjack.games import Move, SeatedGame, View
from blackjack.reports import advice as words


class _MadeMove:
    """A person's move, and its grade once that is worked out."""

    def __init__(self, game: SeatedGame, view: View, move: Move) -> None:
        assert view.turn is not None
        self._game, self._view, self._move = game, view, move
        self._name = game.names[view.turn] if len(game.persons) > 1 else ""
        self.grade: Grade | None = None

    def work_out_grade(self) -> Grade:
        return grade(self._view, self._move.value, self._game)

    def remark(self, in_full: bool) -> str:
        if not self.grade:
            return ""
        if in_full:
            return words.on_hand(self.grade, _comment(self.grade), self._name)
        if self.grade.cost:
            return words.on_hand(self.grade, words.mistake_in_brief(self.grade), self._name)
        return ""


def _comment(graded: Grade) -> str:
    return words.correction(graded) or words.remark(graded)


def _odds_in_lines(advice: Advice) -> str:
    lines = ["Coach, per unit bet:", *words.move_lines(advice.actions), words.caveat(advice)]
    return "\n".join(lines).rstrip()


class Coach:
    def __init__(self, events: EventQueue) -> None:
        self._events = events
        self._asked: View | None = None  # The move that is being asked for.
        self._wants_odds = False
        self._advice: Advice | None = None
        self._accuracy = Accuracy()
        self._ungraded: list[_MadeMove] = []
        self._moves: list[_MadeMove] = []  # Of this round.
        self._bet_remarks: list[str] = []

    def new_round(self) -> None:
        """A grade that comes late is shown in the next round, rather than never."""
        self._moves, self._bet_remarks = list(self._ungraded), []

    # Before a move.

    def watch(self, asked: View | None, shows_odds: bool) -> None:
        """Take note of the move that is asked for, if one is."""

        def keep(advice: Advice) -> None:
            if self._asked == asked:
                self._advice = advice
                self._events.add(line_of(_odds_in_lines(advice)))

        if asked != self._asked:
            self._asked, self._advice, self._wants_odds = asked, None, False
        if asked and shows_odds and not self._wants_odds:
            self._wants_odds = True
            self._events.start_job(lambda: advise(asked), keep)

    def hint(self, asked: View, viewer: str) -> None:
        def tell(advice: Advice) -> None:
            if self._asked == asked:
                doubt = " Not exact." if advice.caveat else ""
                hint = Reply(words.recommendation(advice) + doubt, to=viewer)
                self._events.add(line_of(_odds_in_lines(advice)), hint)

        self._events.start_job(lambda: advise(asked), tell)

    # After a move or a bet.

    def grade_move(self, game: SeatedGame, view: View, move: Move) -> None:
        def keep(graded: Grade) -> None:
            if made not in self._ungraded:  # It was summed up meanwhile.
                return
            made.grade = graded
            self._ungraded.remove(made)
            self._accuracy.add(graded)
            if comment := _comment(graded):
                self._events.add(line_of(f"Coach: {words.on_hand(graded, comment)}"))

        made = _MadeMove(game, view, move)
        self._moves.append(made)
        self._ungraded.append(made)
        self._events.start_job(made.work_out_grade, keep)

    def remark_on_bet(self, remark: str) -> None:
        if remark:
            self._bet_remarks.append(remark)
            self._events.add(line_of(f"Coach: {remark}"))

    def sum_up(self) -> None:
        for made in self._ungraded:
            self._accuracy.add(made.work_out_grade())
        self._ungraded = []
        if self._accuracy.moves:
            self._events.add(Farewell(f"Coach: {words.accuracy_words(self._accuracy)}"))

    # What is shown.

    def remarks(self, is_settled: bool, in_full: bool) -> list[str]:
        """In play, the word on the last move. At the result, all this round's mistakes."""
        remarks = []
        if is_settled or not self._moves:
            remarks += self._bet_remarks
        if is_settled:
            remarks += [made.remark(in_full=False) for made in self._moves[:-1]]
        if self._moves:
            remarks.append(self._moves[-1].remark(in_full))
        if self._ungraded and not self._accuracy.moves:  # Only the first grade takes long.
            remarks.append("The coach is still working out the chart.")
        return [remark for remark in remarks if remark]

    def scene(self, on_side_bets: str = "") -> CoachScene:
        scene = self._odds()
        if on_side_bets:
            scene = scene._replace(advice=[on_side_bets])
        last = self._moves[-1].grade if self._moves else None
        if last:
            scene = scene._replace(last_move=_comment(last), last_was_mistake=last.cost > 0)
        if self._accuracy.moves:
            scene = scene._replace(accuracy=words.accuracy_words(self._accuracy))
        return scene

    def _odds(self) -> CoachScene:
        if not self._asked:
            return CoachScene([], ["No move to make."])
        if not self._advice:
            return CoachScene([], ["Working it out..."])
        odds = [
            MoveOdds(move, value.ev, value.win, value.push, value.lose)
            for move, value in self._advice.actions.items()
        ]
        advice = [words.recommendation(self._advice), words.caveat(self._advice)]
        return CoachScene(odds, [text for text in advice if text])

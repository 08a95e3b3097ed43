"""The exam: a fixed test with no help, and a verdict in money."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import groupby
from random import Random
from threading import Lock

from blackjack._coach import playbook
from blackjack._history import Answer, MemoryNotebook, Notebook
from blackjack._strategy.chart import ROWS, UP_CARDS
from blackjack._text.figures import small
from blackjack._training._counting import Bets, DecksLeft, RunningCount, TrueCount
from blackjack._training._drill import Drill, DrillOptions, Question
from blackjack._training._hands import HandDrill, IndexDrill, hands_of
from blackjack._training.progress import Cell, cell_words, cost_of_cells, rates_of

INDEX_PLAYS, SKILL_QUESTIONS = 12, 4
PASS_SHARE = 0.9  # Of the chart's questions, and of counting's.
PASS_COST = 0.05  # In bets for every hundred hands.

Item = tuple[Drill, Callable[[], Question]]


class Exam(Drill):
    gives_help = False

    def __init__(self, options: DrillOptions, rng: Random, notebook: Notebook) -> None:
        # Without a seed, it is the same test for everyone.
        super().__init__(options, Random(options.seed or 0), notebook)
        self._index_gains: list[float] = []  # Of the plays that were missed.
        self._verdict: list[str] = []
        # To leave while a job works out the verdict is to ask for it from two threads.
        self._keeping, self._is_kept = Lock(), False

    @property
    def score(self) -> str:
        return (
            super().score if self.is_over else f"{len(self.answers)} of {self.length or '?'} done"
        )

    def ask(self) -> Question:
        self.length = min(len(self._items), self.options.questions or len(self._items))
        self._part, ask = self._items[len(self.answers)]
        question = ask()
        if isinstance(self._part, RunningCount):
            # No slip is corrected, so each question gives its start, lest one fail them all.
            question = question._replace(news=self._part.start_words)
        return question

    def judge(self, typed: str) -> tuple[Answer, str]:
        answer, _ = self._part.judge(typed)
        if isinstance(self._part, IndexDrill) and not answer.correct:
            self._index_gains.append(self._part.gain)
        return answer, ""

    def summary(self, timed: bool) -> list[str]:
        if not self.is_over:
            return [f"The exam was left with {self.score}, so it has no verdict."]
        if not self._verdict:
            self._verdict = self._judge_exam()
            with self._keeping:
                if self.length == len(self._items) and not self._is_kept:
                    self.notebook.note_exam(" ".join(self._verdict[:2]))
                self._is_kept = True
        return [*super().summary(timed), *self._verdict]

    @cached_property
    def _items(self) -> list[Item]:
        options, rng = self.options, self.rng
        hands = HandDrill(options, rng, MemoryNotebook())
        cells = sorted(self._cells(), key=lambda _: rng.random())
        spots = [(self.pick(hands_of(row)), up) for row, up in cells]
        items: list[Item] = [(hands, partial(hands.ask_spot, spot)) for spot in spots]
        if options.counts_by:
            plays = IndexDrill(options, rng, MemoryNotebook())
            ranks = range(len(playbook(options.rules, options.counts_by).plays))[:INDEX_PLAYS]
            items += [(plays, partial(plays.ask_play, rank)) for rank in ranks]
            dividing: list[type[Drill]] = (
                [DecksLeft, TrueCount] if options.counts_by.balanced else []
            )
            skills: list[type[Drill]] = [RunningCount, *dividing, Bets]
            for skill in skills:
                part = skill(options, rng, MemoryNotebook())
                items += [(part, part.ask)] * SKILL_QUESTIONS
        return items

    def _cells(self) -> list[Cell]:
        """Two cells from each stretch of a row that has one move.

        They are those beside another move, then the commonest, then the last.
        """
        chart = playbook(self.options.rules).chart
        rates = rates_of(self.options.rules)
        cells = []
        for row in filter(hands_of, ROWS):
            moves = dict(zip(UP_CARDS, chart.rows[row], strict=True))
            y = ROWS.index(row)
            near = {m for r in ROWS[max(y - 1, 0) : y + 2] if r[0] == row[0] for m in chart.rows[r]}
            if row[0] != "P" and len(near) == 1:  # Such as hard 5 or 19: nothing to learn.
                continue
            for _, run in groupby(UP_CARDS, moves.get):
                ups = list(run)
                borders = [ups[end] for end in (0, -1) if ups[end] != UP_CARDS[end]]
                commonest = max(ups, key=lambda up: round(sum(rates.get((row, up), [0])), 9))
                cells += [(row, up) for up in dict.fromkeys([*borders, commonest, ups[-1]])][:2]
        return [cell for cell in cells if cell in rates]

    def _judge_exam(self) -> list[str]:
        from blackjack.analysis import chart_value

        rules, unit, speed = self.options.rules, self.options.unit, self.options.speed
        costs = cost_of_cells(rules, self.answers)
        cost = sum(costs.values()) + 100 * sum(self._index_gains)
        edge = 100 * chart_value(rules, playbook(rules).chart).ev
        hourly = unit * speed / 100
        on_chart = sum(isinstance(part, HandDrill) for part, _ in self._items)
        parts = {"The chart": self.answers[:on_chart], "Counting": self.answers[on_chart:]}
        marks = {
            name: (sum(a.correct for a in given), len(given))
            for name, given in parts.items()
            if given
        }
        passed = cost <= PASS_COST and all(right >= PASS_SHARE * n for right, n in marks.values())
        ready = f"Passed: ready for this table{', counting too' * bool(self.options.counts_by)}."
        verdict = ready if passed else "Not passed yet."
        whose = "house" if edge < 0 else "player"
        lines = [
            verdict if self.length == len(self._items) else "This was only a part of the exam.",
            f"At {unit:,} a hand and {speed:,} hands an hour, these errors would cost"
            f" {small(cost * hourly, 2)} an hour.",
            f"Beside that, the {whose}'s edge is {abs(edge) * hourly:,.2f} an hour.",
            *(f"{name}: {right} of {n}." for name, (right, n) in marks.items()),
            *(f"  Missed: {cell_words(c)}, {small(costs[c] * hourly, 2)} an hour" for c in costs),
        ]
        if "Counting" in marks:
            lines.append("Of counting, only the index plays are priced, and those under the ramp.")
        most = small(PASS_COST * hourly, 2)
        return [
            *lines,
            f"A pass needs {PASS_SHARE:.0%} right, at a cost of {most} an hour or less.",
        ]

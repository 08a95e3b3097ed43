"""The table exam: whole rounds with company, with the totals hidden and nothing said."""

import math
from collections.abc import Iterator
from functools import cached_property

from blackjack import casino
from blackjack._cards import DECK
from blackjack._coach import advise, grade_by, playbook
from blackjack._history import Answer, Notebook
from blackjack._play.answers import read_move
from blackjack._play.ledger import MemoryLedger
from blackjack._play.options import Options
from blackjack._play.session import Session
from blackjack._strategy.counting import read_count, running_count, signed_count
from blackjack._strategy.spreads import LARGEST_BET
from blackjack._text.advice import deciding_play
from blackjack._training._counting import (
    BETS,
    COUNT,
    deck_step,
    ramp_news,
    read_running_count,
)
from blackjack._training._drill import DrillOptions
from blackjack._training._hands import marked_move
from blackjack._training._indices import INDICES, index_review
from blackjack._training._problems import AtTable, Dice, Marked, Problem, Question, marked_skill
from blackjack._training._stacking import hard_deals, stacked_cards
from blackjack._training._verdict import Exam, Section

TABLE_ROUNDS = 50
TABLE_PASS_SHARE, COUNTING_PASS_SHARE = 0.95, 0.9
COMPANY = 2
ROUNDS_BETWEEN_COUNTS = 3
_LARGEST_STAKE = 100_000  # So that no exam can use up the chips, which are not saved.


class TableExam(Exam):
    """With a count, the shoe is dealt at random. Without one, each round is stacked."""

    _session: Session

    def __init__(self, options: DrillOptions, dice: Dice, notebook: Notebook) -> None:
        super().__init__(options, dice, notebook)
        assert isinstance(options.rules, casino.Rules)
        self._rules = options.rules
        self._whole_rounds = TABLE_ROUNDS
        self._round = 1
        self._is_over = False
        self._news = ""  # For the next bet.

    @property
    def _rounds(self) -> int:
        return min(self._whole_rounds, self.options.questions or self._whole_rounds)

    @property
    def is_over(self) -> bool:
        return self._is_over

    @property
    def share_done(self) -> float:
        return 1 if self._is_over else (self._round - 1) / self._rounds

    @property
    def status(self) -> str:
        return f"Round {self._round} of {self._rounds}"

    def _how_far(self) -> str:
        return f"in {self.status.lower()}"

    @property
    def is_whole(self) -> bool:
        return self._rounds == self._whole_rounds

    def _sections(self) -> list[Section]:
        counting = [each for each in self.marked if each.answer.topic in (COUNT, BETS)]
        moves = [each for each in self.marked if each.answer.topic not in (COUNT, BETS)]
        return [
            Section("Moves", moves, TABLE_PASS_SHARE),
            Section("Counts and bets", counting, COUNTING_PASS_SHARE),
        ]

    def _pass_rule(self) -> str:
        rule = f"A pass needs {TABLE_PASS_SHARE:.0%} of the moves right"
        if self.options.counts_by:
            rule += f", and {COUNTING_PASS_SHARE:.0%} of the counts and bets"
        return f"{rule}."

    # The order of the questions.

    def _next_problem(self) -> Problem:
        return next(self._problems)

    @cached_property
    def _problems(self) -> Iterator[Problem]:
        return self._counted_rounds() if self.options.counts_by else self._stacked_rounds()

    def _stacked_rounds(self) -> Iterator[Problem]:
        deals = hard_deals(self._rules, self.dice, TABLE_ROUNDS)
        self._whole_rounds = len(deals)
        for number, deal in enumerate(deals, 1):
            self._round = number
            cards = stacked_cards(self._rules, self.dice, deal, COMPANY)
            self._sit_down(" ".join(map(str, cards)))
            self._session.deal()
            self._place_bet(1)
            yield from self._play_round()

    def _counted_rounds(self) -> Iterator[Problem]:
        self._sit_down(cards=None)
        self._news = ramp_news(self.options.system, self.options.ramp())
        while True:
            self._session.deal()
            yield self._bet_problem()
            yield from self._play_round()
            if self._round % ROUNDS_BETWEEN_COUNTS == 0:
                yield self._count_problem()
            self._round += 1

    def _play_round(self) -> Iterator[Problem]:
        while not self._view.over:
            yield self._move_problem()
        self._is_over = self._round == self._rounds
        yield Problem(Question("", table=self._at_table()), mark=None)

    # The table.

    def _sit_down(self, cards: str | None) -> None:
        options = Options(
            self._rules,
            names=(self.options.name,),
            computers=COMPANY,
            seed=int(self.dice.roll() * 2**32),
            cards=cards,
            bankroll=casino.MAX_BANKROLL,
        )
        self._session = Session(options, MemoryLedger())

    def _place_bet(self, units: int) -> None:
        """Who would sit a round out still plays it, for one unit."""
        chips = min(max(units, 1) * self.options.unit, _LARGEST_STAKE)
        self._session.apply(casino.Bet(chips))

    @property
    def _view(self) -> casino.View:
        assert isinstance(self._session.view, casino.View)
        return self._session.view

    def _at_table(self) -> AtTable:
        return AtTable(self._session.game, self._view, self._session.take_steps())

    def _fair_counts(self) -> list[int]:
        """The exact count first. A player can judge the decks left only roughly, either way."""
        system, decks, seen = self.options.system, self._rules.decks, self._view.seen
        counts = [system.count(seen, decks)]
        if system.balanced:
            running, step = running_count(system, seen, decks), deck_step(decks)
            steps_left = (len(DECK) * decks - len(seen)) / step
            for steps in (math.floor(steps_left), math.ceil(steps_left)):
                counts.append(math.floor(running * len(DECK) / (max(steps, 1) * step)))
        return counts

    # The problems.

    def _move_problem(self) -> Problem:
        view, rules = self._view, self._rules
        advice = advise(view)
        book, counts = playbook(rules), [0]
        if self.options.counts_by:
            book, counts = self.options.counters_playbook(), self._fair_counts()

        def mark(typed: str) -> Marked:
            move = read_move(typed, view)
            self._session.apply(move)  # It refuses a move that is not legal.
            grades = [grade_by(book, rules, advice, move.value, count) for count in counts]
            grade = next((grade for grade in grades if not grade.cost), grades[0])
            play = deciding_play(grade)
            if not play:
                return marked_move(grade)
            answer = Answer(INDICES, play.hand, play.up, not grade.cost, grade.cost)
            review = index_review(play, counts[0], grade.charted, grade.made)
            return Marked(answer, review=review, gain_lost=book.gains[book.plays.index(play)])

        return Problem(Question("Your move.", table=self._at_table()), mark)

    def _bet_problem(self) -> Problem:
        ramp, counts = self.options.ramp(), self._fair_counts()
        news, self._news = self._news, ""
        if self._view.shuffled and self._round > 1:  # The last shoe's count is of no more use.
            news = ""

        def mark(typed: str) -> Marked:
            units = read_count(typed, LARGEST_BET)
            if units < 0:
                raise ValueError("A bet is not below 0")
            self._place_bet(units)
            is_right = units in map(ramp.bet, counts)
            count, bet = signed_count(counts[0]), ramp.bet(counts[0])
            explanation = f"at a count of {count}, the ramp bets {bet}, not {units}."
            return marked_skill(BETS, is_right, f"Round {self._round}:", explanation)

        bets = sorted({str(step.bet) for step in ramp.steps}, key=int)
        question = Question(
            "How many units do you bet?",
            choices=dict(zip(bets, bets, strict=True)),
            asks_number=True,
            news=news,
            table=self._at_table(),
        )
        return Problem(question, mark)

    def _count_problem(self) -> Problem:
        system = self.options.system
        count = running_count(system, self._view.seen, self._rules.decks)
        # Or one slip would fail every later count and bet.
        self._news = f"Go on from a running count of {signed_count(count)}."

        def mark(typed: str) -> Marked:
            given = read_running_count(typed, system)
            explanation = f"the running count was {signed_count(count)}, not {signed_count(given)}."
            return marked_skill(COUNT, given == count, f"After round {self._round}:", explanation)

        return Problem(Question("What is the running count?", asks_number=True), mark)

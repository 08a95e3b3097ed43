"""Simulated people who sit an exam with no front end, which is quick enough to try many habits."""

import math
import re

from blackjack.analysis.coach import playbook
from blackjack.core.cards import values_of
from blackjack.games import hand_in_play, legal_moves, up_value
from blackjack.reports.sentences import sentences_of
from blackjack.strategy.chart import UP_CARDS, row_of, total_row
from blackjack.strategy.players import charted_word
from tests.learn.making import make_drill

WORDS = {"yes": "insure", "no": "decline", "draw": "hit", "hold": "stand"}


class Examinee:
    """Perfect. A subclass changes one thing that they do."""

    def __init__(self, options):
        self.options, self.rules, self.system = options, options.rules, options.system
        self.chart = playbook(self.rules).chart
        self.plays = options.counters_playbook().plays if options.counts_by else ()

    def sit(self, name):
        """Gives the verdict as one text."""
        self.exam = exam = make_drill(name, self.options)
        self.statuses = []
        while not exam.is_over:
            question = exam.ask()
            self.statuses.append(exam.status)
            if question.table:
                self.seen = question.table.view.seen
            if question.prompt:
                exam.answer(self.answer(question))
        return " ".join(exam.verdict().lines)

    def answer(self, question):
        if question.asks_number:
            return f"{self.number(question):g}"
        if question.table:
            view = question.table.view
            cards, up = hand_in_play(view).cards, up_value(view)
            legal, count = [move.value for move in view.moves], self.count_at_table()
        else:
            cards, up, count = question.hand, question.up.value, question.at_count
            legal = [WORDS.get(word, word) for word in question.choices.values()]
        move = self.answer_to(values_of(cards), up, legal, count)
        if "decline" in legal:
            return "n" if move == "decline" else "y"
        return self.rules.word_for(move)

    def answer_to(self, values, up, legal, count):
        if set(legal) == {"surrender", "decline"}:
            later = self.move(values, up, legal_moves(self.rules, values, up), count)
            return "surrender" if later == "surrender" else "decline"
        return self.move(values, up, legal, count)

    def move(self, values, up, legal, count):
        plays = () if count is None else self.plays
        word = charted_word(self.rules, self.chart, values, up, legal, plays, count or 0)
        return WORDS.get(word, word)

    # Counting.

    def number(self, question):
        if question.tray is not None:
            return round(2 * self.rules.decks * (1 - question.tray)) / 2
        if question.flash:
            before = float(re.search(r"[-+0-9.]*[0-9]", question.news)[0])
            return before + sum(self.tags(glance.cards) for glance in question.flash)
        if stated := re.search(r"count ([-+0-9]+), decks left ([0-9.]+)\. ", question.prompt):
            count = self.count(int(stated[1]), float(stated[2]))
            return self.bet(count) if "bet" in question.prompt else count
        return self.bet(self.count_at_table()) if question.table else self.running_count()

    def tags(self, cards):
        return sum(self.system.tags[card.value - 1] for card in cards)

    def running_count(self):
        return self.system.start(self.rules.decks) + self.tags(self.seen)

    def count_at_table(self):
        return self.count(self.running_count(), self.rules.decks - len(self.seen) / 52)

    def count(self, running, decks_left):
        return math.floor(running / decks_left + 1e-9 if self.system.balanced else running)

    def bet(self, count):
        return self.options.ramp().bet(count)


class WithHabit(Examinee):
    """Makes one move in place of another, in some rows of the chart."""

    def __init__(self, options, rows, right, wrong):
        super().__init__(options)
        self.rows, self.right, self.wrong = rows, right, wrong

    def move(self, values, up, legal, count):
        move = super().move(values, up, legal, count)
        row = row_of(values) if "split" in legal or not self.rules.has_bets else total_row(values)
        if row in self.rows and move == self.right and self.wrong in legal:
            return self.wrong
        return move

    def would_miss(self, grade):
        advice = grade.advice
        legal = [WORDS.get(word, word) for word in advice.actions]
        move = self.answer_to(advice.hand, advice.up, legal, grade.at_count)
        return bool(grade._replace(made=list(advice.actions)[legal.index(move)]).cost)


def habits_at(rules):
    """Each sentence with each of its moves, and each other move that could be made instead."""
    chart = playbook(rules).chart
    hands = [[first, second] for first in range(1, 11) for second in range(1, first + 1)]
    for sentence in sentences_of(chart, rules.move_words):
        swaps = set()
        for values in hands:
            if row_of(values) in sentence.rows and values != [10, 1]:
                for up in UP_CARDS:
                    legal = legal_moves(rules, values, up)
                    word = charted_word(rules, chart, values, up, legal)
                    right = WORDS.get(word, word)
                    swaps |= {(right, wrong) for wrong in legal if wrong != right}
        for right, wrong in sorted(swaps):
            yield sentence, right, wrong

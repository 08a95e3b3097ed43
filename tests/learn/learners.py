"""Simulated learners. They see only scenes and prompts, as a person at any screen does.

What they know of the game and of Hi-Lo is written here, apart from the lessons' own marking.
"""

import math
import re

from blackjack.analysis.coach import playbook
from blackjack.app.flows.events import Farewell, Line, Refusal
from blackjack.app.flows.json_form import json_form
from blackjack.app.flows.prompts import Kind
from blackjack.app.flows.scenes import Heading, Text
from blackjack.app.flows.training import course_options, training_flow
from blackjack.app.jobs import Job
from blackjack.core.cards import hand_total, is_soft, values_of
from blackjack.strategy.chart import Chart
from blackjack.strategy.players import charted_word
from tests.support import seen

SIGNALS = {
    "tap": "hit",
    "wave": "stand",
    "one finger": "double",
    "two fingers": "split",
    "line": "surrender",
}


def numbers_in(text):
    return [float(each) for each in re.findall(r"[-+]?\d+(?:\.\d+)?", text)]


def with_habit(chart, sentence):
    """The chart with another move in every cell of one sentence."""
    wrong = tuple("S" if cell in ("H", "Dh", "Rh") else "H" for cell in sentence.moves)
    by_cards = {key: cells for key, cells in chart.by_cards.items() if key[0] not in sentence.rows}
    return Chart(chart.rows | dict.fromkeys(sentence.rows, wrong), by_cards)


class Learner:
    """Perfect, unless given another chart to play by."""

    def __init__(self, options, chart=None, goes_on=False):
        self.options, self.rules, self.goes_on = options, options.rules, goes_on
        self.chart = chart or playbook(self.rules).chart
        self.pages, self.told, self.questions = [], [], 0
        self._flashed, self._running = (), 0

    def take(self, activity, most_questions=math.inf):
        """Gives all that was told."""
        self.flow = flow = training_flow(activity, self.options, print, is_attended=False)
        self.told = []
        self.hear(flow.start())
        while flow.prompt().kind is not Kind.OVER and self.questions < most_questions:
            scene, prompt = seen(flow.scene()), flow.prompt()
            json_form([flow.scene(), prompt])
            self.hear(flow.answer(self.answer(scene, prompt)))
        self.hear(flow.close())
        return " ".join(" ".join(self.told).split())

    def hear(self, events):
        for event in events:
            assert not isinstance(event, Refusal), event
            if isinstance(event, Job):
                self.hear(self.flow.finish(event.run()))
            elif isinstance(event, Line):
                self.told.append("".join(map(str, event.words)))
            elif isinstance(event, Heading):
                self.told.append(f"== {event.text} ==")
            elif isinstance(event, Text | Farewell):
                self.told.append(event.text)

    def answer(self, scene, prompt):
        if scene.lines:
            self.pages.append(scene)
            if prompt.kind is Kind.PAUSE:
                return ""
            return "y" if self.goes_on and "it again" not in prompt.words else "n"
        if prompt.kind is Kind.FLASH:
            self._flashed = scene.flash.cards
        if prompt.kind is Kind.PAUSE and scene.felt and scene.felt.company:
            self._running += self.tags(self.on_felt(scene.felt))
        if prompt.kind in (Kind.PAUSE, Kind.FLASH):
            return ""
        self.questions += 1
        if prompt.kind is Kind.MOVE:
            return self.move(scene, prompt)
        answer = self.bet(scene.felt) if scene.felt else self.quiz(scene)
        return answer if isinstance(answer, str) else f"{answer:g}"

    # At the table.

    def move(self, scene, prompt):
        felt, words = scene.felt, [choice.word for choice in prompt.choices]
        hands = felt.seats[0].hands
        values = values_of(next((hand for hand in hands if hand.active), hands[0]).cards)
        up, plays, count = felt.dealer.cards[-1].value, (), 0
        if stated := re.search(r"count is ([-+0-9]+)", prompt.words):
            plays, count = self.plays, int(stated[1])
        elif felt.shoe and felt.shoe.is_tray:
            plays, count = self.plays, self.count_at(felt)

        def best(legal):
            return charted_word(self.rules, self.chart, values, up, legal, plays, count)

        if "yes" not in words:
            return best(words)
        if "surrender" in prompt.words:
            return "y" if best(("surrender", "decline")) == "surrender" else "n"
        return "y" if best(("insure", "decline")) == "insure" else "n"

    def bet(self, felt):
        if any("shuffled" in note for note in felt.notes):
            self._running = self.options.system.start(self.rules.decks)
        return self.options.ramp().bet(self.count_at(felt))

    def count_at(self, felt):
        """With the decks left judged from the tray, to half a deck or a quarter."""
        cards, decks = self.on_felt(felt), self.rules.decks
        running = self._running + self.tags(cards)
        if not self.options.system.balanced:
            return math.floor(running)
        step = 0.25 if decks <= 2 else 0.5
        left = decks * (1 - felt.shoe.share) - len(cards) / 52
        return math.floor(running / max(round(left / step) * step, step))

    @property
    def plays(self):
        return course_options(self.options).counters_playbook().plays

    @staticmethod
    def on_felt(felt):
        seats = [*felt.company, *felt.seats]
        hands = [felt.dealer, *(hand for seat in seats for hand in seat.hands)]
        return [card for hand in hands for card in hand.cards if card]

    def tags(self, cards):
        return sum(self.options.system.tags[card.value - 1] for card in cards)

    # The lessons' other questions.

    def quiz(self, scene):
        for words, think in QUIZZES.items():
            if words in scene.headline:
                return think(self, scene, *(row.cards for row in scene.examples))
        raise AssertionError(f"the learner was never taught: {scene.headline}")

    def ending(self, scene, dealers, yours):
        mine, theirs = hand_total(yours), hand_total(dealers)
        if mine > 21 or mine < theirs <= 21:
            return "lose"
        return "push" if mine == theirs else "win"

    def gain(self, scene, dealers, *hands):
        bet = numbers_in(scene.headline + scene.news)[0]
        signs = {"win": 1, "push": 0, "lose": -1}
        gain = bet * sum(signs[self.ending(scene, dealers, hand)] for hand in hands)
        if "insured" in scene.news:
            return gain + (bet if hand_total(dealers) == 21 else -bet / 2)
        if "doubled" in scene.headline:
            return 2 * gain
        return gain * float(self.rules.natural_pays) if hand_total(hands[0]) == 21 else gain

    def dealers_move(self, scene, cards):
        stands_from = 18 if is_soft(cards) and self.rules.hits_soft_17 else 17
        return "stand" if hand_total(cards) >= stands_from else "hit"

    def better_table(self, scene):
        good = "3 to 2|stands on|You may double|2 decks"
        return "first" if re.search(good, scene.news.splitlines()[0]) else "second"

    def money_to_bring(self, scene):
        read = " ".join(line for page in self.pages for line in page.lines)
        return int(re.findall(r"bring (\d+) bets", read)[-1]) * numbers_in(scene.news)[0]

    def doubled_bet(self, scene):
        first, losses = numbers_in(scene.news)
        return first * 2**losses

    def dearer_bet(self, scene):
        prices, *bets = scene.news.splitlines()
        main, side = (
            float(amount) * (1 if verb == "loses" else -1)
            for verb, amount in re.findall(r"(wins|loses) (\d+\.\d+)", prices)
        )
        first, second = (numbers_in(bet)[0] * (main if "main" in bet else side) for bet in bets)
        return "first" if first > second else "second"

    def running_count(self, scene):
        return self.tags(self._flashed) if scene.news else self._running

    def stated_count(self, scene):
        running, decks = numbers_in(scene.headline)
        return math.floor(running / decks) if self.options.system.balanced else int(running)


QUIZZES = {
    "your total": lambda me, scene, cards: hand_total(cards),
    "How does it end": Learner.ending,
    "hard or soft": lambda me, scene, cards: "soft" if is_soft(cards) else "hard",
    "bust you": lambda me, scene, cards: "yes" if sum(values_of(cards)) > 11 else "no",
    "must the dealer do": Learner.dealers_move,
    "dealer bust more": lambda me, scene, one, other: "f" if 2 <= one[0].value <= 6 else "s",
    "Which move": lambda me, scene: next(SIGNALS[each] for each in SIGNALS if each in scene.news),
    "do you gain": Learner.gain,
    "Which table": Learner.better_table,
    "do you bring": Learner.money_to_bring,
    "next bet": Learner.doubled_bet,
    "goes broke": lambda me, scene: "first" if "first doubles" in scene.news else "second",
    "change the edge": lambda me, scene: "no",
    "costs you more": Learner.dearer_bet,
    "shoe now better": lambda me, scene, cards: "yes" if 2 <= cards[0].value <= 6 else "no",
    "tag": lambda me, scene, cards: me.tags(cards),
    "What is the running count": Learner.running_count,
    "How many decks": lambda me, scene: round(2 * me.rules.decks * (1 - scene.tray)) / 2,
    "What is the true count": Learner.stated_count,
    "How many units": lambda me, scene: me.options.ramp().bet(me.stated_count(scene)),
    **dict.fromkeys(
        ["win now due", "side bet cheaper", "top prize", "still pay", "rely on winning"],
        lambda me, scene: "no",
    ),
}
